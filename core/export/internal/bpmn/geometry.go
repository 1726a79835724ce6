package bpmn

import (
	"math"

	"boardwise/core/scene"
)

// union takes the zero box for no box at all.
func union(a, b scene.Box) scene.Box {
	switch (scene.Box{}) {
	case a:
		return b
	case b:
		return a
	default:
		return a.Union(b)
	}
}

func centred(at scene.Point, width, height float64) scene.Box {
	return scene.Box{X: at.X - width/2, Y: at.Y - height/2, Width: width, Height: height}
}

func span(a, b scene.Point) scene.Box {
	return scene.Box{X: min(a.X, b.X), Y: min(a.Y, b.Y), Width: math.Abs(a.X - b.X), Height: math.Abs(a.Y - b.Y)}
}

func distance(a, b scene.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func gap(box scene.Box, p scene.Point) float64 { return box.Distance(span(p, p)) }

// between returns the point that lies this part of the way from a to b.
func between(a, b scene.Point, part float64) scene.Point {
	return scene.Point{X: a.X + (b.X-a.X)*part, Y: a.Y + (b.Y-a.Y)*part}
}

// beside returns a box of some size that lies next to another, on a side such as {1, 0} for the right.
func beside(box scene.Box, side scene.Point, air, width, height float64) scene.Box {
	at := box.Center()
	at.X += side.X * ((box.Width+width)/2 + air)
	at.Y += side.Y * ((box.Height+height)/2 + air)
	return centred(at, width, height)
}

var right, left, below, above = scene.Point{X: 1}, scene.Point{X: -1}, scene.Point{Y: 1}, scene.Point{Y: -1}

func (m *model) take(box scene.Box) { m.taken.Add(box, &box) }

// takePath takes a slanting stretch in pieces, as the box round it would be mostly empty.
func (m *model) takePath(points []scene.Point) {
	const pieceWidth, mostPieces = 8, 32
	for i := 1; i < len(points); i++ {
		whole := span(points[i-1], points[i])
		pieces := min(math.Floor(min(whole.Width, whole.Height)/pieceWidth)+1, mostPieces)
		for n := 0.0; n < pieces; n++ {
			m.take(span(between(points[i-1], points[i], n/pieces), between(points[i-1], points[i], (n+1)/pieces)))
		}
	}
}

// clutter measures how much of what is drawn lies in a box, apart from one shape.
func (m *model) clutter(box scene.Box, except *shape) (area float64) {
	const lineWidth = 4
	for _, other := range m.taken.Touching(box) {
		if (except == nil || other != &except.box) && box.Distance(*other) == 0 {
			width := min(box.Right(), other.Right()) - max(box.X, other.X)
			height := min(box.Bottom(), other.Bottom()) - max(box.Y, other.Y)
			area += (width + lineWidth) * (height + lineWidth)
		}
	}
	return area
}

// clearest returns the first of the choices that cost least.
func clearest[T any](choices []T, cost func(T) float64) (best T) {
	least := math.Inf(1)
	for _, choice := range choices {
		if c := cost(choice); c < least {
			best, least = choice, c
		}
		if least == 0 {
			break
		}
	}
	return best
}
