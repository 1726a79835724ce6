package soundness

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"boardwise/core/process"
)

// sample is a small process with one start, node 0, in which only decisions and gateways branch.
type sample struct {
	kinds []process.Kind
	edges [][2]int
	uses  map[int]process.LinkKind // of the one document
}

func (s *sample) add(kind process.Kind) int {
	s.kinds = append(s.kinds, kind)
	return len(s.kinds) - 1
}

func (s *sample) link(from, to int) {
	if !slices.Contains(s.edges, [2]int{from, to}) {
		s.edges = append(s.edges, [2]int{from, to})
	}
}

// at returns the edges that leave (side 0) or enter (side 1) a node.
func (s *sample) at(side, node int) (edges []int) {
	for i, e := range s.edges {
		if e[side] == node {
			edges = append(edges, i)
		}
	}
	return edges
}

func (s *sample) block(r *rand.Rand, from, depth int) int {
	shape, first := r.IntN(5), len(s.kinds)
	if depth == 0 {
		shape = 0
	}
	s.link(from, s.add([]process.Kind{process.Step, process.Event, process.Step, process.Decision, process.Gateway}[shape]))
	switch shape {
	case 0:
		return first
	case 1:
		return s.block(r, s.block(r, first, depth-1), depth-1)
	case 2:
		last, again := s.block(r, first, depth-1), s.add(process.Decision)
		s.link(last, again)
		s.link(again, first)
		return again
	}
	a, b := s.block(r, first, depth-1), s.block(r, first, depth-1)
	last := s.add([]process.Kind{process.Step, process.Gateway}[shape-3])
	s.link(a, last)
	s.link(b, last)
	return last
}

// randomSample builds a sound process and then disturbs it up to three times.
func randomSample(r *rand.Rand) *sample {
	s := &sample{kinds: []process.Kind{process.Event}, uses: map[int]process.LinkKind{}}
	s.link(s.block(r, 0, 2), s.add(process.Event))
	for range r.IntN(4) {
		node := 1 + r.IntN(len(s.kinds)-1)
		switch r.IntN(3) {
		case 0:
			s.kinds[node] = []process.Kind{process.Step, process.Gateway}[r.IntN(2)]
		case 1:
			s.link(node, 1+r.IntN(len(s.kinds)-1))
		default:
			from := s.edges[r.IntN(len(s.edges))][0]
			s.edges = slices.Delete(s.edges, s.at(0, from)[0], s.at(0, from)[0]+1)
			s.link(from, node)
		}
	}
	for n, kind := range s.kinds {
		if branches := len(s.at(0, n)) > 1; branches && kind != process.Gateway {
			s.kinds[n] = process.Decision
		} else if !branches && (kind == process.Decision || kind == process.Event && n > 0 && len(s.at(1, n)) == 0) {
			s.kinds[n] = process.Step
		}
		if s.kinds[n] == process.Step && r.IntN(2) == 0 {
			s.uses[n] = []process.LinkKind{process.Reads, process.Produces}[r.IntN(2)]
		}
	}
	return s
}

func (s *sample) process() *process.Process {
	p := &process.Process{}
	for n, kind := range s.kinds {
		p.Nodes = append(p.Nodes, process.Node{ID: fmt.Sprint(n), Kind: kind})
		if use, ok := s.uses[n]; ok {
			p.Links = append(p.Links, process.Link{Kind: use, From: fmt.Sprint(n), To: "document"})
		}
	}
	for i, e := range s.edges {
		p.Links = append(p.Links, process.Link{ID: fmt.Sprint("arrow", i), Kind: process.Flow, From: fmt.Sprint(e[0]), To: fmt.Sprint(e[1])})
	}
	return p
}

// reach marks the nodes that arrows lead to from a node, itself included.
func (s *sample) reach(from int) []bool {
	seen := make([]bool, len(s.kinds))
	seen[from] = true
	for range s.kinds {
		for _, e := range s.edges {
			seen[e[1]] = seen[e[1]] || seen[e[0]]
		}
	}
	return seen
}

// outcome has the nodes at which things happen in some run.
type outcome struct {
	stalled, doubled, early map[string]bool
	endless, cut            bool
}

// bruteForce plays every order of every move. A marking counts the tokens on each edge, and then says
// whether the document is produced.
func (s *sample) bruteForce() outcome {
	o := outcome{stalled: map[string]bool{}, doubled: map[string]bool{}, early: map[string]bool{}}
	start := make([]byte, len(s.edges)+1)
	start[s.at(0, 0)[0]] = 1
	sources, stopped := map[string][]string{string(start): nil}, []string{}
	for queue := []string{string(start)}; len(queue) > 0; queue = queue[1:] {
		moves, waiting, tokens := s.moves([]byte(queue[0]), &o)
		if tokens > 4 && len(o.doubled) > 0 {
			o.cut = true
			continue
		}
		if len(moves) == 0 {
			stopped = append(stopped, queue[0])
			for _, n := range waiting {
				o.stalled[fmt.Sprint(n)] = true
			}
		}
		for _, next := range moves {
			if _, seen := sources[next]; !seen {
				queue = append(queue, next)
			}
			sources[next] = append(sources[next], queue[0])
		}
	}
	for ; len(stopped) > 0; stopped = stopped[1:] {
		stopped = append(stopped, sources[stopped[0]]...)
		delete(sources, stopped[0])
	}
	o.endless = len(sources) > 0
	return o
}

