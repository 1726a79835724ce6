package recognize

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	bt "boardwise/core/internal/boardtest"
)

// sketch is a board with the further things that people draw by hand.
type sketch struct{ *bt.Board }

func on(b *bt.Board) sketch { return sketch{b} }

// line adds a plain line through the points, given as x, y, x, y…
func (s sketch) line(id string, at ...float64) sketch {
	var points [][]float64
	for i := 0; i < len(at); i += 2 {
		points = append(points, []float64{at[i] - at[0], at[i+1] - at[1]})
	}
	s.Add(bt.Fields{"id": id, "type": "line", "x": at[0], "y": at[1], "points": points})
	return s
}

func (s sketch) group(name string, ids ...string) sketch {
	for _, id := range ids {
		s.Set(id, bt.Fields{"groupIds": []string{name}})
	}
	return s
}

func rect(b *bt.Board, label string, x, y float64) *bt.Board {
	return b.Shape(label, "rectangle", label, x, y, 120, 60)
}

// stacked has A over B, 200 apart; abreast has them side by side.
func stacked() *bt.Board { return rect(rect(bt.New(), "A", 300, 70), "B", 300, 270).Chain("A", "B") }
func abreast() *bt.Board { return rect(rect(bt.New(), "A", 60, 200), "B", 300, 200).Chain("A", "B") }

func with(lines []string, more ...string) []string { return slices.Concat(lines, more) }

var (
	aToB     = []string{"step A", "step B", "A flow B"}
	twoLanes = with(aToB, "role Clerk", "role Bank", "A performedBy Clerk", "B performedBy Bank")
)

type readings map[string]struct {
	board *bt.Board
	want  []string
}

// check also wants every arrow attached, and the board taken for a process.
func (cases readings) check(t *testing.T) {
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			board := Scene(c.board.Scene(t))
			if diff := cmp.Diff(slices.Sorted(slices.Values(c.want)), outline(board)); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
			for _, arrow := range board.Arrows {
				if arrow.From == "" || arrow.To == "" {
					t.Errorf("%s dangles", arrow.ID)
				}
			}
			if board.NotAProcess {
				t.Error("not a process")
			}
		})
	}
}

func TestLanes(t *testing.T) {
	bands := func() *bt.Board {
		return stacked().Shape("l", "rectangle", "", 0, 0, 900, 190).Shape("m", "rectangle", "", 0, 220, 900, 180)
	}
	captioned := func() *bt.Board { return bands().Text("c", "Clerk", 10, 80).Text("d", "Bank", 10, 290) }
	columns := func() *bt.Board {
		return abreast().Shape("l", "rectangle", "", 0, 0, 240, 400).Shape("m", "rectangle", "", 240, 0, 240, 400)
	}
	readings{
		"strips across, under a title": {
			on(stacked().Text("t", "Payments", 0, -60).Text("c", "Clerk", 10, 80).Text("d", "Bank", 10, 290)).
				line("1", 0, 0, 900, 0).line("2", 0, 200, 900, 202).line("3", 0, 400, 900, 400).Board, twoLanes,
		},
		"one line down": {on(abreast().Text("c", "Clerk", 90, 10).Text("d", "Bank", 330, 10)).line("1", 240, 0, 240, 600).Board, twoLanes},
		"a pool cut by a line": {
			on(stacked().Shape("p", "rectangle", "", 0, 0, 900, 400).Text("c", "Clerk", 10, 80).Text("d", "Bank", 10, 290)).line("1", 0, 200, 900, 200).Board, twoLanes,
		},
		"a line under a title":    {on(stacked().Text("t", "Payments", 10, -40)).line("1", 0, 0, 900, 0).Board, aToB},
		"titles beside the bands": {bands().Text("c", "Clerk", -130, 80).Text("d", "Bank", -130, 290), twoLanes},
		"titles over the bands":   {bands().Text("c", "Clerk", 30, -24).Text("d", "Bank", 30, 196), twoLanes},
		"header boxes": {
			bands().Shape("c", "rectangle", "Clerk", -100, 0, 100, 190).Shape("d", "rectangle", "Bank", 0, 220, 100, 180), twoLanes,
		},
		"a pool with a title bar": {
			captioned().Shape("p", "rectangle", "", -50, -10, 960, 420).Shape("bar", "rectangle", "Firm", -50, -10, 45, 420), twoLanes,
		},
		"short columns with titles over them": {columns().Text("c", "Clerk", 100, -40).Text("d", "Bank", 340, -40), twoLanes},
		"an empty column": {
			columns().Text("c", "Clerk", 100, 10).Text("d", "Bank", 340, 10).Shape("n", "rectangle", "", 480, 0, 240, 400).Text("e", "Audit", 580, 10),
			with(twoLanes, "role Audit"),
		},
		"a step past the end of its lane": {
			rect(captioned(), "C", 880, 270).Chain("B", "C"), with(twoLanes, "step C", "B flow C", "C performedBy Bank"),
		},
		"lanes before any arrow is drawn": {captioned().Delete("A>B"), slices.DeleteFunc(with(twoLanes), func(s string) bool { return s == "A flow B" })},
	}.check(t)
}

