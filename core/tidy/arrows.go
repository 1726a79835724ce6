package tidy

import (
	"math"
	"slices"

	"boardwise/core/layout"
	"boardwise/core/scene"
)

const bindingGap = 5

// ends returns what an arrow's first and last points are attached to, whichever has the head.
func (b *board) ends(arrow *piece) (start, end *piece) {
	read := b.arrows[arrow.ID]
	if arrow.StartHead && !arrow.EndHead {
		return b.byID[read.To], b.byID[read.From]
	}
	return b.byID[read.From], b.byID[read.To]
}

func (d *diagram) drawArrow(planned layout.Arrow, from, to *piece) {
	arrow := d.byID[planned.Link.ID]
	if start, end := d.ends(arrow); d.nodes[start.ID] == nil || d.nodes[end.ID] == nil {
		return // it ends inside a block
	}
	points := make([]scene.Point, len(planned.Points))
	for i, p := range planned.Points {
		points[i] = d.onBoard(scene.Box{X: p.X, Y: p.Y}).Center()
	}
	last := len(points) - 1
	points[0], points[last] = from.meet(points[0], points[1]), to.meet(points[last], points[last-1])
	if start, _ := d.ends(arrow); d.nodes[start.ID] != d.nodes[from.ID] {
		slices.Reverse(points)
		from, to = to, from
	}
	arrow.set(fields{"elbowed": true, "roundness": nil})
	d.route(arrow, points, from, to)
	width := max(0.7*arrow.at.Width, widestArrowLabel*d.scale)
	if arrow.label != nil && arrow.label.isSetIn(labelSize) && d.scale == 1 {
		width = planned.Label.Box.Width + 0.01 // the layout may have kept room for a narrower block
	}
	arrow.centreLabel(width, middle(points))
	for i, p := range points[1:] {
		d.filled = append(d.filled, scene.Box{X: p.X, Y: p.Y}.Union(scene.Box{X: points[i].X, Y: points[i].Y}))
	}
	if arrow.label != nil {
		d.filled = append(d.filled, arrow.label.at)
	}
}

// meet carries an arrow's end on to a node that is smaller than the place kept for it.
func (p *piece) meet(end, before scene.Point) scene.Point {
	box := p.at.Grown(bindingGap)
	switch {
	case !p.isRigid():
	case math.Abs(end.Y-before.Y) < math.Abs(end.X-before.X):
		end.X = max(box.X, min(end.X, box.Right()))
	default:
		end.Y = max(box.Y, min(end.Y, box.Bottom()))
	}
	return end
}

func middle(points []scene.Point) scene.Point {
	a, b := points[(len(points)-1)/2], points[len(points)/2]
	return scene.Point{X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2}
}

// route gives an arrow its points, and binds its ends. A nil end dangles.
func (b *board) route(arrow *piece, points []scene.Point, from, to *piece) {
	start, relative := points[0], make([]any, len(points))
	arrow.at = scene.Box{X: start.X, Y: start.Y}
	for i, p := range points {
		relative[i], arrow.at = []any{round(p.X - start.X), round(p.Y - start.Y)}, arrow.at.Union(scene.Box{X: p.X, Y: p.Y})
	}
	arrow.put(arrow.at)
	arrow.set(fields{"x": round(start.X), "y": round(start.Y), "points": relative})
	if _, changed := arrow.edits["points"]; changed {
		arrow.set(fields{"fixedSegments": nil, "startIsSpecial": nil, "endIsSpecial": nil})
	}
	arrow.setFrame(nil)
	for _, id := range []string{arrow.StartID, arrow.EndID} {
		if old := b.byID[id]; old != nil && old != from && old != to {
			old.list(arrow, false)
		}
	}
	arrow.bind("startBinding", from, start)
	arrow.bind("endBinding", to, points[len(points)-1])
	b.routed[arrow.ID] = true
}

func (p *piece) bind(end string, shape *piece, at scene.Point) {
	if shape == nil {
		p.set(fields{end: nil})
		return
	}
	binding := object(p.stored[end])
	binding["elementId"], binding["focus"], binding["gap"] = shape.ID, 0.0, float64(bindingGap)
	binding["fixedPoint"] = []any{round((at.X - shape.at.X) / max(shape.at.Width, 1)), round((at.Y - shape.at.Y) / max(shape.at.Height, 1))}
	p.set(fields{end: binding})
	shape.list(p, true)
}

// reconnect draws straight the arrows that the layout has no route for: to a note, a role, or nothing.
func (b *board) reconnect() {
	for _, read := range b.Arrows {
		arrow := b.byID[read.ID]
		if !arrow.claimed || b.routed[arrow.ID] || arrow.Type != scene.Arrow {
			continue
		}
		from, to := b.ends(arrow)
		from, to = b.surviving(from), b.surviving(to)
		var points []scene.Point
		switch {
		case from == nil && to == nil:
			continue
		case to == nil || from == to:
			points = stub(from)
		case from == nil:
			points = stub(to)
			slices.Reverse(points)
		default:
			start := b.facing(from, to.at.Center())
			end := b.facing(to, from.at.Center())
			if b.lanes[to.ID] != nil {
				start = b.facing(from, end)
			} else if b.lanes[from.ID] != nil {
				end = b.facing(to, start)
			}
			points = []scene.Point{start, end}
		}
		if arrow.stored["elbowed"] == true {
			arrow.set(fields{"elbowed": false})
		}
		b.route(arrow, points, from, to)
		arrow.centreLabel(widestArrowLabel, middle(points))
	}
}

// surviving replaces a repeat that was removed by its document's first drawing.
func (b *board) surviving(p *piece) *piece {
	if p != nil && b.nodes[p.ID] != nil && p.get("isDeleted") == true {
		return b.byID[b.nodes[p.ID].ID]
	}
	return p
}

// stub leads off a shape's corner: far enough to see, and too short to reach a neighbour.
func stub(p *piece) []scene.Point {
	const length = 22
	corner := scene.Point{X: p.at.Right(), Y: p.at.Bottom()}
	return []scene.Point{p.edgeTowards(corner), {X: corner.X + length, Y: corner.Y + length}}
}

// facing is the point of an element's outline that is turned to a place. On a lane it is above or below it.
func (b *board) facing(p *piece, place scene.Point) scene.Point {
	if b.lanes[p.ID] == nil {
		return p.edgeTowards(place)
	}
	x := max(p.at.X, min(place.X, p.at.Right()))
	if place.Y > p.at.Center().Y {
		return scene.Point{X: x, Y: p.at.Bottom()}
	}
	return scene.Point{X: x, Y: p.at.Y}
}

func (p *piece) edgeTowards(place scene.Point) scene.Point {
	c := p.at.Center()
	dx, dy := place.X-c.X, place.Y-c.Y
	across, down := math.Abs(dx)/(p.at.Width/2+bindingGap), math.Abs(dy)/(p.at.Height/2+bindingGap)
	reach := max(across, down)
	switch p.Type {
	case scene.Diamond:
		reach = across + down
	case scene.Ellipse:
		reach = math.Hypot(across, down)
	}
	if reach == 0 {
		return c
	}
	return scene.Point{X: c.X + dx/reach, Y: c.Y + dy/reach}
}
