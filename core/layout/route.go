package layout

import (
	"cmp"
	"math"
	"slices"

	"boardwise/core/process"
)

// What a route pays for, against 1 for each step along the lattice.
const (
	costBend        = 6
	costCrossing    = 12
	costSharedRow   = 9  // running beside another arrow, where that pushes both off centre
	costSharedSide  = 6  // a side of a rectangle that another arrow uses
	costSharedTip   = 30 // the same on a diamond or an ellipse, which has one good point on a side
	costMixedSide   = 10 // arrows both in and out on one side
	costSharedLabel = 16 // labels side by side on a top or bottom, which widen the shape
	costBackwards   = 24 // leaving to the left, or arriving from the right
	costMixedKinds  = 18 // a flow and a document's arrow on one side
	costLoopSide    = 8  // arriving at a top or bottom that a loop may need
	costUpright     = 1  // leaving or arriving at the top or bottom of a step
	blocked         = math.MaxInt
)

// port is one side of a shape.
type port struct {
	at              vertex
	axis, direction int
}

func portOf(at, towards vertex) port {
	axis, direction := heading(at, towards)
	return port{at, axis, direction}
}

func portsOf(route []vertex) (start, end port) {
	last := len(route) - 1
	return portOf(route[0], route[1]), portOf(route[last], route[last-1])
}

// portUse counts the arrows at a port, and how many of them are flows.
type portUse struct{ leaving, arriving, flows int }

func (u portUse) arrows() int { return u.leaving + u.arriving }

type router struct{ *lattice }

// routeArrows gives each arrow in turn its cheapest route; short arrows first, as they have least choice.
// In a second round each may change its route, now that it sees those that came after it.
func routeArrows(g *graph, l *lattice) {
	r := router{l}
	edges := slices.Clone(g.edges)
	slices.SortStableFunc(edges, func(a, b *edge) int {
		return cmp.Or(cmp.Compare(a.turn(), b.turn()), cmp.Compare(b.branchDrop(), a.branchDrop()), cmp.Compare(a.distance(), b.distance()))
	})
	for _, e := range edges {
		r.choose(e, blocked)
	}
	for _, e := range edges {
		if len(e.route) > 2 {
			r.count(e, -1)
			r.choose(e, r.cost(e, e.route, blocked))
		}
	}
}

// choose takes the cheapest route, or keeps the present one if none costs less than it does.
func (r *router) choose(e *edge, least int) {
	mayPay := func(bends int) bool { return e.distance()+bends*costBend < least }
	candidates(e.from.at, e.to.at, mayPay, func(route []vertex) {
		if cost := r.cost(e, route, least); cost < least {
			least, e.route = cost, append(e.route[:0], route...)
		}
	})
	r.count(e, 1)
}

func (e *edge) distance() int {
	return abs(e.from.at[xAxis]-e.to.at[xAxis]) + abs(e.from.at[yAxis]-e.to.at[yAxis])
}

// branchDrop is how far up or down a branch goes. The farthest is routed first, and so runs outside the others.
func (e *edge) branchDrop() int {
	if e.link.Kind != process.Flow || len(e.from.out) < 2 {
		return 0
	}
	return abs(e.from.at[yAxis] - e.to.at[yAxis])
}

// turn orders arrows for routing: neighbours, straight hand-offs, branches, other flows, loops, documents.
func (e *edge) turn() int {
	switch {
	case e.distance() == 2 && !e.loop:
		return 0
	case e.link.Kind != process.Flow:
		return 5
	case e.loop:
		return 4
	case e.from.at[xAxis] == e.to.at[xAxis]:
		return 1
	case len(e.from.out) > 1:
		return 2
	default:
		return 3
	}
}

// candidates offers the routes of up to four bends that turn near their ends, simplest first, while so many
// bends may pay. Those of three bends keep to the gutters, so one is always open. The slice is reused.
func candidates(from, to vertex, mayPay func(bends int) bool, offer func([]vertex)) {
	route := make([]vertex, 0, 6)
	// via runs along alternate axes to each stop in turn, then to the end in one or two segments.
	via := func(axis int, stops ...int) {
		route = append(route[:0], from)
		at := from
		for _, stop := range stops {
			at[axis] = stop
			route, axis = append(route, at), 1-axis
		}
		at[axis] = to[axis]
		offer(append(route, at, to))
	}
	if from[xAxis] == to[xAxis] || from[yAxis] == to[yAxis] {
		offer(append(route, from, to))
	}
	via(xAxis)
	via(yAxis)
	if !mayPay(2) {
		return
	}
	for axis := range 2 {
		for _, shift := range []int{1, -1, 3, -3} {
			via(axis, from[axis]+shift)
			via(axis, to[axis]+shift)
		}
	}
	if !mayPay(3) {
		return
	}
	sides := []int{1, -1}
	for axis := range 2 {
		across := 1 - axis
		for _, out := range sides {
			for _, side := range sides {
				via(axis, from[axis]+out, to[across]+side)
				for _, in := range sides {
					via(axis, from[axis]+out, to[across]+side, to[axis]+in)
					via(axis, from[axis]+out, from[across]+side, to[axis]+in)
				}
			}
		}
	}
}

