package bpmn

import (
	"cmp"
	"slices"

	"boardwise/core/process"
	"boardwise/core/scene"
)

const (
	headerWidth = 30 // of the band that has a pool's or a lane's name
	poolPadding = 15
)

// view turns a box so that lanes run across, and turns it back.
func (p *pool) view(b scene.Box) scene.Box {
	if p.down {
		return scene.Box{X: b.Y, Y: b.X, Width: b.Height, Height: b.Width}
	}
	return b
}

// stacked sorts the lanes, and reports whether each follows the last. Frames in a grid do not.
func (p *pool) stacked() bool {
	slices.SortStableFunc(p.lanes, func(a, b *lane) int { return cmp.Compare(p.view(a.box).Y, p.view(b.box).Y) })
	for i := 1; i < len(p.lanes); i++ {
		if p.view(p.lanes[i-1].box).Bottom() > p.view(p.lanes[i].box).Y+headerWidth {
			return false
		}
	}
	return true
}

func (m *model) assignLanes(p *pool) {
	if len(p.lanes) == 0 {
		return
	}
	p.down = len(p.lanes) == 1 && p.box.Height > 2*p.box.Width
	if !p.stacked() {
		p.down = true
		p.down = p.stacked()
	}
	stacked := p.stacked()
	unassigned := make([]*lane, len(p.lanes)+1) // before, between and after the others
	for _, s := range p.shapes {
		if !s.inFlow() {
			continue
		}
		if s.lane = p.laneHolding(s, stacked); s.lane != nil || !stacked {
			continue
		}
		gap, _ := slices.BinarySearchFunc(p.lanes, p.view(s.drawn).Center().Y, func(l *lane, y float64) int { return cmp.Compare(p.view(l.box).Y, y) })
		if unassigned[gap] == nil {
			unassigned[gap] = &lane{id: m.ids.make("Lane", "unassigned")}
		}
		s.lane = unassigned[gap]
		s.lane.box = union(s.lane.box, s.drawn.Grown(2*poolPadding))
	}
	var lanes []*lane
	for i, l := range unassigned {
		if l != nil {
			lanes = append(lanes, l)
		}
		if i < len(p.lanes) {
			lanes = append(lanes, p.lanes[i])
			m.takeBorders(p.lanes[i].box)
		}
	}
	p.lanes, p.tiled = lanes, stacked
}

// laneHolding returns the smallest lane round a shape. Stacked lanes will span the whole pool.
func (p *pool) laneHolding(s *shape, stacked bool) (holder *lane) {
	for _, l := range p.lanes {
		box, at := p.view(l.box), p.view(s.drawn).Center()
		if stacked {
			at.X = box.X
		}
		if box.Holds(at) && (holder == nil || l.box.Area() < holder.box.Area()) {
			holder = l
		}
	}
	return holder
}

func (m *model) takeBorders(b scene.Box) {
	m.take(scene.Box{X: b.X, Y: b.Y, Width: b.Width})
	m.take(scene.Box{X: b.X, Y: b.Bottom(), Width: b.Width})
	m.take(scene.Box{X: b.X, Y: b.Y, Height: b.Height})
	m.take(scene.Box{X: b.Right(), Y: b.Y, Height: b.Height})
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
	if !p.tiled {
		return
	}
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
		if s.needsPool() || len(s.edges) > 0 && !s.is(process.Role) && s.box.Distance(p.box) < 4*headerWidth {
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
