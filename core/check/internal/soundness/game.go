package soundness

import (
	"cmp"
	"encoding/binary"
	"slices"

	"boardwise/core/process"
)

// game explores where tokens can be. No node can take a token away from another, so the order of moves
// matters only when a token may catch up with one that is ahead. Otherwise one node moves in each state,
// and parallel branches add their states instead of multiplying them.
type game struct {
	*flow
	work    *budget
	spread  *spread
	swallow []bool // nodes where a token is lost through a fault that another rule reports
	seen    map[string]bool
	pending []*state
	tried   map[int]bool // the edges by which a token has caught up with another

	stalls, clashes []found
}

type state struct {
	tokens []int // places, ordered by the rank of their nodes
	lost   bool  // a token was swallowed
	parent *state
	node   int   // what ran to get here
	fired  []int // along these edges
}

// stateCost is the work charged for keeping a state, which bounds memory.
const stateCost = 200

func play(f *flow, work *budget) *game {
	g := &game{flow: f, work: work}
	if !work.spend(10 * len(f.edges)) {
		return g
	}
	g.spread, g.swallow, g.seen, g.tried = newSpread(f), make([]bool, len(f.nodes)), map[string]bool{}, map[int]bool{}
	for _, n := range slices.Concat(f.traps()...) {
		g.swallow[n] = true
	}
	for _, n := range f.where(func(n int) bool { return f.lacksBranch(n) && len(f.out[n]) == 0 }) {
		g.swallow[n] = true
	}
	g.move(&state{}, root)
	for len(g.pending) > 0 && *work > 0 {
		s := g.pending[len(g.pending)-1]
		g.pending = g.pending[:len(g.pending)-1]
		movers := g.movers(s)
		for _, n := range movers {
			g.move(s, n)
		}
		if len(movers) == 0 && len(s.tokens) > 0 && !s.lost {
			g.noteStall(s)
		}
	}
	byNode := func(a, b found) int { return a.node - b.node }
	slices.SortStableFunc(g.stalls, byNode)
	slices.SortStableFunc(g.clashes, byNode)
	return g
}

// place is where a token on this edge waits, named by an edge. Only a join keeps its edges apart.
func (g *game) place(e int) int {
	if to := g.edges[e].to; !g.waits[to] {
		return g.in[to][0]
	}
	return e
}

// absorbs reports whether a node is an end event, which any number of branches may share.
func (g *game) absorbs(n int) bool {
	return len(g.out[n]) == 0 && !g.waits[n] && g.nodes[n].Kind == process.Event
}

// movers returns one node that can run with no token behind it or, failing that, all that can run.
func (g *game) movers(s *state) (ready []int) {
	for i := 0; i < len(s.tokens) && *g.work > 0; {
		n, first := g.edges[s.tokens[i]].to, i
		for i < len(s.tokens) && g.edges[s.tokens[i]].to == n {
			i++
		}
		if g.waits[n] && i-first < len(g.in[n]) {
			continue
		}
		if i-first == len(s.tokens) || !g.pursued(s, n) {
			return []int{n}
		}
		ready = append(ready, n)
	}
	return ready
}

// pursued reports whether another token may reach a node while that node stands still. Tokens first
// catch up at a merge or just after a split, so no other node needs the search.
func (g *game) pursued(s *state, node int) bool {
	if from := g.edges[g.in[node][0]].from; len(g.in[node]) == 1 && len(g.out[from]) == 1 && !g.waits[from] {
		return false
	}
	g.spread.reset()
	for _, e := range s.tokens {
		if g.edges[e].to != node {
			g.spread.fill(e)
		}
	}
	g.spread.run(func(n int) bool { return n == node || g.swallow[n] })
	g.work.spend(len(g.spread.reached))
	return g.spread.arrived[node] > 0
}

// move runs a node in each way that it can. Tokens that meet go on as one, so a fault does not echo.
func (g *game) move(from *state, node int) {
	for _, fired := range g.options[node] {
		if !g.work.spend(stateCost + 4*(len(from.tokens)+len(fired))) {
			return
		}
		s := &state{lost: from.lost, parent: from, node: node, fired: fired}
		s.tokens = slices.DeleteFunc(slices.Clone(from.tokens), func(e int) bool { return g.edges[e].to == node })
		for _, e := range fired {
			at, taken := slices.BinarySearchFunc(s.tokens, g.place(e), func(a, b int) int {
				return cmp.Or(g.rank[g.edges[a].to]-g.rank[g.edges[b].to], a-b)
			})
			switch to := g.edges[e].to; {
			case g.swallow[to]:
				s.lost = true
			case taken:
				g.noteClash(s, e)
			case !g.absorbs(to):
				s.tokens = slices.Insert(s.tokens, at, g.place(e))
			}
		}
		if key := s.key(); !g.seen[key] {
			g.seen[key], g.pending = true, append(g.pending, s)
		}
	}
}

func (s *state) key() string {
	key := make([]byte, 1, 1+2*len(s.tokens))
	if s.lost {
		key[0] = 1
	}
	for _, e := range s.tokens {
		key = binary.AppendUvarint(key, uint64(e))
	}
	return string(key)
}
