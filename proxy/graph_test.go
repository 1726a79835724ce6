package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestImportSyncAnalyzeAndPull(t *testing.T) {
	w := newWorkspace(t)
	w.importPurchasing()
	before := w.files()
	w.says(exitDone, "BP-001", "sync", "--dry-run")
	if w.dump() != nil || !cmp.Equal(before, w.files()) {
		t.Fatal("a dry run wrote something")
	}
	if status := w.analyze().Graph.Status; status != "nothing-synced" {
		t.Errorf("before a sync: %s", status)
	}

	w.write("buying.meta.json", `{"owner": {"id": 12345678901234567890}, "lastGeneratedBy": "renderer"}`)
	w.run(exitDone, "sync", "--process", "Purchasing", "--group", "Supply")
	synced := w.consistent("buying")
	model := synced.Model
	if len(model.Decisions) == 0 || len(model.Roles) == 0 {
		t.Fatalf("the board proves too little: %+v", model)
	}
	w.counts(map[string]int{
		"(:ProcessGroup {name: 'Supply'})-[:CONTAINS]->(:BusinessProcess {name: 'Purchasing'})-[:HAS_STEP]->()": len(model.Steps) + len(model.Decisions),
		"(:WorkflowStep {stereotype: 'Решение'})":                                                               len(model.Decisions),
		"(:BusinessRole)-[:PARTICIPATES_IN]->()":                                                                len(model.Roles),
	})
	meta := w.meta("buying")
	if len(meta) != 7 || meta["lastSyncStatus"] != "ok" || meta["lastGeneratedBy"] != "renderer" || meta["contentHashAtLastSync"] != w.hash("buying") ||
		!strings.Contains(w.read("buying.meta.json"), "12345678901234567890") {
		t.Errorf("the sync state is %v", meta)
	}
	w.changesNothing("sync", "buying")

	w.says(exitDone, "BP-001-Purchasing", "pull", "purchasing")
	if diff := cmp.Diff(synced.facts(), w.consistent("BP-001-Purchasing").facts()); diff != "" {
		t.Errorf("the pulled process differs:\n%s", diff)
	}
	if meta := w.meta("BP-001-Purchasing"); meta["lastGeneratedBy"] != "boardwise" || meta["lastGeneratedAt"] != meta["lastSyncedAt"] ||
		meta["contentHashAtLastSync"] != w.hash("BP-001-Purchasing") {
		t.Errorf("the pulled board's sync state is %v", meta)
	}
	w.changesNothing("sync", "BP-001-Purchasing")

	drawn := w.read("buying.excalidraw")
	w.says(exitFailed, "--force", "pull", "BP-001", "--board", "buying")
	w.says(exitFailed, "BP-001  Purchasing", "pull", "Hiring")
	if w.read("buying.excalidraw") != drawn {
		t.Error("a pull overwrote a board")
	}
	w.run(exitDone, "pull", "BP-001", "--board", "buying", "--force")
	kept, _ := filepath.Glob(w.path(".history/buying/*.excalidraw"))
	if !slices.ContainsFunc(kept, func(file string) bool { data, _ := os.ReadFile(file); return string(data) == drawn }) {
		t.Error("the replaced board is not in the history")
	}
}

