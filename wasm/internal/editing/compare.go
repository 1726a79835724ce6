package editing

import (
	"encoding/json"

	"boardwise/core/diff"
	"boardwise/core/scene"
	"boardwise/wasm/internal/rpc"
)

// compareParams carries both sides, as the analysis module's scene follows the board only after an Analyze.
type compareParams struct {
	Before []json.RawMessage `json:"before"`
	After  []json.RawMessage `json:"after"`
}

func compare(call rpc.Call, p compareParams) (diff.Changes, error) {
	before, after := scene.New(), scene.New()
	if err := before.Append(p.Before); err != nil {
		return diff.Changes{}, err
	}
	if err := after.Append(p.After); err != nil {
		return diff.Changes{}, err
	}
	return *diff.Compare(diff.Take(before), diff.Take(after), call.Lang), nil
}
