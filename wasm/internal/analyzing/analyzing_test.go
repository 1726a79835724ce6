package analyzing

import (
	"encoding/json"
	"fmt"
	"testing"

	"boardwise/wasm/internal/rpc"
)

func step(id string, x int) string {
	return fmt.Sprintf(`{"id":%q,"type":"rectangle","x":%d,"y":0,"width":90,"height":50,"customData":{"nodeType":"WorkflowStep"}}`, id, x)
}

func TestTheSceneAndTheSnapshotAreKeptBetweenCalls(t *testing.T) {
	module := Module()
	analyze := func(format string, args ...any) (r result) {
		t.Helper()
		module.Dispatch(rpc.Request{Method: "analyze", Params: fmt.Appendf(nil, format, args...)}, func(reply rpc.Reply) {
			if err := json.Unmarshal(reply.Result, &r); err != nil {
				t.Fatal(err, reply.Error)
			}
		})
		return r
	}

	first := analyze(`{"changed":[%s,%s],"savesSnapshot":true}`, step("a", 0), step("b", 200))
	if first.Report.Statistics.Steps != 2 || first.Report.Changes != nil {
		t.Fatalf("first analysis: %s", first.Markdown)
	}
	moved := analyze(`{"changed":[%s],"previous":{"name":"s","content":%q}}`, step("b", 400), first.Snapshot)
	if moved.Report.Statistics.Steps != 2 || len(moved.Report.Changes.Moved) != 1 || moved.Snapshot != "" {
		t.Errorf("after a move: %s", moved.Markdown)
	}
	if emptied := analyze(`{"order":[]}`); len(emptied.Report.Changes.Removed) != 2 {
		t.Errorf("after deleting everything: %s", emptied.Markdown)
	}
	if other := analyze(`{"reset":true,"changed":[%s]}`, step("c", 0)); other.Report.Statistics.Steps != 1 || other.Report.Changes != nil {
		t.Errorf("on another board: %s", other.Markdown)
	}
}
