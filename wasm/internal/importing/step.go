package importing

import (
	"encoding/json"
	"time"

	"boardwise/core/importer"
	"boardwise/core/language"
	"boardwise/core/scene"
	"boardwise/core/source"
	"boardwise/wasm/internal/rpc"
)

type stepParams struct {
	Elements []json.RawMessage `json:"elements"`
	Record   source.Record     `json:"record"`
	Sentence int               `json:"sentence"`
	Now      time.Time         `json:"now"`
}

type stepResult struct {
	Delta   scene.Delta `json:"delta"`
	Element string      `json:"element"` // the new step's id
}

func (s *shelf) makeStep(call rpc.Call, p stepParams) (stepResult, error) {
	board := scene.New()
	if err := board.Append(p.Elements); err != nil {
		return stepResult{}, err
	}
	delta, element, err := importer.MakeStep(board, &p.Record, p.Sentence, importer.Request{
		Now: p.Now, Lang: call.Lang,
		Pack: func(code string) (*language.Pack, error) { return s.pack(call, p.Record.Document, code) },
	})
	return stepResult{delta, element}, err
}
