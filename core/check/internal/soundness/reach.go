package soundness

import (
	"slices"

	"boardwise/core/process"
)

// EndlessLoops returns the loops that a run cannot leave, but for those where a decision lacks a branch.
// A flow with no end at all has one at most.
func (flows Flows) EndlessLoops() (faults []Fault) {
	for _, f := range flows {
		traps := slices.DeleteFunc(f.traps(), func(trap []int) bool { return slices.ContainsFunc(trap, f.lacksBranch) })
		if len(traps) > 1 && f.where(func(n int) bool { return len(f.out[n]) == 0 }) == nil {
			traps = [][]int{slices.Concat(traps...)}
		}
		for _, trap := range traps {
			inside := make(map[int]bool, len(trap))
			for _, n := range trap {
				inside[n] = true
			}
			way := f.route(root, func(n int) bool { return inside[n] })
			entry := f.edges[way[len(way)-1]].to
			way = append(way, f.route(entry, func(n int) bool { return n == entry })...)
			faults = append(faults, Fault{Nodes: f.ids(trap...), Path: f.path(way)})
		}
	}
	return faults
}

// traps returns the loops in which a token stays for ever. A gateway that sends one branch to an end
// and another round again is no way out.
func (f *flow) traps() [][]int {
	needs := make([]int, len(f.nodes)) // how many more of the node's edges out must lead to an end
	var ending []int
	for _, n := range f.where(f.reachable) {
		if needs[n] = len(f.out[n]); needs[n] == 0 {
			ending = append(ending, n)
		} else if !f.isGateway(n) {
			needs[n] = 1
		}
	}
	for ; len(ending) > 0; ending = ending[1:] {
		for _, n := range f.previous(ending[0]) {
			if needs[n]--; needs[n] == 0 {
				ending = append(ending, n)
			}
		}
	}
	return f.closedGroups(func(n int) bool { return needs[n] > 0 }, f.next, f.previous)
}

// Unreachable returns the parts of flows that no start leads to, each with its head first. It passes
// over a flow where a decision lacks a branch, which is likely to be the missing way in.
func (flows Flows) Unreachable() (faults []Fault) {
	for _, f := range flows {
		if !slices.Contains(f.rank, none) || slices.ContainsFunc(f.where(f.reachable), f.lacksBranch) {
			continue
		}
		seen := make([]bool, len(f.nodes))
		for n := range seen {
			seen[n] = f.reachable(n)
		}
		for _, heads := range f.closedGroups(func(n int) bool { return !f.reachable(n) }, f.previous, f.next) {
			head := heads[0]
			part := postorder(nil, head, seen, f.next)
			slices.Reverse(part)
			way := f.route(head, f.reachable)
			if way == nil {
				way = f.out[head][:1]
			}
			faults = append(faults, Fault{Nodes: f.ids(part...), Path: f.path(way), Cause: f.likelyBefore(head)})
		}
	}
	return faults
}

// likelyBefore is the nearest reachable step or decision that is read before a node, else a start.
func (f *flow) likelyBefore(node int) string {
	for n := node - 1; n > root; n-- {
		if kind := f.nodes[n].Kind; f.reachable(n) && (kind == process.Step || kind == process.Decision) {
			return f.nodes[n].ID
		}
	}
	return f.firstStart()
}

// spread finds how far tokens could get if every choice went every way. Its slices are reused.
type spread struct {
	*flow
	via, arrived []int // by node: the edge that let it run, or none; how many of its edges in have a token
	filled       []bool
	reached      []int // the edges that are filled
	ready        []int
}

func newSpread(f *flow) *spread {
	via := slices.Repeat([]int{none}, len(f.nodes))
	return &spread{flow: f, via: via, arrived: make([]int, len(f.nodes)), filled: make([]bool, len(f.edges))}
}

func (s *spread) reset() {
	for _, e := range s.reached {
		to := s.edges[e].to
		s.filled[e], s.via[to], s.arrived[to] = false, none, 0
	}
	s.reached, s.ready = s.reached[:0], s.ready[:0]
}

func (s *spread) fill(e int) {
	if to := s.edges[e].to; !s.filled[e] {
		s.filled[e], s.reached = true, append(s.reached, e)
		if s.arrived[to]++; s.via[to] == none && (!s.waits[to] || s.arrived[to] == len(s.in[to])) {
			s.via[to], s.ready = e, append(s.ready, to)
		}
	}
}

// run lets every node run that can and is not held. It leaves those reached in ready, nearest first.
func (s *spread) run(held func(int) bool) {
	for i := 0; i < len(s.ready); i++ {
		if n := s.ready[i]; !held(n) {
			for _, e := range s.out[n] {
				s.fill(e)
			}
		}
	}
}
