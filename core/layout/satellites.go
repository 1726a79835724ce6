package layout

import (
	"cmp"
	"math"
	"slices"

	"boardwise/core/process"
)

const (
	reachColumns = 2 // a document further than this from a step is drawn again
	reachLanes   = 1
	shelfColumns = 5
)

// satellite is a document or a block of notes that wants a cell beside its host.
type satellite struct {
	item, host *item
	side       int // -1 if it would rather be above, 1 if below
	shared     bool
}

// placeSatellites puts documents and notes by the nodes that they belong to, and the rest on a shelf
// below the lanes.
func placeSatellites(g *graph, cells *grid) {
	var satellites []*satellite
	for _, it := range g.flow {
		if len(it.notes) > 0 {
			satellites = append(satellites, &satellite{item: it.notes[0], host: it, side: 1})
		}
	}
	satellites = append(satellites, g.documentSatellites()...)
	wanted := wantedSpans(g)
	// Cells straight above and below go first, so that no host loses its own to a neighbour's overflow.
	for _, spread := range []int{0, 1} {
		for _, s := range satellites {
			if !s.item.placed {
				s.settle(cells, wanted, spread)
			}
		}
	}
	g.shelve(cells)
	for _, it := range g.items {
		if len(it.notes) > 0 && !it.notes[0].placed {
			(&satellite{item: it.notes[0], host: it, side: 1}).settle(cells, wanted, 1)
		}
	}
}

// documentSatellites decides which steps share a drawing of a document, and adds the repeats.
func (g *graph) documentSatellites() []*satellite {
	steps := slices.Clone(g.flow)
	slices.SortStableFunc(steps, func(a, b *item) int { return cmp.Compare(a.cell.column, b.cell.column) })
	var satellites []*satellite
	latest := map[*process.Node]*satellite{}
	for _, step := range steps {
		for _, e := range step.documents {
			document := e.document()
			node := (*document).node
			s := latest[node]
			switch {
			case s != nil && s.reaches(step):
				*document = s.item
				if side := step.cell.compare(s.host.cell.row); side != 0 && !s.shared {
					s.side, s.shared = side, true
				}
				continue
			case s != nil:
				*document = g.addItem(node)
			}
			latest[node] = &satellite{item: *document, host: step, side: -1}
			satellites = append(satellites, latest[node])
		}
	}
	return satellites
}

func (s *satellite) reaches(step *item) bool {
	columns, lanes := abs(step.cell.column-s.host.cell.column), abs(step.cell.lane-s.host.cell.lane)
	return lanes <= reachLanes && columns+lanes <= reachColumns
}

// wantedSpans lists, by column, where branches and loops would like to leave or reach their nodes.
func wantedSpans(g *graph) map[int][]span {
	wanted := map[int][]span{}
	for _, e := range g.edges {
		if e.link.Kind != process.Flow {
			continue
		}
		from, to := e.from.cell, e.to.cell
		switch {
		case from.row == to.row && (e.loop || to.column > from.column+1):
			below := span{from.row, row{from.lane, from.level, 2}}
			wanted[from.column] = append(wanted[from.column], below)
			wanted[to.column] = append(wanted[to.column], below)
		case e.loop:
			wanted[to.column] = append(wanted[to.column], span{from.row, to.row})
		case len(e.from.out) > 1:
			wanted[from.column] = append(wanted[from.column], span{from.row, to.row})
		case len(e.to.in) > 1:
			wanted[to.column] = append(wanted[to.column], span{from.row, to.row})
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
	if anyHolds(wanted[at.column], at.row) {
		cost += 6
	}
	if !cells.rows[at.row] {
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
