package layout

import (
	"maps"
	"slices"
)

// The axes, as indexes into a vertex.
const (
	xAxis = 0
	yAxis = 1
)

// vertex is a crossing of the lattice. Odd lines run through the middle of columns and rows, even lines
// through the gutters between them.
type vertex [2]int

// line is a column, a row or a gutter.
type line struct {
	half    float64    // how far its shapes and tracks reach from its middle
	labels  [2]float64 // a gutter's room for arrow labels, before and after its tracks
	tracked bool       // arrows run along it
	border  bool       // a row of no height between lanes, which arrows may only cross

	start, middle, end float64
}

type lattice struct {
	lines   [2][]line // by axis: lines[xAxis] are the upright ones, from the left
	shapes  map[vertex]bool
	traffic map[vertex][2]int // arrows through a vertex, by the axis that they run along
	borders []int             // the line at the top of each lane, and at the bottom of the last
}

// newLattice numbers the rows that are in use, and gives each item its vertex.
func newLattice(g *graph) *lattice {
	const borderLevel = -1
	number, columns := map[row]int{}, 0
	for lane := range len(g.lanes) + 1 {
		number[row{lane: lane, level: borderLevel}] = 0
	}
	for _, it := range g.items {
		if it.placed {
			number[it.cell.row], columns = 0, max(columns, it.cell.column+1)
		}
	}
	l := &lattice{shapes: make(map[vertex]bool, len(g.items)), traffic: make(map[vertex][2]int, 4*len(g.edges))}
	l.lines = [2][]line{make([]line, 2*columns+1), make([]line, 2*len(number)+1)}
	for i, r := range slices.SortedFunc(maps.Keys(number), row.compare) {
		number[r] = 2*i + 1
		if r.level == borderLevel {
			l.lines[yAxis][2*i+1].border = true
			l.borders = append(l.borders, 2*i+1)
		}
	}
	for _, it := range g.items {
		if it.placed {
			it.at = vertex{2*it.cell.column + 1, number[it.cell.row]}
			l.shapes[it.at] = true
		}
	}
	return l
}

// heading returns the axis that a segment runs along, and its direction: -1 or 1, or 0 if it has no length.
func heading(from, to vertex) (axis, direction int) {
	if from[xAxis] == to[xAxis] {
		axis = yAxis
	}
	return axis, max(-1, min(1, to[axis]-from[axis]))
}