func TestConnectors(t *testing.T) {
	three := func() *bt.Board { return rect(boxes(), "C", 400, 250) }
	fork := with(aToB, "step C", "A flow C")
	merge := with(aToB, "step C", "C flow B")
	asked := func() *bt.Board { return boxes().Set("a", bt.Fields{"type": "diamond"}) }
	readings{
		"a plain line":             {on(boxes()).line("x", 220, 80, 400, 80).Board, aToB},
		"a line in three pieces":   {on(boxes()).line("x", 160, 110, 160, 200).line("y", 160, 200, 460, 200).line("z", 460, 200, 460, 110).Board, aToB},
		"a line with a drawn head": {on(boxes()).line("x", 400, 80, 222, 80).line("h", 236, 72, 222, 80, 236, 88).Board, []string{"step A", "step B", "B flow A"}},
		"a line, then an arrow":    {on(boxes().Stroke("y", 460, 200, 460, 112)).line("x", 160, 110, 160, 200, 460, 200).Board, aToB},
		"an arrow in two pieces":   {boxes().Stroke("x", 160, 110, 300, 250).Stroke("y", 300, 250, 460, 112), aToB},
		"a bar that forks": {
			on(three().Stroke("y", 300, 80, 398, 80).Stroke("z", 300, 280, 398, 280)).line("x", 220, 80, 300, 80).line("bar", 300, 80, 300, 280).Board, fork,
		},
		"an arrow from an arrow": {three().Stroke("x", 220, 80, 400, 80).Stroke("y", 300, 80, 400, 270), fork},
		"an arrow onto an arrow": {three().Stroke("x", 220, 80, 400, 80).Stroke("y", 400, 270, 300, 82), merge},
		"no head":                {boxes().Chain("a", "b").Set("a>b", bt.Fields{"endArrowhead": nil}), aToB},
		"two heads":              {boxes().Chain("a", "b").Set("a>b", bt.Fields{"startArrowhead": "arrow"}), aToB},
		"ends that stop short":   {boxes().Stroke("x", 265, 80, 350, 80), aToB},
		"a remark between a shape and its arrow": {
			stacked().Delete("A>B").Text("r", "by post", 330, 134).Stroke("x", 360, 160, 360, 268), []string{"step A", "step B", "A flow B by post"},
		},
		"an answer between two arrows": {
			asked().Text("y", "Yes", 300, 70).Stroke("p", 222, 80, 295, 80).Stroke("q", 330, 80, 398, 80), []string{"decision A", "step B", "A flow B Yes"},
		},
		"an answer in a box on its branch": {
			asked().Stroke("p", 222, 80, 398, 80).Shape("y", "rectangle", "Yes", 285, 65, 50, 30), []string{"decision A", "step B", "A flow B Yes"},
		},
		"an answer in a box between two arrows": {
			asked().Shape("y", "ellipse", "Yes", 285, 65, 50, 30).Chain("a", "y", "b"), []string{"decision A", "step B", "A flow B Yes"},
		},
		"a sticky note": {rect(abreast(), "Too slow", 60, 320).Set("Too slow", bt.Fields{"angle": 0.05, "backgroundColor": "#ffec99"}), aToB},
		"a remark on a dotted line": {
			on(rect(abreast(), "Why by hand?", 60, 360)).line("l", 120, 262, 120, 358).Set("l", bt.Fields{"strokeStyle": "dotted"}), aToB,
		},
		"an unjoined step in a colour of its own": {rect(abreast(), "C", 60, 320).Set("C", bt.Fields{"backgroundColor": "#ffec99"}), with(aToB, "step C")},
		"an answer far from its branch":           {asked().Stroke("p", 222, 80, 398, 80).Text("y", "No", 300, 0), []string{"decision A", "step B", "A flow B No"}},
		"an arrow to a grouping box": {
			rect(boxes(), "C", 130, 300).Chain("a", "b").Shape("g", "rectangle", "", 0, 0, 560, 190).Set("g", bt.Fields{"strokeStyle": "dashed"}).Chain("C", "g"),
			with(aToB, "step C", "C flow A"),
		},
	}.check(t)
}

