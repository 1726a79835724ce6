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
	extra   [2]float64 // room before and after that: in a gutter for arrow labels, elsewhere for notes
	tracked bool       // arrows run along it
	border  bool       // a row of no height between lanes, which arrows may only cross

	start, middle, end float64
}

type lattice struct {
	lines   [2][]line         // by axis: lines[xAxis] are the upright ones, from the left
	shapes  [2][][]int        // by axis and by the line that runs along it: where its shapes are, in order
	traffic map[vertex][2]int // arrows through a vertex, by the axis that they run along
	ports   map[port]portUse
	borders []int // the line at the top of each lane, and at the bottom of the last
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
	l := &lattice{traffic: make(map[vertex][2]int, 4*len(g.edges))}
	l.ports = make(map[port]portUse, 2*len(g.edges))
	l.lines = [2][]line{make([]line, 2*columns+1), make([]line, 2*len(number)+1)}
	l.shapes = [2][][]int{make([][]int, len(l.lines[yAxis])), make([][]int, len(l.lines[xAxis]))}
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
			for axis, along := range l.shapes {
				along[it.at[1-axis]] = append(along[it.at[1-axis]], it.at[axis])
			}
		}
	}
	for _, shapes := range slices.Concat(l.shapes[:]...) {
		slices.Sort(shapes)
	}
	return l
}

// shapeOn reports whether a shape lies on a segment, other than at its start. The end counts if it is a bend.
func (l *lattice) shapeOn(from, to vertex, bend bool) bool {
	axis, direction := heading(from, to)
	first, last := from[axis]+direction, to[axis]
	if !bend {
		if first == last {
			return false
		}
		last -= direction
	}
	shapes := l.shapes[axis][to[1-axis]]
	i, _ := slices.BinarySearch(shapes, min(first, last))
	return i < len(shapes) && shapes[i] <= max(first, last)
}

// horizon is how many steps from each end of a segment its traffic is counted, so that a very long
// arrow takes no longer to route than a long one.
const horizon = 32

// advance returns the next vertex of a segment at which traffic is counted.
func advance(at, from, to vertex) vertex {
	axis, direction := heading(from, to)
	at[axis] += direction
	if abs(at[axis]-from[axis]) > horizon && abs(to[axis]-at[axis]) > horizon {
		at[axis] = to[axis] - direction*horizon
	}
	return at
}

// heading returns the axis that a segment runs along, and its direction: -1 or 1, or 0 if it has no length.
func heading(from, to vertex) (axis, direction int) {
	if from[xAxis] == to[xAxis] {
		axis = yAxis
	}
	return axis, max(-1, min(1, to[axis]-from[axis]))
}
