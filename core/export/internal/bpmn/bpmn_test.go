package bpmn

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"boardwise/core/internal/boardtest"
	"boardwise/core/message"
	"boardwise/core/recognize"
	"boardwise/core/scene"
)

type xmlElement struct {
	XMLName    xml.Name
	Attributes []xml.Attr   `xml:",any,attr"`
	Children   []xmlElement `xml:",any"`
	Text       string       `xml:",chardata"`
}

func (e xmlElement) get(name string) string {
	if i := slices.IndexFunc(e.Attributes, func(a xml.Attr) bool { return a.Name.Local == name }); i >= 0 {
		return e.Attributes[i].Value
	}
	return ""
}

// all returns the descendants with a tag, or every one for "".
func (e xmlElement) all(tag string) (found []xmlElement) {
	for _, child := range e.Children {
		if tag == "" || child.XMLName.Local == tag {
			found = append(found, child)
		}
		found = append(found, child.all(tag)...)
	}
	return found
}

func (e xmlElement) names(tag string) (names []string) {
	for _, found := range e.all(tag) {
		names = append(names, found.get("name"))
	}
	return names
}

func (e xmlElement) box() scene.Box {
	number := func(name string) float64 {
		v, _ := strconv.ParseFloat(e.get(name), 64)
		return v
	}
	return scene.Box{X: number("x"), Y: number("y"), Width: number("width"), Height: number("height")}
}

func (e xmlElement) places() map[string]scene.Box {
	places := map[string]scene.Box{}
	for _, s := range e.all("BPMNShape") {
		places[s.get("bpmnElement")] = s.Children[0].box()
	}
	return places
}

// exported returns a board's file, having checked all that must hold of any file.
func exported(t *testing.T, board *boardtest.Board) (root xmlElement) {
	t.Helper()
	drawing := board.Scene(t)
	data := Write("Orders", recognize.Scene(drawing), drawing, message.English)
	if !bytes.Equal(data, Write("Orders", recognize.Scene(drawing), drawing, message.English)) {
		t.Error("two exports differ")
	}
	if err := xml.Unmarshal(data, &root); err != nil {
		t.Fatal(err)
	}
	checkIDs(t, root)
	checkFlows(t, root)
	checkPools(t, root)
	return root
}

var validID = regexp.MustCompile(`^[A-Za-z][\w.-]*$`)

func checkIDs(t *testing.T, root xmlElement) {
	t.Helper()
	seen := map[string]bool{"": true}
	for _, e := range root.all("") {
		if id := e.get("id"); id != "" && (seen[id] || !validID.MatchString(id)) {
			t.Errorf("the id %q is repeated or invalid", id)
		}
		seen[e.get("id")] = true
	}
	for _, e := range root.all("") {
		for _, reference := range []string{"sourceRef", "targetRef", "bpmnElement", "processRef", "dataObjectRef"} {
			if !seen[e.get(reference)] {
				t.Errorf("%s of %s leads nowhere", reference, e.get("id"))
			}
		}
	}
}

func checkFlows(t *testing.T, root xmlElement) {
	t.Helper()
	places, ways := root.places(), map[string][]xmlElement{}
	for _, e := range root.all("BPMNEdge") {
		ways[e.get("bpmnElement")] = e.all("waypoint")
	}
	for _, p := range root.all("process") {
		for _, flow := range p.all("sequenceFlow") {
			way := ways[flow.get("id")]
			for end, point := range map[string]xmlElement{flow.get("sourceRef"): way[0], flow.get("targetRef"): way[len(way)-1]} {
				if places[end].Distance(point.box()) > 1.5 {
					t.Errorf("%s does not reach %s", flow.get("id"), end)
				}
				if !slices.ContainsFunc(p.Children, func(e xmlElement) bool { return e.get("id") == end }) {
					t.Errorf("%s leaves its pool", flow.get("id"))
				}
			}
		}
	}
}

func checkPools(t *testing.T, root xmlElement) {
	t.Helper()
	places, pools := root.places(), root.all("participant")
	for i, p := range pools {
		for _, other := range pools[:i] {
			if places[p.get("id")].Overlaps(places[other.get("id")]) {
				t.Errorf("%s covers %s", p.get("id"), other.get("id"))
			}
		}
	}
	for _, l := range root.all("lane") {
		for _, member := range l.all("flowNodeRef") {
			if !places[l.get("id")].Holds(places[member.Text].Center()) {
				t.Errorf("%s lies outside %s", member.Text, l.get("id"))
			}
		}
	}
}

func expect(t *testing.T, root xmlElement, tag string, names ...string) {
	t.Helper()
	if got := root.names(tag); !slices.Equal(got, names) {
		t.Errorf("%s: got %q, want %q", tag, got, names)
	}
}

