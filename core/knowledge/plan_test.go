package knowledge_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"boardwise/core/internal/boardtest"
	"boardwise/core/internal/graphtest"
	"boardwise/core/knowledge"
	"boardwise/core/message"
	"boardwise/core/scene"
)

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// syncInto plans, writes and stamps, and checks that a second sync has nothing to do.
func syncInto(t failer, graph *graphtest.Graph, board *scene.Scene, r knowledge.Request) *knowledge.Plan {
	t.Helper()
	plan := planFor(t, graph, board, r)
	graph.Apply(plan.Writes)
	if err := board.Apply(knowledge.Stamp(board, plan.Marks)); err != nil {
		t.Fatalf("%v", err)
	}
	if !plan.Blocked() {
		again := planFor(t, graph, board, knowledge.Request{Board: r.Board})
		if delta := knowledge.Stamp(board, again.Marks); !again.Writes.Empty() || len(again.Changes)+len(again.Conflicts)+len(delta.Changed) > 0 {
			t.Fatalf("a second sync does something: %v\n%s\n%s", again.Writes, again.Markdown(message.English, false), delta.Changed)
		}
	}
	return plan
}

func planFor(t failer, graph *graphtest.Graph, board *scene.Scene, r knowledge.Request) *knowledge.Plan {
	t.Helper()
	plan, err := knowledge.PlanSync(board, r, graph.Read)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return plan
}

// syncedOrders is a graph, and the drawing that was synced into it: S01 Enter, S02 Review, S03 Valid?,
// S04 Correct, S05 Approve, S06 Ship.
type syncedOrders struct {
	*boardtest.Board
	graph *graphtest.Graph
}

func newSyncedOrders(t *testing.T) syncedOrders {
	o := syncedOrders{boardtest.Orders(), graphtest.New()}
	o.relabel("order", "Order\n"+scene.AttributeDivider+"\nNumber\nDate")
	for _, mark := range syncInto(t, o.graph, o.Scene(t), knowledge.Request{Board: "orders"}).Marks {
		o.Data(mark.Element, boardtest.Fields{"nodeId": mark.NodeID, "synced": true, "boardwise": boardtest.Fields{"base": mark.Base}})
	}
	return o
}

func (o syncedOrders) relabel(id, label string) {
	o.Set(id+"-text", boardtest.Fields{"originalText": label})
}

func (o syncedOrders) put(ref knowledge.Ref, property string, value any) {
	o.graph.Apply(knowledge.Writes{Put: []knowledge.Node{{Ref: ref, Properties: map[string]any{property: value}}}})
}

func (o syncedOrders) link(kind string, from, to knowledge.Ref) {
	o.graph.Apply(knowledge.Writes{Link: []knowledge.Link{{Type: kind, From: from, To: to}}})
}

func orderStep(number int) knowledge.Ref {
	return knowledge.Ref{Label: knowledge.LabelStep, ID: fmt.Sprintf("BP-001-S%02d", number)}
}

func graphLines(graph *graphtest.Graph) (lines []string) {
	all := graph.All()
	for _, node := range all.Nodes {
		lines = append(lines, node.ID+" "+node.Name())
	}
	for _, link := range all.Links {
		label, _ := link.Properties["label"].(string)
		lines = append(lines, strings.TrimSpace(strings.Join([]string{link.From.ID, link.Type, link.To.ID, label}, " ")))
	}
	return lines
}

// graphDiff lists the lines that went, with "-", and then those that came, with "+".
func graphDiff(before, after []string) (diff []string) {
	for _, line := range before {
		if !slices.Contains(after, line) {
			diff = append(diff, "-"+line)
		}
	}
	for _, line := range after {
		if !slices.Contains(before, line) {
			diff = append(diff, "+"+line)
		}
	}
	return diff
}

