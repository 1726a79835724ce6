package protocol

import (
	"flag"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"boardwise/wasm/internal/analyzing"
	"boardwise/wasm/internal/editing"
	"boardwise/wasm/internal/importing"
	"boardwise/wasm/internal/rpc"
	"boardwise/wasm/internal/workbooks"
)

var update = flag.Bool("update", false, "rewrite the page's protocol types")

func TestThePagesTypesAreCurrent(t *testing.T) {
	const file = "../../../web/src/worker/protocol.ts"
	want := TypeScript(map[string]rpc.Module{
		"AnalysisMethods": analyzing.Module(), "EditMethods": editing.Module(),
		"ImportMethods": importing.Module(), "WorkbookMethods": workbooks.Module(),
	})
	if *update {
		if err := os.WriteFile(file, []byte(want), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	got, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, string(got)); diff != "" {
		t.Errorf("run `go test ./wasm/internal/protocol -update`:\n%s", diff)
	}
}

func TestModulesStayLight(t *testing.T) {
	const packs = "boardwise/core/language/packs" // the page fetches the one that a document needs
	for module, banned := range map[string][]string{
		"boardwise/wasm/analysis": {"net/http", "boardwise/core/importer", "boardwise/core/document", "archive/zip", packs},
		"boardwise/wasm/edit":     {"net/http", "boardwise/core/document", "boardwise/core/check", packs},
		"boardwise/wasm/import":   {"net/http", "github.com/xuri/excelize/v2", packs},
		"boardwise/wasm/workbook": {"net/http", "boardwise/core/importer", "boardwise/core/scene", packs}, // excelize 2.11.1 would bring net/http
	} {
		list := exec.CommandContext(t.Context(), "go", "list", "-deps", module)
		list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
		out, err := list.Output()
		if err != nil {
			t.Fatalf("%s: %v", module, err)
		}
		for _, linked := range strings.Fields(string(out)) {
			if slices.Contains(banned, linked) {
				t.Errorf("%s links %s", module, linked)
			}
		}
	}
}
