package soundness

import (
	"slices"

	"boardwise/core/process"
)

// EarlyReads returns, for each document that a flow produces, the steps of that flow that may read it
// first. unproven has a start of each flow with too many documents to check.
func EarlyReads(p *process.Process) (faults []Fault, unproven []string) {
	index, work := p.Index(), 5*fullBudget
	for _, f := range flowsOf(p) {
		documents, uses := f.documentUses(index)
		s := newSpread(f)
		for _, document := range documents {
			readers, producers := uses[document].only(reading), uses[document].only(producing)
			if readers == nil || producers == nil {
				continue
			}
			if !work.spend(len(f.edges)) {
				unproven = append(unproven, f.firstStart())
				break
			}
			s.reset()
			s.ready = append(s.ready, root)
			s.run(func(n int) bool { _, produces := slices.BinarySearch(producers, n); return produces })
			early := slices.DeleteFunc(readers, func(n int) bool { return s.via[n] == none })
			if len(early) > 0 {
				way := f.retrace(s.via[early[0]], root, func(n int) int { return s.via[n] })
				faults = append(faults, Fault{Nodes: f.ids(early...), Path: f.path(way), Cause: f.nodes[producers[0]].ID, Document: document})
			}
		}
	}
	return faults, unproven
}

// The ways to use a document. A step that does both only revises it.
const (
	reading = 1 << iota
	producing
)

// usage says how each node uses one document.
type usage map[int]int

func (u usage) only(way int) (nodes []int) {
	for n, used := range u {
		if used == way {
			nodes = append(nodes, n)
		}
	}
	slices.Sort(nodes)
	return nodes
}

func (f *flow) documentUses(index *process.Index) (documents []string, uses map[string]usage) {
	uses = map[string]usage{}
	note := func(n int, kind process.LinkKind, way int) {
		for _, link := range index.Out(f.nodes[n].ID, kind) {
			if uses[link.To] == nil {
				uses[link.To], documents = usage{}, append(documents, link.To)
			}
			uses[link.To][n] |= way
		}
	}
	for _, n := range f.where(f.reachable) {
		note(n, process.Reads, reading)
		note(n, process.Produces, producing)
		note(n, process.Modifies, reading|producing)
	}
	return documents, uses
}
