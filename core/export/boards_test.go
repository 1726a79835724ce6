package export_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"boardwise/core/export"
	"boardwise/core/export/workbook"
	"boardwise/core/importer"
	"boardwise/core/internal/boardtest"
	"boardwise/core/language/packs"
	"boardwise/core/message"
	"boardwise/core/review"
	"boardwise/core/scene"
	"boardwise/core/source"
)

var now = time.Date(2026, 3, 19, 14, 30, 0, 0, time.UTC)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func drawn(t *testing.T, board *boardtest.Board) review.World {
	return review.World{Now: now, Lang: message.English, Board: board.Scene(t), BoardName: "Orders"}
}

func imported(t *testing.T, path string, lang message.Lang) review.World {
	t.Helper()
	result := must(importer.Run(importer.Request{
		Name: filepath.Base(path), Data: must(os.ReadFile("../../testdata/" + path)), Now: now, Lang: lang, Pack: packs.Load,
	}))
	board := scene.New()
	if err := board.Append(result.Elements); err != nil {
		t.Fatal(err)
	}
	return review.World{Now: now, Lang: lang, Board: board, BoardName: result.Board, Records: []*source.Record{result.Source}}
}

// bytesOf exports a board as a caller does.
func bytesOf(request export.Request) []byte {
	file := must(export.Run(request))
	if request.Format == export.Workbook {
		return must(workbook.Write(file.Sheets))
	}
	return file.Data
}
