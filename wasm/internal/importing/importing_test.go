package importing

import (
	"encoding/json"
	"strings"
	"testing"

	"boardwise/core/importer"
	"boardwise/wasm/internal/rpc"
)

func importText(text string) (last rpc.Reply, progress int) {
	request := rpc.Request{Method: "import", Params: []byte(`{"name":"claims.txt"}`), Data: []byte(text)}
	Module().Dispatch(request, func(reply rpc.Reply) {
		if last = reply; reply.Progress != nil {
			progress++
		}
	})
	return last, progress
}

func TestADocumentBecomesElements(t *testing.T) {
	reply, progress := importText("1. The clerk registers the claim.\n2. The manager approves the claim.\n")
	var result importer.Result
	if err := json.Unmarshal(reply.Result, &result); err != nil {
		t.Fatal(err, reply.Error)
	}
	if result.Board != "claims-board" || result.Report.Counts.Steps != 2 || len(result.Elements) == 0 || progress == 0 {
		t.Errorf("%d elements after %d progress replies:\n%s", len(result.Elements), progress, result.Markdown)
	}
}

func TestARefusalNamesTheFile(t *testing.T) {
	if reply, _ := importText(""); reply.Error == nil || reply.Crashed || !strings.Contains(reply.Error.Message, "claims.txt") {
		t.Errorf("got %+v with %+v", reply, reply.Error)
	}
}
