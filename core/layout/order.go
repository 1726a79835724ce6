package layout

import (
	"cmp"
	"slices"
)

// components splits the flow into its connected parts, each in reading order.
func (g *graph) components() [][]*item {
	var parts [][]*item
	seen := make([]bool, len(g.items))
	for _, first := range g.flow {
		var part []*item
		add := func(it *item) {
			if !seen[it.index] {
				part, seen[it.index] = append(part, it), true
			}
		}
		add(first)
		for i := 0; i < len(part); i++ {
			for _, e := range part[i].out {
				add(e.to)
			}
			for _, e := range part[i].in {
				add(e.from)
			}
		}
		if part != nil {
			slices.SortFunc(part, func(a, b *item) int { return cmp.Compare(a.index, b.index) })
			parts = append(parts, part)
		}
	}
	return parts
}

// markLoops marks the flows that close a cycle. It returns, by item, the length of the longest way on.
func (g *graph) markLoops() []int {
	const open = -1
	ahead := make([]int, len(g.items))
	var visit func(*item)
	visit = func(it *item) {
		if ahead[it.index] != 0 {
			return
		}
		ahead[it.index] = open
		longest := 0
		for _, e := range it.out {
			if ahead[e.to.index] == open {
				e.loop, it.looped, e.to.looped = true, true, true
			}
			visit(e.to)
			longest = max(longest, ahead[e.to.index])
		}
		ahead[it.index] = longest + 1
	}
	// The first node in reading order is a start even when a loop returns to it.
	if len(g.flow) > 0 {
		visit(g.flow[0])
	}
	for _, it := range g.flow {
		if len(it.in) == 0 {
			visit(it)
		}
	}
	for _, it := range g.flow {
		visit(it)
	}
	return ahead
}

// forward returns the flows that are not loops.
func forward(edges []*edge) []*edge {
	return slices.DeleteFunc(slices.Clone(edges), func(e *edge) bool { return e.loop })
}

// flowOrder lists a part so that each node follows all that lead to it. Of two branches the longer comes
// first, and so gets the straight line.
func flowOrder(part []*item, ahead []int) []*item {
	order := make([]*item, 0, len(part))
	waiting := make(map[*item]int, len(part))
	for _, it := range part {
		if waiting[it] = len(forward(it.in)); waiting[it] == 0 {
			order = append(order, it)
		}
	}
	for i := 0; i < len(order); i++ {
		next := forward(order[i].out)
		slices.SortStableFunc(next, func(a, b *edge) int { return cmp.Compare(ahead[b.to.index], ahead[a.to.index]) })
		for _, e := range next {
			if waiting[e.to]--; waiting[e.to] == 0 {
				order = append(order, e.to)
			}
		}
	}
	return order
}
