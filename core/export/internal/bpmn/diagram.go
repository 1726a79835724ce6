package bpmn

import (
	"math"
	"strconv"

	"boardwise/core/process"
	"boardwise/core/scene"
)

// margin is the room left above and before the diagram, where an editor has its palette.
var margin = scene.Point{X: 160, Y: 80}

// plane writes positions as whole, positive numbers, as some tools take no others.
type plane struct {
	*writer
	origin scene.Point
}

func (w *writer) diagram(root string) {
	var all scene.Box
	for _, p := range w.pools {
		all = union(all, p.box)
	}
	for _, s := range w.shapes {
		all = union(all, union(s.box, s.label))
	}
	d := plane{w, scene.Point{X: math.Round(all.X) - margin.X, Y: math.Round(all.Y) - margin.Y}}
	w.element("bpmndi:BPMNDiagram", func() {
		w.element("bpmndi:BPMNPlane", d.contents, "id", "Plane_1", "bpmnElement", root)
	}, "id", "Diagram_1")
}

func (d plane) contents() {
	for _, p := range d.pools {
		if !p.isDrawn() {
			continue
		}
		across := strconv.FormatBool(!p.down)
		d.shape(p.id, p.box, scene.Box{}, "isHorizontal", across)
		for _, l := range p.lanes {
			d.shape(l.id, l.box, scene.Box{}, "isHorizontal", across)
		}
	}
	for _, s := range d.shapes {
		if s.is(process.Decision) {
			d.shape(s.id, s.box, s.label, "isMarkerVisible", "true")
		} else {
			d.shape(s.id, s.box, s.label)
		}
	}
	for _, e := range d.edges {
		d.element("bpmndi:BPMNEdge", func() {
			for _, p := range e.points {
				d.element("di:waypoint", nil, "x", whole(p.X-d.origin.X), "y", whole(p.Y-d.origin.Y))
			}
			d.label(e.label)
		}, "id", "Edge_"+e.id, "bpmnElement", e.id)
	}
}

func (d plane) shape(id string, box, label scene.Box, attributes ...string) {
	d.element("bpmndi:BPMNShape", func() {
		d.bounds(box)
		d.label(label)
	}, append([]string{"id", "Shape_" + id, "bpmnElement", id}, attributes...)...)
}

func (d plane) label(box scene.Box) {
	if box != (scene.Box{}) {
		d.element("bpmndi:BPMNLabel", func() { d.bounds(box) })
	}
}

// bounds rounds edges rather than sizes, so that lanes still meet.
func (d plane) bounds(b scene.Box) {
	x, y := rounded(b.X), rounded(b.Y)
	d.element("dc:Bounds", nil, "x", whole(x-d.origin.X), "y", whole(y-d.origin.Y), "width", whole(rounded(b.Right())-x), "height", whole(rounded(b.Bottom())-y))
}

func rounded(v float64) float64 { return math.Floor(v + 0.5) }

func whole(v float64) string { return strconv.FormatFloat(rounded(v), 'f', 0, 64) }
