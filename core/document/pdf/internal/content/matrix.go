package content

// matrix is a PDF transformation: x' = a·x + c·y + e, and y' = b·x + d·y + f.
type matrix struct{ a, b, c, d, e, f float64 }

var identity = matrix{a: 1, d: 1}

func matrixOf(n []float64) matrix { return matrix{n[0], n[1], n[2], n[3], n[4], n[5]} }

// then returns the transformation that applies m first and n after it.
func (m matrix) then(n matrix) matrix {
	origin := n.apply(m.e, m.f)
	return matrix{m.a*n.a + m.b*n.c, m.a*n.b + m.b*n.d, m.c*n.a + m.d*n.c, m.c*n.b + m.d*n.d, origin.x, origin.y}
}

// moved returns m with its origin at (x, y) of its own space.
func (m matrix) moved(x, y float64) matrix {
	origin := m.apply(x, y)
	m.e, m.f = origin.x, origin.y
	return m
}

type point struct{ x, y float64 }

func (m matrix) apply(x, y float64) point { return point{m.a*x + m.c*y + m.e, m.b*x + m.d*y + m.f} }

// turned returns the point as seen once text running in a direction reads from left to right.
// Directions count quarter turns clockwise from the right, with y pointing down.
func (p point) turned(direction int) point {
	for range direction {
		p = point{p.y, -p.x}
	}
	return p
}

type box struct{ low, high point }

func boxOf(p point, more ...point) box {
	b := box{p, p}
	for _, q := range more {
		b = box{point{min(b.low.x, q.x), min(b.low.y, q.y)}, point{max(b.high.x, q.x), max(b.high.y, q.y)}}
	}
	return b
}

func (b box) width() float64  { return b.high.x - b.low.x }
func (b box) height() float64 { return b.high.y - b.low.y }

func (b box) within(other box) box {
	return box{point{max(b.low.x, other.low.x), max(b.low.y, other.low.y)}, point{min(b.high.x, other.high.x), min(b.high.y, other.high.y)}}
}

func (b box) turned(direction int) box {
	return boxOf(b.low.turned(direction), b.high.turned(direction))
}
