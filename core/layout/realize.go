package layout

import (
	"math"

	"boardwise/core/process"
	"boardwise/core/scene"
)

const (
	laneLeft    = 20
	flowLeft    = 240
	laneWidth   = 1200
	laneHeight  = 200
	columnGap   = 56
	rowGap      = 44
	lanePadding = 24
	trackMargin = 30 // between a gutter's tracks and the shapes beside it
	portMargin  = 12 // between an arrow's end and a corner
	arrowGap    = 5  // Excalidraw's, between a shape and an elbow arrow
)

// realize sizes the lines of the lattice round what lies on them, and reads off the geometry.
func realize(g *graph, l *lattice) Diagram {
	for _, e := range g.edges {
		g.fitPort(e.from, e.segments[0])
		g.fitPort(e.to, e.segments[len(e.segments)-1])
	}
	for _, it := range g.items {
		if it.placed {
			column, row := &l.lines[xAxis][it.at[xAxis]], &l.lines[yAxis][it.at[yAxis]]
			column.half, row.half = max(column.half, math.Ceil(it.box.Width/2)), max(row.half, math.Ceil(it.box.Height/2))
		}
	}
	arrangeNotes(g, l)
	d := Diagram{Lanes: make([]Lane, len(g.lanes)), Shapes: make([]Shape, 0, len(g.items)), Arrows: make([]Arrow, 0, len(g.edges))}
	margin := float64(flowLeft - trackMargin)
	for i, role := range g.lanes {
		d.Lanes[i] = Lane{Role: role, Label: g.laneLabel(role)}
		margin = max(margin, math.Ceil(laneLeft+textPadding+d.Lanes[i].Label.Box.Width))
	}
	right := l.spaceColumns(margin)
	l.spaceRows(d.Lanes)
	for i := range d.Lanes {
		lane := &d.Lanes[i]
		top, bottom := l.lines[yAxis][l.borders[i]].middle, l.lines[yAxis][l.borders[i+1]].middle
		lane.Box = scene.Box{X: laneLeft, Y: top, Width: max(laneWidth, right-laneLeft), Height: bottom - top}
		lane.Label.Box.X, lane.Label.Box.Y = laneLeft+textPadding, top+textPadding
	}
	for _, it := range g.items {
		if it.placed {
			it.position(l)
		}
	}
	for _, it := range g.items {
		centre(&it.label.Box, it.box.Center())
		d.Shapes = append(d.Shapes, Shape{Node: it.node, Box: it.box, Label: it.label, About: it.about})
	}
	for _, e := range g.edges {
		e.positionLabel(l)
		d.Arrows = append(d.Arrows, Arrow{Link: e.link, From: e.from.index, To: e.to.index, Points: e.points(l)})
	}
	rows := l.lines[yAxis]
	d.Bounds = scene.Box{X: laneLeft, Width: max(laneWidth, right-laneLeft), Height: rows[len(rows)-1].start}
	return d
}

// fitPort grows a shape until the segment that ends at it meets its side.
func (g *graph) fitPort(it *item, s *segment) {
	needed := 2 * (math.Abs(s.offset) + portMargin)
	if formOf(it.node.Kind).usable < 1 {
		needed = max(needed, 4*math.Abs(s.offset)) // further out it would meet the arrows of the next side
	}
	if s.axis == xAxis {
		it.box.Height = max(it.box.Height, needed)
	} else if needed > it.box.Width {
		it.box.Width = needed
		it.label = g.measure.text(it.label.Original, labelSize, formOf(it.node.Kind).labelWidth(needed))
	}
}

func centre(box *scene.Box, on scene.Point) { box.X, box.Y = on.X-box.Width/2, on.Y-box.Height/2 }

