package layout

import (
	"math"
	"slices"

	"boardwise/core/scene"
)

const labelReach = 60 // any further from its decision, a branch's label has to be looked for

// placeArrowLabels leaves each label where Excalidraw would put it on the bare route, if that is near its
// source and nothing else is there. Otherwise the label takes the room kept by its source, and the arrow
// gets points along its first segment that make that spot its middle.
func placeArrowLabels(g *graph, d *Diagram) {
	if !slices.ContainsFunc(g.edges, func(e *edge) bool { return e.label.Original != "" }) {
		return
	}
	taken := obstaclesOf(g, d)
	for i, e := range g.edges {
		if e.label.Original == "" {
			continue
		}
		arrow := &d.Arrows[i]
		arrow.Label = g.measure.text(e.label.Original, labelSize, labelWidthOn(arrow.Points))
		centre(&arrow.Label.Box, middleOf(arrow.Points))
		near := arrow.Label.Box.Distance(d.Shapes[arrow.From].Box) <= labelReach
		if room := arrow.Label.Box.Grown(4); near && inside(room, d.Bounds) && taken.clear(room, e) {
			taken.add(arrow.Label.Box, e)
			continue
		}
		arrow.Label = e.label
		arrow.Points = withMiddleAt(arrow.Points, e.label.Box.Center())
	}
}

func inside(inner, outer scene.Box) bool {
	return outer.Holds(scene.Point{X: inner.X, Y: inner.Y}) && outer.Holds(scene.Point{X: inner.Right(), Y: inner.Bottom()})
}

// labelWidthOn is the width to which Excalidraw wraps the label of an arrow.
func labelWidthOn(points []scene.Point) float64 {
	left, right := math.Inf(1), math.Inf(-1)
	for _, p := range points {
		left, right = min(left, p.X), max(right, p.X)
	}
	return max(0.7*(right-left), arrowLabelWidth)
}

func middleOf(points []scene.Point) scene.Point {
	return between(points[(len(points)-1)/2], points[len(points)/2], 0.5)
}

func between(a, b scene.Point, part float64) scene.Point {
	return scene.Point{X: a.X + (b.X-a.X)*part, Y: a.Y + (b.Y-a.Y)*part}
}

func withMiddleAt(points []scene.Point, middle scene.Point) []scene.Point {
	extra := make([]scene.Point, len(points)-1)
	for i := range extra {
		extra[i] = between(points[0], middle, float64(i+1)/float64(len(extra)))
	}
	return slices.Insert(points, 1, extra...)
}

// obstacles finds what lies in a box, by squares of the canvas.
type obstacles map[[2]int][]obstacle

type obstacle struct {
	box   scene.Box
	owner *edge // the arrow whose label it does not hinder
}

func obstaclesOf(g *graph, d *Diagram) obstacles {
	o := obstacles{}
	for _, lane := range d.Lanes {
		o.add(lane.Label.Box, nil)
		o.add(scene.Box{X: lane.Box.X, Y: lane.Box.Bottom(), Width: lane.Box.Width}, nil)
	}
	for _, shape := range d.Shapes {
		o.add(shape.Box.Grown(labelRoom/2), nil)
	}
	for i, e := range g.edges {
		points := d.Arrows[i].Points
		for j, to := range points[1:] {
			o.add(scene.Box{X: to.X, Y: to.Y}.Union(scene.Box{X: points[j].X, Y: points[j].Y}), e)
		}
		if e.label.Original != "" {
			o.add(e.label.Box, e)
		}
	}
	return o
}

func squaresOf(box scene.Box, visit func([2]int)) {
	const side = 512
	for x := int(box.X / side); x <= int(box.Right()/side); x++ {
		for y := int(box.Y / side); y <= int(box.Bottom()/side); y++ {
			visit([2]int{x, y})
		}
	}
}

func (o obstacles) add(box scene.Box, owner *edge) {
	squaresOf(box, func(square [2]int) { o[square] = append(o[square], obstacle{box, owner}) })
}

func (o obstacles) clear(box scene.Box, e *edge) bool {
	hit := false
	squaresOf(box, func(square [2]int) {
		hit = hit || slices.ContainsFunc(o[square], func(other obstacle) bool { return other.owner != e && other.box.Overlaps(box) })
	})
	return !hit
}
