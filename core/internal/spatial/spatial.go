// Package spatial finds the boxes near a place without looking at every box on the board.
package spatial

import (
	"math"
	"math/bits"
	"slices"

	"boardwise/core/scene"
)

const (
	finestCell = 256
	fewBoxes   = 12 // looking at this many is sooner done than finding their cells
	// crowd is how many boxes a cell keeps. The rest of such a pile are never found, so that it cannot take quadratic time.
	crowd = 500
)

// Index is a set of grids. A box goes in the one whose cells are just as wide and as high as it needs, in
// the cell of its top left corner. Nothing is filed until it is searched for, so even a search changes the index.
type Index[T any] struct {
	values []T
	filing
}

// filing knows boxes by their numbers, in the order they were added.
type filing struct {
	boxes   []scene.Box
	grids   []grid
	buckets []bucket // the cells of all grids, hashed
	before  []int32  // for each filed box, the last of its bucket when it came
}

type bucket struct {
	last, size int32
}

type grid struct {
	cellWidth, cellHeight float64
	widest, highest       float64
	members               []int32
}

// Grow makes room for so many more values.
func (x *Index[T]) Grow(n int) {
	x.boxes, x.values = slices.Grow(x.boxes, n), slices.Grow(x.values, n)
}

// Add puts a value in the index.
func (x *Index[T]) Add(box scene.Box, value T) {
	x.boxes, x.values = append(x.boxes, box), append(x.values, value)
}

// Touching returns the values whose boxes touch or overlap this one, in the order they were added.
func (x *Index[T]) Touching(box scene.Box) []T { return x.AppendTouching(nil, box) }

// AppendTouching is Touching into a slice that the caller reuses.
func (x *Index[T]) AppendTouching(values []T, box scene.Box) []T {
	found := x.search(make([]int32, 0, 32), box)
	values = slices.Grow(values, len(found))
	for _, i := range found {
		values = append(values, x.values[i])
	}
	return values
}

// Near returns the values whose boxes come within reach of a point.
func (x *Index[T]) Near(p scene.Point, reach float64) []T {
	return x.Touching(scene.Box{X: p.X, Y: p.Y}.Grown(reach))
}

func touch(a, b *scene.Box) bool {
	return a.Y <= b.Y+b.Height && b.Y <= a.Y+a.Height && a.X <= b.X+b.Width && b.X <= a.X+a.Width
}

func (f *filing) search(found []int32, box scene.Box) []int32 {
	if len(f.boxes) <= fewBoxes {
		for i := range f.boxes {
			if touch(&f.boxes[i], &box) {
				found = append(found, int32(i))
			}
		}
		return found
	}
	f.fileNewBoxes()
	for g := range f.grids {
		found = f.searchGrid(found, g, &box)
	}
	if len(found) > 1 {
		slices.Sort(found)
		found = slices.Compact(found) // cells may share a bucket
	}
	return found
}

func (f *filing) searchGrid(found []int32, number int, box *scene.Box) []int32 {
	g := &f.grids[number]
	left, top := g.cellAt(box.X-g.widest-1, box.Y-g.highest-1)
	right, bottom := g.cellAt(box.Right(), box.Bottom())
	if (right-left+1)*(bottom-top+1) >= float64(len(g.members)) {
		for _, i := range g.members {
			if touch(&f.boxes[i], box) {
				found = append(found, i)
			}
		}
		return found
	}
	for column := left; column <= right; column++ {
		for row := top; row <= bottom; row++ {
			for b := *f.bucketOf(number, column, row); b.size > 0; b = (bucket{f.before[b.last], b.size - 1}) {
				if touch(&f.boxes[b.last], box) {
					found = append(found, b.last)
				}
			}
		}
	}
	return found
}

func (f *filing) fileNewBoxes() {
	if len(f.boxes) > len(f.buckets)/2 {
		f.grids, f.buckets = nil, make([]bucket, 2<<bits.Len(uint(len(f.boxes))))
		f.before = make([]int32, 0, len(f.buckets)/2)
	}
	for i := len(f.before); i < len(f.boxes); i++ {
		box := &f.boxes[i]
		number := f.gridFor(box)
		g := &f.grids[number]
		column, row := g.cellAt(box.X, box.Y)
		b := f.bucketOf(number, column, row)
		if f.before = append(f.before, b.last); b.size < crowd {
			b.last, b.size, g.members = int32(i), b.size+1, append(g.members, int32(i))
			g.widest, g.highest = max(g.widest, box.Width), max(g.highest, box.Height)
		}
	}
}

func (f *filing) gridFor(box *scene.Box) int {
	width, height := cellFor(box.Width), cellFor(box.Height)
	for i := range f.grids {
		if f.grids[i].cellWidth == width && f.grids[i].cellHeight == height {
			return i
		}
	}
	f.grids = append(f.grids, grid{cellWidth: width, cellHeight: height})
	return len(f.grids) - 1
}

func cellFor(length float64) float64 {
	size := float64(finestCell)
	for size < length {
		size *= 4
	}
	return size
}

func (g *grid) cellAt(x, y float64) (column, row float64) {
	return math.Floor(x / g.cellWidth), math.Floor(y / g.cellHeight)
}

func (f *filing) bucketOf(grid int, column, row float64) *bucket {
	const mixer = 0x9e3779b97f4a7c15
	hash := (uint64(int64(column))<<8 + uint64(grid)) * mixer
	hash = (hash ^ hash>>32 + uint64(int64(row))) * mixer
	return &f.buckets[hash>>32&uint64(len(f.buckets)-1)]
}
