package edit

import (
	"container/heap"
	"math"
	"slices"

	"boardwise/core/scene"
)

const (
	bindingGap = 5  // between an arrow's end and its shape
	stub       = 20 // an arrow runs straight for this long at each end, and keeps as far from other shapes
	detour     = 260

	bendCost    = 40
	crossCost   = 60
	overlapCost = 600
	offPortCost = 25
	// mostLines bounds the search. An arrow across more of the board than that is drawn plainly.
	mostLines = 160
)

var directions = [4]scene.Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}}

// port is a place where an arrow may meet a shape.
type port struct {
	tip, clear scene.Point
	outward    int
	cost       float64
}

func portsOf(shape *scene.Element) (ports []port) {
	box, shares := shape.Bounds(), []float64{0}
	if shape.Type == scene.Rectangle {
		shares = []float64{0, -0.25, 0.25}
	}
	for outward, d := range directions {
		for _, share := range shares {
			side := box.Center()
			side.X += d.X*box.Width/2 + math.Abs(d.Y)*share*box.Width
			side.Y += d.Y*box.Height/2 + math.Abs(d.X)*share*box.Height
			at := func(gap float64) scene.Point {
				return scene.Point{X: round(side.X + d.X*gap), Y: round(side.Y + d.Y*gap)}
			}
			ports = append(ports, port{at(bindingGap), at(stub), outward, offPortCost * 4 * math.Abs(share)})
		}
	}
	return ports
}

// maze is the lines along which an arrow may run: those through the ports and those beside each shape.
type maze struct {
	xs, ys []float64
	walls  []scene.Box
	arrows []scene.Box // segments
}

// route returns the cheapest square path that meets no shape and lies on no other arrow.
func (e *Editor) route(from, to *scene.Element, replaced string) []scene.Point {
	region := from.Bounds().Union(to.Bounds()).Grown(detour)
	starts, goals := portsOf(from), portsOf(to)
	m := maze{arrows: e.segmentsIn(region, replaced)}
	for _, p := range slices.Concat(starts, goals) {
		m.xs, m.ys = append(m.xs, p.clear.X), append(m.ys, p.clear.Y)
	}
	for _, o := range e.obstaclesIn(region, from, to) {
		m.walls = append(m.walls, o.Bounds().Grown(bindingGap+2))
		box := o.Bounds().Grown(stub)
		m.xs, m.ys = append(m.xs, round(box.X), round(box.Right())), append(m.ys, round(box.Y), round(box.Bottom()))
	}
	for _, lines := range []*[]float64{&m.xs, &m.ys} {
		slices.Sort(*lines)
		*lines = slices.Compact(*lines)
	}
	if len(m.xs) <= mostLines && len(m.ys) <= mostLines {
		if path := m.search(starts, goals); path != nil {
			return straightened(path)
		}
	}
	start, goal := starts[0], goals[len(goals)/2]
	return straightened([]scene.Point{start.tip, start.clear, {X: start.clear.X, Y: goal.clear.Y}, goal.clear, goal.tip})
}

func span(a, b scene.Point) scene.Box {
	return scene.Box{X: a.X, Y: a.Y}.Union(scene.Box{X: b.X, Y: b.Y})
}

// cost is that of one straight piece, or infinite if a shape is in the way.
func (m *maze) cost(a, b scene.Point) float64 {
	piece := span(a, b)
	if slices.ContainsFunc(m.walls, func(wall scene.Box) bool { return wall.Overlaps(piece) }) {
		return math.Inf(1)
	}
	return piece.Width + piece.Height + m.clutter(piece)
}

func (m *maze) clutter(piece scene.Box) (cost float64) {
	const apart = 6
	for _, other := range m.arrows {
		switch {
		case !other.Grown(apart).Overlaps(piece):
		case other.Width > other.Height == (piece.Width > piece.Height):
			cost += overlapCost
		default:
			cost += crossCost
		}
	}
	return cost
}

type place struct{ column, row, heading int }

type walk struct {
	place
	cost, estimate float64
	at             scene.Point
	before         *walk
	done           bool
}

type frontier []*walk

func (f frontier) Len() int           { return len(f) }
func (f frontier) Less(i, j int) bool { return f[i].cost+f[i].estimate < f[j].cost+f[j].estimate }
func (f frontier) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(w any)        { *f = append(*f, w.(*walk)) }
func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}

func (m *maze) search(starts, goals []port) []scene.Point {
	target := span(goals[0].clear, goals[0].clear)
	for _, goal := range goals {
		target = target.Union(span(goal.clear, goal.clear))
	}
	open, settled := &frontier{}, map[place]bool{}
	for _, p := range starts {
		start := place{slices.Index(m.xs, p.clear.X), slices.Index(m.ys, p.clear.Y), p.outward}
		heap.Push(open, &walk{place: start, cost: p.cost + m.clutter(span(p.tip, p.clear)), at: p.clear, before: &walk{at: p.tip}})
	}
	for open.Len() > 0 {
		w := heap.Pop(open).(*walk)
		if w.done {
			var path []scene.Point
			for ; w != nil; w = w.before {
				path = append(path, w.at)
			}
			slices.Reverse(path)
			return path
		}
		if settled[w.place] {
			continue
		}
		settled[w.place] = true
		for _, p := range goals {
			if p.clear == w.at && p.outward != w.heading {
				heap.Push(open, &walk{cost: w.cost + p.cost + turn(w.heading, (p.outward+2)%4) + m.clutter(span(p.tip, p.clear)), at: p.tip, before: w, done: true})
			}
		}
		for heading, d := range directions {
			next := place{w.column + int(d.X), w.row + int(d.Y), heading}
			if heading == (w.heading+2)%4 || next.column < 0 || next.column >= len(m.xs) || next.row < 0 || next.row >= len(m.ys) || settled[next] {
				continue
			}
			at := scene.Point{X: m.xs[next.column], Y: m.ys[next.row]}
			if cost := m.cost(w.at, at); !math.IsInf(cost, 1) {
				heap.Push(open, &walk{place: next, cost: w.cost + cost + turn(w.heading, heading), estimate: target.Distance(span(at, at)), at: at, before: w})
			}
		}
	}
	return nil
}

func turn(from, to int) float64 {
	if from == to {
		return 0
	}
	return bendCost
}

// straightened drops the points that lie along a straight run.
func straightened(path []scene.Point) []scene.Point {
	corners := []scene.Point{path[0]}
	for i := 1; i < len(path)-1; i++ {
		if before, after := corners[len(corners)-1], path[i+1]; (before.X != path[i].X || path[i].X != after.X) && (before.Y != path[i].Y || path[i].Y != after.Y) {
			corners = append(corners, path[i])
		}
	}
	return append(corners, path[len(path)-1])
}
