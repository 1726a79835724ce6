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

// flow is one connected flow. Nodes are numbered in reading order, after the root.
type flow struct {
	nodes   []*process.Node
	edges   []edge
	in, out [][]int // edges by node; in has none from unreachable nodes
	arrows  []int   // how many flows out each node has, repeats included
	rank    []int   // an order in which only loops lead back; none where no start leads
	waits   []bool  // whether the node needs a token on each edge in
	options [][][]int
}

// flowsOf returns the connected flows that have an arrow. An arrow drawn twice counts once.
func flowsOf(p *process.Process) []*flow {
	number := map[string]int{}
	for i, node := range p.Nodes {
		if node.Kind.InFlow() {
			number[node.ID] = i
		}
	}
	var links []process.Link
	neighbours := make([][]int, len(p.Nodes))
	for _, link := range p.Links {
		from, hasFrom := number[link.From]
		to, hasTo := number[link.To]
		if link.Kind == process.Flow && hasFrom && hasTo {
			links = append(links, link)
			neighbours[from], neighbours[to] = append(neighbours[from], to), append(neighbours[to], from)
		}
	}
	var flows []*flow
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
	drawn := map[[3]string]bool{}
	for _, link := range links {
		from, key := number[link.From], [3]string{link.From, link.To}
		if p.Nodes[from].Kind == process.Decision {
			key[2] = link.Label
		}
		if flowOf[from].arrows[place[from]]++; !drawn[key] {
			drawn[key] = true
			flowOf[from].connect(edge{place[from], place[number[link.To]], link.ID})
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
		loop := f.closedGroups(func(int) bool { return true }, f.previous, f.next)[0]
		starts = []int{loop[max(0, slices.IndexFunc(loop, func(n int) bool { return !f.isGateway(n) }))]}
	}
	for _, n := range starts {
		f.connect(edge{from: root, to: n})
	}
	f.rank, f.waits = slices.Repeat([]int{none}, len(f.nodes)), make([]bool, len(f.nodes))
	order := postorder(nil, root, make([]bool, len(f.nodes)), f.next)
	for i, n := range order {
		f.rank[n] = len(order) - 1 - i
	}
	for _, n := range order {
		f.in[n] = slices.DeleteFunc(f.in[n], func(e int) bool { return !f.reachable(f.edges[e].from) })
		f.waits[n] = f.isGateway(n) && len(f.in[n]) > 1
	}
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

func (f *flow) next(n int) []int {
	nodes := make([]int, len(f.out[n]))
	for i, e := range f.out[n] {
		nodes[i] = f.edges[e].to
	}
	return nodes
}

func (f *flow) previous(n int) []int {
	nodes := make([]int, len(f.in[n]))
	for i, e := range f.in[n] {
		nodes[i] = f.edges[e].from
	}
	return nodes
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
