package soundness

import "slices"

// found is a fault of the game, at a node.
type found struct {
	Fault
	node, split int
}

// token is the last edge of a way from the root.
type token struct {
	edge   int
	before *token
}

func (t *token) edges() (edges []int) {
	for ; t != nil; t = t.before {
		edges = append(edges, t.edge)
	}
	slices.Reverse(edges)
	return edges
}

// replay returns the tokens of a state, by place, and the one that its last move took.
func (g *game) replay(last *state) (tokens map[int]*token, taken *token) {
	var moves []*state
	for s := last; s.parent != nil; s = s.parent {
		moves = append(moves, s)
	}
	g.work.spend(10 * len(moves))
	tokens = map[int]*token{}
	for _, s := range slices.Backward(moves) {
		taken = nil
		for _, e := range g.in[s.node] {
			if taken == nil {
				taken = tokens[e]
			}
			delete(tokens, e)
		}
		for _, e := range s.fired {
			if tokens[g.place(e)] == nil {
				tokens[g.place(e)] = &token{e, taken}
			}
		}
	}
	return tokens, taken
}

// noteStall blames the first join that waits: any later one may be waiting for it.
func (g *game) noteStall(s *state) {
	join := g.edges[s.tokens[0]].to
	if *g.work <= 0 || slices.ContainsFunc(g.stalls, func(f found) bool { return f.node == join }) {
		return
	}
	tokens, _ := g.replay(s)
	missing := g.in[join][slices.IndexFunc(g.in[join], func(e int) bool { return tokens[e] == nil })]
	fault := Fault{Nodes: g.ids(join), Path: g.path(tokens[s.tokens[0]].edges()), Cause: g.nodes[g.edges[missing].from].ID}
	g.stalls = append(g.stalls, found{Fault: fault, node: join})
}

// noteClash records that the token fired along an edge has caught up with another, once for each split.
func (g *game) noteClash(s *state, e int) {
	if g.tried[e] {
		return
	}
	g.tried[e] = true
	tokens, taken := g.replay(s)
	first, second := tokens[g.place(e)].edges(), (&token{e, taken}).edges()
	if len(first) > len(second) {
		first, second = second, first
	}
	shared := 0
	for shared < len(first)-1 && first[shared] == second[shared] {
		shared++
	}
	node, split := g.edges[e].to, g.edges[first[shared]].from
	repeats := func(e int) bool { return g.edges[e].from == split }
	lap := slices.ContainsFunc(first[shared+1:], repeats) || slices.ContainsFunc(second[shared+1:], repeats)
	// A side branch that nothing waits for, such as a notice, rightly runs on each round of rework.
	if lap && !g.leadsToJoin(node) || slices.ContainsFunc(g.clashes, func(f found) bool { return f.split == split }) {
		return
	}
	fault := Fault{Nodes: g.ids(node), Path: g.path(second), Cause: g.nodes[split].ID, Lap: lap}
	g.clashes = append(g.clashes, found{fault, node, split})
}

func (g *game) leadsToJoin(node int) bool {
	g.work.spend(10 * len(g.edges))
	after := g.after(node)
	return g.waits[node] || after[node] || g.where(func(n int) bool { return after[n] && g.waits[n] }) != nil
}

// followsDoubleRun reports whether a join may only be holding the spare token of a double run in a loop.
func (g *game) followsDoubleRun(join int) bool {
	return slices.ContainsFunc(g.clashes, func(clash found) bool {
		after := g.after(clash.split)
		return after[join] && after[clash.split]
	})
}
