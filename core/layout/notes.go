package layout

import "boardwise/core/scene"

const noteGap = 8

// extent is the size of what fills an item's cell: its shape, or the block of notes that it heads.
func (it *item) extent() (width, height float64) {
	if it.owner == nil {
		return it.box.Width, it.box.Height
	}
	for _, note := range it.owner.notes {
		width, height = max(width, note.box.Width), height+note.box.Height+noteGap
	}
	return width, height - noteGap
}

// gutterToOwner returns the vertex between a block of notes and the shape right above or below it.
func (it *item) gutterToOwner() (vertex, bool) {
	if it.owner == nil || !it.placed {
		return vertex{}, false
	}
	at, owner := it.at, it.owner.at
	return vertex{at[xAxis], (at[yAxis] + owner[yAxis]) / 2}, at[xAxis] == owner[xAxis] && abs(at[yAxis]-owner[yAxis]) == 2
}

// hugs reports whether a block of notes can move up to its shape, because no arrow passes between them.
func (it *item) hugs(l *lattice) bool {
	gutter, beside := it.gutterToOwner()
	return beside && l.traffic[gutter] == [2]int{}
}

// position centres a shape in its cell. A block of notes keeps to the side of what it is about.
func (it *item) position(l *lattice) {
	column, row := l.lines[xAxis][it.at[xAxis]], l.lines[yAxis][it.at[yAxis]]
	if it.owner == nil {
		centre(&it.box, scene.Point{X: column.middle, Y: row.middle})
		return
	}
	below, above := row.start, row.end
	if it.hugs(l) {
		middle, reach := l.lines[yAxis][it.owner.at[yAxis]].middle, it.owner.box.Height/2+noteGap
		below, above = middle+reach, middle-reach
	}
	width, height := it.extent()
	y := below
	if it.at[yAxis] < it.owner.at[yAxis] {
		y = above - height
	}
	for _, note := range it.owner.notes {
		note.box.X, note.box.Y = column.middle-width/2, y
		y += note.box.Height + noteGap
	}
}
