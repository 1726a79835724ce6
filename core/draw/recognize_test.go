package draw_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"boardwise/core/internal/processtest"
	"boardwise/core/process"
	"boardwise/core/recognize"
	"boardwise/core/scene"
)

// facts lists what a process says, with its nodes named by their elements. Only steps have performers:
// any other node just lies in some lane.
func facts(p *process.Process, elementOf func(id string) string) []string {
	var said []string
	for _, node := range p.Nodes {
		said = append(said, fmt.Sprintf("%s is the %s %q, automated %t, confidence %s",
			elementOf(node.ID), node.Kind, node.Label, node.Automated, node.Confidence))
	}
	index := p.Index()
	for _, link := range p.Links {
		if link.Kind != process.PerformedBy || index.Node(link.From).Kind == process.Step {
			said = append(said, fmt.Sprintf("%s %s %s %q", elementOf(link.From), link.Kind, elementOf(link.To), link.Label))
		}
	}
	slices.Sort(said)
	return said
}

func without(all, some []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(fact string) bool { return slices.Contains(some, fact) })
}

func TestRecognisingADrawnProcessGivesItBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := processtest.Procedure(1, 30).Draw(t, "process")
		result := drawOne(p)
		data, err := json.Marshal(map[string]any{"type": "excalidraw", "version": 2, "elements": result.Elements})
		if err != nil {
			t.Fatal(err)
		}
		drawn, err := scene.Parse("random.excalidraw", data)
		if err != nil {
			t.Fatal(err)
		}
		want := facts(p, func(id string) string { return result.IDs[id] })
		got := facts(&recognize.Scene(drawn).Process, func(id string) string { return id })
		if !slices.Equal(got, want) {
			t.Fatalf("%d facts became %d\nlost %q\ngained %q", len(want), len(got), without(want, got), without(got, want))
		}
	})
}
