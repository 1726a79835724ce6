package analysis

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"boardwise/core/diff"
	bt "boardwise/core/internal/boardtest"
	"boardwise/core/knowledge"
	"boardwise/core/message"
	"boardwise/core/scene"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func request() Request {
	return Request{Board: "orders", File: "orders.excalidraw", Now: time.Date(2026, 3, 19, 14, 30, 0, 0, time.UTC), SavesSnapshot: true}
}

func TestReportsMatchTheGoldenFiles(t *testing.T) {
	r := request()
	r.Previous = Previous{"orders-2026-03-18T09-00-00.json", string(diff.Take(bt.Orders().Scene(t)).Marshal()), []string{"orders-2026-03-19T09-00-00.json"}}
	broken := bt.Orders().Step("lone", "File <b>copy</b> | *now*", 1300, 500).Delete("valid>fix").
		Set("ship", bt.Fields{"y": 270.0, "backgroundColor": scene.FillAutomated}).Data("ship", bt.Fields{"confidence": "medium"}).Scene(t)

	english := Run(broken, r)
	asJSON, err := json.MarshalIndent(english.Report, "", "  ")
	if err != nil {
		t.Fatal(err)
	}
	r.Lang = message.Russian
	for name, got := range map[string]string{"orders.en.md": english.Markdown, "orders.ru.md": Run(broken, r).Markdown, "orders.json": string(asJSON) + "\n"} {
		path := "../../testdata/reports/" + name
		if *update {
			if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		want, err := os.ReadFile(path)
		if diff := cmp.Diff(string(want), got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestTheFirstAnalysisOfACleanBoard(t *testing.T) {
	result := Run(bt.Orders().Scene(t), request())
	for _, want := range []string{"complete and consistent", "saved the baseline"} {
		if !strings.Contains(result.Markdown, want) {
			t.Errorf("no %q in:\n%s", want, result.Markdown)
		}
	}
	if result.Report.Changes != nil {
		t.Error("a first analysis has no changes")
	}
}

func TestTheGraphSectionSaysWhatWasCheckedOrWhyNothingWas(t *testing.T) {
	plain := bt.Orders().Scene(t)
	synced := bt.Orders().Data("ship", bt.Fields{"nodeId": "BP-001-S06", "synced": true}).Scene(t)
	read := Graph{Status: GraphRead, Asked: *Run(synced, request()).GraphQuery, View: &knowledge.View{Nodes: []knowledge.Node{
		{Ref: knowledge.Ref{Label: knowledge.LabelStep, ID: "BP-001-S06"}, Properties: map[string]any{"name": "Ship | <b>\n*now*"}},
	}}}
	for _, c := range []struct {
		board        *scene.Scene
		graph        Graph
		status, says string
	}{
		{plain, Graph{}, "nothing-synced", "NEO4J_URI"},
		{plain, Graph{Status: GraphUnreachable}, "nothing-synced", "boardwise sync"},
		{synced, Graph{}, "not-configured", "NEO4J_URI"},
		{synced, Graph{Status: "pending"}, "pending", "Waiting"},
		{synced, Graph{Status: GraphUnreachable, Cause: "off"}, "unreachable", "is off"},
		{synced, Graph{Status: GraphUnreachable, Cause: "hung"}, "unreachable", "did not answer"},
		{synced, Graph{Status: GraphUnreachable, Cause: "password"}, "unreachable", "refused"},
		{synced, Graph{Status: GraphUnreachable, Detail: "No *such* database"}, "unreachable", `> No \*such\* database`},
		{synced, read, "compared", `| BP-001-S06 | Ship goods | Ship \| \<b\> \*now\* | Name differs |`},
		{synced, read, "compared", "1. Fix 1 name mismatch with the graph.\n2. Synchronize 8 elements"},
	} {
		r := request()
		r.Graph = c.graph
		if got := Run(c.board, r); got.Report.Graph.Status != c.status || !strings.Contains(got.Markdown, c.says) {
			t.Errorf("want %s and %q, got %s:\n%s", c.status, c.says, got.Report.Graph.Status, got.Markdown)
		}
	}
}

func TestAnEmptyBoardIsNotCalledComplete(t *testing.T) {
	if got := Run(scene.New(), request()).Markdown; !strings.Contains(got, "no process on the board") {
		t.Error(got)
	}
}

// Whatever parses must be analysed, and no rule may crash on it.
func FuzzRun(f *testing.F) {
	f.Add(bt.Orders().JSON(f))
	f.Add(bt.Orders().Shape("", "frame", "", 0, 0, -1e300, 1e300).Shape("enter", "ellipse", "Twin", 0, 0, 0, 0).Chain("", "enter", "enter").JSON(f))
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := scene.Parse("b", data)
		if err != nil {
			return
		}
		r := request()
		r.Previous = Previous{Name: "self", Content: string(diff.Take(s).Marshal())}
		if result := Run(s, r); strings.Contains(result.Markdown, "please report this") || result.Report.Changes == nil {
			t.Fatal(result.Markdown)
		}
	})
}

func BenchmarkSceneToFindings(b *testing.B) {
	for _, steps := range []int{100, 1000} {
		board := bt.New().Lane("lane", "Clerk", 0).Set("lane", bt.Fields{"width": 300.0 * float64(steps+1)}).Step("s0", "Begin", 40, 30)
		for i := 1; i < steps; i++ {
			board.Step(fmt.Sprint("s", i), fmt.Sprint("Step ", i), 300*float64(i), 30).Chain(fmt.Sprint("s", i-1), fmt.Sprint("s", i))
		}
		data := board.JSON(b)
		b.Run(fmt.Sprint(steps), func(b *testing.B) {
			for b.Loop() {
				s, _ := scene.Parse("b", data)
				Run(s, request())
			}
		})
	}
}
