package draw_test

import (
	"slices"
	"strings"
	"testing"

	"boardwise/core/draw"
	"boardwise/core/process"
	"boardwise/core/scene"
)

// build reads nodes as "kind id label [role id]" and links as "kind from to [label]", parted by semicolons.
func build(language, nodes, links string) *process.Process {
	p := &process.Process{Language: language}
	for line := range strings.SplitSeq(nodes, ";") {
		words := strings.Fields(line)
		last := words[len(words)-1]
		if slices.ContainsFunc(p.NodesOf(process.Role), func(role *process.Node) bool { return role.ID == last }) {
			p.Links = append(p.Links, process.Link{Kind: process.PerformedBy, From: words[1], To: last})
			words = words[:len(words)-1]
		}
		p.Nodes = append(p.Nodes, process.Node{
			Kind: process.Kind(words[0]), ID: words[1], Label: strings.Join(words[2:], " "), Confidence: process.High,
		})
	}
	for line := range strings.SplitSeq(links, ";") {
		if words := strings.Fields(line); len(words) > 0 {
			p.Links = append(p.Links, process.Link{
				Kind: process.LinkKind(words[0]), From: words[1], To: words[2], Label: strings.Join(words[3:], " "),
			})
		}
	}
	return p
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestIdsSizesAndColours(t *testing.T) {
	p := build("en", "role A Cook;step 1 Boil A;decision 2 Soft?;gateway 3;event 4;document d Recipe;rule r Ten minutes",
		"flow 1 2;flow 2 3 Yes;flow 3 4;reads 1 d;attachedTo r 1")
	p.Nodes[1].Automated, p.Nodes[2].Confidence = true, process.Medium
	b := read(t, drawOne(p))
	for _, want := range []struct {
		id, label, fill, stroke string
		width, height           float64
	}{
		{"step-0", "Boil", "#e3f2fd", "#2e7d32", 200, 60},
		{"decision-0", "Soft?", "#fff3e0", "#f57f17", 160, 120},
		{"gateway-0", "+", "#fff3e0", "#2e7d32", 60, 60},
		{"event-0", "End", "#fafafa", "#2e7d32", 80, 60},
		{"doc-0", "Recipe", "#f3e5f5", "#2e7d32", 180, 50},
	} {
		e := b.byID[want.id]
		expect(t, want.id+" label", b.byID[strings.Replace(want.id, "-", "-text-", 1)].Text, want.label)
		expect(t, want.id+" colours", e.BackgroundColor+e.StrokeColor, want.fill+want.stroke)
		expect(t, want.id+" size", [2]float64{e.Width, e.Height}, [2]float64{want.width, want.height})
	}
	lane := b.all[0]
	expect(t, "first element", lane.ID, "swimlane-0")
	expect(t, "lane", [3]any{lane.X, lane.Locked, b.labels[lane.ID].TextAlign}, [3]any{20.0, true, "left"})
	expect(t, "first step's x", b.byID["step-0"].X, 240)
	expect(t, "rule", b.byID["rule-0"].Text+b.byID["rule-0"].StrokeColor, "BRQ: Ten minutes#c62828")
	for i, e := range b.all {
		expect(t, e.ID+" seed", e.Seed, 100001+i)
	}
}

func TestSourcePage(t *testing.T) {
	for source, want := range map[process.Source]any{
		{Document: "a.pdf", Page: 3, Clause: "2.1"}:           3.0,
		{Document: "a.DOCX", Clause: "2.1", Section: "Order"}: "2.1",
		{Document: "a.docx", Section: "Order"}:                "Order",
		{Document: "a.docx"}:                                  nil,
		{Document: "a.txt", Clause: "2.1", Quote: "Boil."}:    nil,
	} {
		p := build("en", "step 1 Boil", "")
		p.Nodes[0].Source = source
		data := read(t, drawOne(p)).byID["step-0"].CustomData
		expect(t, source.Document+" page", data.SourcePage, want)
		expect(t, "document", *data.SourceDoc, source.Document)
		own := data.Boardwise
		expect(t, "own data", [...]any{own.Version, own.Quote, own.Clause, own.Section, own.Reason}, [...]any{1, source.Quote, source.Clause, source.Section, ""})
	}
}

func TestNothingSuggestsAWrongPerformer(t *testing.T) {
	b := read(t, drawOne(build("ru",
		"role A Повар;role B Официант;step 1 Сварить A;decision 2 Готово?;step 3 Подать;document d Меню",
		"flow 1 2;flow 2 3 Да;performedBy 1 B")))
	expect(t, "the decision's lane", b.laneOf(b.byID["decision-0"]).ID, "swimlane-0")
	expect(t, "the lane of a step with no performer", b.labels[b.laneOf(b.byID["step-1"]).ID].Text, "Не назначено")
	expect(t, "the lane of an unused document", b.laneOf(b.byID["doc-0"]), nil)
	expect(t, "the note", b.byID["rule-0"].OriginalText, "Соисполнители: Официант")
}

func TestDocumentIsSharedNearbyAndRepeatedFarAway(t *testing.T) {
	result := drawOne(build("en", "step 1 a;step 2 b;step 3 c;step 4 d;step 5 e;step 6 f;document d Menu",
		"flow 1 2;flow 2 3;flow 3 4;flow 4 5;flow 5 6;produces 1 d;reads 2 d;reads 6 d"))
	b := read(t, result)
	expect(t, "the document's id", result.IDs["d"], "doc-0")
	expect(t, "what the first drawing binds", len(b.byID["doc-0"].BoundElements), 3)
	expect(t, "the repeat's original", b.byID["doc-1"].CustomData.Boardwise.SameAs, "doc-0")
}

func TestProcessesAreStackedUnderTheirTitles(t *testing.T) {
	first, second := build("en", "step 1 Boil;step 2 Stir;document d Menu", "flow 1 2"), build("en", "step 3 Serve;step 4 Wash", "flow 3 4")
	first.Title, second.Title = "Cooking", "Serving"
	result := draw.Elements([]*process.Process{first, second}, draw.Options{Origin: scene.Point{X: 100, Y: 900}, IDPrefix: "imp-7-"})
	b := read(t, result)
	expect(t, "faults", strings.Join(b.check(), ""), "")
	expect(t, "the third step's id", result.IDs["3"], "imp-7-step-2")
	expect(t, "the corner", [2]float64{b.all[0].X, b.all[0].Y}, [2]float64{120, 900})
	title := b.byID["imp-7-title-1"]
	expect(t, "the title and its type", title.Text+title.CustomData.NodeType, "Serving")
	expect(t, "the title lies between the diagrams", b.byID["imp-7-doc-0"].Bottom() < title.Y && title.Bottom() < b.lanes[1].Y, true)
}
