// Package importing is the import module's methods.
package importing

import (
	"encoding/json"
	"maps"
	"runtime/debug"
	"time"

	"boardwise/core/importer"
	"boardwise/core/language"
	"boardwise/core/report"
	"boardwise/core/scene"
	"boardwise/core/source"
	"boardwise/wasm/internal/exporting"
	"boardwise/wasm/internal/handover"
	"boardwise/wasm/internal/reviewing"
	"boardwise/wasm/internal/rpc"
)

type params struct {
	Name     string     `json:"name"`
	Board    string     `json:"board"`
	Occupied *scene.Box `json:"occupied,omitempty"`
	Now      time.Time  `json:"now"`
	Reused   bool       `json:"reused,omitempty"`
	Append   bool       `json:"append,omitempty"`
	TakeNew  []string   `json:"takeNew,omitempty"`
	// Workbook is what the workbook module made of the file.
	Workbook *handover.Document `json:"workbook,omitempty"`
	// Elements are the board's, and Earlier the records that they name.
	Elements []json.RawMessage `json:"elements,omitempty"`
	Earlier  []*source.Record  `json:"earlier,omitempty"`
}

// The collector shares the only thread, so an import gets room to work, unless memory is running short.
const (
	heapGrowth = 300 // percent
	heapLimit  = 1 << 30
)

// Module returns the methods.
func Module() rpc.Module {
	debug.SetGCPercent(heapGrowth)
	debug.SetMemoryLimit(heapLimit)
	packs := &shelf{packs: map[string]*language.Pack{}}
	methods := rpc.Module{
		"import": rpc.HandleEncoded(packs.run, encode), "tidy": rpc.Handle(tidyBoard), "makeStep": rpc.Handle(packs.makeStep), "wordReport": rpc.Handle(wordReport),
		"pull": rpc.Handle(pull), "export": exporting.Method(),
	}
	maps.Copy(methods, reviewing.Module())
	return methods
}

func wordReport(call rpc.Call, r report.Import) (string, error) { return r.Markdown(call.Lang), nil }

func (s *shelf) run(call rpc.Call, p params) (importer.Result, error) {
	board := scene.New()
	if err := board.Append(p.Elements); err != nil {
		return importer.Result{}, err
	}
	result, err := importer.Run(importer.Request{
		Name: p.Name, Data: call.Data, Board: p.Board, Occupied: p.Occupied, Now: p.Now, Lang: call.Lang,
		Document: p.Workbook.Unpack(), Scene: board, Earlier: p.Earlier, Append: p.Append, TakeNew: p.TakeNew, Reused: p.Reused,
		Progress: func(progress importer.Progress) { call.Progress(rpc.Progress(progress)) },
		Pack:     func(code string) (*language.Pack, error) { return s.pack(call, p.Name, code) },
	})
	if err != nil {
		return importer.Result{}, err
	}
	return *result, nil
}
