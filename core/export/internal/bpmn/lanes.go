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
	stacked := p.stacked() && !slices.ContainsFunc(p.shapes, m.liesPastLane)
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
			m.takeBorders(p, p.lanes[i])
		}
	}
	p.lanes, p.tiled = lanes, stacked
}

// liesPastLane reports whether stretching the lanes would give a step a performer that it does not have.
func (m *model) liesPastLane(s *shape) bool {
	return s.is(process.Step) && len(m.index.Out(s.node.ID, process.PerformedBy)) == 0 && s.pool.laneHolding(s, true) != nil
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

// takeBorders takes a lane's long sides only, as it can grow at its ends.
func (m *model) takeBorders(p *pool, l *lane) {
	b := p.view(l.box)
	m.take(p.view(scene.Box{X: b.X, Y: b.Y, Width: b.Width}))
	m.take(p.view(scene.Box{X: b.X, Y: b.Bottom(), Width: b.Width}))
}