func TestFirstSyncWritesTheSchema(t *testing.T) {
	graph := newSyncedOrders(t).graph
	lines := graphLines(graph)
	for _, want := range []string{
		"GPR-01 CONTAINS BP-001", "BP-001 orders", "BP-001 HAS_STEP BP-001-S06", "BP-001-S03 Order valid?", "BP-001-S03 NEXT_STEP BP-001-S04 No",
		"BP-001-S03 PERFORMED_BY ROL-02", "ROL-02 Manager", "ROL-01 PARTICIPATES_IN BP-001", "BP-001-S01 PRODUCES OBJ-001",
		"BP-001-S02 READS OBJ-001", "OBJ-001 HAS_ATTRIBUTE OBJ-001-A02", "OBJ-001-A02 Date",
	} {
		if !slices.Contains(lines, want) {
			t.Errorf("no %q in %q", want, lines)
		}
	}
	view, _ := graph.Read(knowledge.Query{IDs: []string{"BP-001-S03"}})
	decision := view.Nodes[slices.IndexFunc(view.Nodes, func(n knowledge.Node) bool { return n.Ref == orderStep(3) })].Properties
	if decision["stereotype"] != "Решение" || decision["step_number"] != 3 || decision["change_marker"] != "[new]" {
		t.Error(decision)
	}
}

