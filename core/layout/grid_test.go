package layout_test

import (
	"testing"

	"boardwise/core/layout"
	"boardwise/core/process"
	"boardwise/core/scene"
)

func TestGridIsFixed(t *testing.T) {
	p := &process.Process{
		Nodes: []process.Node{
			{ID: "A", Kind: process.Role}, {ID: "B", Kind: process.Role},
			{ID: "ask", Kind: process.Step}, {ID: "if", Kind: process.Decision}, {ID: "yes", Kind: process.Step}, {ID: "no", Kind: process.Step},
			{ID: "form", Kind: process.Document}, {ID: "bill", Kind: process.Document},
		},
		Links: []process.Link{
			{Kind: process.PerformedBy, From: "ask", To: "A"}, {Kind: process.PerformedBy, From: "yes", To: "A"},
			{Kind: process.PerformedBy, From: "no", To: "B"}, {Kind: process.Reads, From: "ask", To: "form"},
			{Kind: process.Flow, From: "ask", To: "if"}, {Kind: process.Flow, From: "if", To: "yes"}, {Kind: process.Flow, From: "if", To: "no"},
		},
	}
	d := layout.Grid(p, func(line string, size float64) float64 { return float64(len(line)) * size / 2 })
	for i, want := range []scene.Point{{X: 240, Y: 30}, {X: 460, Y: 140}, {X: 680, Y: 30}, {X: 900, Y: 230}, {X: 1220, Y: 30}, {X: 1220, Y: 100}} {
		if got := d.Shapes[i].Box; got.X != want.X || got.Y != want.Y {
			t.Errorf("%s is at %v, want %v", d.Shapes[i].Node.ID, got, want)
		}
	}
	if lane := d.Lanes[1].Box; lane.X != 20 || lane.Y != 200 || lane.Height != 200 || len(d.Arrows) != 4 {
		t.Errorf("the second lane is %v, and there are %d arrows", lane, len(d.Arrows))
	}
	for _, arrow := range d.Arrows {
		for i, to := range arrow.Points[1:] {
			if from := arrow.Points[i]; from.X != to.X && from.Y != to.Y {
				t.Errorf("%v is not square", arrow.Points)
			}
		}
	}
}
