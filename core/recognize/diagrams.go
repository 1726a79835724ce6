package recognize

import (
	"cmp"
	"math"
	"slices"

	"boardwise/core/internal/spatial"
	"boardwise/core/scene"
)

const diagramReach = 300 // an untyped shape this far from all lanes is a drawing of its own

// diagrams are the sets of lanes that adjoin, numbered from the top.
type diagrams struct {
	boxes []scene.Box
	index spatial.Index[int]
	found []int
}

func diagramsOf(lanes []*figure) *diagrams {
	lanes = slices.SortedStableFunc(slices.Values(lanes), func(a, b *figure) int {
		return cmp.Or(cmp.Compare(a.area.Y, b.area.Y), cmp.Compare(a.area.X, b.area.X))
	})
	sets := make([]*scene.Box, len(lanes)) // each at the place of its last lane
	var open []int                         // the sets that reach down far enough to grow
	for i, lane := range lanes {
		sets[i] = new(lane.area)
		reach := lane.area.Grown(laneGap + 1)
		open = slices.DeleteFunc(open, func(j int) bool {
			set := *sets[j]
			adjoins := set.Overlaps(reach) && set.Distance(lane.area) <= laneGap
			if adjoins {
				*sets[i], sets[j] = sets[i].Union(set), nil
			}
			return adjoins || set.Bottom() < reach.Y
		})
		open = append(open, i)
	}
	all := &diagrams{}
	for _, set := range sets {
		if set != nil {
			all.index.Add(*set, len(all.boxes))
			all.boxes = append(all.boxes, *set)
		}
	}
	return all
}

// nearest returns the number of a figure's diagram, or 0.
func (all *diagrams) nearest(f *figure) (number int) {
	if len(all.boxes) <= 1 && f.typed() || len(all.boxes) == 0 {
		return len(all.boxes)
	}
	gap := math.Inf(1)
	if !f.typed() {
		gap = diagramReach
	}
	for reach := diagramReach + 1.0; ; reach *= 2 {
		all.found = all.index.AppendTouching(all.found[:0], f.bounds.Grown(reach))
		for _, i := range all.found {
			if distance := all.boxes[i].Distance(f.bounds); distance < gap || distance == gap && i+1 < number {
				number, gap = i+1, distance
			}
		}
		if gap < reach {
			return number
		}
	}
}
