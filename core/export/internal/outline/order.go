package outline

import (
	"cmp"
	"slices"

	"boardwise/core/process"
)

// flowOrder puts every node after those that lead to it, loops aside. A branch is told whole before
// the next, and the shorter first, so that an exception stays beside its decision.
func (o *Outline) flowOrder() (order []*process.Node) {
	remaining, place, waiting := o.findLoops(), map[string]int{}, map[string]int{}
	for i := range o.Links {
		if link := &o.Links[i]; link.Kind == process.Flow && !o.loops[link] {
			waiting[link.To]++
		}
	}
	var stack, isolated []*process.Node
	for i := range o.Nodes {
		node := &o.Nodes[i]
		switch place[node.ID] = i; {
		case !node.Kind.InFlow() || waiting[node.ID] > 0:
		case len(o.Out(node.ID, process.Flow)) == 0:
			isolated = append(isolated, node)
		default:
			stack = append(stack, node)
		}
	}
	slices.Reverse(stack)
	for len(stack) > 0 {
		node := stack[len(stack)-1]
		stack, order = stack[:len(stack)-1], append(order, node)
		told := len(stack)
		for _, link := range o.Out(node.ID, process.Flow) {
			if o.loops[link] {
				continue
			}
			if waiting[link.To]--; waiting[link.To] == 0 {
				stack = append(stack, o.Node(link.To))
			}
		}
		slices.SortFunc(stack[told:], func(a, b *process.Node) int {
			return cmp.Or(cmp.Compare(remaining[b.ID], remaining[a.ID]), cmp.Compare(place[b.ID], place[a.ID]))
		})
	}
	return append(order, isolated...)
}

// findLoops marks the arrows that lead back, and returns the length of the longest way on from each node.
func (o *Outline) findLoops() (remaining map[string]int) {
	const underWay = -1
	remaining = map[string]int{}
	var visit func(id string)
	visit = func(id string) {
		if remaining[id] != 0 {
			return
		}
		remaining[id] = underWay
		longest := 0
		for _, link := range o.Out(id, process.Flow) {
			if remaining[link.To] == underWay {
				o.loops[link] = true
				continue
			}
			visit(link.To)
			longest = max(longest, remaining[link.To])
		}
		remaining[id] = longest + 1
	}
	for _, node := range o.Nodes {
		if len(o.In(node.ID, process.Flow)) == 0 {
			visit(node.ID)
		}
	}
	for _, node := range o.Nodes { // a ring with no way in starts where it is first drawn
		visit(node.ID)
	}
	return remaining
}
