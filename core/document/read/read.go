// Package read tells a file's format and hands it to the reader for that format.
package read

import (
	"strings"

	"boardwise/core/document"
	"boardwise/core/document/docx"
	"boardwise/core/document/internal/refuse"
	"boardwise/core/document/pdf"
	"boardwise/core/document/text"
	"boardwise/core/message"
)

type reader func(name string, data []byte, progress func(done, total int)) (*document.Document, error)

// readers holds the formats that can be imported. Any other that identify names is refused by that name.
var readers = map[document.Format]reader{
	document.DOCX: docx.Read,
	document.PDF:  pdf.Read,
	document.Text: text.Read,
}

// ErrWorkbook says that a file is for package xlsx, which is too large to link wherever documents are read.
var ErrWorkbook = message.Fail("workbook.needs-reader", nil)

// Document reads a file, telling its format by content and then by extension. Progress may be nil; its
// units are the reader's own. An error is a catalogue message with the cause and the way out.
func Document(name string, data []byte, progress func(done, total int)) (*document.Document, error) {
	name = name[strings.LastIndexAny(name, `/\`)+1:]
	switch {
	case len(data) == 0:
		return nil, refuse.Empty(name)
	case len(data) > refuse.MaxBytes:
		return nil, refuse.TooLarge(name)
	}
	format, err := identify(name, data)
	if err != nil {
		return nil, err
	}
	if format == document.XLSX {
		return nil, ErrWorkbook
	}
	read := readers[format]
	if read == nil {
		return nil, refuse.Unsupported(name, strings.ToUpper(string(format)))
	}
	doc, err := read(name, data, progress)
	if err != nil {
		return nil, err
	}
	if len(doc.Blocks) == 0 {
		return nil, refuse.Empty(name)
	}
	return doc, nil
}
