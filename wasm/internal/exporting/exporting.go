// Package exporting is the method that hands a board over, which the import module serves.
package exporting

import (
	"encoding/json"
	"time"

	"boardwise/core/analysis"
	"boardwise/core/export"
	"boardwise/core/export/grid"
	"boardwise/core/review"
	"boardwise/core/scene"
	"boardwise/core/source"
	"boardwise/wasm/internal/rpc"
)

type params struct {
	Format   export.Format     `json:"format"`
	Name     string            `json:"name"`
	Elements []json.RawMessage `json:"elements"`
	Now      time.Time         `json:"now"`
	Rules    map[string]string `json:"rules,omitempty"`
	Records  []*source.Record  `json:"records,omitempty"`
	Graph    analysis.Graph    `json:"graph,omitzero"`
	Reviews  []string          `json:"reviews,omitempty"`
}

// file has Text, or else Sheets for the workbook module to write.
type file struct {
	Name      string       `json:"name"`
	MediaType string       `json:"mediaType"`
	Text      string       `json:"text"`
	Sheets    []grid.Sheet `json:"sheets,omitempty"`
}

// Method exports a board. The call's data is its picture, if the format has one.
func Method() rpc.Method { return rpc.Handle(run) }

func run(call rpc.Call, p params) (file, error) {
	board := scene.New()
	if err := board.Append(p.Elements); err != nil {
		return file{}, err
	}
	made, err := export.Run(export.Request{
		Format: p.Format, Reviews: p.Reviews, Picture: string(call.Data),
		World: review.World{Now: p.Now, Lang: call.Lang, Board: board, BoardName: p.Name, Rules: p.Rules, Records: p.Records, Graph: p.Graph},
	})
	if err != nil {
		return file{}, err
	}
	return file{Name: made.Name, MediaType: made.MediaType, Text: string(made.Data), Sheets: made.Sheets}, nil
}