// lending is a process as another tool stores it.
const lending = `
CREATE (:ProcessGroup {id: 'GPR-01', name: 'Library'})-[:CONTAINS]->(p:BusinessProcess {id: 'BP-007', name: 'Lending'}),
  (librarian:BusinessRole {id: 'ROL-01', full_name: 'Librarian'})-[:PARTICIPATES_IN]->(p),
  (keeper:BusinessRole {id: 'ROL-02', full_name: 'Keeper'})-[:PARTICIPATES_IN]->(p),
  (card:BusinessEntity {id: 'OBJ-001', name: 'Reader card', stereotype: 'Бизнес-объект'})-[:HAS_ATTRIBUTE]->(:EntityAttribute {id: 'OBJ-001-A01', name: 'Number'}),
  (p)-[:HAS_STEP {order: 1}]->(a:WorkflowStep {id: 'BP-007-S01', function_name: 'Check the card', step_number: 1, stereotype: 'Бизнес-функция'}),
  (p)-[:HAS_STEP {order: 2}]->(b:WorkflowStep {id: 'BP-007-S02', function_name: 'Fetch the book', step_number: 2, stereotype: 'Бизнес-функция'}),
  (p)-[:HAS_STEP {order: 3}]->(c:WorkflowStep {id: 'BP-007-S03', function_name: 'Record the loan', step_number: 3, stereotype: 'Автоматизируется'}),
  (p)-[:HAS_STEP {order: 4}]->(d:WorkflowStep {id: 'BP-007-S04', name: 'Hand over the book', step_number: 4, stereotype: 'Бизнес-функция'}),
  (a)-[:NEXT_STEP]->(b)-[:NEXT_STEP]->(c)-[:NEXT_STEP]->(d), (a)-[:READS]->(card),
  (a)-[:PERFORMED_BY]->(librarian), (b)-[:PERFORMED_BY]->(keeper), (c)-[:PERFORMED_BY]->(librarian), (d)-[:PERFORMED_BY]->(librarian),
  (:BusinessRule {id: 'BRQ-001', name: 'Five books at most', formulation: 'A reader may hold five books at most.'})-[:APPLIES_AT_STEP]->(c)`

func TestEachGraphRuleOnAGraphOfAnotherTool(t *testing.T) {
	w := newWorkspace(t)
	w.neo4j.Run(lending, nil)
	w.run(exitDone, "pull", "BP-007", "--board", "lending")
	w.consistent("lending")
	w.changesNothing("sync")

	for _, c := range []struct{ finding, about, change string }{
		{"missing-in-graph critical", "BP-007-S04", `MATCH (s {id: 'BP-007-S04'}) DETACH DELETE s`},
		{"name-mismatch warning", "Find the book", `MATCH (s {id: 'BP-007-S02'}) SET s.function_name = 'Find the book'`},
		{"type-mismatch warning", "Fetch the book", `MATCH (s {id: 'BP-007-S02'}) SET s.stereotype = 'Решение'`},
		{"link-mismatch warning", "Reader card", `MATCH ()-[r:READS]->() DELETE r`},
		{"not-on-board info", "Send a reminder", `MATCH (p:BusinessProcess), (d {id: 'BP-007-S04'})
			CREATE (p)-[:HAS_STEP {order: 5}]->(:WorkflowStep {id: 'BP-007-S05', function_name: 'Send a reminder'})<-[:NEXT_STEP]-(d)`},
	} {
		w.neo4j.Clear()
		w.neo4j.Run(lending, nil)
		w.neo4j.Run(c.change, nil)
		if found := w.analyze().graphFindings(); len(found) != 1 || !strings.HasPrefix(found[0], c.finding) || !strings.Contains(found[0], c.about) {
			t.Errorf("got %q, want one %s about %s", found, c.finding, c.about)
		}
	}
}

func TestConflictsNeedForceAndRemovalsNeedPrune(t *testing.T) {
	w := newWorkspace(t)
	w.neo4j.Run(lending, nil)
	w.run(exitDone, "pull", "BP-007", "--board", "lending")
	w.neo4j.Run(`MATCH (s {id: 'BP-007-S02'}) SET s.function_name = 'Find the book'`, nil)
	w.write("lending.excalidraw", strings.ReplaceAll(w.read("lending.excalidraw"), "Fetch the book", "Bring the book"))

	graph, board, good := w.dump(), w.read("lending.excalidraw"), w.meta("lending")
	if output := w.run(exitFailed, "sync"); !strings.Contains(output, "Find the book") || !strings.Contains(output, "--force") {
		t.Errorf("the conflict or its remedy is not told:\n%s", output)
	}
	good["lastSyncStatus"] = "failed"
	if !cmp.Equal(graph, w.dump()) || board != w.read("lending.excalidraw") || !cmp.Equal(good, w.meta("lending")) {
		t.Errorf("a refused sync changed more than its status: %v", w.meta("lending"))
	}
	w.run(exitDone, "sync", "--force")
	w.counts(map[string]int{"({id: 'BP-007-S02', function_name: 'Bring the book'})": 1})
	w.consistent("lending")

	w.erase("lending", "BP-007-S04")
	w.says(exitDone, "--prune", "sync")
	w.counts(map[string]int{"(:WorkflowStep)": 4})
	w.run(exitDone, "sync", "--prune")
	w.counts(map[string]int{"(:WorkflowStep)": 3, "({id: 'BP-007-S04'})": 0})
	w.consistent("lending")
}

