package soundness

import (
	"slices"

	"boardwise/core/process"
)

// findOptions lists, for each node, the sets of edges that it may fire.
func (f *flow) findOptions(work *budget) {
	f.options = make([][][]int, len(f.nodes))
	hasJoin := slices.Contains(f.waits, true)
	for n, out := range f.out {
		switch {
		case len(out) < 2 || f.isGateway(n):
			f.options[n] = [][]int{out}
		case hasJoin && f.reachable(n) && f.nodes[n].Kind != process.Decision:
			f.options[n] = f.groupBranches(out, work)
		default:
			f.options[n] = slices.Collect(slices.Chunk(out, 1))
		}
	}
}

// groupBranches puts each branch with those that it meets at a join.
func (f *flow) groupBranches(branches []int, work *budget) (groups [][]int) {
	feeds := make([]map[int][]int, len(branches))
	for i, e := range branches {
		feeds[i] = f.joinsFed(e, work)
	}
	grouped := make([]bool, len(branches))
	for first := range branches {
		if grouped[first] {
			continue
		}
		members, group := []int{first}, []int{branches[first]}
		for i := 0; i < len(branches) && work.spend(len(members)*(1+len(feeds[i]))); i++ {
			if !slices.ContainsFunc(members, func(member int) bool { return !meet(feeds[member], feeds[i]) }) {
				members, group, grouped[i] = append(members, i), append(group, branches[i]), true
			}
		}
		groups = append(groups, group)
	}
	return groups
}

// joinsFed returns, by join, the edges into it that a branch leads to without looping back. It leaves
// out a join whose edges the branch feeds all by itself.
func (f *flow) joinsFed(branch int, work *budget) map[int][]int {
	fed, seen := map[int][]int{}, make([]bool, len(f.nodes))
	for queue := []int{branch}; len(queue) > 0 && work.spend(1); queue = queue[1:] {
		e := f.edges[queue[0]]
		if f.rank[e.to] <= f.rank[e.from] {
			continue
		}
		if f.waits[e.to] {
			if fed[e.to] = append(fed[e.to], queue[0]); len(fed[e.to]) == len(f.in[e.to]) {
				delete(fed, e.to)
			}
		}
		if !seen[e.to] {
			seen[e.to], queue = true, append(queue, f.out[e.to]...)
		}
	}
	return fed
}

// meet reports whether two branches each bring some join a token that the other cannot.
func meet(a, b map[int][]int) bool {
	adds := func(own, other []int) bool {
		return slices.ContainsFunc(own, func(e int) bool { return !slices.Contains(other, e) })
	}
	for join, edges := range a {
		if adds(edges, b[join]) && adds(b[join], edges) {
			return true
		}
	}
	return false
}
