package editing

import (
	"boardwise/core/scene"
	"boardwise/wasm/internal/rpc"
)

type openParams struct {
	Name string `json:"name"`
}

// open gives the scene in a file, whatever holds it, as JSON.
func open(call rpc.Call, p openParams) (string, error) {
	board, err := scene.Parse(p.Name, call.Data)
	if err != nil {
		return "", err
	}
	return string(board.Marshal()), nil
}
