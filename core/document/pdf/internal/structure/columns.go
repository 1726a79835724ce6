package structure

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// flow is lines that are read from top to bottom: a page, or one column of it.
type flow struct {
	page  *sheet
	lines []line
	shift float64 // from the first column to this one
	right float64 // where lines wrap
}

// columns cuts a flow into those of its columns and of the full-width text between them.
func columns(f flow, depth int) []flow {
	if len(f.lines) == 0 {
		return nil
	}
	if depth < 0 {
		return []flow{f}
	}
	for _, x := range columnStarts(f.lines) {
		var flows []flow
		done := 0
		for start := 0; start < len(f.lines); start++ {
			end := start
			for end < len(f.lines) && !f.lines[end].crosses(x) {
				end++
			}
			if left, right, length := firstColumns(f.lines[start:end], x); length > 0 {
				from, to := extent(left)
				_, far := extent(right)
				flows = append(flows, columns(flow{f.page, f.lines[done:start], f.shift, f.right}, depth-1)...)
				flows = append(flows, columns(flow{f.page, left, f.shift, to}, depth-1)...)
				flows = append(flows, columns(flow{f.page, right, f.shift + x - from, max(far, x+to-from)}, depth-1)...)
				done = start + length
			}
			start = end
		}
		if flows != nil {
			return append(flows, columns(flow{f.page, f.lines[done:], f.shift, f.right}, depth-1)...)
		}
	}
	return []flow{f}
}

func extent(lines []line) (left, right float64) {
	left, right = math.Inf(1), math.Inf(-1)
	for i := range lines {
		left, right = min(left, lines[i].left), max(right, lines[i].right)
	}
	return left, right
}

// columnStarts lists, from the left, the places well inside the text where lines most often start afresh.
func columnStarts(lines []line) []float64 {
	left, right := extent(lines)
	counts := map[float64]int{}
	for i := range lines {
		words := lines[i].words
		for k := range words {
			x := words[k].Left
			if (k == 0 || x-words[k-1].Right > 0.8*lines[i].size) && x > left+(right-left)*0.22 && x < right-(right-left)*0.15 {
				counts[math.Round(x)]++
			}
		}
	}
	maps.DeleteFunc(counts, func(_ float64, count int) bool { return count < 2 })
	starts := slices.SortedFunc(maps.Keys(counts), func(a, b float64) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	starts = starts[:min(len(starts), 6)]
	slices.Sort(starts)
	return starts
}

// crosses reports whether the line runs through the gutter before x.
func (l *line) crosses(x float64) bool {
	from, to := x-0.7*min(l.size, 11), x-1.5
	if l.table != nil {
		return l.left < from-6 && l.right > x
	}
	for i := range l.words {
		if l.words[i].Left < to && l.words[i].Right > from {
			return true
		}
	}
	return false
}

// firstColumns splits a band, or else its part above where the left side is painted again.
func firstColumns(band []line, x float64) (left, right []line, length int) {
	first := math.MaxInt
	for i := range band {
		for _, w := range band[i].words {
			if sideOf(w.Left, x) == 1 {
				first = min(first, w.order)
			}
		}
	}
	// The first row of a table is painted in the same order, but is seldom so tall.
	const tall = 7
	end := slices.IndexFunc(band, func(l line) bool { return l.table == nil && sideOf(l.left, x) == 0 && l.words[0].order > first })
	if end >= tall {
		if left, right, length = sideBySide(band[:end], x); len(left) >= tall {
			return left, right, length
		}
	}
	return sideBySide(band, x)
}

// sideBySide splits a band at x if it is set in columns, and says how many of its lines are.
func sideBySide(band []line, x float64) (left, right []line, length int) {
	if len(band) < 3 {
		return nil, nil, 0
	}
	// What is painted after the last column and lies below it is full-width text again.
	last := -1
	for i := range band {
		for _, w := range band[i].words {
			if w.Left >= x-1.5 {
				last, length = max(last, w.order), i+1
			}
		}
	}
	for length < len(band) && (band[length].table != nil || band[length].words[0].order < last ||
		length > 0 && band[length].baseline-band[length-1].baseline < 1.5*band[length].size) {
		length++
	}
	var words [2][]word
	var sides [2][]line
	for _, l := range band[:length] {
		if l.table != nil {
			side := sideOf(l.right, x+1.5)
			sides[side] = append(sides[side], l)
		}
		for _, w := range l.words {
			side := sideOf(w.Left, x)
			words[side] = append(words[side], w)
		}
	}
	inTurn := paintedInTurn(words[0], words[1])
	for side := range sides {
		sides[side] = append(sides[side], gather(words[side])...)
		sortLines(sides[side])
	}
	left, right = sides[0], sides[1]
	if len(left) < 3 || len(right) < 2 {
		return nil, nil, 0
	}
	from, to := extent(left)
	wide := to-from > 9*left[len(left)/2].size && to-from > (x-from)*0.6
	if !wide || !inTurn && (!prose(left) || !prose(right) || rowsAlign(left, right)) {
		return nil, nil, 0
	}
	return left, right, length
}

func sideOf(place, x float64) int {
	if place < x-1.5 {
		return 0
	}
	return 1
}

// paintedInTurn tells columns, painted one after the other, from a table, painted row by row.
func paintedInTurn(left, right []word) bool {
	if len(left) == 0 || len(right) == 0 {
		return false
	}
	first := slices.MinFunc(right, func(a, b word) int { return a.order - b.order }).order
	late := 0
	for i := range left {
		if left[i].order > first {
			late++
		}
	}
	return late*20 <= len(left)
}

// prose is true of lines that mostly run into each other, with no gaps in them.
func prose(lines []line) bool {
	running := 0
	for i := 1; i < len(lines); i++ {
		if lines[i-1].runsInto(&lines[i]) && len(lines[i].pieces(1.5)) == 1 {
			running++
		}
	}
	return running >= 4 && running*2 > len(lines)
}

// rowsAlign is true where every fresh start on the left has one beside it, as in a table.
func rowsAlign(left, right []line) bool {
	starts, k := 0, 1
	for i := 1; i < len(left); i++ {
		if left[i].lower() {
			continue
		}
		for k < len(right) && right[k].baseline < left[i].baseline-1 {
			k++
		}
		if k == len(right) || right[k].baseline > left[i].baseline+1 || right[k].lower() {
			return false
		}
		starts++
	}
	return starts > 0
}
