package check

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"boardwise/core/fix"
	bt "boardwise/core/internal/boardtest"
	"boardwise/core/knowledge"
	"boardwise/core/message"
	"boardwise/core/recognize"
	"boardwise/core/scene"
)

// graph is written as another tool would: names in "name" alone, and no stereotypes.
type graph struct{ knowledge.View }

func (g *graph) node(label, id, name string, properties ...string) *graph {
	node := knowledge.Node{Ref: knowledge.Ref{Label: label, ID: id}, Properties: map[string]any{"name": name}}
	for pair := range slices.Chunk(properties, 2) {
		node.Properties[pair[0]] = pair[1]
	}
	g.Nodes = append(slices.DeleteFunc(g.Nodes, func(n knowledge.Node) bool { return n.Ref == node.Ref }), node)
	return g
}

// link takes each link as "FROM TYPE TO", with a label after it or not. A leading minus removes it.
func (g *graph) link(links ...string) *graph {
	ref := func(id string) knowledge.Ref {
		return g.Nodes[slices.IndexFunc(g.Nodes, func(n knowledge.Node) bool { return strings.HasSuffix(n.ID, id) })].Ref
	}
	for _, text := range links {
		words := strings.Fields(strings.TrimPrefix(text, "-"))
		link := knowledge.Link{From: ref(words[0]), Type: words[1], To: ref(words[2]), Properties: map[string]any{"label": strings.Join(words[3:], " ")}}
		g.Links = slices.DeleteFunc(g.Links, func(l knowledge.Link) bool { return l.From == link.From && l.Type == link.Type && l.To == link.To })
		if text[0] != '-' {
			g.Links = append(g.Links, link)
		}
	}
	return g
}

func (g *graph) step(id, name, role string) *graph {
	return g.node("WorkflowStep", "BP-001-"+id, name).link("BP-001 HAS_STEP "+id, id+" PERFORMED_BY "+role)
}

func (g *graph) without(id string) *graph {
	g.Nodes = slices.DeleteFunc(g.Nodes, func(n knowledge.Node) bool { return strings.HasSuffix(n.ID, id) })
	return g
}

func (g *graph) findings(s *scene.Scene) []Finding {
	board := recognize.Scene(s)
	var comparison *knowledge.Comparison
	if query := knowledge.QueryFor(board, "orders"); query != nil {
		comparison = knowledge.Compare(board, "orders", &g.View, *query)
	}
	open, _ := new(Checker).Run(board, board.Index(), comparison, nil, message.English)
	return open
}

func clerksGraph() *graph {
	return new(graph).node("BusinessProcess", "BP-001", "Orders").node("BusinessRole", "ROL-01", "Clerk")
}

// stamped takes pairs of an element and its nodeId.
func stamped(b *bt.Board, pairs ...string) *bt.Board {
	for pair := range slices.Chunk(pairs, 2) {
		b.Data(pair[0], bt.Fields{"nodeId": pair[1], "synced": true})
	}
	return b
}

func ordersOnBothSides() (*bt.Board, *graph) {
	b := stamped(bt.Orders(), "clerk", "ROL-01", "manager", "ROL-02", "order", "OBJ-001", "enter", "BP-001-S01", "review", "BP-001-S02",
		"valid", "BP-001-S03", "fix", "BP-001-S04", "approve", "BP-001-S05", "ship", "BP-001-S06")
	g := clerksGraph().node("BusinessRole", "ROL-02", "Manager").node("BusinessEntity", "OBJ-001", "order").
		step("S01", "Enter  order", "ROL-01").step("S02", "Review order", "ROL-02").node("Decision", "BP-001-S03", "Order valid?").
		step("S04", "Correct order", "ROL-01").step("S05", "Approve order", "ROL-02").step("S06", "Ship goods", "ROL-01").
		link("BP-001 HAS_STEP S03", "S01 NEXT_STEP S02", "S02 NEXT_STEP S03", "S03 NEXT_STEP S04", "S03 NEXT_STEP S05", "S04 NEXT_STEP S02",
			"S05 NEXT_STEP S06", "S01 PRODUCES OBJ-001", "S02 READS OBJ-001")
	return b, g
}

