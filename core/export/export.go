// Package export hands a board over: as BPMN, as Mermaid, as a workbook or as a printable page.
package export

import (
	"boardwise/core/analysis"
	"boardwise/core/export/grid"
	"boardwise/core/export/internal/bpmn"
	"boardwise/core/export/internal/html"
	"boardwise/core/export/internal/mermaid"
	"boardwise/core/export/internal/outline"
	"boardwise/core/message"
	"boardwise/core/recognize"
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

var kinds = map[Format]struct{ extension, mediaType string }{
	BPMN:     {".bpmn", "application/xml"},
	Mermaid:  {".mmd", "text/plain; charset=utf-8"},
	Workbook: {".xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"},
	HTML:     {".html", "text/html; charset=utf-8"},
}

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
	Sheets    []grid.Sheet
}

// Run exports a board.
func Run(request Request) (*File, error) {
	world := request.World
	kind, known := kinds[request.Format]
	if !known {
		return nil, message.Fail("export.error.format", message.Args{"format": string(request.Format)})
	}
	if world.Board == nil || len(world.Board.Elements()) == 0 {
		return nil, message.Fail("export.error.empty", message.Args{"board": world.BoardName})
	}
	board := recognize.Scene(world.Board)
	// The tables and the page can still show a drawing, or ask about it.
	if len(board.Nodes) == 0 && (request.Format == BPMN || request.Format == Mermaid) {
		return nil, message.Fail("export.error.no-process", message.Args{"board": world.BoardName})
	}
	file := &File{Name: world.BoardName + kind.extension, MediaType: kind.mediaType}
	switch request.Format {
	case BPMN:
		file.Data = bpmn.Write(world.BoardName, board, world.Board, world.Lang)
	case Mermaid:
		file.Data = mermaid.Write(world.BoardName, board, world.Lang)
	case Workbook:
		file.Sheets = tables{outline.Of(board, world.Lang), world}.sheets(review.OpenQuestions(world, request.Reviews))
	case HTML:
		report := analysis.Run(world.Board, analysis.Request{
			Board: world.BoardName, Now: world.Now, Lang: world.Lang, Rules: world.Rules, Graph: world.Graph,
		}).Report
		file.Data = html.Write(html.Paper{
			Outline: outline.Of(board, world.Lang), World: world, Report: report, Picture: request.Picture,
			Questions: review.OpenQuestions(world, request.Reviews),
		})
	}
	return file, nil
}
