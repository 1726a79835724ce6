package importing

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"boardwise/core/importer"
	"boardwise/wasm/internal/rpc"
)

const claims = "1. The clerk registers the claim.\n2. The manager approves the claim.\n"

func fromDisk(code string) ([]byte, bool) {
	data, err := os.ReadFile("../../../core/language/packs/" + code + ".pack")
	return data, err == nil
}

func importText(module rpc.Module, text string, fetch rpc.Fetch) (last rpc.Reply, progress int) {
	request := rpc.Request{Method: "import", Params: []byte(`{"name":"claims.txt"}`), Data: []byte(text), Fetch: fetch}
	module.Dispatch(request, func(reply rpc.Reply) {
		if last = reply; reply.Progress != nil {
			progress++
		}
	})
	return last, progress
}

func TestADocumentBecomesElements(t *testing.T) {
	reply, progress := importText(Module(), claims, fromDisk)
	var result importer.Result
	if err := json.Unmarshal(reply.Result, &result); err != nil {
		t.Fatal(err, reply.Error)
	}
	if result.Board != "claims-board" || result.Report.Counts.Steps != 2 || len(result.Elements) == 0 || progress == 0 {
		t.Errorf("%d elements after %d progress replies:\n%s", len(result.Elements), progress, result.Markdown)
	}
}

func TestARefusalNamesTheFile(t *testing.T) {
	if reply, _ := importText(Module(), "", fromDisk); reply.Error == nil || reply.Crashed || !strings.Contains(reply.Error.Message, "claims.txt") {
		t.Errorf("got %+v with %+v", reply, reply.Error)
	}
}

func TestEachPackIsFetchedOnceWhenNeeded(t *testing.T) {
	module := Module()
	var fetched []string
	for _, text := range []string{claims, claims, "1. Кассир принимает оплату.\n2. Курьер доставляет заказ.\n", claims} {
		reply, _ := importText(module, text, func(code string) ([]byte, bool) {
			fetched = append(fetched, code)
			return fromDisk(code)
		})
		if reply.Error != nil {
			t.Fatal(reply.Error)
		}
	}
	if !slices.Equal(fetched, []string{"en", "ru"}) {
		t.Errorf("fetched %v", fetched)
	}
}

func TestAMissingOrDamagedPackIsExplainedAndAskedForAgain(t *testing.T) {
	for code, fetch := range map[string]rpc.Fetch{
		"pack.not-fetched": func(string) ([]byte, bool) { return nil, false },
		"pack.not-usable": func(code string) ([]byte, bool) {
			data, ok := fromDisk(code)
			return data[:len(data)/2], ok
		},
	} {
		module := Module()
		if reply, _ := importText(module, claims, fetch); reply.Error == nil || reply.Error.Code != code || !strings.Contains(reply.Error.Message, "claims.txt") {
			t.Errorf("want %s, got %+v", code, reply.Error)
		}
		if reply, _ := importText(module, claims, fromDisk); reply.Error != nil {
			t.Errorf("after %s: %+v", code, reply.Error)
		}
	}
}