func (s *sample) moves(marking []byte, o *outcome) (moves []string, waiting []int, tokens int) {
	for n, kind := range s.kinds {
		in, out := s.at(1, n), s.at(0, n)
		held := slices.DeleteFunc(slices.Clone(in), func(e int) bool { return marking[e] == 0 })
		if len(held) == 0 {
			continue
		}
		for _, e := range held {
			tokens += int(marking[e])
			if (marking[e] > 1 || len(held) > 1 && kind != process.Gateway) && (kind != process.Event || len(out) > 0) {
				o.doubled[fmt.Sprint(n)] = true
			}
		}
		options := [][]int{out}
		switch {
		case kind == process.Gateway && len(held) < len(in):
			waiting, options = append(waiting, n), nil
		case kind == process.Decision:
			held, options = held[:1], slices.Collect(slices.Chunk(out, 1))
		case kind != process.Gateway:
			held = held[:1]
		}
		if s.uses[n] == process.Reads && marking[len(s.edges)] == 0 {
			o.early[fmt.Sprint(n)] = true
		}
		for _, fired := range options {
			next := slices.Clone(marking)
			for _, e := range held {
				next[e]--
			}
			for _, e := range fired {
				next[e]++
			}
			if s.uses[n] == process.Produces {
				next[len(s.edges)] = 1
			}
			moves = append(moves, string(next))
		}
	}
	return moves, waiting, tokens
}

// excusable reports whether a rule may rightly pass over double runs: all are on side branches of a loop.
func (s *sample) excusable(doubled map[string]bool) bool {
	looped := false
	for n, kind := range s.kinds {
		for m, after := range s.reach(n) {
			if after && doubled[fmt.Sprint(n)] && s.kinds[m] == process.Gateway && len(s.at(1, m)) > 1 {
				return false
			}
		}
		for _, e := range s.at(0, n) {
			looped = looped || kind == process.Gateway && len(s.at(0, n)) > 1 && s.reach(s.edges[e][1])[n]
		}
	}
	return looped
}

func checkPath(t *testing.T, p *process.Process, fault Fault, start string) {
	t.Helper()
	path := fault.Path
	ok := len(path)%2 == 1 && path[0] == start && slices.ContainsFunc(fault.Nodes, func(id string) bool { return slices.Contains(path, id) })
	for i := 1; ok && i < len(path); i += 2 {
		ok = slices.Contains(p.Links, process.Link{ID: path[i], Kind: process.Flow, From: path[i-1], To: path[i+1]})
	}
	if !ok {
		t.Errorf("%v is no path from %s to %v", path, start, fault.Nodes)
	}
}

// compare checks a sample both ways, and returns what kind of case it was.
func compare(t *testing.T, s *sample) string {
	t.Helper()
	p := s.process()
	flows := FlowsOf(p)
	runs, loops, unreachable := flows.Play(), flows.EndlessLoops(), flows.Unreachable()
	reads, _ := flows.EarlyReads(p.Index())
	if reached := s.reach(0); slices.Contains(reached, false) {
		touches := slices.ContainsFunc(s.edges, func(e [2]int) bool { return !reached[e[0]] && reached[e[1]] })
		if touches && len(unreachable) == 0 {
			t.Error("an unreachable node was missed")
		}
		for _, fault := range unreachable {
			checkPath(t, p, fault, fault.Nodes[0])
			for n := range reached {
				if reached[n] && slices.Contains(fault.Nodes, fmt.Sprint(n)) {
					t.Errorf("%d is reachable", n)
				}
			}
		}
		return "unreachable"
	}
	for _, fault := range slices.Concat(runs.Deadlocks, runs.DoubleRuns, loops, reads) {
		checkPath(t, p, fault, "0")
	}
	o := s.bruteForce()
	for _, fault := range runs.DoubleRuns {
		if len(o.doubled) == 0 || !o.cut && !o.doubled[fault.Nodes[0]] {
			t.Errorf("false double run at %v", fault.Nodes)
		}
	}
	for _, fault := range runs.Deadlocks {
		if !o.cut && !o.stalled[fault.Nodes[0]] {
			t.Errorf("false deadlock at %v", fault.Nodes)
		}
	}
	switch {
	case len(unreachable)+len(runs.Unproven) > 0:
		t.Errorf("unreachable %v, unproven %v", unreachable, runs.Unproven)
	case len(loops) > 0:
		if !o.endless && !o.cut && len(o.stalled) == 0 {
			t.Error("false endless loop")
		}
		return "endless"
	case len(o.doubled) > 0:
		if len(runs.DoubleRuns) == 0 && !s.excusable(o.doubled) {
			t.Errorf("double runs at %v were missed", o.doubled)
		}
		return "double"
	case len(o.stalled) > 0 && len(runs.Deadlocks) == 0 || o.endless:
		t.Errorf("missed: %+v", o)
	case len(o.stalled) > 0:
		return "deadlock"
	}
	produced := slices.ContainsFunc(p.Links, func(l process.Link) bool { return l.Kind == process.Produces })
	if !produced {
		clear(o.early)
	}
	var early []string
	for _, fault := range reads {
		early = append(early, fault.Nodes...)
	}
	if len(early) != len(o.early) || slices.ContainsFunc(early, func(id string) bool { return !o.early[id] }) {
		t.Errorf("early reads at %v, want %v", early, o.early)
	}
	if len(early) > 0 {
		return "early"
	}
	return "sound"
}

func TestFaultsAgreeWithTheTokenGame(t *testing.T) {
	cases := map[string]int{}
	for seed := range uint64(5000) {
		s := randomSample(rand.New(rand.NewPCG(seed, 1)))
		if cases[compare(t, s)]++; t.Failed() {
			t.Fatalf("seed %d: %+v", seed, *s)
		}
	}
	t.Log(cases)
	for _, kind := range []string{"sound", "early", "deadlock", "double", "endless", "unreachable"} {
		if cases[kind] < 50 {
			t.Errorf("only %d cases are %s", cases[kind], kind)
		}
	}
}
