package importer_test

import (
	"strings"
	"testing"

	"boardwise/core/document"
	"boardwise/core/importer"
	"boardwise/core/scene"
)

func importSheets(t *testing.T, board *scene.Scene, sheets ...document.Sheet) *importer.Result {
	t.Helper()
	result, err := importer.Run(importer.Request{Name: "a.xlsx", Document: &document.Document{Sheets: sheets}, Scene: board, Occupied: board.Bounds()})
	if err != nil || board.Apply(scene.Delta{Changed: result.Changed}) != nil || board.Append(result.Elements) != nil {
		t.Fatal(err)
	}
	return result
}

func TestSheetsBecomeAGridThatLaterSheetsJoin(t *testing.T) {
	board := scene.New()
	var sheets []document.Sheet
	for _, name := range []string{"Sales order", "B", "C", "D"} {
		sheets = append(sheets, document.Sheet{Name: name, Columns: []string{"Code", "Day"}})
	}
	importSheets(t, board, sheets...)
	e := board.Elements()
	if len(e) != 8 || e[1].Text != "Sales order\n---\nCode\nDay" || e[0].Height != 90 || e[4].X-e[2].X != 220 || e[6].X != e[0].X {
		t.Fatalf("%s", board.Marshal())
	}

	more := document.Sheet{Name: "sales_order", Columns: []string{"code", "Sum", "Tax", "Town"}}
	result := importSheets(t, board, more)
	e = board.Elements()
	if len(e) != 8 || !strings.HasSuffix(e[1].Text, "Day\nSum\nTax\nTown") || e[0].Height != 150 || e[0].Overlaps(e[6].Box) || !e[6].Holds(e[7].Center()) {
		t.Errorf("%s", board.Marshal())
	}
	if !strings.Contains(result.Markdown, "Attributes added to it: 3") || len(importSheets(t, board, more).Changed) > 0 {
		t.Error(result.Markdown)
	}
}