func TestLaterSyncs(t *testing.T) {
	clerk, process := knowledge.Ref{Label: knowledge.LabelRole, ID: "ROL-01"}, knowledge.Ref{Label: knowledge.LabelProcess, ID: "BP-001"}
	deleteShip := func(o syncedOrders) { o.Delete("ship", "approve>ship") }
	for _, c := range []struct {
		name            string
		edit            func(syncedOrders)
		prune           bool
		conflicts, left int
		want            []string // with conflicts, once forced
	}{
		{name: "rename", edit: func(o syncedOrders) { o.relabel("ship", "Send") }, want: []string{"-BP-001-S06 Ship goods", "+BP-001-S06 Send"}},
		{name: "moved shape", edit: func(o syncedOrders) { o.Set("fix", boardtest.Fields{"y": 100.0}) }},
		{
			name: "rewired arrow", edit: func(o syncedOrders) { o.Delete("fix>review").Chain("fix", "valid") },
			want: []string{"-BP-001-S04 NEXT_STEP BP-001-S02", "+BP-001-S04 NEXT_STEP BP-001-S03"},
		},
		{
			name: "other performer", edit: func(o syncedOrders) { o.Set("ship", boardtest.Fields{"y": 270.0}) },
			want: []string{"-BP-001-S06 PERFORMED_BY ROL-01", "+BP-001-S06 PERFORMED_BY ROL-02"},
		},
		{name: "deleted step", edit: deleteShip, left: 1},
		{
			name: "pruned step", edit: deleteShip, prune: true,
			want: []string{"-BP-001-S06 Ship goods", "-BP-001 HAS_STEP BP-001-S06", "-BP-001-S05 NEXT_STEP BP-001-S06", "-BP-001-S06 PERFORMED_BY ROL-01"},
		},
		{name: "foreign step", prune: true, left: 1, edit: func(o syncedOrders) {
			o.put(orderStep(7), "function_name", "Audit")
			o.link(knowledge.HasStep, process, orderStep(7))
			o.link(knowledge.NextStep, orderStep(6), orderStep(7))
			o.link("DEPENDS_ON", orderStep(1), orderStep(2))
		}},
		{
			name: "copy of a step, and an id held by a stray node", edit: func(o syncedOrders) {
				o.put(orderStep(7), "function_name", "Stray")
				o.Step("copy", "Ship goods", 0, 900).Data("copy", boardtest.Fields{"nodeId": "BP-001-S06", "synced": true})
			},
			want: []string{"+BP-001-S08 Ship goods", "+BP-001 HAS_STEP BP-001-S08"},
		},
		{name: "own role renamed", edit: func(o syncedOrders) { o.relabel("clerk", "Agent") }, want: []string{"-ROL-01 Clerk", "+ROL-01 Agent"}},
		{name: "spelling corrected", edit: func(o syncedOrders) { o.relabel("clerk", "CLERK") }, want: []string{"-ROL-01 Clerk", "+ROL-01 CLERK"}},
		{
			name: "shared role renamed", edit: func(o syncedOrders) {
				other := knowledge.Ref{Label: knowledge.LabelProcess, ID: "BP-002"}
				o.put(other, "name", "Returns")
				o.link(knowledge.ParticipatesIn, clerk, other)
				o.relabel("clerk", "Agent")
			},
			want: []string{
				"-ROL-01 PARTICIPATES_IN BP-001", "-BP-001-S01 PERFORMED_BY ROL-01", "-BP-001-S04 PERFORMED_BY ROL-01", "-BP-001-S06 PERFORMED_BY ROL-01",
				"+ROL-03 Agent", "+ROL-03 PARTICIPATES_IN BP-001", "+BP-001-S01 PERFORMED_BY ROL-03", "+BP-001-S04 PERFORMED_BY ROL-03", "+BP-001-S06 PERFORMED_BY ROL-03",
			},
		},
		{
			name: "document renamed to one that exists", edit: func(o syncedOrders) {
				o.put(knowledge.Ref{Label: knowledge.LabelDocument, ID: "OBJ-999"}, "name", "Sales  order")
				o.relabel("order", "sales order")
				o.Document("new", "Invoice", 0, 900)
			},
			want: []string{"-BP-001-S01 PRODUCES OBJ-001", "-BP-001-S02 READS OBJ-001", "+OBJ-1000 Invoice", "+BP-001-S01 PRODUCES OBJ-999", "+BP-001-S02 READS OBJ-999"},
		},
		{
			name: "attribute rewritten, attribute deleted", left: 1, edit: func(o syncedOrders) { o.relabel("order", "Order\n"+scene.AttributeDivider+"\nCode") },
			want: []string{"-OBJ-001-A01 Number", "+OBJ-001-A01 Code"},
		},
		{
			name: "second drawing with another attribute", edit: func(o syncedOrders) { o.Document("again", "Order\n"+scene.AttributeDivider+"\nSum", 0, 900) },
			want: []string{"+OBJ-001-A03 Sum", "+OBJ-001 HAS_ATTRIBUTE OBJ-001-A03"},
		},
		{
			name: "one rule at two steps", edit: func(o syncedOrders) {
				o.Text("r1", scene.RulePrefix+"Daily", 1260, -30).Text("r2", scene.RulePrefix+"Daily", 240, -30)
			},
			want: []string{"+BRQ-001 Daily", "+BRQ-001 APPLIES_AT_STEP BP-001-S01", "+BRQ-001 APPLIES_AT_STEP BP-001-S06"},
		},
		{name: "foreign property", edit: func(o syncedOrders) { o.put(orderStep(1), "owner", "Sales") }},
		{name: "same change on both sides", edit: func(o syncedOrders) { o.put(orderStep(6), "function_name", "Send"); o.relabel("ship", "Send") }},
		{
			name: "renamed in the graph", conflicts: 2, edit: func(o syncedOrders) { o.put(orderStep(6), "function_name", "Send"); o.put(clerk, "full_name", "Agent") },
			want: []string{"-ROL-01 Agent", "-BP-001-S06 Send", "+ROL-01 Clerk", "+BP-001-S06 Ship goods"},
		},
		{name: "retyped in the graph", conflicts: 1, edit: func(o syncedOrders) { o.put(orderStep(6), "stereotype", "Автоматизируется") }},
		{
			name: "rewired in the graph", conflicts: 2, edit: func(o syncedOrders) {
				o.graph.Apply(knowledge.Writes{Unlink: []knowledge.Link{{Type: knowledge.NextStep, From: orderStep(5), To: orderStep(6)}}})
				o.link(knowledge.NextStep, orderStep(4), orderStep(6))
			},
			want: []string{"-BP-001-S04 NEXT_STEP BP-001-S06", "+BP-001-S05 NEXT_STEP BP-001-S06"},
		},
		{
			name: "deleted in the graph", conflicts: 1, edit: func(o syncedOrders) { o.graph.Apply(knowledge.Writes{Delete: []knowledge.Ref{orderStep(6)}}) },
			want: []string{"+BP-001-S06 Ship goods", "+BP-001 HAS_STEP BP-001-S06", "+BP-001-S05 NEXT_STEP BP-001-S06", "+BP-001-S06 PERFORMED_BY ROL-01"},
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			o := newSyncedOrders(t)
			c.edit(o)
			before, request := graphLines(o.graph), knowledge.Request{Board: "orders", Prune: c.prune}
			preview := planFor(t, o.graph, o.Scene(t), request)
			if len(preview.Conflicts) != c.conflicts || len(preview.Left) != c.left || preview.Blocked() && (!preview.Writes.Empty() || len(preview.Marks) > 0) {
				t.Fatal(preview.Markdown(message.English, false))
			}
			request.Force, request.Lang = preview.Blocked(), message.Russian
			board := o.Scene(t)
			plan := syncInto(t, o.graph, board, request)
			if text := plan.Markdown(message.Russian, true); plan.Digest != preview.Digest || strings.Contains(text, "sync.") || strings.Contains(text, "{") {
				t.Error("the digest differs, or a message is missing:", text)
			}
			if diff := cmp.Diff(c.want, graphDiff(before, graphLines(o.graph))); diff != "" {
				t.Error(diff)
			}
			removable := slices.DeleteFunc(plan.Left, func(left knowledge.Change) bool { return left.Action != "remove" })
			if later := planFor(t, o.graph, board, knowledge.Request{Board: "orders", Prune: true}); len(later.Writes.Delete) != len(removable) {
				t.Error("a later prune removes", later.Writes.Delete)
			}
		})
	}
}

