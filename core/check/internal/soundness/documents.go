package soundness

import (
	"math"
	"slices"

	"boardwise/core/process"
)

// EarlyReads returns, for each document that a flow produces, the steps of that flow that may read it
// first. unproven has a start of each flow with too many documents to check.
func (flows Flows) EarlyReads(index *process.Index) (faults []Fault, unproven []string) {
	work := 5 * fullBudget
	for _, f := range flows {
		s := newSpread(f)
		for _, d := range f.suspects(f.documents(index), &work) {
			if !work.spend(len(f.edges)) {
				unproven = append(unproven, f.firstStart())
				break
			}
			s.reset()
			s.ready = append(s.ready, root)
			s.run(func(n int) bool { _, produces := slices.BinarySearch(d.producers, n); return produces })
			if early := slices.DeleteFunc(d.readers, func(n int) bool { return s.via[n] == none }); len(early) > 0 {
				way := f.retrace(s.via[early[0]], root, func(n int) int { return s.via[n] })
				faults = append(faults, Fault{Nodes: f.ids(early...), Path: f.path(way), Cause: f.nodes[d.producers[0]].ID, Document: d.id})
			}
		}
	}
	return faults, unproven
}

// document has its nodes in reading order. A step that both reads and produces it only revises it, and is neither.
type document struct {
	id                 string
	readers, producers []int
}

// documents returns those that are both read and produced in the flow, in the order of their first use.
func (f *flow) documents(index *process.Index) (documents []document) {
	places := map[string]int{}
	place := func(id string) int {
		if _, known := places[id]; !known {
			places[id], documents = len(documents), append(documents, document{id: id})
		}
		return places[id]
	}
	const reading, producing = 1, 2
	ways := map[int]int{} // how the node in hand uses each document
	for _, n := range f.where(f.reachable) {
		note := func(kind process.LinkKind, way int) {
			for _, link := range index.Out(f.nodes[n].ID, kind) {
				ways[place(link.To)] |= way
			}
		}
		note(process.Reads, reading)
		note(process.Produces, producing)
		note(process.Modifies, reading|producing)
		for i, way := range ways {
			if d := &documents[i]; way == reading {
				d.readers = append(d.readers, n)
			} else if way == producing {
				d.producers = append(d.producers, n)
			}
		}
		clear(ways)
	}
	return slices.DeleteFunc(documents, func(d document) bool { return d.readers == nil || d.producers == nil })
}

// suspects leaves out the documents that are surely produced first. It follows 64 at a time, a bit for each,
// so that a sound flow is not searched once for every document.
func (f *flow) suspects(documents []document, work *budget) (suspects []document) {
	lacks, produces := make([]uint64, len(f.nodes)), make([]uint64, len(f.nodes))
	for batch := range slices.Chunk(documents, 64) {
		clear(produces)
		for bit, d := range batch {
			for _, n := range d.producers {
				produces[n] |= 1 << bit
			}
		}
		settled := f.findLacks(lacks, produces, work)
		for bit, d := range batch {
			if !settled || slices.ContainsFunc(d.readers, func(n int) bool { return lacks[n]&(1<<bit) != 0 }) {
				suspects = append(suspects, d)
			}
		}
	}
	return suspects
}

// findLacks marks, for each node, the documents that it may run without. It reports false if the work ran out.
func (f *flow) findLacks(lacks, produces []uint64, work *budget) bool {
	clear(lacks)
	lacks[root] = math.MaxUint64
	for grown := true; grown; {
		if grown = false; !work.spend(len(f.edges)) {
			return false
		}
		for _, n := range f.order[1:] {
			onAny, onAll := uint64(0), uint64(math.MaxUint64)
			for _, from := range f.previous(n) {
				onAny, onAll = onAny|lacks[from]&^produces[from], onAll&lacks[from]&^produces[from]
			}
			if f.waits[n] {
				onAny = onAll
			}
			grown, lacks[n] = grown || onAny != lacks[n], onAny
		}
	}
	return true
}
