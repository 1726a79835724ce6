package layout

import (
	"math"

	"boardwise/core/process"
)

const (
	shelfColumns  = 5
	bypassColumns = 8 // how far documents make way for an arrow that passes along their row
)

// satellite is a document that wants a cell beside its host.
type satellite struct {
	item, host *item
	side       int  // -1 if it would rather be above, 1 if below
	lean       int  // -1 if it is read, and so would rather come before its step than after; else 1
	shared     bool // that side faces the next step to use it
	paired     bool // the host has another, so both its sides will be taken whichever this one chooses
}

// placeSatellites puts documents by their steps, and what belongs to none on a shelf
// below the lanes.
func placeSatellites(g *graph, cells *grid) {
	wanted := wantedSpans(g, cells)
	// Cells straight above and below go first, so that no host loses its own to a neighbour's overflow.
	var overflow []*satellite
	place := func(s *satellite) {
		if s.settle(cells, wanted, 0); !s.item.placed {
			overflow = append(overflow, s)
		}
	}
	g.placeDocuments(cells, wanted, place)
	for _, s := range overflow {
		s.settle(cells, wanted, 1)
	}
	g.shelve(cells)
}

// wantedSpans lists, by column, where branches and loops would like to leave or reach their nodes.
func wantedSpans(g *graph, cells *grid) map[int][]span {
	wanted := map[int][]span{}
	for _, e := range g.edges {
		if e.link.Kind != process.Flow {
			continue
		}
		from, to := e.from.cell, e.to.cell
		switch {
		case from.row == to.row && (e.loop || to.column > from.column+1):
			// It passes below, unless a straight arrow is in the way there.
			way := span{from.row, row{from.lane, from.level, 2}}
			if below := (row{from.lane, from.level, 1}); anyHolds(cells.kept[from.column], below) || anyHolds(cells.kept[to.column], below) {
				way.to.tier = -2
			}
			first, last := min(from.column, to.column), max(from.column, to.column)
			for column := first; column < min(last, first+bypassColumns); column++ {
				wanted[column] = append(wanted[column], way)
			}
			wanted[last] = append(wanted[last], way)
		case e.loop:
			wanted[to.column] = append(wanted[to.column], span{from.row, to.row})
		default:
			if len(e.from.out) > 1 {
				wanted[from.column] = append(wanted[from.column], span{from.row, to.row})
			}
			if len(e.to.in) > 1 {
				wanted[to.column] = append(wanted[to.column], span{from.row, to.row})
			}
		}
	}
	return wanted
}

// settle takes the best free cell in the nearest tier that has one, at most spread columns from the host.
// With no spread it tries only the first tier, and may stay unplaced.
func (s *satellite) settle(cells *grid, wanted map[int][]span, spread int) {
	for distance := 1; !s.item.placed && (distance == 1 || spread > 0); distance++ {
		best, least := cell{}, math.MaxInt
		for _, side := range []int{s.side, -s.side} {
			for shift := -spread; shift <= spread; shift++ {
				at := s.host.cell
				at.tier += side * distance
				at.column += shift
				if at.tier == 0 || !cells.free(at) {
					continue
				}
				if cost := s.cost(at, cells, wanted); cost < least {
					best, least = at, cost
				}
			}
		}
		if least < math.MaxInt {
			cells.put(s.item, best)
		}
		if distance > len(cells.rows) {
			spread++ // straight arrows have shut it in
		}
	}
}

func (s *satellite) cost(at cell, cells *grid, wanted map[int][]span) int {
	cost := 8 * abs(at.column-s.host.cell.column)
	if (at.column-s.host.cell.column)*s.lean < 0 {
		cost += 7
	}
	choosy := !s.paired || at.column != s.host.cell.column
	if choosy && anyHolds(wanted[at.column], at.row) {
		cost += 6
	}
	if choosy && !cells.rows[at.row] {
		cost += 2
	}
	if (at.tier-s.host.cell.tier)*s.side < 0 {
		cost++
		if s.shared {
			cost += 4
		}
	}
	return cost
}

// shelve puts what belongs to no step below the lanes, where it suggests no performer.
func (g *graph) shelve(cells *grid) {
	count, width := 0, max(cells.columns, shelfColumns)
	for _, it := range g.items {
		if it.placed || it.owner != nil {
			continue
		}
		cells.put(it, cell{row{lane: len(g.lanes), level: count / width}, count % width})
		count++
	}
}

func abs(n int) int { return max(n, -n) }
