package knowledge_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"boardwise/core/draw"
	"boardwise/core/internal/processtest"
	"boardwise/core/knowledge"
	"boardwise/core/process"
	"boardwise/core/recognize"
	"boardwise/core/scene"
)

func readerOf(view *knowledge.View) knowledge.Reader {
	return func(knowledge.Query) (*knowledge.View, error) { return view, nil }
}

// afterFirstSync is what an empty graph holds once a board is synced to it.
func afterFirstSync(t rapid.TB, board *scene.Scene) *knowledge.View {
	t.Helper()
	plan, err := knowledge.PlanSync(board, knowledge.Request{Board: "Random"}, readerOf(&knowledge.View{}))
	if err != nil {
		t.Fatal(err)
	}
	view, properties := &knowledge.View{Links: plan.Writes.Link}, map[knowledge.Ref]map[string]any{}
	for _, node := range plan.Writes.Put {
		if properties[node.Ref] == nil {
			properties[node.Ref], view.Nodes = node.Properties, append(view.Nodes, node)
		}
		maps.Copy(properties[node.Ref], node.Properties)
	}
	return view
}

// pullAndPlan returns the pulled board, and what a sync of it would do.
func pullAndPlan(t rapid.TB, view *knowledge.View) (*knowledge.Pulled, *knowledge.Plan) {
	t.Helper()
	pulled, err := knowledge.Pull(view, "BP-001", knowledge.PullOptions{Now: time.Unix(1e9, 0)})
	if err != nil {
		t.Fatal(err)
	}
	plan, err := knowledge.PlanSync(pulled.Scene, knowledge.Request{Board: pulled.Board}, readerOf(view))
	if err != nil {
		t.Fatal(err)
	}
	return pulled, plan
}

func pullInStep(t rapid.TB, view *knowledge.View) *scene.Scene {
	t.Helper()
	pulled, plan := pullAndPlan(t, view)
	if !plan.Writes.Empty() || plan.Blocked() || len(knowledge.Stamp(pulled.Scene, plan.Marks).Changed) > 0 {
		t.Errorf("a sync of the pulled board is not idle:\n%s", plan.Markdown("en", false))
	}
	board := recognize.Scene(pulled.Scene)
	for _, difference := range knowledge.Compare(board, pulled.Board, view, *knowledge.QueryFor(board, pulled.Board)).Differences {
		t.Errorf("the pulled board differs from the graph: %+v", difference)
	}
	return pulled.Scene
}

// wording is a board's process in words, free of ids and of order. The graph has no lanes for gateways and events.
func wording(s *scene.Scene) (facts []string) {
	board := recognize.Scene(s)
	index := board.Index()
	for _, node := range board.Nodes {
		facts = append(facts, fmt.Sprintf("%s %s %v %v", node.Kind, node.Label, node.Automated, node.Attributes))
	}
	for _, link := range board.Links {
		if from := index.Node(link.From); link.Kind != process.PerformedBy || from.Kind != process.Gateway && from.Kind != process.Event {
			facts = append(facts, strings.TrimSpace(fmt.Sprintf("%s -%s-> %s %s", from.Label, link.Kind, index.Node(link.To).Label, link.Label)))
		}
	}
	slices.Sort(facts)
	return facts
}

func TestPullGivesBackTheProcessThatWasSynced(t *testing.T) {
	for seed := range 60 {
		p := processtest.Procedure(2, 25).Example(seed)
		for i, document := range p.NodesOf(process.Document) {
			document.Attributes = []string{"Number", "Date", "Amount"}[:i%4]
		}
		board := scene.New()
		if err := board.Append(draw.Elements([]*process.Process{p}, draw.Options{}).Elements); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(wording(board), wording(pullInStep(t, afterFirstSync(t, board)))); diff != "" || t.Failed() {
			t.Fatalf("seed %d:\n%s", seed, diff)
		}
	}
}

