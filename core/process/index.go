package process

import "slices"

// Index finds a process's nodes and links by id. It is stale once the process changes.
//
// All the links lie in one slice, sorted by slot: a node, a kind of link, and whether they leave or reach it.
type Index struct {
	places map[string]int
	nodes  []*Node // by place; nil for an id that only links have
	links  []*Link
	others []int32 // the place of each link's other end
	starts []int32 // where each slot's links begin
}

const (
	leaving, reaching = 0, 1
	slotsOfNode       = 14
)

func slot(place int, kind LinkKind, end int) int {
	first := place*slotsOfNode + end
	switch kind {
	case Flow:
		return first
	case PerformedBy:
		return first + 2
	case Reads:
		return first + 4
	case Produces:
		return first + 6
	case Modifies:
		return first + 8
	case AttachedTo:
		return first + 10
	}
	return first + 12
}

// Index builds the index.
func (p *Process) Index() *Index { return p.IndexGuessing(nil) }

// IndexGuessing builds the same index sooner, given the likely places of the nodes at each link's two ends.
func (p *Process) IndexGuessing(ends []int32) *Index {
	x := &Index{places: make(map[string]int, len(p.Nodes)), nodes: make([]*Node, len(p.Nodes)), links: make([]*Link, 2*len(p.Links))}
	for i := range p.Nodes {
		x.places[p.Nodes[i].ID], x.nodes[i] = i, &p.Nodes[i]
	}
	place := func(id string, end int) int {
		if end < len(ends) && int(ends[end]) < len(p.Nodes) && p.Nodes[ends[end]].ID == id {
			return int(ends[end])
		}
		return x.place(id)
	}
	slots := make([]int, 0, len(x.links))
	for i := range p.Links {
		link := &p.Links[i]
		slots = append(slots, slot(place(link.From, 2*i), link.Kind, leaving), slot(place(link.To, 2*i+1), link.Kind, reaching))
	}
	x.starts = make([]int32, len(x.nodes)*slotsOfNode+1)
	for _, s := range slots {
		x.starts[s]++
	}
	for s := 1; s < len(x.starts); s++ {
		x.starts[s] += x.starts[s-1]
	}
	x.others = make([]int32, len(slots))
	for i, s := range slices.Backward(slots) {
		x.starts[s]--
		x.links[x.starts[s]], x.others[x.starts[s]] = &p.Links[i/2], int32(slots[i^1]/slotsOfNode)
	}
	return x
}

func (x *Index) place(id string) int {
	place, known := x.places[id]
	if !known {
		place = len(x.nodes)
		x.places[id], x.nodes = place, append(x.nodes, nil)
	}
	return place
}

// Node returns the node with this id, or nil.
func (x *Index) Node(id string) *Node {
	if place, known := x.places[id]; known {
		return x.nodes[place]
	}
	return nil
}

// Out returns the links of one kind that leave a node, in order.
func (x *Index) Out(id string, kind LinkKind) []*Link { return x.of(id).Out(kind) }

// In returns the links of one kind that reach a node, in order.
func (x *Index) In(id string, kind LinkKind) []*Link { return x.of(id).In(kind) }

// Targets returns the labels, each once, of the nodes that links of one kind lead to.
func (x *Index) Targets(id string, kind LinkKind) []string { return x.of(id).Targets(kind) }

// Performers returns the labels of the roles that perform a step.
func (x *Index) Performers(id string) []string { return x.Targets(id, PerformedBy) }

// Used reports whether any step reads, produces or modifies a document.
func (x *Index) Used(id string) bool { return x.of(id).Used() }

// Ties are the links of one node. They save a walk over all the nodes from looking up each id.
type Ties struct {
	index *Index // nil for an unknown id
	place int
}

// At returns the ties of the node at this place in the process.
func (x *Index) At(place int) Ties { return Ties{x, place} }

func (x *Index) of(id string) Ties {
	if place, known := x.places[id]; known {
		return x.At(place)
	}
	return Ties{}
}

// Out returns the links of one kind that leave the node, in order.
func (t Ties) Out(kind LinkKind) []*Link { return t.links(kind, leaving) }

// In returns the links of one kind that reach the node, in order.
func (t Ties) In(kind LinkKind) []*Link { return t.links(kind, reaching) }

func (t Ties) links(kind LinkKind, end int) []*Link {
	if from, to := t.span(kind, end); from < to {
		return t.index.links[from:to:to]
	}
	return nil
}

func (t Ties) span(kind LinkKind, end int) (from, to int32) {
	if t.index == nil {
		return 0, 0
	}
	s := slot(t.place, kind, end)
	return t.index.starts[s], t.index.starts[s+1]
}

// Neighbours returns the places of the nodes that links of one kind join to this one, either way. They must not be changed.
func (t Ties) Neighbours(kind LinkKind) []int32 {
	from, _ := t.span(kind, leaving)
	_, to := t.span(kind, reaching)
	return t.index.others[from:to:to]
}

// Targets returns the labels, each once, of the nodes that links of one kind lead to.
func (t Ties) Targets(kind LinkKind) []string {
	from, to := t.span(kind, leaving)
	labels := make([]string, 0, to-from)
	for i := from; i < to; i++ {
		if label := t.index.nodes[t.index.others[i]].Label; !slices.Contains(labels, label) {
			labels = append(labels, label)
		}
	}
	return labels
}

// Used reports whether any step reads, produces or modifies the document.
func (t Ties) Used() bool { return len(t.In(Reads))+len(t.In(Produces))+len(t.In(Modifies)) > 0 }
