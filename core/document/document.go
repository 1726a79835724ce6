// Package document is what every reader produces: a file's headings, clauses, lists and tables, each
// with its place in the source, and nothing of its format.
package document

// Format is the kind of file that a document was read from.
type Format string

// The formats that can be read.
const (
	Text     Format = "text"
	Markdown Format = "markdown"
	DOCX     Format = "docx"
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
	Kind Kind
	// Level is a heading's rank or an item's depth, from 1.
	Level int
	// Number is as a reader sees it, typed or computed, without its closing dot or bracket: "3.2", "a".
	// It is empty on a bullet.
	Number string
	// Text has neither the number nor any markup, and its white space is collapsed.
	Text string
	// Rows are a table's cells, all rows of one length. A cell's paragraphs are joined by "\n". A cell
	// merged down repeats its text in each row; one merged across has it in its first column only.
	Rows [][]string
	// Page counts from 1, and is 0 where the format has no pages.
	Page int
	// Section is the nearest heading above, with its number.
	Section string
}

// Document is a file's content in reading order.
type Document struct {
	Name   string // the file's name, without a path
	Format Format
	Blocks []Block
	Notes  []string // footnotes and endnotes, kept out of the sentences
	Unread []error  // each page or part that could not be read, as a catalogue message
}