// lay puts a line at a position, at least so thick, and returns where it ends.
func (ln *line) lay(start, least float64) float64 {
	inner := 2 * ln.half
	if ln.tracked && least > 0 {
		inner += 2 * trackMargin
	}
	if ln.extra != [2]float64{} && least > 0 {
		least = max(least, rowGap) // for the arrowhead beyond the label
	}
	inner = max(inner, least)
	ln.start, ln.middle = start, start+ln.extra[0]+inner/2
	ln.end = start + ln.extra[0] + inner + ln.extra[1]
	return ln.end
}

// spaceColumns lays the upright lines out from a margin, and returns the right edge of the lanes.
func (l *lattice) spaceColumns(x float64) float64 {
	for i := range l.lines[xAxis] {
		least := float64(columnGap)
		if i == 0 {
			least = trackMargin
		} else if i%2 == 1 {
			least = 0
		}
		x = l.lines[xAxis][i].lay(x, least)
	}
	return x
}

// spaceRows lays the level lines out. A lane that would be too low is padded at the top and bottom.
func (l *lattice) spaceRows(lanes []Lane) {
	rows := l.lines[yAxis]
	stack := func(from, to int, y float64) float64 {
		for i := from; i < to; i++ {
			least := float64(rowGap)
			if i%2 == 1 {
				least = 0
			} else if i == from || i == to-1 {
				least = lanePadding
			}
			y = rows[i].lay(y, least)
		}
		return y
	}
	y := 0.0
	for i, lane := range lanes {
		from, to := l.borders[i]+1, l.borders[i+1]
		content := stack(from, to, 0)
		height := max(content, laneHeight, math.Ceil(lane.Label.Box.Height)+2*textPadding)
		stack(from, to, y+math.Round((height-content)/2))
		y = rows[to].lay(y+height, 0)
	}
	stack(l.borders[len(lanes)]+1, len(rows), y)
}

// points returns an arrow's corners, with its ends just off the outlines of its shapes.
func (e *edge) points(l *lattice) []scene.Point {
	points := make([]scene.Point, len(e.route))
	for i, v := range e.route {
		at := [2]float64{l.lines[xAxis][v[xAxis]].middle, l.lines[yAxis][v[yAxis]].middle}
		for _, s := range e.segments[max(i-1, 0):min(i+1, len(e.segments))] {
			at[1-s.axis] += s.offset
		}
		switch i {
		case 0:
			axis, direction := heading(v, e.route[1])
			at[axis] += float64(direction) * e.from.reach(e.segments[0])
		case len(e.segments):
			axis, direction := heading(v, e.route[i-1])
			at[axis] += float64(direction) * e.to.reach(e.segments[i-1])
		}
		points[i] = scene.Point{X: at[xAxis], Y: at[yAxis]}
	}
	return points
}

// reach is how far from a shape's middle line a segment ends.
func (it *item) reach(s *segment) float64 {
	half := [2]float64{it.box.Width / 2, it.box.Height / 2}
	aside, part := math.Abs(s.offset)/half[1-s.axis], 1.0
	switch it.node.Kind {
	case process.Decision, process.Gateway:
		part = 1 - aside
	case process.Event:
		part = math.Sqrt(1 - aside*aside)
	default:
	}
	return math.Round(part*half[s.axis]) + arrowGap
}

// positionLabel puts an arrow's label by its source; or, where notes may lie there, in the room kept for it.
func (e *edge) positionLabel(l *lattice) {
	first := e.segments[0]
	axis, direction := heading(e.route[0], e.route[1])
	gutter := l.lines[axis][e.route[0][axis]+direction]
	distance := labelRoom + [2]float64{e.label.Box.Width, e.label.Box.Height}[axis]/2
	var at [2]float64
	box := e.from.box
	edges := [2][2]float64{{box.X, box.Right()}, {box.Y, box.Bottom()}}[axis]
	if len(e.from.notes) > 0 {
		edges = [2]float64{gutter.end, gutter.start}
	}
	at[1-axis], at[axis] = l.lines[1-axis][first.line].middle+first.offset, edges[(1+direction)/2]+float64(direction)*distance
	centre(&e.label.Box, scene.Point{X: at[xAxis], Y: at[yAxis]})
}
