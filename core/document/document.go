// Package document is what every reader produces: a file's headings, clauses, lists and tables, each
// with its place in the source, and nothing of its format.
package document

import "slices"

// Format is the kind of file that a document was read from.
type Format string

// The formats that can be read.
const (
	Text     Format = "text"
	Markdown Format = "markdown"
	DOCX     Format = "docx"
	PDF      Format = "pdf"
	XLSX     Format = "xlsx"
)

// Kind says what a block is.
type Kind string

// The kinds of block.
const (
	Heading   Kind = "heading"
	Paragraph Kind = "paragraph"
	Item      Kind = "item" // a numbered clause, or a bullet
	Table     Kind = "table"
)

// Block is one heading, paragraph, list item or table.
type Block struct {
	Kind Kind `json:"kind"`
	// Level is a heading's rank or an item's depth, from 1.
	Level int `json:"level,omitempty"`
	// Number is as a reader sees it, typed or computed, without its closing dot or bracket: "3.2", "a".
	// It is empty on a bullet.
	Number string `json:"number,omitempty"`
	// Text has neither the number nor any markup, and its white space is collapsed.
	Text string `json:"text,omitempty"`
	// Rows are a table's cells, all rows of one length. A cell's paragraphs are joined by "\n". A cell
	// merged down repeats its text in each row; one merged across has it in its first column only.
	Rows [][]string `json:"rows,omitempty"`
	// Page counts from 1, and is 0 where the format has no pages.
	Page int `json:"page,omitempty"`
	// Section is the nearest heading above, with its number.
	Section string `json:"section,omitempty"`
}

// Sheet is a workbook's visible sheet.
type Sheet struct {
	Name string `json:"name"`
	// Columns are the headers, left to right, each once. The rows of one header are joined by " / ".
	Columns []string `json:"columns"`
	// HeaderRow is where the header starts, from 1.
	HeaderRow int `json:"headerRow"`
	// Unsure is set where no row looks like a header, and the first full one was taken.
	Unsure bool `json:"unsure,omitempty"`
	// Steps is set where the sheet is plainly a table of steps.
	Steps bool `json:"steps,omitempty"`
}

// Document is a file's content in reading order.
type Document struct {
	Name   string  `json:"name"` // the file's name, without a path
	Format Format  `json:"format"`
	Blocks []Block `json:"blocks,omitempty"`
	// Sheets are a workbook's. It has Blocks only when it is read as a process.
	Sheets []Sheet  `json:"sheets,omitempty"`
	Notes  []string `json:"notes,omitempty"` // footnotes and endnotes, kept out of the sentences
	Unread []error  `json:"-"`               // each page or part that could not be read, as a catalogue message
}

// HasSteps reports whether any sheet is plainly a table of steps.
func (d *Document) HasSteps() bool {
	return slices.ContainsFunc(d.Sheets, func(s Sheet) bool { return s.Steps })
}