func TestWithoutABaseTheTimeOfTheLastSyncDecides(t *testing.T) {
	o := newSyncedOrders(t)
	o.Data("ship", boardtest.Fields{"boardwise": nil})
	o.relabel("ship", "Send")
	request := knowledge.Request{Board: "orders", LastSynced: o.graph.Now}
	if plan := planFor(t, o.graph, o.Scene(t), request); plan.Blocked() || len(plan.Writes.Put) != 1 {
		t.Error(plan.Markdown(message.English, false))
	}
	o.put(orderStep(6), "function_name", "Dispatch")
	if !planFor(t, o.graph, o.Scene(t), request).Blocked() {
		t.Error("a later change in the graph is overwritten")
	}
}

func TestPruningAStepThatWasEditedInTheGraphIsAConflict(t *testing.T) {
	o := newSyncedOrders(t)
	o.Delete("ship", "approve>ship")
	request := knowledge.Request{Board: "orders", Prune: true, LastSynced: o.graph.Now}
	if plan := planFor(t, o.graph, o.Scene(t), request); plan.Blocked() || len(plan.Writes.Delete) != 1 {
		t.Error(plan.Markdown(message.English, false))
	}
	o.put(orderStep(6), "function_name", "Dispatch")
	if plan := planFor(t, o.graph, o.Scene(t), request); !plan.Blocked() || !strings.Contains(plan.Conflicts[0].Message, "“Dispatch” (BP-001-S06)") {
		t.Error(plan.Markdown(message.English, false))
	}
	request.Force = true
	if plan := planFor(t, o.graph, o.Scene(t), request); len(plan.Writes.Delete) != 1 {
		t.Error(plan.Markdown(message.English, false))
	}
}

func TestAPulledDecisionGainsNoPerformerFromItsLane(t *testing.T) {
	graph := newSyncedOrders(t).graph
	manager := knowledge.Ref{Label: knowledge.LabelRole, ID: "ROL-02"}
	graph.Apply(knowledge.Writes{Unlink: []knowledge.Link{{Type: knowledge.PerformedBy, From: orderStep(3), To: manager}}})
	pulled, err := knowledge.Pull(graph.All(), "BP-001", knowledge.PullOptions{})
	if err != nil {
		t.Fatal(err)
	}
	if plan := syncInto(t, graph, pulled.Scene, knowledge.Request{Board: pulled.Board}); plan.Blocked() || !plan.Writes.Empty() {
		t.Error(plan.Markdown(message.English, false))
	}
}

func TestRetryAfterACrashMakesNoDuplicatesEvenAfterRenames(t *testing.T) {
	o := syncedOrders{boardtest.Orders(), graphtest.New()}
	o.graph.Apply(planFor(t, o.graph, o.Scene(t), knowledge.Request{Board: "orders"}).Writes)
	before := graphLines(o.graph)
	o.relabel("ship", "Send")
	o.relabel("clerk", "Agent")
	o.relabel("order", "Request")
	syncInto(t, o.graph, o.Scene(t), knowledge.Request{Board: "orders"})
	want := []string{"-OBJ-001 Order", "-ROL-01 Clerk", "-BP-001-S06 Ship goods", "+OBJ-001 Request", "+ROL-01 Agent", "+BP-001-S06 Send"}
	if diff := cmp.Diff(want, graphDiff(before, graphLines(o.graph))); diff != "" {
		t.Error(diff)
	}
}

