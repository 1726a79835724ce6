package layout

import (
	"slices"

	"boardwise/core/process"
)

// placer gives the nodes of the flow their cells.
type placer struct {
	*grid
	latest   map[row]*item // the node last put on each level
	vertical map[*item]int // how many of a node's top and bottom a straight hand-off has taken
}

// placeFlow puts the connected parts of the flow one after another, in reading order.
func placeFlow(g *graph) *grid {
	p := placer{newGrid(), map[row]*item{}, map[*item]int{}}
	ahead := g.markLoops()
	for _, part := range g.components() {
		start, order := p.columns, flowOrder(part, ahead)
		for _, it := range order {
			p.place(it, start)
			p.latest[it.cell.row] = it
		}
		for _, it := range order[1:] {
			p.pullRight(it)
		}
	}
	return p.grid
}

func (p *placer) place(it *item, column int) {
	before := forward(it.in)
	if len(before) == 1 && (p.handOff(before[0].from, it) || p.dropBranch(before[0].from, it)) {
		return
	}
	for _, e := range before {
		column = max(column, e.from.cell.column+1)
	}
	var inLine *item // the highest predecessor that a level arrow can come from
	for _, e := range before {
		from := e.from
		if from.cell.lane == it.cell.lane && p.latest[from.cell.row] == from && p.free(cell{from.cell.row, column}) &&
			(inLine == nil || from.cell.level < inLine.cell.level) {
			inLine = from
		}
	}
	if inLine == nil {
		p.put(it, p.openCell(it, column))
		return
	}
	for between := inLine.cell.column + 1; between < column; between++ {
		p.taken[cell{inLine.cell.row, between}] = true
	}
	p.put(it, cell{inLine.cell.row, column})
}

// openCell finds the highest level in a node's lane that no other line of flow is using at a column.
func (p *placer) openCell(it *item, column int) cell {
	at := cell{row{lane: it.cell.lane}, column}
	// A straight hand-off may pass through the whole lane, so that no level would do.
	for anyHolds(p.kept[at.column], row{lane: at.lane, level: len(p.rows)}) {
		at.column++
	}
	for !p.free(at) || p.continues(p.latest[at.row], it) {
		at.level++
	}
	return at
}

// continues reports whether a node still waits for a successor in its own lane, other than this one.
func (p *placer) continues(last, other *item) bool {
	return last != nil && slices.ContainsFunc(last.out, func(e *edge) bool {
		return !e.to.placed && e.to != other && e.to.cell.lane == last.cell.lane
	})
}

// handOff puts a node straight above or below its only predecessor, if that reads well.
func (p *placer) handOff(from, to *item) bool {
	parallel := from.node.Kind != process.Decision && len(from.out) > 1
	if from.cell.lane == to.cell.lane || parallel || blocksFork(from, to) ||
		!p.hasSpareSide(from) || !p.hasSpareSide(to) || sharesDocument(from, to) {
		return false
	}
	at := p.openCell(to, from.cell.column)
	return at.level == 0 && p.putUpright(from, to, at)
}

// dropBranch puts a decision's second branch in its lane straight below it, once the first has gone right.
func (p *placer) dropBranch(from, to *item) bool {
	if from.node.Kind != process.Decision || len(from.out) != 2 || from.cell.lane != to.cell.lane || !p.hasSpareSide(to) ||
		!slices.ContainsFunc(from.out, func(e *edge) bool { return !e.loop && e.to.placed && e.to.cell.row == from.cell.row }) {
		return false
	}
	at := from.cell
	at.level++
	last := p.latest[at.row]
	return p.free(at) && (last == nil || last.cell.column < at.column && len(forward(last.out)) == 0) && p.putUpright(from, to, at)
}

// putUpright puts a node in a cell that a straight arrow reaches from above or below, if the way is clear.
func (p *placer) putUpright(from, to *item, at cell) bool {
	way := span{from.cell.row, at.row}
	if at.column != from.cell.column || !p.clear(at.column, way) {
		return false
	}
	p.put(to, at)
	p.kept[at.column] = append(p.kept[at.column], way)
	p.vertical[from]++
	p.vertical[to]++
	return true
}

// blocksFork reports whether a hand-off would take the side that a join before it, or a branch after it, needs.
func blocksFork(from, to *item) bool {
	down := to.cell.lane - from.cell.lane
	joins := func(e *edge) bool { return (e.from.cell.lane-from.cell.lane)*down > 0 }
	branches := func(e *edge) bool { return (e.to.cell.lane-to.cell.lane)*down < 0 }
	return len(from.in) > 1 && slices.ContainsFunc(from.in, joins) || len(to.out) > 1 && slices.ContainsFunc(to.out, branches)
}

// hasSpareSide reports whether a node's documents, branches and loops leave its top or bottom unused.
func (p *placer) hasSpareSide(it *item) bool {
	needed := p.vertical[it] + len(it.documents)
	if len(it.out) > 2 {
		needed++
	}
	if it.looped {
		needed++
	}
	return needed < 2
}

// pullRight moves a second start along its level, up to the first node that it leads to.
func (p *placer) pullRight(it *item) {
	if len(forward(it.in)) > 0 {
		return
	}
	limit := p.columns
	for _, e := range forward(it.out) {
		limit = min(limit, e.to.cell.column)
	}
	for column := limit - 1; column > it.cell.column; column-- {
		if at := (cell{it.cell.row, column}); p.free(at) {
			delete(p.taken, it.cell)
			p.put(it, at)
			return
		}
	}
}
