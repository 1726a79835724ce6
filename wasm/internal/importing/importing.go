// Package importing is the import module's methods.
package importing

import (
	"time"

	"boardwise/core/importer"
	"boardwise/core/scene"
	"boardwise/wasm/internal/rpc"
)

type params struct {
	Name     string     `json:"name"`
	Board    string     `json:"board"`
	Occupied *scene.Box `json:"occupied,omitempty"`
	Now      time.Time  `json:"now"`
}

// Module returns the methods.
func Module() rpc.Module { return rpc.Module{"import": rpc.Handle(run)} }

func run(call rpc.Call, p params) (importer.Result, error) {
	result, err := importer.Run(importer.Request{
		Name: p.Name, Data: call.Data, Board: p.Board, Occupied: p.Occupied, Now: p.Now, Lang: call.Lang,
		Progress: func(progress importer.Progress) { call.Progress(rpc.Progress(progress)) },
	})
	if err != nil {
		return importer.Result{}, err
	}
	return *result, nil
}
