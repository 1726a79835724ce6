// Package grid is the sheets of an exported workbook. It imports nothing, which keeps the workbook module light.
package grid

// Sheet is one table of a workbook, worded and ready to be written. It is plain data, so that the
// module that works it out need not link the library that writes it.
type Sheet struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	// Note stands under the title: a matrix's legend, or what the table lists.
	Note    string   `json:"note"`
	Columns []Column `json:"columns"`
	// Rows have a cell for each column.
	Rows [][]string `json:"rows"`
	// Frozen counts the leading columns, which name a row and stay in sight.
	Frozen int `json:"frozen"`
}

// Column heads a sheet's cells.
type Column struct {
	Heading string `json:"heading"`
	Width   int    `json:"width"`          // in characters
	Kind    string `json:"kind,omitempty"` // empty for words
}

// The kinds of column that do not hold words.
const (
	NumberColumn = "number" // whole numbers
	MarkColumn   = "mark"   // a matrix's letters
	InputColumn  = "input"  // left for the reader to fill in
)