// foreignGraph reads lines of "ID LABEL NAME" and "ID -TYPE-> ID ORDER".
func foreignGraph(lines ...string) *knowledge.View {
	view, refs := &knowledge.View{}, map[string]knowledge.Ref{}
	for _, line := range append([]string{"BP-001 BusinessProcess Loans: a/b"}, lines...) {
		words := strings.Fields(line)
		if linkType, isLink := strings.CutSuffix(words[1][1:], "->"); isLink {
			order := map[string]any{"order": strings.Join(words[3:], "")}
			view.Links = append(view.Links, knowledge.Link{Type: linkType, From: refs[words[0]], To: refs[words[2]], Properties: order})
			continue
		}
		refs[words[0]] = knowledge.Ref{Label: words[1], ID: words[0]}
		view.Nodes = append(view.Nodes, knowledge.Node{Ref: refs[words[0]], Properties: map[string]any{"name": strings.Join(words[2:], " ")}})
	}
	return view
}

var twoForeignSteps = []string{
	"S1 WorkflowStep Pay", "S2 WorkflowStep Check", "R1 BusinessRole Clerk", "R1 -PARTICIPATES_IN-> BP-001",
	"BP-001 -HAS_STEP-> S1 20", "BP-001 -HAS_STEP-> S2 3", "S1 -PERFORMED_BY-> R1", "S2 -PERFORMED_BY-> R1",
}

func requireFacts(t *testing.T, board *scene.Scene, wanted ...string) {
	t.Helper()
	for _, fact := range wanted {
		if facts := wording(board); !slices.Contains(facts, fact) {
			t.Errorf("no %q in %q", fact, facts)
		}
	}
}

func TestPullDrawsWhatOnlyOtherToolsStore(t *testing.T) {
	board := pullInStep(t, foreignGraph(slices.Concat(twoForeignSteps, []string{
		"D1 Decision Sound?", "S2 -NEXT_STEP-> D1", "D1 -NEXT_STEP-> S1",
		"R2 BusinessRole Head, loans", "R2 -PARTICIPATES_IN-> BP-001", "S1 -PERFORMED_BY-> R2",
		"Q1 BusinessRule Four eyes", "Q1 -APPLIES_AT_STEP-> S1", "Q1 -APPLIES_AT_STEP-> S2",
		"X1 WorkflowStep Of another process", "S1 -NEXT_STEP-> X1",
	})...))
	requireFacts(t, board, "decision Sound? false []", "Check -flow-> Sound?", "Sound? -flow-> Pay",
		"Pay -performedBy-> Clerk", "Pay -performedBy-> Head, loans", "Four eyes -attachedTo-> Pay", "Four eyes -attachedTo-> Check")
}

func TestPullFollowsTheOrderOfStepsThatHaveNoLinks(t *testing.T) {
	pulled, plan := pullAndPlan(t, foreignGraph(twoForeignSteps...))
	requireFacts(t, pulled.Scene, "Check -flow-> Pay")
	if pulled.Board != "BP-001-Loans-a-b" || len(pulled.Notes) != 1 {
		t.Errorf("got the name %q and the notes %q", pulled.Board, pulled.Notes)
	}
	if plan.Blocked() || !slices.ContainsFunc(plan.Writes.Link, func(link knowledge.Link) bool { return link.Type == knowledge.NextStep }) {
		t.Errorf("a sync does not simply add the arrow:\n%s", plan.Markdown("en", false))
	}
}

func TestFindProcess(t *testing.T) {
	read := readerOf(foreignGraph("BP-002 BusinessProcess Hiring", "BP-003 BusinessProcess hiring"))
	for wanted, answer := range map[string]string{
		"bp-002": "BP-002", "LOANS:  a/b": "BP-001", "Hiring": "Give the id of one:\n  BP-002  Hiring\n  BP-003", "Firing": "these:\n  BP-001",
	} {
		if id, err := knowledge.FindProcess(wanted, read); !strings.Contains(fmt.Sprint(id, err), answer) {
			t.Errorf("%q gives %q and %v, want %q", wanted, id, err, answer)
		}
	}
}
