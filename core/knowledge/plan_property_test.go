package knowledge_test

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"boardwise/core/draw"
	"boardwise/core/internal/boardtest"
	"boardwise/core/internal/edit"
	"boardwise/core/internal/graphtest"
	"boardwise/core/internal/processtest"
	"boardwise/core/knowledge"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/scene"
)

// checkSeeded fixes the seed, unless -rapid.seed gives another.
func checkSeeded(t *testing.T, property func(*rapid.T)) {
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		_ = flag.Set("rapid.seed", "1")
	}
	_ = flag.Set("rapid.nofailfile", "true")
	rapid.Check(t, property)
}

func anyDrawnBoard(t *rapid.T) *scene.Scene {
	p := rapid.OneOf(processtest.Procedure(1, 12), processtest.Tangled(10)).Draw(t, "process")
	p.Nodes = append(p.Nodes, process.Node{ID: "last", Kind: process.Step, Label: "Close the case"})
	board := scene.New()
	if err := board.Append(draw.Elements([]*process.Process{p}, draw.Options{}).Elements); err != nil {
		t.Fatal(err)
	}
	return board
}

// flowByName is what the graph says of its steps, without ids.
func flowByName(graph *graphtest.Graph) (lines []string) {
	all, names := graph.All(), map[knowledge.Ref]string{}
	for _, node := range all.Nodes {
		if names[node.Ref] = node.Name(); node.Label == knowledge.LabelStep {
			lines = append(lines, fmt.Sprint(node.Name(), node.Properties["stereotype"]))
		}
	}
	for _, link := range all.Links {
		if link.From.Label == knowledge.LabelStep || link.To.Label == knowledge.LabelStep {
			lines = append(lines, fmt.Sprint([]any{names[link.From], link.Type, names[link.To], link.Properties["label"]}))
		}
	}
	slices.Sort(lines)
	return lines
}

func TestEditsAndSyncsEndWhereOneSyncWould(t *testing.T) {
	checkSeeded(t, func(t *rapid.T) {
		graph, board := graphtest.New(), anyDrawnBoard(t)
		request := knowledge.Request{Board: "b", Process: "b"}
		if rapid.Bool().Draw(t, "crash") {
			graph.Apply(planFor(t, graph, board, request).Writes)
			if retry := planFor(t, graph, board, request); !retry.Writes.Empty() {
				t.Fatal("a retry writes", retry.Writes)
			}
		}
		syncInto(t, graph, board, request)
		for round := range 3 {
			editor := edit.New(board, graph.Now, "")
			for range 2 {
				node := rapid.SampledFrom(editor.Board.Nodes).Draw(t, "node")
				switch {
				case node.Label == "Close the case" || editor.Element(node.ID) == nil:
				case rapid.Bool().Draw(t, "remove"):
					editor.Remove(node.ID)
				case node.Kind != process.Rule && node.Kind != process.Note:
					editor.Rename(node.ID, rapid.SampledFrom([]string{"One", "Two", "Three"}).Draw(t, "name"))
				}
			}
			if err := board.Apply(editor.Delta()); err != nil {
				t.Fatal(err)
			}
			request.Prune = round == 2 || rapid.Bool().Draw(t, "prune")
			if plan := syncInto(t, graph, board, request); plan.Blocked() {
				t.Fatal(plan.Markdown(message.English, false))
			}
		}
		fresh := graphtest.New()
		request.Force = true
		syncInto(t, fresh, board, request)
		if diff := cmp.Diff(flowByName(fresh), flowByName(graph)); diff != "" {
			t.Fatal(diff)
		}
	})
}

func BenchmarkFirstSync(b *testing.B) {
	for _, steps := range []int{500, 2000} {
		drawing := boardtest.New()
		for i := range steps {
			if drawing.Step(fmt.Sprint(i), fmt.Sprint("Step ", i), float64(300*i), 0); i > 0 {
				drawing.Chain(fmt.Sprint(i-1), fmt.Sprint(i))
			}
		}
		board := drawing.Scene(b)
		b.Run(fmt.Sprint(steps), func(b *testing.B) {
			for b.Loop() {
				knowledge.Stamp(board, planFor(b, graphtest.New(), board, knowledge.Request{Board: "b", Process: "b"}).Marks)
			}
		})
	}
}