func TestShapes(t *testing.T) {
	icon := func(b *bt.Board, shape, label string, x float64) *bt.Board {
		return b.Shape(label, shape, "", x, 0, 40, 40).Text(label+"-caption", label, x+16, 50)
	}
	chain := func() *bt.Board { return boxes().Chain("a", "b") }
	readings{
		"captions under an image and an icon": {icon(icon(bt.New(), "image", "A", 0), "rectangle", "B", 200).Chain("A", "B"), aToB},
		"diamonds as icons":                   {icon(icon(bt.New(), "diamond", "A", 0), "diamond", "B", 200).Chain("A", "B"), aToB},
		"a question beside a diamond": {
			boxes().Shape("d", "diamond", "", 280, 200, 50, 50).Text("q", "Paid?", 340, 215).Arrow("d", "a", "Yes").Arrow("d", "b", "No"),
			[]string{"step A", "step B", "decision Paid?", "Paid? flow A Yes", "Paid? flow B No"},
		},
		"a question in a rectangle": {
			rect(boxes(), "Paid?", 250, 200).Chain("Paid?", "a").Chain("Paid?", "b"), []string{"step A", "step B", "decision Paid?", "Paid? flow A", "Paid? flow B"},
		},
		"a square on its corner": {chain().Set("b", bt.Fields{"height": 120.0, "angle": math.Pi / 4}), []string{"step A", "decision B", "A flow B"}},
		"a stick figure": {
			on(rect(bt.New(), "B", 300, 20).Shape("head", "ellipse", "", 10, 0, 20, 20).Text("n", "A", 16, 90).Stroke("x", 50, 50, 298, 50)).
				line("body", 20, 20, 20, 80).line("arms", 0, 40, 40, 40).group("g", "head", "body", "arms").Board,
			[]string{"event A", "step B", "A flow B"},
		},
		"a shadow and a badge": {
			boxes().Shape("s", "rectangle", "", 106, 56, 120, 60).Shape("n", "ellipse", "2", 402, 68, 24, 24).Stroke("x", 228, 80, 398, 80), aToB,
		},
		"a parallelogram of lines": {
			on(rect(bt.New(), "B", 300, 0).Text("n", "A", 60, 20).Stroke("x", 135, 30, 298, 30)).line("p", 20, 0, 140, 0, 120, 60, 0, 60, 20, 0).Board, aToB,
		},
		"a heading grouped with its text": {
			on(bt.New().Text("a", "A", 0, 0).Set("a", bt.Fields{"fontSize": 28}).Text("more", "details", 0, 50).Text("b", "B", 300, 0).Chain("more", "b")).group("g", "a", "more").Board, aToB,
		},
		"a grouped flow": {on(chain()).group("g", "a", "b", "a>b").Board, aToB},
		"a legend drawn like the steps": {
			rect(rect(chain(), "Manual", 100, 200), "Robot", 250, 200).Text("l", "Legend:", 100, 170).Stroke("sample", 390, 230, 440, 230), aToB,
		},
		"a note":                  {rect(chain(), "Note: ask first", 100, 200), aToB},
		"a lone step, yet larger": {chain().Shape("c", "rectangle", "Archive", 100, 200, 200, 100), with(aToB, "step Archive")},
		"purple in a palette of its own": {
			chain().Set("a", bt.Fields{"backgroundColor": "#ffebee"}).Set("b", bt.Fields{"backgroundColor": "#f3e5f5"}), aToB,
		},
		"purple among our fills": {
			chain().Set("a", bt.Fields{"backgroundColor": "#e8f5e9"}).Set("b", bt.Fields{"backgroundColor": "#f3e5f5"}), []string{"step A", "document B", "A produces B"},
		},
		"a suffix with no arrow and no nodeId": {
			bt.New().Step("a", "A", 0, 0).Step("b", "B", 400, 0).Chain("a", "b").Document("d", "Order (PRODUCES)", 0, 80).Document("e", "Order (READS)", 400, 80),
			with(aToB, "document Order", "A produces Order", "B reads Order"),
		},
	}.check(t)
}

func TestLooseLabelsAndPartsAreListed(t *testing.T) {
	board := Scene(rect(bt.New(), "B", 300, 0).Shape("a", "rectangle", "", 0, 0, 120, 60).Text("two", "order", 40, 32).Text("one", "Take", 40, 8).
		Shape("badge", "ellipse", "", 2, 2, 20, 20).Stroke("x", 120, 30, 300, 30).Text("when", "later", 190, 2).Scene(t))
	if diff := cmp.Diff(map[string][]string{"a": {"one", "two"}, "x": {"when"}}, board.LabelElements); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff(map[string][]string{"a": {"badge", "two", "one"}}, board.Parts); diff != "" {
		t.Error(diff)
	}
}

// star joins a hub to nodes set round it.
func star(hub string, labels ...string) *bt.Board {
	b := rect(bt.New(), hub, 0, 0)
	for i, label := range labels {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(labels)))
		rect(b, label, 500*cos, 500*sin).Chain(hub, label)
	}
	return b
}

func row(labels ...string) *bt.Board {
	b := bt.New()
	for i, label := range labels {
		rect(b, label, 250*float64(i), 0)
	}
	return b.Chain(labels...)
}

