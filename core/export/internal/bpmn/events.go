package bpmn

import (
	"slices"

	"boardwise/core/process"
	"boardwise/core/scene"
)

// addImpliedEvents gives each flow a start and its ends. A shape that is joined to nothing gets
// none, unless it is the whole process.
func (m *model) addImpliedEvents(p *pool) {
	flow := slices.DeleteFunc(slices.Clone(p.shapes), func(s *shape) bool { return !s.inFlow() })
	if len(flow) > 1 {
		flow = slices.DeleteFunc(flow, func(s *shape) bool { return len(s.in)+len(s.out) == 0 })
	}
	forwards := direction(flow)
	if p.down {
		forwards = below
	}
	for _, s := range entries(flow) {
		if !s.is(process.Event) || len(s.in) > 0 {
			m.addEvent(s, true, scene.Point{X: -forwards.X, Y: -forwards.Y})
		}
	}
	for _, s := range flow {
		if !s.is(process.Event) && len(s.out) == 0 {
			m.addEvent(s, false, forwards)
		}
	}
}

// entries returns the shapes that nothing leads to, and the first of each loop that they do not reach.
func entries(flow []*shape) (found []*shape) {
	reached := map[*shape]bool{}
	sources := slices.DeleteFunc(slices.Clone(flow), func(s *shape) bool { return len(s.in) > 0 })
	for _, entry := range slices.Concat(sources, flow) {
		if reached[entry] {
			continue
		}
		found, reached[entry] = append(found, entry), true
		for queue := []*shape{entry}; len(queue) > 0; queue = queue[1:] {
			for _, e := range queue[0].out {
				if !reached[e.to] {
					queue, reached[e.to] = append(queue, e.to), true
				}
			}
		}
	}
	return found
}

// direction is the way that a flow mostly runs.
func direction(flow []*shape) scene.Point {
	var sum scene.Point
	for _, s := range flow {
		for _, e := range s.out {
			sum.X += e.to.box.Center().X - s.box.Center().X
			sum.Y += e.to.box.Center().Y - s.box.Center().Y
		}
	}
	if sum.Y > max(sum.X, -sum.X) {
		return below
	}
	return right
}

func (m *model) addEvent(s *shape, starts bool, preferred scene.Point) {
	key, name := "draw.end", "end"
	if starts {
		key, name = "draw.start", "start"
	}
	node := &process.Node{ID: name + "_" + s.node.ID, Kind: process.Event, Label: m.labelLang.Text(key, nil)}
	event := &shape{id: m.ids.make("Event", node.ID), node: node, implied: true, pool: s.pool, lane: s.lane}
	event.box = m.roomBeside(s, preferred)
	event.drawn = event.box
	from, to := s, event
	if starts {
		from, to = event, s
	}
	e := m.addEdge(sequenceFlow, process.Link{From: node.ID}, from, to)
	e.route()
	m.shapes, s.pool.shapes, s.pool.edges = append(m.shapes, event), append(s.pool.shapes, event), append(s.pool.edges, e)
	m.taken.Add(event.box, &event.box)
	m.takePath(e.points)
}

// roomBeside finds the clearest place for an event, and for the arrow to it, in a shape's lane.
func (m *model) roomBeside(s *shape, preferred scene.Point) scene.Box {
	const air = 8
	var places []scene.Box
	for _, side := range []scene.Point{preferred, below, above, right, left} {
		for _, reach := range []float64{50, 24, 90} {
			place := beside(s.box, side, reach, eventSize, eventSize)
			places = append(places, place)
			for _, way := range []float64{1, -1} { // towards either end of the side, where an arrow has its middle
				if shifted := place; s.is(process.Step) {
					shifted.X += way * side.Y * max(s.box.Width-eventSize, 0) / 2
					shifted.Y += way * side.X * max(s.box.Height-eventSize, 0) / 2
					places = append(places, shifted)
				}
			}
		}
	}
	return clearest(places, func(place scene.Box) float64 {
		arrow := direct(place, s.box)
		cost := m.clutter(place.Grown(air), s) + m.clutter(span(arrow[0], s.crossing(arrow[0], arrow[1])).Grown(air/2), s)
		if l := s.pool.laneHolding(&shape{drawn: place}, s.pool.tiled); l != s.lane && (l != nil || s.lane.role != nil) {
			cost += place.Area()
		}
		return cost
	})
}