// rendered draws the order once for each use, as NaCl's renderer does.
func rendered(b *bt.Board) {
	b.Delete("order", "enter>order", "order>review").Document("out", "Order (PRODUCES)", 250, 130).Document("in", "Order (READS)", 500, 130)
	stamped(b, "out", "OBJ-001", "in", "OBJ-001").Chain("enter", "out").Chain("review", "in")
}

func ofGraph(findings []Finding) []Finding {
	return slices.DeleteFunc(findings, func(f Finding) bool {
		return !strings.HasSuffix(f.Rule, "-mismatch") && f.Rule != "missing-in-graph" && f.Rule != "not-on-board"
	})
}

func TestOneCauseGivesOneGraphFindingAndItsFixLeavesNone(t *testing.T) {
	unsynced := bt.Fields{"nodeId": nil, "synced": false}
	for name, c := range map[string]struct {
		change    func(*bt.Board, *graph)
		rule, fix string
	}{
		"alike":                {change: func(*bt.Board, *graph) {}},
		"repeated documents":   {change: func(b *bt.Board, _ *graph) { rendered(b) }},
		"the marker":           {change: func(b *bt.Board, _ *graph) { stamped(b.Text("r", "BRQ: Within a day", 1260, 100), "r", "ANNOTATION") }},
		"one id, two labels":   {change: func(_ *bt.Board, g *graph) { g.node("BusinessEntity", "BP-001-S02", "Other") }},
		"an unsynced lane":     {change: func(b *bt.Board, _ *graph) { b.Data("clerk", unsynced) }},
		"an unsynced document": {change: func(b *bt.Board, _ *graph) { b.Data("order", unsynced) }},
		"an unsynced step":     {change: func(b *bt.Board, _ *graph) { b.Data("review", unsynced) }},
		"a step put in": {change: func(b *bt.Board, _ *graph) {
			b.Delete("approve>ship").Step("new", "Pack", 1000, 30).Chain("approve", "new", "ship")
		}},
		"an event put in": {change: func(b *bt.Board, _ *graph) {
			event(b.Delete("approve>ship"), "e", "Ready", 1050, 30).Chain("approve", "e", "ship")
		}},
		"a copied step": {change: func(b *bt.Board, _ *graph) {
			stamped(b.Step("copy", "Pack", 20, 30), "copy", "BP-001-S06").Chain("copy", "enter")
		}},

		"a missing step": {func(_ *bt.Board, g *graph) { g.without("S02") }, "missing-in-graph", "Mark it as not synced"},
		"a missing role": {func(_ *bt.Board, g *graph) { g.without("ROL-01") }, "missing-in-graph", "Mark it as not synced"},
		"a name": {func(_ *bt.Board, g *graph) {
			g.node("WorkflowStep", "BP-001-S02", "Review order", "function_name", "Vet order")
		}, "name-mismatch", "Take the graph's name"},
		"a lane's name": {func(_ *bt.Board, g *graph) { g.node("BusinessRole", "ROL-01", "Seller") }, "name-mismatch", "Take the graph's name"},
		"a repeated document's name": {func(b *bt.Board, g *graph) {
			rendered(b)
			g.node("BusinessEntity", "OBJ-001", "Request")
		}, "name-mismatch", "Take the graph's name"},
		"a decision": {func(_ *bt.Board, g *graph) {
			g.node("WorkflowStep", "BP-001-S05", "Approve order", "stereotype", "Решение")
		}, "type-mismatch", "Take the graph's type"},
		"automated": {func(_ *bt.Board, g *graph) {
			g.node("WorkflowStep", "BP-001-S05", "Approve order", "stereotype", "Автоматизируется")
		}, "type-mismatch", "Take the graph's type"},
		"not automated": {func(b *bt.Board, g *graph) {
			b.Set("ship", bt.Fields{"backgroundColor": scene.FillAutomated})
			g.node("WorkflowStep", "BP-001-S06", "Ship goods", "stereotype", "Бизнес-функция")
		}, "type-mismatch", "Take the graph's type"},

		"a flow in the graph": {func(_ *bt.Board, g *graph) { g.link("S01 NEXT_STEP S06") }, "link-mismatch", "Draw the link"},
		"a flow on the board": {func(b *bt.Board, _ *graph) { b.Chain("enter", "ship") }, "link-mismatch", "Remove the link"},
		"rewired":             {func(_ *bt.Board, g *graph) { g.link("-S04 NEXT_STEP S02", "S04 NEXT_STEP S01") }, "link-mismatch", "Redraw it as in the graph"},
		"turned round":        {func(_ *bt.Board, g *graph) { g.link("-S05 NEXT_STEP S06", "S06 NEXT_STEP S05") }, "link-mismatch", "Redraw it as in the graph"},
		"a condition":         {func(_ *bt.Board, g *graph) { g.link("S03 NEXT_STEP S04 Has errors") }, "link-mismatch", "Take the graph's condition"},
		"a performer":         {func(_ *bt.Board, g *graph) { g.link("-S06 PERFORMED_BY ROL-01", "S06 PERFORMED_BY ROL-02") }, "link-mismatch", "Take the graph's performer"},
		"two performers":      {func(_ *bt.Board, g *graph) { g.link("S06 PERFORMED_BY ROL-02") }, "link-mismatch", "Take the graph's performer"},
		"a new performer": {func(_ *bt.Board, g *graph) {
			g.node("BusinessRole", "ROL-03", "Porter").link("-S06 PERFORMED_BY ROL-01", "S06 PERFORMED_BY ROL-03")
		}, "link-mismatch", "Take the graph's performer"},
		"another use": {func(_ *bt.Board, g *graph) { g.link("-S02 READS OBJ-001", "S02 MODIFIES OBJ-001") }, "link-mismatch", "Redraw it as in the graph"},
		"another use of a repeat": {func(b *bt.Board, g *graph) {
			rendered(b)
			g.link("-S02 READS OBJ-001", "S02 MODIFIES OBJ-001")
		}, "link-mismatch", "Redraw it as in the graph"},
		"a deleted document": {func(b *bt.Board, _ *graph) { b.Delete("order", "enter>order", "order>review") }, "link-mismatch", "Draw the link"},

		"a deleted step": {func(b *bt.Board, _ *graph) {
			b.Delete("approve", "valid>approve", "approve>ship").Arrow("valid", "ship", "Yes")
		}, "not-on-board", "Draw the step"},
		"a step with a role and a document of its own": {func(_ *bt.Board, g *graph) {
			g.node("BusinessRole", "ROL-03", "Porter").node("BusinessEntity", "OBJ-002", "Bill").step("S07", "Send bill", "ROL-03").
				link("S06 NEXT_STEP S07", "S07 READS OBJ-001", "S07 PRODUCES OBJ-002")
		}, "not-on-board", "Draw the step"},
		"a step with no flows": {func(_ *bt.Board, g *graph) { g.step("S07", "Send bill", "ROL-02") }, "not-on-board", "Draw the step"},
	} {
		t.Run(name, func(t *testing.T) {
			b, g := ordersOnBothSides()
			c.change(b, g)
			s := b.Scene(t)
			found := ofGraph(g.findings(s))
			if c.rule == "" && len(found) == 0 {
				return
			}
			if len(found) != 1 || found[0].Rule != c.rule || strings.ContainsAny(found[0].Message, "{}") {
				t.Fatalf("%+v", found)
			}
			offers := found[0].Fixes
			at := slices.IndexFunc(offers, func(offer fix.Offer) bool { return offer.Label == c.fix })
			if len(offers) != 2 || at < 0 || offers[1-at].Action.Kind != fix.Sync {
				t.Fatalf("it offers %+v", offers)
			}
			waive := fix.Action{Kind: fix.Waive, Elements: found[0].Elements, Target: c.rule, Text: "Agreed"}
			for _, action := range []fix.Action{offers[at].Action, waive} {
				if left := ofGraph(g.findings(applied(t, s, action))); len(left) > 0 {
					t.Errorf("%s leaves %+v", action.Kind, left)
				}
			}
		})
	}
}

