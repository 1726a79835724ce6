// Package export hands a board over: as BPMN, as Mermaid, as a workbook or as a printable page.
package export

import (
	"boardwise/core/message"
	"boardwise/core/review"
)

// Format names what a board is exported as.
type Format string

// The formats.
const (
	BPMN     Format = "bpmn"
	Mermaid  Format = "mermaid"
	Workbook Format = "xlsx"
	HTML     Format = "html"
)

// Request says what to export.
type Request struct {
	Format Format
	// World needs Board, BoardName, Now and Lang. Its rules, records and graph shape the findings and questions.
	World review.World
	// Reviews are the texts of state.json files. Those of other boards, and unreadable ones, are passed over.
	Reviews []string
	// Picture is the board as SVG, for HTML. Without it a plain one is drawn.
	Picture string
}

// File is an export. A workbook has Sheets, for workbook.Write, in place of Data.
type File struct {
	Name      string
	MediaType string
	Data      []byte
	Sheets    []Sheet
}

// Run exports a board.
func Run(request Request) (*File, error) {
	return nil, message.Fail("export.format", message.Args{"format": request.Format})
}
