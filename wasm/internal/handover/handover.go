// Package handover carries a document from the module that read it to the one that imports it.
package handover

import (
	"errors"

	"boardwise/core/document"
	"boardwise/core/message"
)

// Document is a document as JSON, with the errors that JSON would lose.
type Document struct {
	Content document.Document `json:"content"`
	Unread  []*message.Error  `json:"unread"`
}

// Pack readies a document for sending.
func Pack(doc *document.Document) Document {
	packed := Document{Content: *doc}
	for _, part := range doc.Unread {
		if known, ok := errors.AsType[*message.Error](part); ok {
			packed.Unread = append(packed.Unread, known)
		}
	}
	return packed
}

// Unpack gives the document back, or nil if none was sent.
func (d *Document) Unpack() *document.Document {
	if d == nil {
		return nil
	}
	doc := d.Content
	for _, part := range d.Unread {
		doc.Unread = append(doc.Unread, part)
	}
	return &doc
}