func TestWhatIsNotAProcess(t *testing.T) {
	screens := bt.New()
	for i := range 15 {
		if i%5 == 0 {
			screens.Shape(fmt.Sprint("screen", i), "rectangle", "", 100*float64(i), 0, 300, 500)
		}
		rect(screens, fmt.Sprint("Button ", i), 500*float64(i/5)+20, 80*float64(i%5)+20)
	}
	for name, c := range map[string]struct {
		board *bt.Board
		want  bool
	}{
		"a mind map":        {star("Travel", "Food", "Visas", "Trains", "Hotels", "Money", "Maps"), true},
		"entities":          {row("Client\nid: int\nname: string", "Order\nid: int\nclient_id", "Item\norder_id\nprice: decimal"), true},
		"cardinalities":     {rect(boxes(), "C", 0, 300).Arrow("a", "b", "1:N").Arrow("b", "C", "0..*"), true},
		"an architecture":   {star("API gateway", "Web client", "Auth service", "Order service", "Orders DB", "Redis").Chain("Order service", "Orders DB").Chain("Orders DB", "Redis"), true},
		"a mock-up":         {screens.Chain("Button 4", "Button 5").Chain("Button 9", "Button 10"), true},
		"a long chain":      {row("Ask", "Quote", "Agree", "Make", "Test", "Pack", "Ship", "Bill"), false},
		"a small fan":       {star("Sort", "Keep", "Sell", "Bin"), false},
		"a fan with an end": {star("Sort", "Keep", "Sell", "Bin", "Mend", "Lend", "End"), false},
		"typed entities":    {bt.New().Document("a", "Client", 0, 0).Document("b", "Order", 300, 0).Document("c", "Item", 600, 0).Arrow("a", "b", "1:N").Arrow("b", "c", "1:N"), false},
	} {
		if board := Scene(c.board.Scene(t)); board.NotAProcess != c.want || len(board.Nodes) == 0 {
			t.Errorf("%s: NotAProcess is %v, with %d nodes", name, board.NotAProcess, len(board.Nodes))
		}
	}
}

func TestAnyScribbleReadsTheSameTwiceAndLinksOnlyItsNodes(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		s := on(bt.New())
		number := func() float64 { return 20 * float64(rapid.IntRange(-2, 35).Draw(r, "number")) }
		pick := func(from ...string) string { return rapid.SampledFrom(from).Draw(r, "pick") }
		for i := range rapid.IntRange(0, 40).Draw(r, "elements") {
			id, label := fmt.Sprint(i), pick("", "", "Yes", "Pay", "Legend", "Bill (READS)")
			switch kind := pick("rectangle", "rectangle", "diamond", "ellipse", "frame", "image", "text", "line", "arrow", "arrow"); kind {
			case "text":
				s.Text(id, label, number(), number())
			case "line":
				s.line(id, number(), number(), number(), number())
			case "arrow":
				s.Stroke(id, number(), number(), number(), number()).Set(id, bt.Fields{
					"startBinding": bt.Fields{"elementId": pick("", "", "0", "1", "2")}, "endBinding": bt.Fields{"elementId": pick("", "", "1", "3", "4")},
					"startArrowhead": pick("", "", "arrow"), "endArrowhead": pick("arrow", ""),
				})
			default:
				s.Shape(id, kind, label, number(), number(), number()/2, number()/2)
			}
			if name := pick("", "", "", "g", "h"); name != "" {
				s.group(name, id)
			}
		}
		board := Scene(s.Scene(t))
		if diff := cmp.Diff(board, Scene(s.Scene(t)), cmp.Comparer(func(a, b Board) bool { return fmt.Sprint(a.Process, a.Arrows) == fmt.Sprint(b.Process, b.Arrows) })); diff != "" {
			r.Fatal(diff)
		}
		for _, link := range board.Links {
			if board.Shapes[link.From] == nil || board.Shapes[link.To] == nil {
				r.Fatalf("%v joins no nodes", link)
			}
		}
	})
}

func BenchmarkHandDrawn(b *testing.B) {
	for _, steps := range []int{500, 5000} {
		s := on(bt.New())
		for i := range steps {
			x, y := 300*float64(i%50), 200*float64(i/50)
			s.Shape(fmt.Sprint("s", i), "rectangle", "", x, y, 120, 60).Text(fmt.Sprint("t", i), "Step", x+40, y+20).Stroke(fmt.Sprint("a", i), x+150, y+30, x+270, y+30)
			s.line(fmt.Sprint("l", i), x+60, y+60, x+60, y+200)
		}
		drawn := s.Scene(b)
		b.Run(fmt.Sprint(steps), func(b *testing.B) {
			for b.Loop() {
				Scene(drawn)
			}
		})
	}
}