func TestARunOfDeletedStepsIsDrawnOneByOne(t *testing.T) {
	b, g := ordersOnBothSides()
	g.step("S07", "Pack goods", "ROL-01").step("S08", "Label goods", "ROL-01").
		link("-S05 NEXT_STEP S06", "S05 NEXT_STEP S07", "S07 NEXT_STEP S08", "S08 NEXT_STEP S06")
	s := b.Scene(t)
	for left := 2; left > 0; left-- {
		found := ofGraph(g.findings(s))
		if len(found) != left {
			t.Fatalf("want %d, got %v", left, summary(found))
		}
		s = applied(t, s, found[0].Fixes[0].Action)
	}
	if found := g.findings(s); len(found) > 0 {
		t.Error(summary(found))
	}
}

func TestAHandDrawnBoardStaysHandDrawn(t *testing.T) {
	g := manualGraph().step("S03", "Send bill", "ROL-01").link("S02 NEXT_STEP S03").without("ROL-01")
	b := bt.New().Shape("a", "rectangle", "Take order", 0, 0, 200, 60).Shape("b", "rectangle", "Pack goods", 300, 0, 200, 60).Chain("a", "b").
		Text("title", "Orders", 0, -300)
	s := stamped(b, "a", "BP-001-S01", "b", "BP-001-S02").Scene(t)
	s = applied(t, s, ofGraph(g.findings(s))[0].Fixes[0].Action)
	board := recognize.Scene(s)
	if left := ofGraph(g.findings(s)); len(left) > 0 || len(board.Nodes) != 3 || !board.Shapes[board.Nodes[2].ID].Inferred {
		t.Errorf("%v on %+v", summary(left), board.Nodes)
	}
	// A shape that is no longer read as a step is still on the board.
	if found := ofGraph(g.findings(stamped(b, "title", "BP-001-S03").Scene(t))); len(found) > 0 {
		t.Error(summary(found))
	}
}

