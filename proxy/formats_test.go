package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"boardwise/core/diff"
	"boardwise/core/knowledge"
	"boardwise/core/review"
	"boardwise/core/scene"
	"boardwise/core/source"
	"boardwise/proxy/internal/store"
)

const samples = "../testdata/formats"

// withSamples puts a copy of the stored project in the workspace.
func (w *workspace) withSamples() *workspace {
	w.check(os.CopyFS(w.dir, os.DirFS(samples)))
	w.env = append(w.env, "NACL_BOARDS_DIR="+w.path("boards"))
	return w
}

func (w *workspace) decode(data []byte, value any) {
	w.t.Helper()
	w.check(json.Unmarshal(data, value))
}

// requireWhole requires that all that was stored is in what was read. A later format may add to it.
func (w *workspace) requireWhole(what string, stored []byte, read any) {
	w.t.Helper()
	written, err := json.Marshal(read)
	w.check(err)
	var want, got any
	w.decode(stored, &want)
	w.decode(written, &got)
	added := cmp.FilterPath(func(path cmp.Path) bool {
		_, isField := path.Last().(cmp.MapIndex)
		inStored, _ := path.Last().Values()
		return isField && !inStored.IsValid()
	}, cmp.Ignore())
	if difference := cmp.Diff(want, got, added); difference != "" {
		w.t.Errorf("%s (-stored +read):\n%s", what, difference)
	}
}

func (w *workspace) matching(pattern string) (files []string) {
	w.t.Helper()
	found, _ := filepath.Glob(w.path(pattern))
	if found == nil {
		w.t.Fatalf("there is no %s", pattern)
	}
	for _, file := range found {
		files = append(files, strings.TrimPrefix(file, w.dir))
	}
	return files
}

func TestStoredFilesAreReadWhole(t *testing.T) {
	w := newFolder(t).withSamples()
	board := []byte(w.read("boards/Claims.excalidraw"))
	drawing, err := scene.Parse("Claims", board)
	w.check(err)
	w.requireWhole("the board", board, json.RawMessage(drawing.Marshal()))
	var plain struct {
		Elements []struct {
			CustomData struct{ Boardwise json.RawMessage }
		}
	}
	w.decode(board, &plain)
	for i, element := range drawing.Elements() {
		if own := plain.Elements[i].CustomData.Boardwise; own != nil {
			w.requireWhole(element.ID, own, element.Data.Boardwise)
		}
	}

	for _, file := range w.matching("boards/.sources/*") {
		record, err := source.Parse(file, []byte(w.read(file)))
		w.check(err)
		w.requireWhole(file, []byte(w.read(file)), record)
	}
	for _, file := range w.matching("boards/.snapshots/*") {
		snapshot, err := diff.ParseSnapshot([]byte(w.read(file)))
		w.check(err)
		w.requireWhole(file, []byte(w.read(file)), json.RawMessage(snapshot.Marshal()))
	}
	for _, file := range w.matching(".workflow/.analysis/*/state.json") {
		// A new name makes the review write its state again, and change nothing else.
		moved, _ := review.Rename(w.read(file), "boards/Claims.excalidraw", "Other", "Other")
		back, _ := review.Rename(moved.Content, "Other", "Claims", "boards/Claims.excalidraw")
		w.requireWhole(file, []byte(w.read(file)), json.RawMessage(back.Content))
	}
}

