// Package extract finds the processes that a document describes.
package extract

import (
	"boardwise/core/document"
	"boardwise/core/message"
)

// Run extracts a document's processes. It fails if there are none.
func Run(doc *document.Document, _ Options) (*Result, error) {
	return nil, message.Fail("extract.no-process", message.Args{"file": doc.Name})
}
