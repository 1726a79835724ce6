package check

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	bt "boardwise/core/internal/boardtest"
	"boardwise/core/message"
	"boardwise/core/recognize"
)

func run(t *testing.T, board *bt.Board, overrides map[string]string) []Finding {
	t.Helper()
	recognized := recognize.Scene(board.Scene(t))
	open, _ := new(Checker).Run(recognized, recognized.Index(), nil, overrides, message.English)
	return open
}

func summary(findings []Finding) []string {
	var lines []string
	for _, f := range findings {
		lines = append(lines, fmt.Sprintf("%s %s %s", f.Severity, f.Rule, strings.Join(f.Elements, ",")))
	}
	return lines
}

// Each case names the rule that it is about, and lists every finding, so a cascade fails it too.
var cases = []struct {
	rule, name string
	board      *bt.Board
	want       []string
	says       string
}{
	{"isolated-step", "no flow", bt.Orders().Step("lone", "File copy", 1300, 270), []string{"critical isolated-step lone"}, "File copy"},
	{"isolated-step", "a document is no flow", bt.Orders().Step("lone", "File copy", 1300, 270).Chain("order", "lone"), []string{"critical isolated-step lone"}, ""},
	{"isolated-step", "the only step", bt.New().Lane("clerk", "Clerk", 0).Step("a", "File copy", 240, 30), nil, ""},

	{"missing-performer", "outside the lanes", bt.Orders().Set("ship", bt.Fields{"y": -150.0}), []string{"warning missing-performer ship"}, "Ship goods"},
	{"missing-performer", "unassigned lane", bt.Orders().Lane("none", "Не назначено", 400).Set("ship", bt.Fields{"y": 450.0}), []string{"warning missing-performer ship"}, ""},
	{"missing-performer", "no roles at all", bt.New().Step("a", "A", 0, 0).Step("b", "B", 300, 0).Chain("a", "b"), []string{"warning missing-performer a,b"}, "no roles"},
	{"missing-performer", "hand-drawn, away from the lanes", bt.Orders().Shape("a", "rectangle", "A", 0, 900, 99, 60).Shape("b", "rectangle", "B", 200, 900, 99, 60).Chain("a", "b"),
		[]string{"warning missing-performer a,b", "info unclassified-shape a,b"}, "“A”, “B”"},
	{"missing-performer", "arrow to a role", bt.Orders().Set("ship", bt.Fields{"y": -150.0}).Chain("ship", "clerk"), nil, ""},

	{"unconnected-document", "no arrow", bt.Orders().Document("note", "Delivery note", 1260, 130), []string{"warning unconnected-document note"}, "Delivery note"},
	{"unconnected-document", "entities alone", bt.New().Document("a", "Client", 0, 0).Document("b", "Order", 220, 0), []string{"warning unconnected-document a,b"}, "2 entities"},
	{"unconnected-document", "produced", bt.Orders().Document("note", "Delivery note", 1260, 130).Chain("ship", "note"), nil, ""},

	{"decision-branches", "one branch", bt.Orders().Delete("fix", "valid>fix", "fix>review"), []string{"warning decision-branches valid"}, "only one branch"},
	{"decision-branches", "the lost branch is not also a gap", bt.Orders().Delete("valid>approve"), []string{"warning decision-branches valid"}, ""},
	{"decision-branches", "two branches", bt.Orders(), nil, ""},

	{"broken-flow", "a gap", bt.Orders().Step("bill", "Send bill", 1400, 110).Chain("ship", "bill").Delete("approve>ship"), []string{"warning broken-flow approve,ship"}, "“Approve order” and “Ship goods”"},
	{"broken-flow", "another set of lanes", bt.Orders().Lane("l", "Clerk", 600).Step("a", "Enter order", 240, 630).Step("b", "B", 540, 630).Chain("a", "b"), nil, ""},

	{"no-incoming", "two starts", bt.Orders().Step("call", "Take call", 240, 270).Chain("call", "review"), []string{"info no-incoming enter,call"}, "Take call"},
	{"no-incoming", "one start", bt.Orders(), nil, ""},
	{"no-outgoing", "two ends", bt.Orders().Delete("fix>review"), []string{"info no-outgoing fix,ship"}, "Correct order"},
	{"no-outgoing", "one end", bt.Orders(), nil, ""},

	{"duplicate-name", "case and spacing", bt.Orders().Set("ship-text", bt.Fields{"originalText": "enter\n ORDER"}), []string{"warning duplicate-name enter,ship"}, "Enter order"},
	{"duplicate-name", "two documents", bt.Orders().Document("copy", "Order", 1260, 130).Chain("copy", "ship"), []string{"warning duplicate-name order,copy"}, "documents"},
	{"duplicate-name", "a repeat", bt.Orders().Document("copy", "Order", 1260, 130).Data("copy", bt.Fields{"boardwise": bt.Fields{"sameAs": "order"}}).Chain("copy", "ship"), nil, ""},

	{"low-confidence", "low", bt.Orders().Data("ship", bt.Fields{"confidence": "low", "boardwise": bt.Fields{"reason": "Nobody is named."}}), []string{"warning low-confidence ship"}, "Nobody is named. Clarify"},
	{"low-confidence", "high", bt.Orders().Data("ship", bt.Fields{"confidence": "high"}), nil, ""},
	{"medium-confidence", "medium", bt.Orders().Data("ship", bt.Fields{"confidence": "medium"}), []string{"info medium-confidence ship"}, "Ship goods"},
	{"medium-confidence", "none given", bt.Orders(), nil, ""},

	{"dangling-arrow", "end let go in a lane", bt.Orders().Stroke("x", 1460, 60, 1560, 120).Set("x", bt.Fields{"endBinding": bt.Fields{"elementId": "clerk"}}), []string{"info dangling-arrow x"}, "The end of the arrow from “Ship goods”"},
	{"dangling-arrow", "bound to a deleted shape", bt.Orders().Delete("enter", "enter>order"), []string{"info dangling-arrow enter>review"}, "The start of the arrow into “Review order”"},
	{"dangling-arrow", "free", bt.Orders().Stroke("x", 0, -300, 100, -300), []string{"info dangling-arrow x"}, "Neither"},
	{"dangling-arrow", "touching", bt.Orders().Delete("approve>ship").Stroke("x", 1205, 300, 1360, 98), []string{"info loose-arrow x"}, "Approve order"},

	{"unclassified-shape", "on a typed board", bt.Orders().Shape("box", "rectangle", "", 1300, 300, 100, 60), []string{"warning unclassified-shape box"}, "1300, 300"},
	{"unclassified-shape", "inferred", bt.Orders().Shape("a", "rectangle", "Pack", 1300, 300, 100, 60).Shape("b", "rectangle", "Bill", 1450, 300, 100, 60).Chain("ship", "a", "b"), []string{"info unclassified-shape a,b"}, "2 shapes"},
	{"unclassified-shape", "decoration on an untyped board", bt.New().Shape("box", "rectangle", "", 0, 0, 100, 60), nil, ""},
}