func TestKilledBetweenCommitAndSave(t *testing.T) {
	w := newWorkspace(t)
	w.importPurchasing()
	before := w.files()
	relay := holdCommit(t, w.neo4j.URI)
	sync := w.command("sync")
	sync.Env = append(sync.Env, "NEO4J_URI="+relay.uri)
	exited := relay.startUntilHeld(t, sync)
	if err := sync.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	<-exited

	committed := w.dump()
	if committed == nil || !cmp.Equal(before, w.files()) {
		t.Fatal("the kill did not fall between the commit and the save")
	}
	w.run(exitDone, "sync")
	if diff := cmp.Diff(committed, w.dump()); diff != "" {
		t.Errorf("the retry changed the graph:\n%s", diff)
	}
	w.consistent("buying")
}

func TestAnEditDuringASyncIsKeptAndStamped(t *testing.T) {
	w := newWorkspace(t)
	w.importPurchasing()
	relay := holdCommit(t, w.neo4j.URI)
	sync := w.command("sync")
	sync.Env = append(sync.Env, "NEO4J_URI="+relay.uri)
	exited := relay.startUntilHeld(t, sync)
	w.write("buying.excalidraw", strings.Replace(w.read("buying.excalidraw"), `"#ffffff"`, `"#fffce8"`, 1))
	close(relay.release)
	if err := <-exited; err != nil {
		t.Fatal(err)
	}
	w.consistent("buying")
	if !strings.Contains(w.read("buying.excalidraw"), "#fffce8") || w.meta("buying")["contentHashAtLastSync"] == w.hash("buying") {
		t.Error("the edit is lost, or counts as synced")
	}
}

func TestAnalyzeSaysWhyTheGraphIsOutOfReach(t *testing.T) {
	w := newWorkspace(t)
	w.importPurchasing()
	w.run(exitDone, "sync")
	reachable, steps, board := w.env, len(w.analyze().Model.Steps), w.read("buying.excalidraw")
	const wrong = "not-the-password"
	off := listenLocally(t)
	hung := listenLocally(t) // the system takes its connections, and nobody answers them
	off.Close()
	for cause, setting := range map[string]string{
		"off": fmt.Sprint("NEO4J_URI=bolt://", off.Addr()), "hung": fmt.Sprint("NEO4J_URI=bolt://", hung.Addr()), "password": "NEO4J_PASSWORD=" + wrong,
	} {
		w.env = append(slices.Clone(reachable), setting)
		report := w.analyze()
		if got := report.Graph; got.Status != "unreachable" || got.Cause != cause || strings.Contains(got.Message, wrong) || len(report.Model.Steps) != steps {
			t.Errorf("%s: got %+v with %d steps", cause, got, len(report.Model.Steps))
		}
	}

	w.env = append(slices.Clone(reachable), fmt.Sprint("NEO4J_URI=bolt://", off.Addr()))
	w.run(exitFailed, "sync")
	if meta := w.meta("buying"); meta["lastSyncStatus"] != "failed" || meta["contentHashAtLastSync"] != w.hash("buying") || w.read("buying.excalidraw") != board {
		t.Errorf("after a failed sync: %v", meta)
	}
}
