package graph

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"boardwise/core/knowledge"
)

func TestReadAnswersEachPartOfAQuery(t *testing.T) {
	server := emptyServer(t)
	server.Run(`CREATE (g:ProcessGroup {id: 'G', name: 'Sales'})-[:CONTAINS]->(p:BusinessProcess {id: 'P', name: 'Order', status: 'draft'}),
		(g)-[:CONTAINS]->(:BusinessProcess {id: 'Q'})-[:HAS_STEP]->(:WorkflowStep {id: 'Q1'}),
		(p)-[:HAS_STEP {order: 1}]->(s:WorkflowStep:Decision {id: 'S1', step_number: 1, tags: ['a'], odd: 0.0/0.0,
			updated: datetime('2026-03-01T12:00:00+03:00'), created: localdatetime('2026-02-01T08:30'), due: date('2026-04-01')}),
		(p)-[:HAS_STEP]->(d:Decision {id: 'D'}), (s)-[:NEXT_STEP]->(d), (d)-[:NEXT_STEP {label: 'no'}]->(s), (d)-[:NEXT_STEP {label: 'never'}]->(s),
		(s)-[:READS]->(e:BusinessEntity {id: 'E'})-[:HAS_ATTRIBUTE]->(:EntityAttribute {id: 'A'}), (s)-[:READS]->(e),
		(:BusinessRole {id: 'R', full_name: 'Clerk', description: 'Files'})-[:PARTICIPATES_IN]->(p),
		(:BusinessRule {id: 'E'}), (:UseCase {id: 'S1'})-[:AUTOMATES]->(s), (:WorkflowStep {id: 7})-[:NEXT_STEP]->(s)`, nil)
	db := open(t, server, server.URI)

	for _, c := range []struct {
		query        knowledge.Query
		nodes, links string
	}{
		{knowledge.Query{}, "", ""},
		{knowledge.Query{IDs: []string{"E", "absent"}}, "E E A", "E>A"},
		{knowledge.Query{IDs: []string{"S1"}}, "E P D A S1", "E>A P>S1 D>S1 D>S1 S1>D S1>E"},
		{knowledge.Query{Processes: []string{"P"}}, "E P R D A G S1", "G>P E>A P>D P>S1 D>S1 D>S1 S1>D R>P S1>E"},
		{knowledge.Query{Directory: true}, "E P Q R E G", "G>P G>Q"},
	} {
		view := read(t, db, c.query)
		var nodes, links []string
		for _, node := range view.Nodes {
			nodes = append(nodes, node.ID)
		}
		for _, link := range view.Links {
			links = append(links, link.From.ID+">"+link.To.ID)
		}
		if diff := cmp.Diff([]string{c.nodes, c.links}, []string{strings.Join(nodes, " "), strings.Join(links, " ")}); diff != "" {
			t.Errorf("%+v:\n%s", c.query, diff)
		}
	}

	got := map[string]properties{}
	for _, node := range read(t, db, knowledge.Query{IDs: []string{"S1"}, Directory: true}).Nodes {
		got[node.ID] = node.Properties
	}
	want := []properties{
		{"id": "S1", "step_number": int64(1), "updated": "2026-03-01T09:00:00Z", "created": "2026-02-01T08:30:00Z", "due": "2026-04-01T00:00:00Z"},
		{"id": "P", "name": "Order", "status": "draft"},
		{"id": "R", "full_name": "Clerk"},
	}
	if diff := cmp.Diff(want, []properties{got["S1"], got["P"], got["R"]}); diff != "" {
		t.Error(diff)
	}
}

func TestWorkDoesNotGrowWithTheBoard(t *testing.T) {
	server := emptyServer(t)
	relay := newRelay(t, server, nil)
	db := open(t, server, relay.uri)
	first, _ := chain("BP-0", 1)
	write(t, db, first) // makes the indexes
	relay.tally()

	var statements [][2]int
	for _, steps := range []int{10, 1000} {
		writes, query := chain(fmt.Sprint("BP-", steps), steps)
		write(t, db, writes)
		updating, commits := relay.tally()
		view := read(t, db, query)
		reading, _ := relay.tally()
		if len(view.Nodes) != 2+steps+steps/10 || len(view.Links) != len(writes.Link) || commits != 1 {
			t.Errorf("%d steps: %d nodes and %d links from %d commits", steps, len(view.Nodes), len(view.Links), commits)
		}
		statements = append(statements, [2]int{updating, reading})
	}
	if statements[0] != statements[1] || statements[0][1] != 4 {
		t.Errorf("statements to update and to read, for 10 and for 1,000 steps: %v", statements)
	}

	server.Run("CALL db.awaitIndexes()", nil)
	server.Run("CALL db.prepareForReplanning()", nil)
	link := []any{knowledge.LabelStep, knowledge.PerformedBy, knowledge.LabelRole}
	for _, statement := range []string{
		linksOfProcesses, linksOfSteps, linksOfDocuments, nodesByID, fmt.Sprintf(putLinks, link...), fmt.Sprintf(removeLinks, link...),
		fmt.Sprintf(putNodes, knowledge.LabelStep), fmt.Sprintf(removeNodes, knowledge.LabelStep),
	} {
		result, err := neo4j.ExecuteQuery(t.Context(), db.driver, "EXPLAIN "+statement, properties{"given": properties{}}, neo4j.EagerResultTransformer)
		if err != nil {
			t.Fatal(err)
		}
		if plan := operators(result.Summary.Plan()); strings.Contains(plan, "Scan") || !strings.Contains(plan, "IndexSeek") {
			t.Errorf("%s\nis planned as %s", statement, plan)
		}
	}
}

func operators(plan neo4j.Plan) string {
	all := plan.Operator()
	for _, child := range plan.Children() {
		all += " " + operators(child)
	}
	return all
}

// BenchmarkRead reads a board of 1,000 steps. The peer asks for each step, with its links and neighbours, in
// a statement of its own. It has the same indexes and one transaction, and does not build a view.
func BenchmarkRead(b *testing.B) {
	const steps = 1000
	server := emptyServer(b)
	db := open(b, server, server.URI)
	writes, query := chain("BP-001", steps)
	write(b, db, writes)

	measure := func(name string, readLinks func() int, want int) {
		b.Run(name, func(b *testing.B) {
			for range 10 {
				readLinks()
			}
			for b.Loop() {
				if got := readLinks(); got != want {
					b.Fatalf("%d links, want %d", got, want)
				}
			}
		})
	}
	measure("Boardwise", func() int { return len(read(b, db, query).Links) }, len(writes.Link))
	measure("QueryPerElement", func() (links int) {
		err := db.transact(b.Context(), neo4j.AccessModeRead, db.reading, func(tx *transaction) error {
			for _, id := range query.IDs {
				rows, err := tx.run("MATCH (n:WorkflowStep {id: $given.id}) RETURN n, [(n)-[r]-(other) | [r, other]]", properties{"id": id})
				if err != nil {
					return err
				}
				links += len(rows[0][1].([]any))
			}
			return nil
		})
		if err != nil {
			b.Fatal(err)
		}
		return links
	}, len(writes.Link)+steps-1) // it meets a flow at both ends
}
