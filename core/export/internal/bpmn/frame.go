package bpmn

import (
	"boardwise/core/process"
	"boardwise/core/scene"
)

// framePools gives the pools their sizes, and moves down any that then covers an earlier one.
func (m *model) framePools() {
	for i, p := range m.pools {
		p.frame()
		for moved := true; moved; {
			moved = false
			for _, earlier := range m.pools[:i] {
				if by := earlier.box.Bottom() + headerWidth - p.box.Y; by > 1 && p.box.Overlaps(earlier.box) {
					p.moveDown(by)
					moved = true
				}
			}
		}
	}
}

func (p *pool) moveDown(by float64) {
	boxes := []*scene.Box{&p.box}
	for _, l := range p.lanes {
		boxes = append(boxes, &l.box)
	}
	for _, s := range p.shapes {
		boxes = append(boxes, &s.box, &s.label)
	}
	for _, e := range p.edges {
		boxes = append(boxes, &e.label)
		for i := range e.points {
			e.points[i].Y += by
		}
	}
	for _, box := range boxes {
		if *box != (scene.Box{}) {
			box.Y += by
		}
	}
}

// frame grows the pool round all that is in it, and stretches its lanes to fill it.
func (p *pool) frame() {
	if !p.isDrawn() {
		return
	}
	content := p.view(p.content())
	if len(p.lanes) > 0 {
		content.X, content.Width = content.X-headerWidth, content.Width+headerWidth
	}
	body := union(p.view(p.box), content)
	p.box = p.view(scene.Box{X: body.X - headerWidth, Y: body.Y, Width: body.Width + headerWidth, Height: body.Height})
	if p.tiled {
		p.tile(body)
	}
	for _, s := range p.shapes {
		if s.implied { // its step's lane may have had no room
			s.lane = p.laneHolding(s, p.tiled)
		}
	}
}

func (p *pool) tile(body scene.Box) {
	top := body.Y
	for i, l := range p.lanes {
		bottom := body.Bottom()
		if i+1 < len(p.lanes) {
			bottom = max(top, p.border(l, p.lanes[i+1]))
		}
		l.box, top = p.view(scene.Box{X: body.X, Y: top, Width: body.Width, Height: bottom - top}), bottom
	}
}

// border is where two lanes meet. A role's lane keeps its edge against an unassigned one.
func (p *pool) border(upper, lower *lane) float64 {
	end, start := p.view(upper.box).Bottom(), p.view(lower.box).Y
	switch {
	case upper.role == nil:
		return start
	case lower.role == nil:
		return end
	default:
		return (end + start) / 2
	}
}

// content is the box round what the pool must hold, with air.
func (p *pool) content() (box scene.Box) {
	for _, s := range p.shapes {
		if near := s.drawn.Distance(p.box) < 4*headerWidth; s.needsPool() || near && (s.is(process.Document) || len(s.edges) > 0) {
			box = union(box, union(s.box, s.label).Grown(poolPadding))
		}
	}
	for _, e := range p.edges {
		if e.tag == sequenceFlow {
			for _, point := range e.points {
				box = union(box, span(point, point).Grown(poolPadding))
			}
			box = union(box, e.label)
		}
	}
	if box == (scene.Box{}) {
		return centred(p.box.Center(), 1, 1)
	}
	return box
}
