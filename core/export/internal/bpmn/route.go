package bpmn

import (
	"math"
	"slices"

	"boardwise/core/process"
	"boardwise/core/scene"
)

const (
	cornerAir = 6  // an arrow meets a side no nearer to its corner than this
	stub      = 14 // the least length of an arrow's last stretch
	touching  = 30 // an end further than this from its shape gets there by way of another stroke
)

func (m *model) routeEdges() {
	var slanting []*edge
	for _, e := range m.edges {
		if e.to.isMovable() {
			continue
		}
		if e.route(); e.tag == sequenceFlow && len(e.points) == 2 && !isSquare(e.points[0], e.points[1]) {
			slanting = append(slanting, e)
		} else {
			m.takePath(e.points)
		}
	}
	for _, e := range slanting {
		m.squareUp(e)
		m.takePath(e.points)
	}
}

// squareUp gives a slanting flow one or two corners, if there is a way that covers nothing.
func (m *model) squareUp(e *edge) {
	const fewCrossings = 100
	a, b := e.from.box.Center(), e.to.box.Center()
	middle := between(e.points[0], e.points[1], 0.5)
	for _, corners := range [][]scene.Point{
		{{X: b.X, Y: a.Y}},
		{{X: a.X, Y: b.Y}},
		{{X: middle.X, Y: a.Y}, {X: middle.X, Y: b.Y}},
		{{X: a.X, Y: middle.Y}, {X: b.X, Y: middle.Y}},
	} {
		first, last := corners[0], corners[len(corners)-1]
		if gap(e.from.box, first) < stub || gap(e.to.box, last) < stub {
			continue
		}
		points, cost := slices.Concat([]scene.Point{e.from.crossing(first, a)}, corners, []scene.Point{e.to.crossing(last, b)}), 0.0
		for i := 1; i < len(points); i++ {
			cost += m.clutter(span(points[i-1], points[i]), nil)
		}
		if cost < fewCrossings {
			e.points = points
			return
		}
	}
}

// route keeps the way that an arrow takes on the board, and leads its ends to the resized shapes.
func (e *edge) route() {
	points := e.points
	switch {
	case e.from == e.to && len(points) < 4:
		b := e.from.box
		x, y := b.Center().X, b.Center().Y
		points = []scene.Point{{X: b.Right(), Y: y}, {X: b.Right() + touching, Y: y}, {X: b.Right() + touching, Y: b.Y - touching}, {X: x, Y: b.Y - touching}, {X: x, Y: b.Y}}
	case len(points) < 2:
		points = direct(e.from.box, e.to.box)
	case e.isBackwards(points):
		slices.Reverse(points)
	}
	if len(points) == 2 && !isSquare(points[0], points[1]) && !e.hasReturn() {
		points = direct(e.from.box, e.to.box)
	}
	points = e.to.dock(points)
	slices.Reverse(points)
	points = e.from.dock(points)
	slices.Reverse(points)
	if e.points = simplified(points); len(e.points) < 2 {
		e.points = []scene.Point{e.from.box.Center(), e.to.box.Center()}
	}
}

// hasReturn reports whether a flow runs the other way, which straightening would lay on top of this one.
func (e *edge) hasReturn() bool {
	return slices.ContainsFunc(e.to.out, func(back *edge) bool { return back.to == e.from })
}

func (e *edge) isBackwards(points []scene.Point) bool {
	first, last := points[0], points[len(points)-1]
	return gap(e.from.drawn, last)+gap(e.to.drawn, first) < gap(e.from.drawn, first)+gap(e.to.drawn, last)
}

// direct joins two boxes with one stretch, which is square if they face each other.
func direct(a, b scene.Box) []scene.Point {
	from, to := a.Center(), b.Center()
	if x, ok := shared(a.X, a.Right(), b.X, b.Right()); ok {
		from.X, to.X = x, x
	} else if y, ok := shared(a.Y, a.Bottom(), b.Y, b.Bottom()); ok {
		from.Y, to.Y = y, y
	}
	return []scene.Point{from, to}
}