func TestTheStoredProjectStillWorks(t *testing.T) {
	w := newFolder(t).withSamples()
	proxy := w.serve()
	proxy.expect(200, `"sync":{"state":"synced","at":"2026-12-25T16:46:01.056Z"}`, "GET /api/boards", nil)
	proxy.expect(200, `"name":"Claims-2026-12-25T16-46-01.json"`, "GET /api/boards/Claims/snapshots/latest", nil)

	var trash []store.Trashed
	w.decode(proxy.expect(200, `"name":"Returns","deleted":"2026-12-25T16:46:08.275Z"`, "GET /api/trash", nil), &trash)
	deleted := w.read("boards/.trash/" + trash[0].ID + "/Returns.excalidraw")
	proxy.expect(200, "Returns", "POST /api/trash/"+trash[0].ID+"/restore", nil)
	proxy.expect(200, deleted, "GET /api/boards/Returns", nil)
	proxy.expect(200, `"name":"Returns-2026`, "GET /api/boards/Returns/snapshots/latest", nil)
	for _, board := range []string{"Claims", "Returns"} {
		var index struct{ Versions []json.RawMessage }
		var versions []store.Version
		w.decode([]byte(w.read("boards/.history/"+board+"/index.json")), &index)
		w.decode(proxy.expect(200, "", "GET /api/boards/"+board+"/history", nil), &versions)
		for i, stored := range index.Versions {
			version := versions[len(versions)-1-i]
			w.requireWhole(board+"'s history", stored, version)
			proxy.expect(200, w.read("boards/.history/"+board+"/"+version.Content+store.Extension), "GET /api/boards/"+board+"/history/"+version.ID, nil)
		}
	}

	w.says(exitDone, "Whoever is on duty answers", "analyze", "Claims", "--no-snapshot", "--since", "before the sync")
	w.says(exitDone, `"textChanged": []`, "analyze", "Claims", "--no-snapshot", "--format", "json")
	w.changesNothing("import", w.path("claims.md"), "--board", "Claims")
	resumed := w.review("--continue", "-y")
	resumed.ends(exitDone)
	proxy.expect(200, `"topic":"Are claims ready to hand over?","board":"Claims","phase":"done"`, "GET /api/reviews", nil)
}

func TestTheStoredGraphStillWorks(t *testing.T) {
	w := newWorkspace(t).withSamples()
	var stored knowledge.View
	w.decode([]byte(w.read("graph.json")), &stored)
	for _, node := range stored.Nodes {
		w.neo4j.Run(fmt.Sprintf("CREATE (n:%s) SET n = $properties", node.Label), map[string]any{"properties": withIntegers(node.Properties)})
	}
	for _, link := range stored.Links {
		w.neo4j.Run(fmt.Sprintf("MATCH (a {id: $from}), (b {id: $to}) CREATE (a)-[r:%s]->(b) SET r = $properties", link.Type),
			map[string]any{"from": link.From.ID, "to": link.To.ID, "properties": withIntegers(link.Properties)})
	}
	synced := w.consistent("Claims")
	w.changesNothing("sync", "Claims")

	// Only boardwise_flow has the gateways and the event.
	w.run(exitDone, "pull", "BP-001", "--board", "Pulled")
	if difference := cmp.Diff(synced.facts(), w.consistent("Pulled").facts()); difference != "" || len(synced.Model.Gateways) != 2 {
		t.Errorf("the pulled process differs:\n%s", difference)
	}

	// Only boardwise_key ties a step that has no nodeId, and has been renamed, to its node.
	unstamped := w.read("boards/.history/Claims/ff060bfb791ec94f6f21f54e3dabd961.excalidraw")
	w.write("boards/Claims.excalidraw", strings.ReplaceAll(unstamped, "Examine device", "Test the device"))
	w.run(exitDone, "sync", "Claims", "--process", "BP-001", "--force")
	w.counts(map[string]int{"(n) WHERE n.id =~ '[A-Z]+-.*'": len(stored.Nodes), "({id: 'BP-001-S02', function_name: 'Test the device'})": 1})
}

// withIntegers undoes what JSON did to the graph's numbers, all of which are whole.
func withIntegers(properties map[string]any) map[string]any {
	restored := map[string]any{}
	for name, value := range properties {
		if number, isNumber := value.(float64); isNumber {
			value = int64(number)
		}
		restored[name] = value
	}
	return restored
}
