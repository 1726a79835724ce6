package content

import "math"

const (
	thickestRule = 3.0 // a filled bar thicker than this is an area
	shortestRule = 3.0
	maxRules     = 20_000 // more than this is a drawing, not a table
)

type rule struct {
	box
	edge bool
}

// path is the figure being built. Curves only move the pen: they rule no table.
type path struct {
	parts []part
	clips bool
}

type part struct {
	points []point
	curved []int // the points that a curve leads to
}

// pathOperator reports whether the operator was one of those for paths.
func (p *painter) pathOperator(operator []byte, n []float64) bool {
	switch string(operator) {
	case "m":
		p.path.parts = append(p.path.parts, part{})
		p.lineTo(n, false)
	case "l":
		p.lineTo(n, false)
	case "c", "v", "y":
		p.lineTo(n, true)
	case "h":
		p.path.close()
	case "re":
		if len(n) == 4 {
			t, x, y, right, top := p.transform, n[0], n[1], n[0]+n[2], n[1]+n[3]
			p.path.parts = append(p.path.parts, part{points: []point{t.apply(x, y), t.apply(right, y), t.apply(right, top), t.apply(x, top), t.apply(x, y)}})
		}
	case "W", "W*":
		p.path.clips = true
	case "s", "b", "b*":
		p.path.close()
		p.endPath(p.stroke)
	case "S", "B", "B*":
		p.endPath(p.stroke)
	case "f", "F", "f*":
		p.endPath(p.fill)
	case "n":
		p.endPath(nil)
	default:
		return false
	}
	return true
}

func (p *painter) lineTo(n []float64, curved bool) {
	if len(n) < 2 || len(p.path.parts) == 0 {
		return
	}
	last := &p.path.parts[len(p.path.parts)-1]
	if curved {
		last.curved = append(last.curved, len(last.points))
	}
	last.points = append(last.points, p.transform.apply(n[len(n)-2], n[len(n)-1]))
}

func (p *path) close() {
	if len(p.parts) > 0 {
		if last := &p.parts[len(p.parts)-1]; len(last.points) > 0 {
			last.points = append(last.points, last.points[0])
		}
	}
}

func (p *painter) endPath(paint func(part)) {
	var all []point
	for _, piece := range p.path.parts {
		if paint != nil && len(piece.points) > 1 && !p.noteDot(piece) {
			paint(piece)
		}
		if p.path.clips {
			all = append(all, piece.points...)
		}
	}
	if len(all) > 0 {
		p.clip = p.clip.within(boxOf(all[0], all...))
	}
	p.path = path{parts: p.path.parts[:0]}
}

// noteDot remembers a small disc, ring or square: browsers draw their bullets as shapes.
func (p *painter) noteDot(piece part) bool {
	const smallest, largest = 1.8, 7
	b := boxOf(piece.points[0], piece.points...)
	if p.dot = nil; b.width() >= smallest && b.width() <= largest && math.Abs(b.width()-b.height()) < b.width()/5 {
		p.dot = &box{b.low, b.high}
	}
	return p.dot != nil
}

func (p *painter) stroke(piece part) {
	for i := 1; i < len(piece.points); i++ {
		if len(piece.curved) > 0 && piece.curved[0] <= i {
			piece.curved = piece.curved[1:]
			continue
		}
		if line := boxOf(piece.points[i-1], piece.points[i]); min(line.width(), line.height()) < 1 {
			p.addRule(line, false)
		}
	}
}

func (p *painter) fill(piece part) {
	const mostCorners = 9
	if p.whiteFill || len(piece.points) > mostCorners || len(piece.curved) > 0 {
		return
	}
	b := boxOf(piece.points[0], piece.points...)
	switch middle := (point{(b.low.x + b.high.x) / 2, (b.low.y + b.high.y) / 2}); {
	case b.height() <= thickestRule && b.width() > b.height():
		p.addRule(box{point{b.low.x, middle.y}, point{b.high.x, middle.y}}, false)
	case b.width() <= thickestRule:
		p.addRule(box{point{middle.x, b.low.y}, point{middle.x, b.high.y}}, false)
	default:
		for _, corner := range []point{{b.low.x, b.high.y}, {b.high.x, b.low.y}} {
			p.addRule(boxOf(b.low, corner), true)
			p.addRule(boxOf(b.high, corner), true)
		}
	}
}

func (p *painter) addRule(line box, edge bool) {
	const slack = 1
	line = line.within(box{point{p.clip.low.x - slack, p.clip.low.y - slack}, point{p.clip.high.x + slack, p.clip.high.y + slack}})
	if min(line.width(), line.height()) >= 0 && math.Hypot(line.width(), line.height()) >= shortestRule && len(p.rules) < maxRules {
		p.rules = append(p.rules, rule{line, edge})
	}
}
