package bpmn

import (
	"cmp"
	"slices"
	"strconv"

	"boardwise/core/process"
	"boardwise/core/scene"
)

// groups is a disjoint-set forest.
type groups []int

func (g groups) root(i int) int {
	for g[i] != i {
		g[i] = g[g[i]]
		i = g[i]
	}
	return i
}

func (g groups) join(a, b int) {
	a, b = g.root(a), g.root(b)
	g[max(a, b)] = min(a, b)
}

// formPools makes a pool of each diagram. No flow may leave its pool and no pool should cover
// another, so diagrams that are joined or that overlap share one.
func (m *model) formPools(name string) {
	groupOf := m.joinDiagrams()
	byGroup := map[int]*pool{}
	poolOf := func(group int) *pool {
		if byGroup[group] == nil {
			byGroup[group] = &pool{}
			m.pools = append(m.pools, byGroup[group])
		}
		return byGroup[group]
	}
	for _, l := range m.lanes {
		p := poolOf(groupOf(m.board.Shapes[l.role.ID].Diagram, nil))
		p.lanes, p.box = append(p.lanes, l), union(p.box, l.box)
	}
	for _, s := range m.shapes {
		p := poolOf(groupOf(s.diagram, s))
		if p.shapes = append(p.shapes, s); s.needsPool() {
			p.box = union(p.box, s.drawn)
		}
	}
	m.mergeOverlaps()
	for i, p := range m.pools {
		number := strconv.Itoa(i + 1)
		p.id, p.processID, p.name = "Participant_"+number, "Process_"+number, name
		if len(m.pools) > 1 {
			p.name += " (" + number + ")"
		}
		for _, s := range p.shapes {
			s.pool = p
		}
	}
	for _, e := range m.edges {
		e.from.pool.edges = append(e.from.pool.edges, e)
	}
}

// joinDiagrams returns a function that tells the group of a diagram, or of a shape in it.
// All that is joined to no lane is group 0.
func (m *model) joinDiagrams() func(diagram int, s *shape) int {
	diagrams := 1
	for _, drawn := range m.board.Shapes {
		diagrams = max(diagrams, drawn.Diagram+1)
	}
	g, member := make(groups, diagrams+len(m.shapes)), make(map[*shape]int, len(m.shapes))
	for i := range g {
		g[i] = i
	}
	for i, s := range m.shapes {
		if member[s] = diagrams + i; s.diagram != 0 && (s.inFlow() || len(s.edges) == 0 || s.is(process.Document) && !s.needsPool()) {
			g.join(s.diagram, member[s])
		}
	}
	for _, e := range m.edges {
		g.join(member[e.from], member[e.to])
	}
	return func(diagram int, s *shape) int {
		if s != nil {
			diagram = member[s]
		}
		if root := g.root(diagram); root < diagrams {
			return root
		}
		return 0
	}
}

// needsPool is false for what may stay outside: annotations, and documents that no step uses.
func (s *shape) needsPool() bool {
	used := func(e *edge) bool { return e.from.inFlow() || e.to.inFlow() }
	return s.inFlow() || s.is(process.Document) && slices.ContainsFunc(s.edges, used)
}

func (p *pool) isDrawn() bool { return p.box != scene.Box{} }

func (m *model) mergeOverlaps() {
	var apart []*pool
	for _, p := range m.pools {
		for {
			i := slices.IndexFunc(apart, func(q *pool) bool { return !p.isDrawn() || !q.isDrawn() || p.box.Overlaps(q.box) })
			if i < 0 {
				break
			}
			q := apart[i]
			q.box, q.lanes, q.shapes = union(q.box, p.box), append(q.lanes, p.lanes...), append(q.shapes, p.shapes...)
			p, apart = q, slices.Delete(apart, i, i+1)
		}
		apart = append(apart, p)
	}
	slices.SortStableFunc(apart, func(p, q *pool) int { return cmp.Compare(p.box.Y, q.box.Y) })
	m.pools = apart
}
