package graph

import (
	"bytes"
	"encoding/json"
	"fmt"
	"sync"
	"testing"

	"boardwise/core/knowledge"
	"boardwise/core/scene"
	"boardwise/proxy/internal/neo4jtest"
)

const stepsOfBoard = 3

// syncOf plans the sync of an unstamped board: a few steps for the Clerk, whom all boards share, and a role of its own.
func syncOf(t *testing.T, name string) func(knowledge.Reader) (knowledge.Writes, error) {
	t.Helper()
	var elements []properties
	shape := func(id, kind, label string, x, y, width, height int) {
		elements = append(elements,
			properties{"id": id, "type": scene.Rectangle, "x": x, "y": y, "width": width, "height": height, "customData": properties{"nodeType": kind}},
			properties{"id": id + "-text", "type": scene.Text, "containerId": id, "text": label, "originalText": label})
	}
	shape(name+"-clerk", scene.TypeRole, "Clerk", 0, 0, 1600, 200)
	shape(name+"-owner", scene.TypeRole, "Owner of "+name, 0, 200, 1600, 200)
	for i := range stepsOfBoard {
		shape(fmt.Sprint(name, "-", i), scene.TypeStep, fmt.Sprintf("Check '{form}' `%d`", i), 200+300*i, 70+200*(i%2), 200, 60)
	}
	file, err := json.Marshal(properties{"type": "excalidraw", "version": 2, "elements": elements})
	if err != nil {
		t.Fatal(err)
	}
	board, err := scene.Parse(name, file)
	if err != nil {
		t.Fatal(err)
	}
	return func(read knowledge.Reader) (knowledge.Writes, error) {
		plan, err := knowledge.PlanSync(board, knowledge.Request{Board: name, Process: name, Group: "Sales"}, read)
		if err != nil {
			return knowledge.Writes{}, err
		}
		return plan.Writes, nil
	}
}

// requireBoards requires that the graph holds so many boards of syncOf, with nothing twice and no lock left.
func requireBoards(t *testing.T, server *neo4jtest.Server, boards int) {
	t.Helper()
	for match, want := range map[string]int{
		"(n:ProcessGroup)": 1,
		"(:ProcessGroup)-[:CONTAINS]->(n:BusinessProcess) WITH DISTINCT n.id AS id": boards,
		"(:BusinessProcess)-[:HAS_STEP]->(n:WorkflowStep) WITH DISTINCT n.id AS id": boards * stepsOfBoard,
		"(n:BusinessRole) WITH DISTINCT n.id AS id":                                 1 + boards,
		"(n:BusinessRole) WITH DISTINCT n.full_name AS name":                        1 + boards,
		"(:WorkflowStep)-[:PERFORMED_BY]->(:BusinessRole)":                          boards * stepsOfBoard,
		"(n) WHERE n.foreign IS NULL":                                               2 + boards*(2+stepsOfBoard),
	} {
		if got := count(server, match); got != want {
			t.Errorf("%s: %d, want %d", match, got, want)
		}
	}
}

func TestEightSyncsAtOnce(t *testing.T) {
	var plainIndexes []string
	for _, label := range labels {
		plainIndexes = append(plainIndexes, fmt.Sprintf("CREATE INDEX their_%[1]s FOR (n:%[1]s) ON (n.id)", label))
	}
	for name, c := range map[string]struct {
		setup       []string
		constraints int
	}{
		"in a new graph":               {nil, len(ownLabels)},
		"where no id has to be unique": {append(plainIndexes, "CALL db.awaitIndexes()"), 1},
		"with repeated ids and another's constraint": {[]string{
			"CREATE CONSTRAINT theirs FOR (n:BusinessRole) REQUIRE n.id IS UNIQUE",
			"CREATE (:BusinessRule {id: 'BRQ-001', foreign: true}), (:BusinessRule {id: 'BRQ-001', foreign: true})",
		}, len(ownLabels) - 1},
	} {
		t.Run(name, func(t *testing.T) {
			server := emptyServer(t)
			dropSchema(server)
			for _, statement := range c.setup {
				server.Run(statement, nil)
			}
			var analysts sync.WaitGroup
			for i := range 8 {
				db, plan := open(t, server, server.URI), syncOf(t, fmt.Sprint("Process ", i))
				analysts.Go(func() {
					if err := db.Update(t.Context(), plan); err != nil {
						t.Error(err)
					}
				})
			}
			analysts.Wait()
			requireBoards(t, server, 8)
			indexed := server.Run("SHOW RANGE INDEXES YIELD labelsOrTypes WHERE labelsOrTypes[0] IN $labels", properties{"labels": labels})
			if constraints := server.Run("SHOW CONSTRAINTS", nil); len(constraints) != c.constraints || len(indexed) != len(labels) {
				t.Errorf("%d constraints, want %d; indexes on %v", len(constraints), c.constraints, indexed)
			}
		})
	}
}

func TestNothingToWriteCommitsNothing(t *testing.T) {
	server := emptyServer(t)
	dropSchema(server)
	relay := newRelay(t, server, nil)
	db, plan := open(t, server, relay.uri), syncOf(t, "Orders")
	err := db.Update(t.Context(), func(read knowledge.Reader) (knowledge.Writes, error) {
		_, err := plan(read)
		return knowledge.Writes{}, err
	})
	if statements, commits := relay.tally(); err != nil || statements == 0 || commits != 0 || len(server.Run("SHOW RANGE INDEXES", nil)) != 0 {
		t.Errorf("%v, after %d statements and %d commits", err, statements, commits)
	}
}

// The server is the shared one, which saves a start. No test here runs in parallel.
func TestServerKilledInMidTransaction(t *testing.T) {
	server := emptyServer(t)
	db := open(t, server, server.URI)
	if err := db.Update(t.Context(), syncOf(t, "Orders")); err != nil {
		t.Fatal(err)
	}

	written, killed := false, make(chan struct{})
	relay := newRelay(t, server, func(piece []byte) bool {
		if written = written || bytes.Contains(piece, []byte("MERGE")); written && bytes.Contains(piece, commitMessage) {
			server.Kill()
			close(killed)
		}
		return true
	})
	err := open(t, server, relay.uri).Update(t.Context(), syncOf(t, "Returns"))
	if CauseOf(err) != "off" {
		t.Fatalf("got %v, want the server off", err)
	}
	<-killed
	server.Restart()
	requireBoards(t, server, 1)

	// The second time is a retry after a commit whose answer was lost. The handle dates from before the restart.
	for range 2 {
		if err := db.Update(t.Context(), syncOf(t, "Returns")); err != nil {
			t.Fatal(err)
		}
		requireBoards(t, server, 2)
	}
}
