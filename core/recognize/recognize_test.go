package recognize

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	bt "boardwise/core/internal/boardtest"
)

// outline lists nodes as "kind label" and links as "from kind to", sorted.
func outline(b *Board) []string {
	var lines []string
	index := b.Index()
	for _, node := range b.Nodes {
		lines = append(lines, strings.TrimSpace(fmt.Sprintf("%s %s %s", node.Kind, node.Label, strings.Join(node.Attributes, ","))))
	}
	for _, link := range b.Links {
		lines = append(lines, strings.TrimSpace(fmt.Sprintf("%s %s %s %s", index.Node(link.From).Label, link.Kind, index.Node(link.To).Label, link.Label)))
	}
	slices.Sort(lines)
	return lines
}

func boxes() *bt.Board {
	return bt.New().Shape("a", "rectangle", "A", 100, 50, 120, 60).Shape("b", "rectangle", "B", 400, 50, 120, 60)
}

func TestRecognition(t *testing.T) {
	chain := []string{"step A", "step B", "A flow B"}
	inLane := append([]string{"role Clerk", "A performedBy Clerk", "B performedBy Clerk"}, chain...)
	group := bt.Fields{"groupIds": []string{"g"}}
	for name, c := range map[string]struct {
		board *bt.Board
		want  []string
	}{
		"documents, attributes and rules": {
			bt.New().Step("a", "A", 0, 0).Document("in", "Order\n---\ndate\nsum", 0, 100).Document("out", "Bill", 300, 100).
				Chain("in", "a", "out").Text("r", "BRQ: Two days", 0, -40),
			[]string{"step A", "document Order date,sum", "document Bill", "A reads Order", "A produces Bill", "rule Two days", "Two days attachedTo A"},
		},
		"two heads modify a document": {
			bt.New().Step("a", "A", 0, 0).Document("d", "Order", 0, 100).Chain("a", "d").Set("a>d", bt.Fields{"startArrowhead": "arrow"}),
			[]string{"step A", "document Order", "A modifies Order"},
		},
		"the smallest lane performs": {
			bt.New().Shape("all", "rectangle", "Company", 0, -20, 1700, 500).Data("all", bt.Fields{"nodeType": "BusinessRole"}).
				Lane("l", "Clerk", 0).Step("a", "A", 240, 30),
			[]string{"role Company", "role Clerk", "step A", "A performedBy Clerk"},
		},
		"an arrow to a role beats the lane": {
			bt.New().Lane("l", "Clerk", 0).Lane("m", "Manager", 200).Step("a", "A", 240, 30).Chain("m", "a"),
			[]string{"role Clerk", "role Manager", "step A", "A performedBy Manager"},
		},
		"other node types are left alone": {
			bt.New().Step("a", "A", 0, 0).Step("p", "P", 300, 0).Data("p", bt.Fields{"nodeType": "BusinessProcess"}).Chain("a", "p"),
			[]string{"step A"},
		},
		"a header with a background, and a repeated document": {
			bt.New().Shape("h", "rectangle", "Clerk", 0, 0, 150, 200).Data("h", bt.Fields{"nodeType": "BusinessRole"}).Set("h", group).
				Shape("bg", "rectangle", "", 150, 0, 1200, 200).Set("bg", group).Step("a", "A", 240, 30).Step("b", "B", 540, 30).Chain("a", "b").
				Document("d", "Order (READS)", 240, 120).Data("d", bt.Fields{"nodeId": "OBJ-001"}).Chain("a", "d").
				Document("e", "Order (MODIFIES)", 540, 120).Data("e", bt.Fields{"nodeId": "OBJ-001"}).Chain("b", "e"),
			append([]string{"document Order", "A reads Order", "B modifies Order"}, inLane...),
		},
		"ends that only touch":     {boxes().Stroke("x", 228, 80, 392, 80), chain},
		"a head only at the start": {boxes().Chain("b", "a").Set("b>a", bt.Fields{"startArrowhead": "arrow", "endArrowhead": nil}), chain},
		"an end bound to a label":  {boxes().Chain("a", "b-text"), chain},
		"text alone":               {bt.New().Text("a", "A", 0, 0).Text("b", "B", 200, 0).Chain("a", "b").Text("title", "Title", 0, -200), chain},
		"loose labels": {
			bt.New().Shape("a", "rectangle", "", 0, 0, 120, 60).Text("at", "A", 50, 20).Shape("b", "rectangle", "", 300, 0, 120, 60).Text("bt", "B", 350, 20).
				Stroke("x", 120, 30, 300, 30).Text("when", "later", 190, 2),
			[]string{"step A", "step B", "A flow B later"},
		},
		"diamonds and ellipses": {
			bt.New().Shape("s", "ellipse", "S", 0, 0, 80, 80).Shape("d", "diamond", "D", 200, 0, 80, 80).Shape("m", "ellipse", "M", 400, 0, 80, 80).
				Shape("e", "ellipse", "E", 600, 0, 80, 80).Chain("s", "d", "m", "e"),
			[]string{"event S", "decision D", "step M", "event E", "S flow D", "D flow M", "M flow E"},
		},
		"a band with a caption": {boxes().Chain("a", "b").Shape("l", "rectangle", "", 0, 0, 900, 180).Text("c", "Clerk", 10, 10), inLane},
		"a frame":               {boxes().Chain("a", "b").Shape("f", "frame", "", 0, 0, 600, 500).Set("f", bt.Fields{"name": "Clerk"}), inLane},
		"a grouping box":        {boxes().Chain("a", "b").Shape("g", "rectangle", "", 0, 0, 600, 500).Text("c", "Phase 1", 10, 10), chain},
		"a stray step, a title and a swatch": {
			boxes().Chain("a", "b").Shape("c", "rectangle", "C", 700, 50, 130, 60).Shape("t", "rectangle", "Title", 0, -200, 500, 50).Shape("k", "rectangle", "Key", 0, 300, 40, 20),
			append([]string{"step C"}, chain...),
		},
	} {
		t.Run(name, func(t *testing.T) {
			board := Scene(c.board.Scene(t))
			if diff := cmp.Diff(slices.Sorted(slices.Values(c.want)), outline(board)); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
			if len(board.Unclassified) > 0 {
				t.Errorf("%s is unclassified", board.Unclassified[0].ID)
			}
		})
	}
}
