package layout

import (
	"math"

	"boardwise/core/scene"
)

const (
	noteGap        = 8
	noteAsideWidth = 140 // of notes that lie beside an arrow
	noteAsideGap   = 14  // from that arrow, clear of its head
	noteOverhang   = 12  // how far notes may always reach into a gutter
)

// arrangeNotes stacks each shape's notes against it, relative to its centre. They take no cell, so the
// top and bottom stay open to arrows: notes lie on a side that has none, or else to the right of them.
func arrangeNotes(g *graph, l *lattice) {
	reach := map[port]float64{} // how far right of the middle the arrows at a top or bottom go
	use := func(p port, s *segment) {
		if before, used := reach[p]; !used || s.offset > before {
			reach[p] = s.offset
		}
	}
	for _, e := range g.edges {
		start, end := portsOf(e.route)
		use(start, e.segments[0])
		use(end, e.segments[len(e.segments)-1])
	}
	for _, it := range g.items {
		if len(it.notes) == 0 {
			continue
		}
		right, below := reach[port{it.at, yAxis, 1}]
		_, above := reach[port{it.at, yAxis, -1}]
		block := g.stackNotes(it, below && above)
		block.X, block.Y = -block.Width/2, it.box.Height/2+noteGap
		if below && above {
			block.X = right + noteAsideGap
		} else if below {
			block.Y = -block.Bottom()
		}
		for _, note := range it.notes {
			note.box.X, note.box.Y = block.X, note.box.Y+block.Y
		}
		l.makeRoom(xAxis, it.at[xAxis], -block.X, block.Right())
		l.makeRoom(yAxis, it.at[yAxis], -block.Y, block.Bottom())
	}
}

// stackNotes puts a shape's notes one under another from y = 0, and returns their joint size.
func (g *graph) stackNotes(it *item, aside bool) scene.Box {
	block := scene.Box{Height: -noteGap}
	for _, note := range it.notes {
		if aside {
			text := note.label.Original
			word := math.Ceil(g.measure.longestWord(text, noteSize))
			note.box, note.label = g.measure.note(text, min(max(noteAsideWidth, word), noteWidth))
		}
		note.box.Y = block.Height + noteGap
		block.Width, block.Height = max(block.Width, note.box.Width), note.box.Bottom()
	}
	return block
}

// makeRoom widens a row or column for what reaches so far before and after its middle.
func (l *lattice) makeRoom(axis, index int, before, after float64) {
	ln := &l.lines[axis][index]
	for side, reach := range []float64{before, after} {
		overhang := float64(noteOverhang)
		if gutter := l.lines[axis][index+2*side-1]; axis == xAxis && side == 1 && !gutter.tracked && gutter.extra == [2]float64{} {
			overhang = columnGap - 2*noteOverhang
		}
		ln.extra[side] = max(ln.extra[side], math.Ceil(reach-ln.half-overhang))
	}
}

// position centres a shape in its cell, and brings its notes along.
func (it *item) position(l *lattice) {
	middle := scene.Point{X: l.lines[xAxis][it.at[xAxis]].middle, Y: l.lines[yAxis][it.at[yAxis]].middle}
	centre(&it.box, middle)
	for _, note := range it.notes {
		note.box.X, note.box.Y = note.box.X+middle.X, note.box.Y+middle.Y
	}
}