// cost prices a route, giving up once it reaches the limit.
func (r *router) cost(e *edge, route []vertex, limit int) int {
	last := len(route) - 1
	if e.loop && last == 1 {
		return blocked // a loop goes round, so that it is not taken for the flow
	}
	if e.link.Kind != process.Flow && e.distance() == 2 && last > 1 {
		return blocked // however many arrows join a step to the document beside it, none goes round
	}
	cost := costBend * (last - 1)
	for i, to := range route[1:] {
		axis, direction := heading(route[i], to)
		if direction == 0 || !r.open(1-axis, to[1-axis]) {
			return blocked
		}
		cost += abs(to[axis] - route[i][axis])
	}
	if cost >= limit {
		return blocked
	}
	start, end := portsOf(route)
	if e.label.Original != "" && start.axis == yAxis && r.ports[start].leaving > 0 {
		cost += costSharedLabel
	}
	cost += r.portCost(e, e.from, start, -1) + r.portCost(e, e.to, end, 1)
	for i, to := range route[1:] {
		if r.shapeOn(route[i], to, i < last-1) {
			return blocked
		}
		axis, _ := heading(route[i], to)
		beside := 0
		for at := route[i]; at != to; {
			at = advance(at, route[i], to)
			if at == to && i == last-1 {
				break
			}
			if cost >= limit {
				return blocked
			}
			traffic := r.traffic[at]
			cost += costCrossing * min(traffic[1-axis], 2)
			beside = max(beside, traffic[axis])
		}
		if to[1-axis]%2 == 1 {
			cost += costSharedRow * beside
		}
	}
	return cost
}

// open reports whether arrows may run along a line: not on a lane's border, nor above the first lane.
func (r *router) open(axis, index int) bool {
	lines := r.lines[axis]
	return index >= 0 && index < len(lines) && !lines[index].border &&
		(axis == xAxis || index > r.borders[0] && index < r.borders[len(r.borders)-1])
}

// portCost prices one end of a route. Backwards is the direction along x that goes against the flow there.
func (r *router) portCost(e *edge, it *item, p port, backwards int) int {
	use, boxy := r.ports[p], !it.pointed()
	shared, opposite, otherKind := costSharedTip, use.leaving, use.flows
	if boxy {
		shared = costSharedSide
	}
	if backwards < 0 {
		opposite = use.arriving
	}
	if e.link.Kind == process.Flow {
		otherKind = use.arrows() - use.flows
	}
	cost := shared*min(use.arrows(), 3) + costMixedSide*min(opposite, 1) + costMixedKinds*min(otherKind, 1)
	switch {
	case e.link.Kind != process.Flow:
		if p.axis == xAxis && it.node.Kind != process.Document {
			cost += costSharedSide
		}
	case p.axis == yAxis && it.looped && !e.loop && it == e.to:
		cost += costLoopSide
	case p.axis == yAxis && boxy:
		cost += costUpright
	case p.axis == xAxis && p.direction == backwards && !e.loop:
		cost += costBackwards
	}
	return cost
}

// count adds an arrow to the traffic along its route, or with -1 takes it away.
func (r *router) count(e *edge, change int) {
	route, flows := e.route, 0
	if e.link.Kind == process.Flow {
		flows = change
	}
	start, end := portsOf(route)
	use := r.ports[start]
	r.ports[start] = portUse{use.leaving + change, use.arriving, use.flows + flows}
	use = r.ports[end]
	r.ports[end] = portUse{use.leaving, use.arriving + change, use.flows + flows}
	for i, to := range route[1:] {
		axis, _ := heading(route[i], to)
		for at := route[i]; at != to; {
			at = advance(at, route[i], to)
			traffic := r.traffic[at]
			traffic[axis] += change
			r.traffic[at] = traffic
		}
	}
}
