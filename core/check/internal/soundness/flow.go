package soundness

import (
	"slices"

	"boardwise/core/process"
)

const (
	root = 0 // the node before a flow's starts
	none = -1
)

type edge struct {
	from, to int
	arrow    string
}

// arrow is a flow link, with the places of its ends in the process.
type arrow struct {
	*process.Link
	from, to int
}

// flow is one connected flow. Nodes are numbered in reading order, after the root.
type flow struct {
	nodes   []*process.Node
	edges   []edge
	in, out [][]int // edges by node; in has none from unreachable nodes
	arrows  []int   // how many flows out each node has, repeats included
	rank    []int   // an order in which only loops lead back; none where no start leads
	waits   []bool  // whether the node needs a token on each edge in
	order   []int   // the reachable nodes, by rank
	options [][][]int

	targets, sources [][]int // the nodes at the far ends of out and in
}

// Flows are the connected flows of a process that have an arrow.
type Flows []*flow

// FlowsOf finds them. An arrow drawn twice counts once.
func FlowsOf(p *process.Process) (flows Flows) {
	number := make(map[string]int, len(p.Nodes))
	for i := range p.Nodes {
		if node := &p.Nodes[i]; node.Kind.InFlow() {
			number[node.ID] = i
		}
	}
	arrows, neighbours := make([]arrow, 0, len(p.Nodes)), make([][]int, len(p.Nodes))
	for i := range p.Links {
		link := &p.Links[i]
		if link.Kind != process.Flow {
			continue
		}
		from, hasFrom := number[link.From]
		if to, hasTo := number[link.To]; hasFrom && hasTo {
			arrows = append(arrows, arrow{link, from, to})
			neighbours[from], neighbours[to] = append(neighbours[from], to), append(neighbours[to], from)
		}
	}
	flowOf, place, seen := make([]*flow, len(p.Nodes)), make([]int, len(p.Nodes)), make([]bool, len(p.Nodes))
	for i := range p.Nodes {
		if seen[i] || len(neighbours[i]) == 0 {
			continue
		}
		f := &flow{nodes: []*process.Node{{}}}
		for _, member := range slices.Sorted(slices.Values(postorder(nil, i, seen, func(n int) []int { return neighbours[n] }))) {
			flowOf[member], place[member], f.nodes = f, len(f.nodes), append(f.nodes, &p.Nodes[member])
		}
		f.in, f.out, f.arrows = make([][]int, len(f.nodes)), make([][]int, len(f.nodes)), make([]int, len(f.nodes))
		flows = append(flows, f)
	}
	type route struct {
		from, to  int
		condition string
	}
	drawn := make(map[route]bool, len(arrows))
	for _, a := range arrows {
		f, key := flowOf[a.from], route{from: a.from, to: a.to}
		if p.Nodes[a.from].Kind == process.Decision {
			key.condition = a.Label
		}
		if f.arrows[place[a.from]]++; !drawn[key] {
			drawn[key] = true
			f.connect(edge{place[a.from], place[a.to], a.ID})
		}
	}
	for _, f := range flows {
		f.start()
	}
	return flows
}

func (f *flow) connect(e edge) {
	f.out[e.from], f.in[e.to] = append(f.out[e.from], len(f.edges)), append(f.in[e.to], len(f.edges))
	f.edges = append(f.edges, e)
}

func (f *flow) start() {
	starts := f.where(func(n int) bool { return len(f.in[n]) == 0 && f.nodes[n].Kind == process.Event })
	if starts == nil {
		starts = f.where(func(n int) bool { return len(f.in[n]) == 0 })
	}
	if starts == nil {
		f.targets, f.sources = f.farEnds(f.out), f.farEnds(f.in)
		loop := f.closedGroups(func(int) bool { return true }, f.previous, f.next)[0]
		starts = []int{loop[max(0, slices.IndexFunc(loop, func(n int) bool { return !f.isGateway(n) }))]}
	}
	for _, n := range starts {
		f.connect(edge{from: root, to: n})
	}
	f.targets = f.farEnds(f.out)
	f.rank, f.waits = slices.Repeat([]int{none}, len(f.nodes)), make([]bool, len(f.nodes))
	f.order = postorder(make([]int, 0, len(f.nodes)), root, make([]bool, len(f.nodes)), f.next)
	slices.Reverse(f.order)
	for i, n := range f.order {
		f.rank[n] = i
	}
	for _, n := range f.order {
		f.in[n] = slices.DeleteFunc(f.in[n], func(e int) bool { return !f.reachable(f.edges[e].from) })
		f.waits[n] = f.isGateway(n) && len(f.in[n]) > 1
	}
	f.sources = f.farEnds(f.in)
}