func TestWhatWasNotAskedForIsNotMissing(t *testing.T) {
	b, g := ordersOnBothSides()
	asked := knowledge.QueryFor(recognize.Scene(b.Scene(t)), "orders")
	later := stamped(b.Step("pasted", "Send bill", 1500, 30).Chain("ship", "pasted"), "pasted", "BP-002-S01")
	board := recognize.Scene(later.Scene(t))
	if c := knowledge.Compare(board, "orders", &g.View, *asked); len(c.Differences) > 0 || len(c.Pairs) != 9 {
		t.Errorf("%+v", c)
	}
	if diff := cmp.Diff([]string{"BP-001", "BP-014"}, knowledge.QueryFor(board, "process-BP-014").Processes); diff != "" {
		t.Error(diff)
	}
}

func BenchmarkCompare(b *testing.B) {
	for _, steps := range []int{200, 2000} {
		board, g := bt.New(), clerksGraph()
		for i := range steps {
			id := fmt.Sprintf("S%04d", i)
			stamped(board.Step(id, id, 300*float64(i), 30), id, "BP-001-"+id)
			if g.step(id, "Other", "ROL-01"); i > 0 {
				board.Chain(fmt.Sprintf("S%04d", i-1), id)
			}
		}
		recognized := recognize.Scene(board.Scene(b))
		b.Run(fmt.Sprint(steps), func(b *testing.B) {
			for b.Loop() {
				knowledge.Compare(recognized, "orders", &g.View, *knowledge.QueryFor(recognized, "orders"))
			}
		})
	}
}