// shared returns the middle of the part that two ranges have in common, if an arrow fits there.
func shared(aStart, aEnd, bStart, bEnd float64) (float64, bool) {
	start, end := max(aStart, bStart), min(aEnd, bEnd)
	return (start + end) / 2, end-start >= 4*cornerAir
}

func isSquare(a, b scene.Point) bool { return min(math.Abs(a.X-b.X), math.Abs(a.Y-b.Y)) < 1 }

// dock ends a path on the shape's outline.
func (s *shape) dock(points []scene.Point) []scene.Point {
	for len(points) > 2 && s.holds(points[len(points)-2]) {
		points = points[:len(points)-1]
	}
	last := len(points) - 1
	before, end, centre := points[last-1], points[last], s.box.Center()
	switch {
	case !isSquare(before, end) && gap(s.drawn, end) > touching:
		points = append(points, centre)
	case !isSquare(before, end) && s.is(process.Step):
		points[last] = scene.Point{X: inside(end.X, s.box.X, s.box.Right()), Y: inside(end.Y, s.box.Y, s.box.Bottom())}
	case !isSquare(before, end):
		points[last] = centre
	case math.Abs(before.X-end.X) >= 1:
		points = append(points[:last], approach(before, end, s.box)...)
	default:
		points = points[:last]
		for _, p := range approach(flip(before), flip(end), scene.Box{X: s.box.Y, Y: s.box.X, Width: s.box.Height, Height: s.box.Width}) {
			points = append(points, flip(p))
		}
	}
	last = len(points) - 1
	points[last] = s.crossing(points[last-1], points[last])
	return points
}

func flip(p scene.Point) scene.Point { return scene.Point{X: p.Y, Y: p.X} }

func inside(v, start, end float64) float64 { return max(start+cornerAir, min(v, end-cornerAir)) }

// approach continues a level stretch into a box with square turns: straight on, round one corner,
// or by a step aside where a corner would leave no room for the arrow's head.
func approach(before, end scene.Point, box scene.Box) []scene.Point {
	centre := box.Center()
	switch aside := math.Abs(before.Y-centre.Y) - box.Height/2; {
	case aside <= -cornerAir:
		return []scene.Point{{X: centre.X, Y: before.Y}}
	case aside >= stub:
		x := inside(end.X, box.X, box.Right())
		if box.Width <= gatewaySize || x != end.X {
			x = centre.X
		}
		return []scene.Point{{X: x, Y: before.Y}, {X: x, Y: centre.Y}}
	default:
		x := centre.X + math.Copysign(box.Width/2+stub, before.X-centre.X)
		y := centre.Y + math.Copysign(box.Height/4, before.Y-centre.Y)
		return []scene.Point{{X: x, Y: before.Y}, {X: x, Y: y}, {X: centre.X, Y: y}}
	}
}

func (s *shape) holds(p scene.Point) bool {
	centre := s.box.Center()
	switch {
	case s.isGateway():
		return math.Abs(p.X-centre.X)+math.Abs(p.Y-centre.Y) <= gatewaySize/2
	case s.is(process.Event):
		return distance(p, centre) <= eventSize/2
	default:
		return s.box.Holds(p)
	}
}

// crossing finds, by halving, where a stretch from outside the shape enters it.
func (s *shape) crossing(outer, inner scene.Point) scene.Point {
	for range 24 {
		if middle := between(outer, inner, 0.5); s.holds(middle) {
			inner = middle
		} else {
			outer = middle
		}
	}
	return inner
}

// simplified drops the points at which a path does not turn.
func simplified(points []scene.Point) (kept []scene.Point) {
	for _, p := range points {
		n := len(kept)
		switch {
		case n > 0 && distance(kept[n-1], p) < 1:
		case n > 1 && isSquare(kept[n-2], p) && isSquare(kept[n-2], kept[n-1]) && isSquare(kept[n-1], p):
			kept[n-1] = p
		default:
			kept = append(kept, p)
		}
	}
	return kept
}
