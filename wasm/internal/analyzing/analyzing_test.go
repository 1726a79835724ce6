package analyzing

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"boardwise/core/analysis"
	"boardwise/core/diff"
	"boardwise/core/process"
	"boardwise/core/report"
	"boardwise/core/scene"
	"boardwise/wasm/internal/rpc"
)

func TestAnEditToABoardThatIsNotKeptHasNoResult(t *testing.T) {
	var k kept
	for i, c := range []struct {
		params
		keeps            bool
		data             string
		answers, refuses bool
	}{
		{params: params{Channel: 1}},
		{params: params{Channel: 1}, keeps: true, answers: true},
		{params: params{Channel: 2}},
		{params: params{Channel: 1}, answers: true},
		{params: params{Channel: 1}, data: "5", refuses: true},
		{params: params{Channel: 1}},
	} {
		if c.keeps {
			keepInParts(t, &k, c.Channel, nil)
		}
		if r, err := k.analyze(rpc.Call{Data: []byte(c.data)}, c.params); (r != nil) != c.answers || (err != nil) != c.refuses {
			t.Errorf("call %d: %v, %v", i, r, err)
		}
	}
}

func keepInParts(t *testing.T, k *kept, channel int, lines []string) {
	t.Helper()
	for i, half := range [][]string{lines[:len(lines)/2], lines[len(lines)/2:]} {
		if ok, err := k.keep(rpc.Call{Data: []byte(strings.Join(half, "\n"))}, part{Channel: channel, First: i == 0}); !ok || err != nil {
			t.Fatalf("part %d: %v, %v", i, ok, err)
		}
	}
}

func TestASceneThatLostAPartIsNotAnalysed(t *testing.T) {
	var k kept
	keepInParts(t, &k, 1, nil)
	if _, err := k.keep(rpc.Call{Data: []byte("5")}, part{Channel: 1}); err == nil {
		t.Error("a number was kept as an element")
	}
	if ok, _ := k.keep(rpc.Call{Data: []byte("{}")}, part{Channel: 1}); ok {
		t.Error("the part after it was kept")
	}
	if r, _ := k.analyze(rpc.Call{}, params{Channel: 1}); r != nil {
		t.Error("the rest was analysed")
	}
}

// randomElement is a shape, its label or an arrow. They are drawn from few ids, so that they often meet.
func randomElement(random *rand.Rand) (id, element string) {
	const shapes = 10
	n := random.IntN(shapes)
	switch random.IntN(3) {
	case 0:
		types := []string{scene.TypeStep, scene.TypeStep, scene.TypeDecision, scene.TypeGateway, scene.TypeDocument}
		id = fmt.Sprint("shape", n)
		element = fmt.Sprintf(`"type":"rectangle","x":%d,"y":%d,"width":90,"height":50,"customData":{"nodeType":%q}`, 200*n, random.IntN(300), types[random.IntN(len(types))])
	case 1:
		id = fmt.Sprint("label", n)
		element = fmt.Sprintf(`"type":"text","containerId":"shape%d","text":"Task\n%d"`, n, random.IntN(8))
	default:
		id = fmt.Sprint("arrow", random.IntN(shapes+4))
		element = fmt.Sprintf(`"type":"arrow","points":[[0,0],[9,9]],"startBinding":{"elementId":"shape%d"},"endBinding":{"elementId":"shape%d"}`, n, random.IntN(shapes))
	}
	return id, fmt.Sprintf(`{"id":%q,%s}`, id, element)
}

// page is the other end of the method: it edits a board and keeps what it is sent.
type page struct {
	ids      []string
	elements map[string]string
	previous analysis.Previous
	nodes    map[process.Kind][]node
}

func (b *page) edit(random *rand.Rand) (p params, data string) {
	id, element := randomElement(random)
	switch place, count := slices.Index(b.ids, id), len(b.ids); {
	case place < 0:
		place = random.IntN(count + 1)
		b.ids = slices.Insert(b.ids, place, id)
		p.Order = append(append(stretchOf(0, place), stretch{ID: id}), stretchOf(place, count)...)
	case random.IntN(4) == 0:
		b.ids = slices.Delete(b.ids, place, place+1)
		return params{Order: append(stretchOf(0, place), stretchOf(place+1, count)...)}, ""
	}
	b.elements[id] = element
	return p, element
}

func stretchOf(from, to int) []stretch {
	if from == to {
		return []stretch{}
	}
	return []stretch{{From: from, Count: to - from}}
}

func (b *page) lines() (lines []string) {
	for _, id := range b.ids {
		lines = append(lines, b.elements[id])
	}
	return lines
}

func TestRandomEditsGiveTheSameReportAsAFreshRun(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var k kept
	b := page{elements: map[string]string{}}
	for edit := range 600 {
		p, data := b.edit(random)
		if edit%150 == 0 {
			keepInParts(t, &k, 0, b.lines())
			p, data = params{Previous: &b.previous}, ""
			b.nodes = map[process.Kind][]node{}
		} else if edit%10 == 1 {
			p.Previous = &b.previous
		}
		p.SavesSnapshot = edit%10 == 0
		got, err := k.analyze(rpc.Call{Lang: "en", Data: []byte(data)}, p)
		if err != nil {
			t.Fatal(err)
		}
		maps.Copy(b.nodes, got.Nodes)
		b.compareWithFresh(t, got)
		if p.SavesSnapshot {
			b.previous = analysis.Previous{Name: "snapshot", Content: got.Snapshot}
			if random.IntN(5) == 0 {
				b.previous.Content = "damaged"
			}
		}
	}
}

func (b *page) compareWithFresh(t *testing.T, got *result) {
	t.Helper()
	board, err := scene.Parse("board", []byte(`{"type":"excalidraw","elements":[`+strings.Join(b.lines(), ",")+`]}`))
	if err != nil {
		t.Fatal(err)
	}
	want := analysis.Run(board, analysis.Request{Lang: "en", Previous: b.previous, SavesSnapshot: got.Report.SavesSnapshot})
	want.Report.Model = report.Model{}
	if !reflect.DeepEqual(got.Report, want.Report) || got.Markdown != want.Markdown {
		t.Fatalf("got\n%s\nwant\n%s", got.Markdown, want.Markdown)
	}
	if got.Report.SavesSnapshot && got.Snapshot != string(diff.Take(board).Marshal()) {
		t.Fatalf("wrong snapshot: %s", got.Snapshot)
	}
	held := maps.Clone(b.nodes)
	maps.DeleteFunc(held, func(_ process.Kind, list []node) bool { return len(list) == 0 })
	if fresh := new(sentNodes).update(&want.Board.Process); !reflect.DeepEqual(held, fresh) {
		t.Fatalf("the page holds %v, want %v", held, fresh)
	}
}
