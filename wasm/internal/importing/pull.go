package importing

import (
	"time"

	"boardwise/core/knowledge"
	"boardwise/wasm/internal/rpc"
)

type pullParams struct {
	// View answers a query for the process, whose id is Process.
	View    knowledge.View `json:"view"`
	Process string         `json:"process"`
	Now     time.Time      `json:"now"`
}

type pullResult struct {
	Name  string   `json:"name"`
	Scene string   `json:"scene"`           // the text of the board's file
	Notes []string `json:"notes,omitempty"` // where the board says more or less than the graph
}

func pull(call rpc.Call, p pullParams) (pullResult, error) {
	pulled, err := knowledge.Pull(&p.View, p.Process, knowledge.PullOptions{Now: p.Now, Lang: call.Lang})
	if err != nil {
		return pullResult{}, err
	}
	return pullResult{pulled.Board, string(pulled.Scene.Marshal()), pulled.Notes}, nil
}
