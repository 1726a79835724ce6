// Package refuse holds the limits on a document and the refusals that all readers share.
package refuse

import "boardwise/core/message"

// The limits on a document.
const (
	MaxBytes    = 100 << 20
	MaxUnpacked = 500 << 20
	MaxPages    = 2000
	MaxDepth    = 200
)

// Because refuses a file with a message that needs only its name.
func Because(key, name string) error { return message.Fail(key, message.Args{"name": name}) }

// Empty refuses a file with no text.
func Empty(name string) error { return Because("document.empty", name) }

// Binary refuses a file that is no kind of document.
func Binary(name string) error { return Because("document.binary", name) }

// Damaged refuses a file that breaks the rules of its format.
func Damaged(name string) error { return Because("document.damaged", name) }

// Unsupported refuses a file in a known format that has no reader.
func Unsupported(name, format string) error {
	return message.Fail("document.unsupported", message.Args{"name": name, "format": format})
}

// TooLarge refuses a file over MaxBytes.
func TooLarge(name string) error {
	return message.Fail("document.too-large", message.Args{"name": name, "limit": MaxBytes >> 20})
}

// TooLargeUnpacked refuses a file whose content is over MaxUnpacked.
func TooLargeUnpacked(name string) error {
	return message.Fail("document.too-large-unpacked", message.Args{"name": name, "limit": MaxUnpacked >> 20})
}

// TooManyPages refuses a file over MaxPages.
func TooManyPages(name string) error {
	return message.Fail("document.too-many-pages", message.Args{"name": name, "limit": MaxPages})
}

// TooDeep refuses a file nested beyond MaxDepth.
func TooDeep(name string) error {
	return message.Fail("document.too-deep", message.Args{"name": name, "limit": MaxDepth})
}
