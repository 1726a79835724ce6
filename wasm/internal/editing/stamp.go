package editing

import (
	"encoding/json"

	"boardwise/core/knowledge"
	"boardwise/core/scene"
	"boardwise/wasm/internal/rpc"
)

type stampParams struct {
	Elements []json.RawMessage `json:"elements"`
	Marks    []knowledge.Mark  `json:"marks"`
}

// stamp gives the edit that marks a board as synced.
func stamp(_ rpc.Call, p stampParams) (scene.Delta, error) {
	board := scene.New()
	if err := board.Append(p.Elements); err != nil {
		return scene.Delta{}, err
	}
	return knowledge.Stamp(board, p.Marks), nil
}
