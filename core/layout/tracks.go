package layout

import (
	"cmp"
	"math"
	"slices"
)

const (
	trackGap  = 20 // between arrows that run side by side
	labelRoom = 22 // of arrow left in sight before a label
)

// segment is a straight piece of a route. It runs along a line of the lattice, at an offset from its middle.
type segment struct {
	edge       *edge
	index      int // in the route
	axis, line int
	ends       [2]segmentEnd // the lower first
	half       float64       // how far a label on it reaches to each side
	offset     float64
}

type segmentEnd struct {
	at   float64 // along the line, in lattice steps
	turn int     // the side to which the route goes on; 0 at a shape
}

// assignTracks gives segments that would lie on one another different offsets. Upright segments go first,
// so that level ones know exactly where they end.
func assignTracks(g *graph, l *lattice) {
	var byLine [2][][]*segment // by the axis that they run along
	for axis := range byLine {
		byLine[axis] = make([][]*segment, len(l.lines[1-axis]))
	}
	for _, e := range g.edges {
		for i, to := range e.route[1:] {
			axis, _ := heading(e.route[i], to)
			s := &segment{edge: e, index: i, axis: axis, line: to[1-axis]}
			e.segments = append(e.segments, s)
			byLine[axis][s.line] = append(byLine[axis][s.line], s)
		}
		reserveLabel(e, l)
	}
	for _, axis := range []int{yAxis, xAxis} {
		for index, segments := range byLine[axis] {
			for _, s := range segments {
				s.findEnds()
			}
			on := &l.lines[1-axis][index]
			for _, bundle := range bundles(segments) {
				l.spread(untangle(bundle), index%2 == 1)
			}
			for _, s := range segments {
				on.tracked, on.half = true, max(on.half, math.Abs(s.offset)+s.half)
			}
		}
	}
}

// reserveLabel keeps room for a label on an arrow's first segment, in the gutter next to its source.
func reserveLabel(e *edge, l *lattice) {
	if e.label.Original == "" {
		return
	}
	size := [2]float64{e.label.Box.Width, e.label.Box.Height}
	axis, direction := heading(e.route[0], e.route[1])
	e.segments[0].half = math.Ceil(size[1-axis] / 2)
	room := &l.lines[axis][e.route[0][axis]+direction].extra[(1-direction)/2]
	*room = max(*room, math.Ceil(size[axis])+labelRoom)
}

func (s *segment) findEnds() {
	const (
		shapeEdge = 0.4  // a segment stops short of its shape's vertex
		fine      = 1e-7 // offsets order the ends within a line without leaving it
	)
	route := s.edge.route
	_, direction := heading(route[s.index], route[s.index+1])
	for end, step := range []int{-1, 1} {
		at := route[s.index+end]
		found := segmentEnd{at: float64(at[s.axis]) - shapeEdge*float64(step*direction)}
		if next := s.index + step; next >= 0 && next < len(s.edge.segments) {
			_, found.turn = heading(at, route[s.index+end+step])
			found.at = float64(at[s.axis]) + fine*s.edge.segments[next].offset
		}
		s.ends[(1+step*direction)/2] = found
	}
}

func (s *segment) covers(at float64) bool { return s.ends[0].at <= at && at <= s.ends[1].at }

func (s *segment) meets(other *segment) bool {
	return s.covers(other.ends[0].at) || other.covers(s.ends[0].at)
}

// bundles groups the segments of one line that overlap, directly or through others.
func bundles(segments []*segment) [][]*segment {
	slices.SortStableFunc(segments, func(a, b *segment) int { return cmp.Compare(a.ends[0].at, b.ends[0].at) })
	var groups [][]*segment
	start, reach := 0, math.Inf(-1)
	for i, s := range segments {
		if s.ends[0].at > reach {
			groups, start = append(groups, nil), i
		}
		groups[len(groups)-1] = segments[start : i+1]
		reach = max(reach, s.ends[1].at)
	}
	return groups
}

// crossings counts how often two routes cross if the first takes the lower track.
func crossings(lower, upper *segment) int {
	count := 0
	for end := range 2 {
		if lower.ends[end].turn > 0 && upper.covers(lower.ends[end].at) {
			count++
		}
		if upper.ends[end].turn < 0 && lower.covers(upper.ends[end].at) {
			count++
		}
	}
	return count
}

// untangle orders a bundle from the lowest track up, inserting each segment where it crosses fewest.
func untangle(bundle []*segment) []*segment {
	if len(bundle) == 1 {
		return bundle
	}
	order := make([]*segment, 0, len(bundle))
	for _, s := range bundle {
		best, least, cost := 0, 0, 0
		for i, other := range order {
			if cost += crossings(other, s) - crossings(s, other); cost <= least {
				best, least = i+1, cost
			}
		}
		order = slices.Insert(order, best, s)
	}
	return order
}

// spread packs an ordered bundle and centres it: on a row or column, round a straight flow if it has one.
func (l *lattice) spread(order []*segment, throughShapes bool) {
	width := 0.0
	for i, s := range order {
		for _, lower := range order[:i] {
			if s.meets(lower) {
				s.offset = max(s.offset, lower.offset+lower.half+trackGap+s.half)
			}
		}
		width = max(width, s.offset)
	}
	middle, weight := math.Round(width/2), 0
	for _, s := range order {
		if w := s.claimToMiddle(l); throughShapes && w > weight {
			middle, weight = s.offset, w
		}
	}
	for _, s := range order {
		s.offset -= middle
	}
}

// claimToMiddle is highest for the segments that look worst off centre: first those that have the tip of a
// diamond to themselves. Labelled branches that share a tip make no claim: they lie far apart, and a
// decision grows least when they lie evenly about it.
func (s *segment) claimToMiddle(l *lattice) int {
	e, claim := s.edge, 0
	if len(e.segments) == 1 {
		claim += 2
	}
	start, end := portsOf(e.route)
	first, last := s.index == 0 && e.from.pointed(), s.index == len(e.segments)-1 && e.to.pointed()
	if first && l.ports[start].arrows() == 1 || last && l.ports[end].arrows() == 1 {
		claim += 4
	} else if first && s.half == 0 || last {
		claim++
	}
	return claim
}
