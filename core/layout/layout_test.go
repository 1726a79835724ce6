package layout

import (
	"fmt"
	"testing"
	"unicode/utf8"

	"boardwise/core/internal/processtest"
	"boardwise/core/process"
)

func monospace(line string, size float64) float64 {
	return float64(utf8.RuneCountInString(line)) * size / 2
}

func TestWrapBreaksWhereExcalidrawDoes(t *testing.T) {
	for original, want := range map[string]string{
		"ten chars!":          "ten chars!",
		"check the parcel":    "check the\nparcel",
		"a long follow-up":    "a long\nfollow-up",
		"my follow-up":        "my follow-\nup",
		"an incomprehensible": "an\nincomprehe\nnsible",
		"name\n---\nfield":    "name\n---\nfield",
		"one (a,b)(c,d)":      "one (a,b)\n(c,d)",
		"一二三四五六七八九十。完":        "一二三四五六七八九\n十。完",
	} {
		if got := Measurer(monospace).text(original, 2, 10).Wrapped; got != want {
			t.Errorf("%q wraps to %q, want %q", original, got, want)
		}
	}
}

// hub is one step with an arrow to each of so many nodes.
func hub(kind process.Kind, link process.LinkKind, arrows int) *process.Process {
	p := &process.Process{Nodes: []process.Node{{ID: "hub", Kind: process.Step, Label: "Hub"}}}
	for i := range arrows {
		id := fmt.Sprint(kind, i)
		p.Nodes = append(p.Nodes, process.Node{ID: id, Kind: kind, Label: id})
		p.Links = append(p.Links, process.Link{Kind: link, From: "hub", To: id})
	}
	return p
}

func BenchmarkHub(b *testing.B) {
	for _, arrows := range []int{200, 2000} {
		for _, p := range []*process.Process{hub(process.Step, process.Flow, arrows), hub(process.Document, process.Reads, arrows)} {
			b.Run(fmt.Sprintf("%d %s", arrows, p.Links[0].Kind), func(b *testing.B) {
				for b.Loop() {
					Flow(p, monospace)
				}
			})
		}
	}
}

func BenchmarkFlow(b *testing.B) {
	for _, steps := range []int{150, 1500} {
		p := processtest.Procedure(steps, steps).Example(1)
		b.Run(fmt.Sprintf("%d nodes", len(p.Nodes)), func(b *testing.B) {
			for b.Loop() {
				Flow(p, monospace)
			}
		})
	}
}
