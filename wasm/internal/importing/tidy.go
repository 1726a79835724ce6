package importing

import (
	"encoding/json"
	"time"

	"boardwise/core/scene"
	"boardwise/core/tidy"
	"boardwise/wasm/internal/rpc"
)

type tidyParams struct {
	Elements []json.RawMessage `json:"elements"`
	Now      time.Time         `json:"now"`
}

func tidyBoard(call rpc.Call, p tidyParams) (scene.Delta, error) {
	board := scene.New()
	if err := board.Append(p.Elements); err != nil {
		return scene.Delta{}, err
	}
	return tidy.Run(board, tidy.Options{Now: p.Now, Lang: call.Lang})
}