func TestAPreviewSurvivesOthersTakingIDs(t *testing.T) {
	graph, board, request := graphtest.New(), boardtest.Orders().Scene(t), knowledge.Request{Board: "orders", Group: "Sales"}
	preview := planFor(t, graph, board, request)
	syncInto(t, graph, boardtest.New().Lane("l", "Guard", 0).Step("s", "Lock up", 240, 30).Scene(t), knowledge.Request{Board: "night"})
	if plan := planFor(t, graph, board, request); plan.Digest != preview.Digest || plan.Process.ID != "BP-002" || plan.Group.ID != "GPR-02" {
		t.Error(plan.Markdown(message.English, false))
	}
}

func TestChoosingTheProcess(t *testing.T) {
	o := newSyncedOrders(t)
	mixed := boardtest.New().Step("a", "A", 0, 0).Step("b", "B", 300, 0).
		Data("a", boardtest.Fields{"nodeId": "BP-001-S01", "synced": true}).Data("b", boardtest.Fields{"nodeId": "BP-007-S01", "synced": true})
	for _, c := range []struct {
		board   *boardtest.Board
		request knowledge.Request
		want    string // the process and the group, or an error's key
	}{
		{o.Board, knowledge.Request{Board: "process-BP-009"}, "BP-001 GPR-01"},
		{o.Board, knowledge.Request{Board: "x", Process: "Copy", Group: "Sales"}, "BP-002 GPR-02"},
		{boardtest.Orders(), knowledge.Request{Board: "BP-001-workflow"}, "BP-001 GPR-01"},
		{boardtest.Orders(), knowledge.Request{Board: "x", Process: " ORDERS", Group: "gpr-01"}, "BP-001 GPR-01"},
		{boardtest.Orders(), knowledge.Request{Board: "x", Lang: message.Russian}, "BP-002 GPR-01"},
		{boardtest.New().Document("d", "Invoice", 0, 0), knowledge.Request{Board: "x"}, " "},
		{boardtest.Orders(), knowledge.Request{Board: "x", Process: "BP-404"}, "sync.unknown-process"},
		{boardtest.Orders(), knowledge.Request{Board: "x", Group: "GPR-44"}, "sync.unknown-group"},
		{boardtest.Orders().Step("blank", "", 0, 900), knowledge.Request{Board: "x"}, "sync.unnamed"},
		{boardtest.New(), knowledge.Request{Board: "x"}, "sync.nothing"},
		{mixed, knowledge.Request{Board: "x"}, "sync.several-processes"},
	} {
		plan, err := knowledge.PlanSync(c.board.Scene(t), c.request, o.graph.Read)
		if failure, ok := errors.AsType[*message.Error](err); ok {
			if failure.Key != c.want {
				t.Errorf("%+v: %v", c.request, err)
			}
		} else if got := plan.Process.ID + " " + plan.Group.ID; got != c.want || plan.Blocked() {
			t.Errorf("%+v: %s", c.request, plan.Markdown(message.English, false))
		}
	}

	before := graphLines(o.graph)
	syncInto(t, o.graph, o.Scene(t), knowledge.Request{Board: "orders", Process: "Copy", Prune: true})
	if diff := graphDiff(before, graphLines(o.graph)); diff[0] != "+BP-002 Copy" || !slices.Contains(diff, "+BP-002-S06 PERFORMED_BY ROL-01") {
		t.Error("a copy into another process gave", diff)
	}
}

func TestAHandDrawnBoardSyncsAndStaysUntyped(t *testing.T) {
	board := boardtest.New().Shape("a", scene.Rectangle, "Ask", 0, 0, 200, 60).Shape("b", scene.Rectangle, "Answer", 300, 0, 200, 60).Chain("a", "b").Scene(t)
	graph := graphtest.New()
	syncInto(t, graph, board, knowledge.Request{Board: "sketch"})
	if !slices.Contains(graphLines(graph), "BP-001-S01 NEXT_STEP BP-001-S02") || strings.Contains(string(board.Marshal()), "nodeType") {
		t.Error(graphLines(graph), string(board.Marshal()))
	}
}
