package recognize

import (
	"math"

	"boardwise/core/scene"
)

func distance(a, b scene.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func boxAt(p scene.Point) scene.Box { return scene.Box{X: p.X, Y: p.Y} }

func longSide(b scene.Box) float64 { return max(b.Width, b.Height) }

func sharedArea(a, b scene.Box) float64 {
	return max(0, min(a.Right(), b.Right())-max(a.X, b.X)) * max(0, min(a.Bottom(), b.Bottom())-max(a.Y, b.Y))
}

// axis lets one piece of code serve what runs across the board and what runs down it.
type axis bool

const (
	across axis = false
	down   axis = true
)

// view returns the box as it would lie if the axis ran across. It is its own inverse.
func (a axis) view(b scene.Box) scene.Box {
	if a == down {
		return scene.Box{X: b.Y, Y: b.X, Width: b.Height, Height: b.Width}
	}
	return b
}

// runsWith reports whether two boxes share most of their extent along the axis.
func (a axis) runsWith(p, q scene.Box) bool {
	p, q = a.view(p), a.view(q)
	return min(p.Right(), q.Right())-max(p.X, q.X) >= 0.8*max(p.Width, q.Width)
}

// tip is an end of a stroke, with the way that it points.
type tip struct {
	scene.Point
	dx, dy float64
}

// tipOf returns an end of a path that is not empty.
func tipOf(path []scene.Point, last bool) tip {
	i, step := 0, 1
	if last {
		i, step = len(path)-1, -1
	}
	at := path[i]
	for ; 0 <= i && i < len(path); i += step {
		if length := distance(at, path[i]); length > 2 {
			return tip{at, (at.X - path[i].X) / length, (at.Y - path[i].Y) / length}
		}
	}
	return tip{Point: at}
}

func (t tip) ahead(length float64) scene.Point {
	return scene.Point{X: t.X + t.dx*length, Y: t.Y + t.dy*length}
}

// leadOf is how far ahead of the tip a point lies. It is negative behind.
func (t tip) leadOf(p scene.Point) float64 { return (p.X-t.X)*t.dx + (p.Y-t.Y)*t.dy }

// segment is a straight piece of a connector.
type segment struct {
	owner    *connector
	from, to scene.Point
}

func (s segment) box() scene.Box { return boxAt(s.from).Union(boxAt(s.to)) }

func (s segment) nearest(p scene.Point) scene.Point {
	dx, dy := s.to.X-s.from.X, s.to.Y-s.from.Y
	along := 0.0
	if length := dx*dx + dy*dy; length > 0 {
		along = max(0, min(1, ((p.X-s.from.X)*dx+(p.Y-s.from.Y)*dy)/length))
	}
	return scene.Point{X: s.from.X + along*dx, Y: s.from.Y + along*dy}
}