func TestRules(t *testing.T) {
	for _, c := range cases {
		t.Run(c.rule+"/"+c.name, func(t *testing.T) {
			findings := run(t, c.board, nil)
			if diff := cmp.Diff(c.want, summary(findings)); diff != "" {
				t.Fatalf("findings (-want +got):\n%s", diff)
			}
			for _, f := range findings {
				if !strings.Contains(f.Message, c.says) || strings.Contains(f.Message+f.Title, "rule.") || strings.Contains(f.Message, "{") {
					t.Errorf("%q: %q should be fully worded and say %q", f.Title, f.Message, c.says)
				}
			}
		})
	}
}

func TestABoardFromNaClsRendererRaisesNothing(t *testing.T) {
	board := bt.New().Text("title", "BP-001 Orders", 0, -80)
	for i, role := range []string{"Clerk", "Manager"} {
		y, group := 260*float64(i), bt.Fields{"groupIds": []string{role}}
		board.Shape(role+"-background", "rectangle", "", 150, y, 1200, 250).Set(role+"-background", group).
			Shape(role, "rectangle", role, 0, y, 150, 250).Set(role, group).Data(role, bt.Fields{"nodeType": "BusinessRole", "nodeId": fmt.Sprint("ROL-0", i), "synced": true})
	}
	for i, use := range []string{"PRODUCES", "READS", "MODIFIES"} {
		step, x, y := fmt.Sprint("step", i), 240+300*float64(i), 30+260*float64(i%2)
		board.Step(step, "Work "+use, x, y).Data(step, bt.Fields{"nodeId": fmt.Sprint("BP-001-S0", i), "synced": true}).
			Document(use, "Order ("+use+")", x, y+120).Data(use, bt.Fields{"nodeId": "OBJ-001", "synced": true}).Chain(step, use)
	}
	if got := run(t, board.Chain("step0", "step1", "step2"), nil); len(got) > 0 {
		t.Error(summary(got))
	}
}

func TestOverridesChangeSeverityAndOrder(t *testing.T) {
	board := bt.Orders().Step("lone", "File copy", 1300, 270).Delete("fix>review").Data("ship", bt.Fields{"confidence": "low"})
	got := summary(run(t, board, map[string]string{"isolated-step": "info", "no-outgoing": "critical", "low-confidence": "off"}))
	if diff := cmp.Diff([]string{"critical no-outgoing fix,ship", "info isolated-step lone"}, got); diff != "" {
		t.Error(diff)
	}
	if err := ValidateSeverities(map[string]string{"isolated-step": "fatal"}); err == nil || !strings.Contains(err.Error(), "fatal") {
		t.Errorf("got %v", err)
	}
	if got := UnknownRules(map[string]string{"isolated-step": "off", "islated": "off"}); !slices.Equal(got, []string{"islated"}) {
		t.Errorf("got %v", got)
	}
}

func TestACrashedRuleBecomesAFinding(t *testing.T) {
	board := recognize.Scene(bt.Orders().Scene(t))
	p := newPass(board, board.Index(), message.English)
	p.apply(rule{"isolated-step", Critical, func(*pass) { panic("out of range") }})
	if len(p.findings) != 1 || !strings.Contains(p.findings[0].Message, "out of range") {
		t.Errorf("got %v", p.findings)
	}
}
