// Package spatial finds the boxes near a place without looking at every box on the board.
package spatial

import (
	"math"
	"slices"

	"boardwise/core/scene"
)

const finestCell = 256

// Index is a stack of grids, each four times coarser than the last. A box goes in the finest grid
// whose cells are as large as it is, so it never spans more than four cells.
type Index[T any] struct {
	boxes  []scene.Box
	values []T
	grids  []map[cell][]int
}

type cell struct{ column, row int64 }

func cellAt(x, y float64, level int) cell {
	size := cellSize(level)
	return cell{int64(math.Floor(x / size)), int64(math.Floor(y / size))}
}

func cellSize(level int) float64 { return math.Ldexp(finestCell, 2*level) }

// Add puts a value in the index.
func (x *Index[T]) Add(box scene.Box, value T) {
	level := 0
	for cellSize(level) < max(box.Width, box.Height) {
		level++
	}
	for len(x.grids) <= level {
		x.grids = append(x.grids, map[cell][]int{})
	}
	eachCell(box, level, func(c cell) { x.grids[level][c] = append(x.grids[level][c], len(x.boxes)) })
	x.boxes, x.values = append(x.boxes, box), append(x.values, value)
}

func eachCell(box scene.Box, level int, visit func(cell)) {
	first, last := cellAt(box.X, box.Y, level), cellAt(box.Right(), box.Bottom(), level)
	for column := first.column; column <= last.column; column++ {
		for row := first.row; row <= last.row; row++ {
			visit(cell{column, row})
		}
	}
}

// Touching returns the values whose boxes touch or overlap this one, in the order they were added.
func (x *Index[T]) Touching(box scene.Box) []T {
	var found []int
	collect := func(candidates []int) {
		for _, i := range candidates {
			if b := x.boxes[i]; b.X <= box.Right() && box.X <= b.Right() && b.Y <= box.Bottom() && box.Y <= b.Bottom() {
				found = append(found, i)
			}
		}
	}
	for level, grid := range x.grids {
		if size := cellSize(level); (box.Width/size+1)*(box.Height/size+1) <= float64(len(grid)) {
			eachCell(box, level, func(c cell) { collect(grid[c]) })
			continue
		}
		for _, candidates := range grid { // fewer filled cells than the box covers
			collect(candidates)
		}
	}
	slices.Sort(found)
	found = slices.Compact(found)
	values := make([]T, len(found))
	for i, at := range found {
		values[i] = x.values[at]
	}
	return values
}

// Near returns the values whose boxes come within reach of a point.
func (x *Index[T]) Near(p scene.Point, reach float64) []T {
	return x.Touching(scene.Box{X: p.X, Y: p.Y}.Grown(reach))
}
