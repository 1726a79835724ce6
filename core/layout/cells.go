package layout

import (
	"cmp"
	"slices"
)

// row names a row before it is known which rows are used. A lane has a level for each line of flow that
// runs in it side by side; documents take the tiers above (negative) and below a level.
type row struct{ lane, level, tier int }

func (r row) compare(other row) int {
	return cmp.Or(cmp.Compare(r.lane, other.lane), cmp.Compare(r.level, other.level), cmp.Compare(r.tier, other.tier))
}

type cell struct {
	row
	column int
}

// span is the stretch of a column strictly between two rows.
type span struct{ from, to row }

func (s span) holds(r row) bool { return s.from.compare(r)*s.to.compare(r) < 0 }

// grid records which cells are taken.
type grid struct {
	taken   map[cell]bool
	rows    map[row]bool
	stacks  map[int][]row  // by column: the rows of its shapes
	kept    map[int][]span // by column: what is kept clear for straight arrows
	columns int
}

func newGrid() *grid {
	return &grid{taken: map[cell]bool{}, rows: map[row]bool{}, stacks: map[int][]row{}, kept: map[int][]span{}}
}

func (g *grid) put(it *item, at cell) {
	it.cell, it.placed = at, true
	g.taken[at], g.rows[at.row] = true, true
	g.stacks[at.column] = append(g.stacks[at.column], at.row)
	g.columns = max(g.columns, at.column+1)
}

func (g *grid) free(at cell) bool {
	return at.column >= 0 && !g.taken[at] && !anyHolds(g.kept[at.column], at.row)
}

func anyHolds(spans []span, r row) bool {
	return slices.ContainsFunc(spans, func(s span) bool { return s.holds(r) })
}

// clear reports whether a straight arrow could run along a span, meeting no shape and no other arrow.
func (g *grid) clear(column int, s span) bool {
	return !slices.ContainsFunc(g.stacks[column], s.holds) &&
		!slices.ContainsFunc(g.kept[column], func(other span) bool {
			return s.holds(other.from) || s.holds(other.to) || other.holds(s.from) || other.holds(s.to)
		})
}
