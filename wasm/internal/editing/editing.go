// Package editing is the edit module's methods: the work on a board that its first analysis does not need.
package editing

import (
	"encoding/json"
	"time"

	"boardwise/core/fix"
	"boardwise/core/scene"
	"boardwise/wasm/internal/rpc"
)

// Module returns the methods. None keeps anything between calls.
func Module() rpc.Module {
	return rpc.Module{
		"act": rpc.Handle(act), "compare": rpc.Handle(compare), "open": rpc.Handle(open), "stamp": rpc.Handle(stamp),
	}
}

// actParams carries the whole scene, so that an edit is never worked out on one that is out of date.
type actParams struct {
	Elements []json.RawMessage `json:"elements"`
	Actions  []fix.Action      `json:"actions"`
	Now      time.Time         `json:"now"`
}

func act(call rpc.Call, p actParams) (fix.Result, error) {
	board := scene.New()
	if err := board.Append(p.Elements); err != nil {
		return fix.Result{}, err
	}
	done, err := fix.Apply(board, p.Actions, p.Now, call.Lang)
	if err != nil {
		return fix.Result{}, err
	}
	return *done, nil
}