func (f *flow) reachable(n int) bool   { return f.rank[n] != none }
func (f *flow) isGateway(n int) bool   { return f.nodes[n].Kind == process.Gateway }
func (f *flow) lacksBranch(n int) bool { return f.nodes[n].Kind == process.Decision && f.arrows[n] < 2 }
func (f *flow) hasGateway() bool       { return f.where(f.isGateway) != nil }
func (f *flow) firstStart() string     { return f.nodes[f.next(root)[0]].ID }

func (f *flow) where(keep func(int) bool) (nodes []int) {
	for n := root + 1; n < len(f.nodes); n++ {
		if keep(n) {
			nodes = append(nodes, n)
		}
	}
	return nodes
}

func (f *flow) next(n int) []int     { return f.targets[n] }
func (f *flow) previous(n int) []int { return f.sources[n] }

// farEnds turns each node's edges into the nodes at their other ends.
func (f *flow) farEnds(edgesOf [][]int) [][]int {
	ends, all := make([][]int, len(edgesOf)), make([]int, 0, len(f.edges))
	for n, edges := range edgesOf {
		for _, e := range edges {
			all = append(all, f.edges[e].from+f.edges[e].to-n)
		}
		ends[n] = all[len(all)-len(edges):]
	}
	return ends
}

// after marks the nodes that one or more arrows lead to from n.
func (f *flow) after(n int) []bool {
	seen := make([]bool, len(f.nodes))
	for _, next := range f.next(n) {
		postorder(nil, next, seen, f.next)
	}
	return seen
}

func postorder(order []int, n int, seen []bool, next func(int) []int) []int {
	if seen[n] {
		return order
	}
	seen[n] = true
	for _, m := range next(n) {
		order = postorder(order, m, seen, next)
	}
	return append(order, n)
}

// closedGroups returns the strongly connected groups of the kept nodes from which next leads to no other
// kept node, all in reading order. back is the reverse of next.
func (f *flow) closedGroups(keep func(int) bool, next, back func(int) []int) (groups [][]int) {
	kept, seen := f.where(keep), slices.Repeat([]bool{true}, len(f.nodes))
	for _, n := range kept {
		seen[n] = false
	}
	grouped := slices.Clone(seen)
	var order []int
	for _, n := range kept {
		order = postorder(order, n, seen, back)
	}
	earlier := make([]bool, len(f.nodes))
	for _, n := range slices.Backward(order) {
		group := postorder(nil, n, grouped, next)
		leaves := slices.ContainsFunc(group, func(m int) bool {
			return slices.ContainsFunc(next(m), func(to int) bool { return earlier[to] })
		})
		for _, m := range group {
			earlier[m] = true
		}
		if slices.Sort(group); len(group) > 0 && !leaves {
			groups = append(groups, group)
		}
	}
	slices.SortFunc(groups, func(a, b []int) int { return a[0] - b[0] })
	return groups
}

func (f *flow) ids(nodes ...int) []string {
	ids := make([]string, len(nodes))
	for i, n := range nodes {
		ids[i] = f.nodes[n].ID
	}
	return ids
}

// path names the nodes and arrows along consecutive edges.
func (f *flow) path(edges []int) (ids []string) {
	for i, number := range edges {
		e := f.edges[number]
		if i == 0 && e.from != root {
			ids = append(ids, f.nodes[e.from].ID)
		}
		if e.arrow != "" {
			ids = append(ids, e.arrow)
		}
		ids = append(ids, f.nodes[e.to].ID)
	}
	return ids
}

// route returns the edges of a shortest way from a node to any goal, or nil.
func (f *flow) route(from int, goal func(int) bool) []int {
	via := map[int]int{}
	for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
		for _, e := range f.out[queue[0]] {
			to := f.edges[e].to
			if goal(to) {
				return f.retrace(e, from, func(n int) int { return via[n] })
			}
			if _, seen := via[to]; !seen {
				via[to], queue = e, append(queue, to)
			}
		}
	}
	return nil
}

// retrace returns the edges from a node up to the last one, given the edge by which each node was entered.
func (f *flow) retrace(last, from int, via func(int) int) []int {
	edges := []int{last}
	for f.edges[last].from != from {
		last = via(f.edges[last].from)
		edges = append(edges, last)
	}
	slices.Reverse(edges)
	return edges
}
