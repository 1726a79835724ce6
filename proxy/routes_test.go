package main

import (
	"encoding/json"
	"strings"
	"testing"

	"boardwise/core/knowledge"
	"boardwise/core/scene"
	"boardwise/proxy/internal/syncing"
)

func TestTheGraphRoutes(t *testing.T) {
	w := newWorkspace(t)
	w.importPurchasing()
	expect, board := w.serve().expect, w.read("buying.excalidraw")
	const sync, list = "POST /api/boards/buying/sync", "GET /api/boards"
	type body = map[string]any
	expect(200, `"graph":true`, "GET /api/settings", nil)
	expect(400, "proxy.bad-request", "POST /api/graph/view", "MATCH (n) RETURN n")
	expect(404, "proxy.board-missing", "POST /api/boards/other/sync", body{"scene": board})
	expect(422, "buying.excalidraw", sync, body{"scene": "[]"})

	var preview, result syncing.Result
	w.check(json.Unmarshal(expect(200, `"applied":false`, sync, body{"scene": json.RawMessage(board), "dryRun": true}), &preview))
	files := len(w.files())
	expect(409, syncing.PlanChanged, sync, body{"scene": board, "process": "Another name", "digest": preview.Plan.Digest})
	if w.dump() != nil || len(w.files()) != files {
		t.Fatal("a plan that was not seen was written")
	}
	w.check(json.Unmarshal(expect(200, `"applied":true`, sync, body{"scene": board, "digest": preview.Plan.Digest}), &result))
	if w.read("buying.excalidraw") != board {
		t.Error("the route saved the board")
	}
	expect(200, `"state":"changed"`, list, nil)

	drawing, err := scene.Parse("buying", []byte(board))
	w.check(err)
	w.check(drawing.Apply(knowledge.Stamp(drawing, result.Plan.Marks)))
	w.write("buying.excalidraw", string(drawing.Marshal()))
	expect(200, `"state":"synced"`, list, nil)
	w.consistent("buying")
	w.write("buying.excalidraw", strings.Replace(w.read("buying.excalidraw"), `"gridSize": null`, `"gridSize": 20`, 1))
	expect(200, `"state":"changed"`, list, nil)
	expect(200, `"state":"synced"`, "POST /api/boards/buying/synced", nil)
	w.write("pulled.excalidraw", string(drawing.Marshal()))
	expect(200, `"state":"synced"`, "POST /api/boards/pulled/synced", nil)
	if w.meta("buying")["lastGeneratedBy"] != nil || w.meta("pulled")["lastGeneratedBy"] != "boardwise" {
		t.Errorf("the synced board has %v, and the pulled one %v", w.meta("buying"), w.meta("pulled"))
	}
	expect(200, "BP-001-S01", "POST /api/graph/view", knowledge.Query{Processes: []string{"BP-001"}})

	w.env = append(w.env, "NEO4J_PASSWORD=another")
	expect = w.serve().expect
	expect(503, "graph.password", sync, body{"scene": board})
	expect(200, `"state":"failed"`, list, nil)

	w.env = w.env[:1]
	expect = w.serve().expect
	expect(200, `"graph":false`, "GET /api/settings", nil)
	expect(503, syncing.NotConfigured, "POST /api/graph/view", knowledge.Query{Directory: true})
}
