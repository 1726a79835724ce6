package knowledge

import (
	"slices"

	"boardwise/core/process"
)

// linksOf returns a compared step's links of some kinds on each side. All the elements of one node
// are given as its first, so that the sides can be matched.
func (c *comparer) linksOf(pair *Pair, kinds ...process.LinkKind) (drawn, stored []process.Link) {
	if !c.compared(pair.Board.ID) || !pair.Board.Kind.InFlow() {
		return nil, nil
	}
	for _, kind := range kinds {
		for _, link := range c.index.Out(pair.Board.ID, kind) {
			drawn = append(drawn, *link)
			if other := c.pairs[c.refs[link.To]]; other != nil {
				drawn[len(drawn)-1].To = other.Board.ID
			}
		}
	}
	for _, link := range c.out[c.refs[pair.Board.ID]] {
		if slices.Contains(kinds, drawnAs[link.Type]) {
			stored = append(stored, c.asLink(link))
		}
	}
	return drawn, stored
}

// comparePerformers gives a step one difference, with all its performers on each side. A step with a role
// that is not compared is passed over, and so is one whose lane is gone: each has a finding already.
func (c *comparer) comparePerformers() {
	unsure := func(link process.Link) bool { return !c.compared(link.To) && c.Absent[link.To] == nil }
	for _, pair := range c.Pairs {
		drawn, stored := c.linksOf(pair, process.PerformedBy)
		laneIsGone := drawn == nil && !slices.ContainsFunc(stored, func(link process.Link) bool { return c.compared(link.To) })
		unsaid := stored == nil && (pair.Board.Kind == process.Decision || pair.Graph != nil && pair.Graph.Kind == process.Decision) // as other tools leave it
		if !laneIsGone && !unsaid && !slices.ContainsFunc(slices.Concat(drawn, stored), unsure) && !slices.Equal(targetsOf(drawn), targetsOf(stored)) {
			c.differ(LinkMismatch, pair, drawn, stored)
		}
	}
}

func targetsOf(links []process.Link) (ids []string) {
	for _, link := range links {
		ids = append(ids, link.To)
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// compareDocuments gives one difference for each use of a document, or one in all if the board lacks it.
func (c *comparer) compareDocuments() {
	places := map[string]int{} // of the differences about absent documents
	for _, pair := range c.Pairs {
		drawn, stored := c.linksOf(pair, process.Reads, process.Produces, process.Modifies)
		drawnTo, storedTo := byTarget(drawn), byTarget(stored)
		for _, id := range targetsOf(slices.Concat(drawn, stored)) {
			place, met := places[id]
			switch {
			case met:
				c.Differences[place].OnlyGraph = append(c.Differences[place].OnlyGraph, storedTo[id]...)
			case c.Absent[id] != nil:
				places[id] = len(c.Differences)
				c.differ(LinkMismatch, pair, nil, storedTo[id])
			case c.compared(id) && useOf(drawnTo[id]) != useOf(storedTo[id]):
				c.differ(LinkMismatch, pair, withoutKinds(drawnTo[id], storedTo[id]), withoutKinds(storedTo[id], drawnTo[id]))
			}
		}
	}
}

func byTarget(links []process.Link) map[string][]process.Link {
	grouped := map[string][]process.Link{}
	for _, link := range links {
		grouped[link.To] = append(grouped[link.To], link)
	}
	return grouped
}

// useOf counts modifying a document the same as both reading and producing it.
func useOf(links []process.Link) (use struct{ reads, writes bool }) {
	for _, link := range links {
		use.reads, use.writes = use.reads || link.Kind != process.Produces, use.writes || link.Kind != process.Reads
	}
	return use
}

func withoutKinds(links, others []process.Link) []process.Link {
	return slices.DeleteFunc(slices.Clone(links), func(link process.Link) bool {
		return slices.ContainsFunc(others, func(other process.Link) bool { return other.Kind == link.Kind })
	})
}