func twoSteps() *boardtest.Board {
	return boardtest.New().Lane("clerk", "Clerk", 0).Step("a", "Take order", 300, 40).Step("b", "Send order", 600, 40).Chain("a", "b")
}

func TestImpliedEventsLieClear(t *testing.T) {
	root := exported(t, twoSteps().Document("d", "Order", 140, 45).Arrow("d", "a", "").Arrow("b", "a", "again").Step("c", "File", 900, 40).Chain("b", "c"))
	expect(t, root, "startEvent", "Start")
	expect(t, root, "endEvent", "End")
	expect(t, root, "dataInputAssociation", "")
	places := root.places()
	for _, other := range []string{"Task_a", "Data_d"} {
		if places["Event_start_a"].Distance(places[other]) < 8 {
			t.Errorf("the start touches %s", other)
		}
	}
	if conditions := root.all("conditionExpression"); len(conditions) != 1 || conditions[0].Text != "again" {
		t.Errorf("conditions: %v", conditions)
	}
}

func TestAddedWordsFollowTheBoard(t *testing.T) {
	root := exported(t, boardtest.New().Lane("clerk", "Кассир", 0).Lane("none", "Не назначено", 200).
		Step("a", "Принять заказ", 300, 40).Step("b", "Выдать заказ", 600, 240).Chain("a", "b"))
	expect(t, root, "startEvent", "Начало")
	expect(t, root, "lane", "Кассир", "Не назначено")
}

func TestDiagramsSharePoolOnlyIfJoined(t *testing.T) {
	board := twoSteps().Lane("far", "Courier", 900).Step("c", "Deliver order", 300, 940)
	expect(t, exported(t, board), "participant", "Orders (1)", "Orders (2)")
	expect(t, exported(t, board.Chain("b", "c")), "participant", "Orders")
}

func TestLanesRunningDown(t *testing.T) {
	root := exported(t, twoSteps().Lane("driver", "Driver", 0).
		Set("clerk", boardtest.Fields{"x": 250, "width": 300, "height": 900}).Set("driver", boardtest.Fields{"x": 550, "width": 300, "height": 900}))
	expect(t, root, "lane", "Clerk", "Driver")
	if pool := root.all("BPMNShape")[0]; pool.get("isHorizontal") != "false" {
		t.Errorf("the pool runs across: %v", pool.Attributes)
	}
}

func TestStepPastLaneGetsNoPerformer(t *testing.T) {
	root := exported(t, twoSteps().Step("c", "File order", 9000, 40).Chain("b", "c"))
	if slices.ContainsFunc(root.all("flowNodeRef"), func(e xmlElement) bool { return e.Text == "Task_c" }) {
		t.Error("the step is in the clerk's lane")
	}
}

func TestBoardsWithoutFlowHaveNoPool(t *testing.T) {
	expect(t, exported(t, boardtest.New()), "participant")
	root := exported(t, boardtest.New().Document("d", "Order\n---\nnumber\ndate", 0, 0))
	expect(t, root, "participant")
	expect(t, root, "dataObjectReference", "Order")
	if got := root.all("text")[0].Text; got != "Fields: number; date" {
		t.Errorf("annotation: %q", got)
	}
}

func TestSourceIsDocumented(t *testing.T) {
	own := boardtest.Fields{"version": 1, "quote": "The clerk\x01 takes <it> & leaves.", "clause": "2.1"}
	root := exported(t, twoSteps().Data("a", boardtest.Fields{"sourceDoc": "sop.pdf", "sourcePage": 3, "boardwise": own}))
	if got, want := root.all("userTask")[0].Children[0].Text, "The clerk takes <it> & leaves.\nSource: sop.pdf, clause 2.1, page 3"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnyBoardGivesSoundFile(t *testing.T) {
	for seed := range uint64(150) {
		t.Run(strconv.FormatUint(seed, 10), func(t *testing.T) {
			random, board := rand.New(rand.NewPCG(seed, 0)), boardtest.New()
			for i := range random.IntN(4) {
				board.Lane(fmt.Sprint("lane ", i), "Role", float64(i*400+200*random.IntN(2)))
			}
			var ids []string
			steps := 0
			for i := range 1 + random.IntN(12) {
				id, kind := fmt.Sprintf("%d%c", i/3, []rune("я <")[i%3]), random.IntN(3)
				add := []func(string, string, float64, float64) *boardtest.Board{board.Step, board.Decision, board.Document}[kind]
				add(id, "Label "+id, random.Float64()*1500, random.Float64()*1200)
				if ids = append(ids, id); kind == 0 {
					steps++
				}
			}
			for _, from := range ids {
				board.Arrow(from, ids[random.IntN(len(ids))], "yes")
			}
			if got := len(exported(t, board).all("userTask")); got != steps {
				t.Errorf("%d tasks for %d steps", got, steps)
			}
		})
	}
}
