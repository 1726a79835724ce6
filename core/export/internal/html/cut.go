package html

import (
	"math"
	"slices"

	"boardwise/core/scene"
)

// margin is shown round a part, so that neighbouring parts overlap and an arrow can be followed.
const margin = 24

// span is a stretch along one axis.
type span struct{ from, to float64 }

// cut divides a drawing into parts of at most this size, from left to right as a process runs. It goes
// round the boxes where it can, and leaves out the parts that would show none.
func cut(boxes []scene.Box, width, height float64) (parts []scene.Box) {
	for _, column := range divide(boxes, width-2*margin, func(b scene.Box) span { return span{b.X, b.Right()} }) {
		within := slices.DeleteFunc(slices.Clone(boxes), func(b scene.Box) bool { return b.X > column.to || b.Right() < column.from })
		for _, row := range divide(within, height-2*margin, func(b scene.Box) span { return span{b.Y, b.Bottom()} }) {
			part := scene.Box{X: column.from, Y: row.from, Width: column.to - column.from, Height: row.to - row.from}
			if slices.ContainsFunc(within, func(b scene.Box) bool { return b.Area() > 0 && part.Overlaps(b) }) {
				parts = append(parts, part.Grown(margin))
			}
		}
	}
	return parts
}

// divide covers the boxes along one axis with stretches of about equal length, none longer than the limit.
func divide(boxes []scene.Box, limit float64, along func(scene.Box) span) (stretches []span) {
	spans, end := make([]span, len(boxes)), math.Inf(-1)
	for i, box := range boxes {
		spans[i] = along(box)
		end = max(end, spans[i].to)
	}
	// The count bounds the work on a drawing whose few shapes are vast.
	for from := math.Inf(-1); from < end && len(stretches) <= len(boxes); {
		first := end
		for _, s := range spans {
			if s.to > from {
				first = min(first, s.from)
			}
		}
		if first-from > limit/2 { // skip empty canvas
			from = first
		}
		to := end
		if left := end - from; left > limit {
			to = bestCut(spans, from, from+left/math.Ceil(left/limit), limit)
		}
		stretches, from = append(stretches, span{from, to}), to
	}
	return stretches
}

// bestCut goes through the fewest shapes. Of such cuts it takes the nearest to the even one, and rather
// a later than an earlier, which could cost a page.
func bestCut(spans []span, from, even, limit float64) (best float64) {
	const stride, shapeCost, earlyCost = 5, 1e5, 4
	near := slices.DeleteFunc(slices.Clone(spans), func(s span) bool { return s.to < from || s.from > from+limit })
	least := math.Inf(1)
	for length := limit; length > limit/3; length -= stride {
		at := from + length
		cost := max(at-even, earlyCost*(even-at))
		for _, s := range near {
			if s.from < at && at < s.to {
				cost += shapeCost
			}
		}
		if cost < least {
			best, least = at, cost
		}
	}
	return best
}
