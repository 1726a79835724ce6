package importing

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"

	"boardwise/core/importer"
)

func TestAResultIsEncodedAsJSONWouldEncodeIt(t *testing.T) {
	for _, elements := range [][]json.RawMessage{nil, {}, {[]byte(`{"id":"a"}`)}, {[]byte(`{"id":"a"}`), []byte(`{"id":"b"}`)}} {
		result := importer.Result{Board: "Plan", Elements: elements, Markdown: "# Plan"}
		ours, _ := encode(result)
		plain, _ := json.Marshal(result)
		var got, want any
		if err := json.Unmarshal(ours, &got); err != nil {
			t.Fatalf("%v in %s", err, ours)
		}
		_ = json.Unmarshal(plain, &want)
		if difference := cmp.Diff(want, got); difference != "" {
			t.Error(difference)
		}
	}
}
