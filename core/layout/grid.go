package layout

import (
	"math"
	"slices"

	"boardwise/core/process"
	"boardwise/core/scene"
)

const (
	gridPitch       = 220
	gridInset       = 30 // from a lane's top to its steps, and from the diagram's to the first document
	gridDocumentGap = 320
	gridGutter      = 20
)

// Grid lays a process out in NaCl's fixed arrangement: a column for each node of the flow, in reading
// order, and one for all documents. Arrows are square, but may cross shapes.
func Grid(p *process.Process, measure Measurer) Diagram {
	g := newGraph(p, measure)
	g.assignLanes()
	for i, it := range g.flow {
		g.narrow(it)
		it.box.X, it.box.Y = flowLeft+gridPitch*float64(i), gridTop(it)
	}
	g.stackDocuments(flowLeft + gridPitch*float64(max(len(g.flow)-1, 0)) + gridDocumentGap)

	d := Diagram{Bounds: scene.Box{X: laneLeft, Width: laneWidth, Height: laneHeight * float64(len(g.lanes))}}
	for _, it := range g.items {
		centre(&it.label.Box, it.box.Center())
		d.Shapes = append(d.Shapes, Shape{Node: it.node, Box: it.box, Label: it.label, About: it.about})
		d.Bounds.Width = max(d.Bounds.Width, it.box.Right()+gridGutter-laneLeft)
		d.Bounds.Height = max(d.Bounds.Height, it.box.Bottom())
	}
	for i, role := range g.lanes {
		top := laneHeight * float64(i)
		lane := Lane{Role: role, Label: g.laneLabel(role), Box: scene.Box{X: laneLeft, Y: top, Width: d.Bounds.Width, Height: laneHeight}}
		lane.Label.Box.X, lane.Label.Box.Y = laneLeft+textPadding, top+textPadding
		d.Lanes = append(d.Lanes, lane)
	}
	for _, e := range g.edges {
		arrow := Arrow{Link: e.link, From: e.from.index, To: e.to.index, Points: gridRoute(e), Label: e.label}
		if e.label.Original != "" {
			centre(&arrow.Label.Box, middleOf(arrow.Points))
		}
		d.Arrows = append(d.Arrows, arrow)
	}
	return d
}

// narrow makes a shape that outgrew its column grow downwards instead.
func (g *graph) narrow(it *item) {
	const widest = gridPitch - gridGutter
	if it.box.Width > widest {
		f := formOf(it.node.Kind)
		it.label = g.measure.text(it.label.Original, labelSize, f.labelWidth(widest))
		it.box.Width, it.box.Height = widest, max(f.height, math.Ceil((it.label.Box.Height+2*textPadding)/f.usable))
	}
}

// gridTop puts a decision midway between its branches' lanes, and anything else at the top of its own.
func gridTop(it *item) float64 {
	if it.node.Kind != process.Decision {
		return laneHeight*float64(it.cell.lane) + gridInset
	}
	lanes := []int{it.cell.lane}
	if len(it.out) > 0 {
		lanes = nil
	}
	for _, e := range it.out {
		lanes = append(lanes, e.to.cell.lane)
	}
	return laneHeight*float64(slices.Min(lanes)+slices.Max(lanes)+1)/2 - it.box.Height/2
}

// stackDocuments fills the last column, and puts each note under what it is about.
func (g *graph) stackDocuments(x float64) {
	y := float64(gridInset)
	for _, it := range g.items {
		if it.owner == nil && !it.node.Kind.InFlow() {
			it.box.X, it.box.Y = x, y
			y = it.box.Bottom() + gridGutter
		}
		at := scene.Point{X: it.box.X, Y: it.box.Bottom() + noteGap}
		if it.node.Kind == process.Document {
			at = scene.Point{X: it.box.Right() + gridGutter, Y: it.box.Y} // the next document is below
		}
		for _, note := range it.notes {
			note.box.X, note.box.Y = at.X, at.Y
			at.Y += note.box.Height + noteGap
		}
	}
}

func gridRoute(e *edge) []scene.Point {
	if e.link.Kind == process.Reads {
		points := overTheTop(e.to.box, e.from.box)
		slices.Reverse(points)
		return points
	}
	from, to := e.from.box, e.to.box
	a, b := from.Center(), to.Center()
	end := scene.Point{X: to.X - arrowGap, Y: b.Y}
	switch next := to.X-from.X == gridPitch; {
	case e.link.Kind != process.Flow || to.X <= from.X:
		return overTheTop(from, to)
	case b.Y > from.Bottom()+gridGutter:
		return []scene.Point{{X: a.X, Y: from.Bottom() + arrowGap}, {X: a.X, Y: b.Y}, end}
	case b.Y < from.Y-gridGutter:
		return []scene.Point{{X: a.X, Y: from.Y - arrowGap}, {X: a.X, Y: b.Y}, end}
	case !next:
		return overTheTop(from, to)
	case a.Y == b.Y:
		return []scene.Point{{X: from.Right() + arrowGap, Y: a.Y}, end}
	default:
		x := (from.Right() + to.X) / 2
		return []scene.Point{{X: from.Right() + arrowGap, Y: a.Y}, {X: x, Y: a.Y}, {X: x, Y: b.Y}, end}
	}
}

// overTheTop leaves a shape upwards, runs above its row, and enters the other from the left.
func overTheTop(from, to scene.Box) []scene.Point {
	x, y, gutter, level := from.Center().X, from.Y-gridGutter, to.X-gridGutter*3/4, to.Center().Y
	return []scene.Point{{X: x, Y: from.Y - arrowGap}, {X: x, Y: y}, {X: gutter, Y: y}, {X: gutter, Y: level}, {X: to.X - arrowGap, Y: level}}
}
