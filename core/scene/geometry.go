package scene

import "math"

// Point is a place on the canvas.
type Point struct{ X, Y float64 }

// Box is an upright rectangle on the canvas.
type Box struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
}

// Right is the x of the box's right edge.
func (b Box) Right() float64 { return b.X + b.Width }

// Bottom is the y of the box's lower edge.
func (b Box) Bottom() float64 { return b.Y + b.Height }

// Center is the middle of the box.
func (b Box) Center() Point { return Point{b.X + b.Width/2, b.Y + b.Height/2} }

// Area is the box's width times its height.
func (b Box) Area() float64 { return b.Width * b.Height }

// Holds reports whether the point is inside the box or on its edge.
func (b Box) Holds(p Point) bool {
	return b.X <= p.X && p.X <= b.Right() && b.Y <= p.Y && p.Y <= b.Bottom()
}

// Grown returns the box with a margin added on every side.
func (b Box) Grown(margin float64) Box {
	return Box{b.X - margin, b.Y - margin, b.Width + 2*margin, b.Height + 2*margin}
}

// Overlaps reports whether the boxes share more than an edge.
func (b Box) Overlaps(other Box) bool {
	return b.X < other.Right() && other.X < b.Right() && b.Y < other.Bottom() && other.Y < b.Bottom()
}

// Union returns the smallest box that holds both.
func (b Box) Union(other Box) Box {
	x, y := lesser(b.X, other.X), lesser(b.Y, other.Y)
	return Box{x, y, greater(b.Right(), other.Right()) - x, greater(b.Bottom(), other.Bottom()) - y}
}

// lesser and greater are inlined. In WebAssembly, min and max of floats are calls.
func lesser(a, b float64) float64 {
	if b < a {
		return b
	}
	return a
}

func greater(a, b float64) float64 { return -lesser(-a, -b) }

// Distance is the gap between the boxes, or 0 if they touch.
func (b Box) Distance(other Box) float64 {
	return math.Hypot(max(0, b.X-other.Right(), other.X-b.Right()), max(0, b.Y-other.Bottom(), other.Y-b.Bottom()))
}
