package process

import "slices"

// Index finds a process's nodes and links by id. It is stale once the process changes.
//
// All the links lie in one slice, sorted by slot: a node, a kind of link, and whether they leave or reach it.
type Index struct {
	places map[string]int
	nodes  []*Node // by place; nil for an id that only links have
	links  []*Link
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
func (p *Process) Index() *Index {
	x := &Index{places: make(map[string]int, len(p.Nodes)), nodes: make([]*Node, len(p.Nodes)), links: make([]*Link, 2*len(p.Links))}
	for i := range p.Nodes {
		x.places[p.Nodes[i].ID], x.nodes[i] = i, &p.Nodes[i]
	}
	slots := make([]int, 0, len(x.links))
	for i := range p.Links {
		link := &p.Links[i]
		slots = append(slots, slot(x.place(link.From), link.Kind, leaving), slot(x.place(link.To), link.Kind, reaching))
	}
	x.starts = make([]int32, len(x.nodes)*slotsOfNode+1)
	for _, s := range slots {
		x.starts[s]++
	}
	for s := 1; s < len(x.starts); s++ {
		x.starts[s] += x.starts[s-1]
	}
	for i, s := range slices.Backward(slots) {
		x.starts[s]--
		x.links[x.starts[s]] = &p.Links[i/2]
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
func (x *Index) Out(id string, kind LinkKind) []*Link { return x.at(id, kind, leaving) }

// In returns the links of one kind that reach a node, in order.
func (x *Index) In(id string, kind LinkKind) []*Link { return x.at(id, kind, reaching) }

func (x *Index) at(id string, kind LinkKind, end int) []*Link {
	place, known := x.places[id]
	if s := slot(place, kind, end); known && x.starts[s] < x.starts[s+1] {
		return slices.Clip(x.links[x.starts[s]:x.starts[s+1]])
	}
	return nil
}

// Targets returns the labels, each once, of the nodes that links of one kind lead to.
func (x *Index) Targets(id string, kind LinkKind) []string {
	labels := []string{}
	for _, link := range x.Out(id, kind) {
		if label := x.Node(link.To).Label; !slices.Contains(labels, label) {
			labels = append(labels, label)
		}
	}
	return labels
}

// Performers returns the labels of the roles that perform a step.
func (x *Index) Performers(id string) []string { return x.Targets(id, PerformedBy) }

// Used reports whether any step reads, produces or modifies a document.
func (x *Index) Used(id string) bool {
	return len(x.In(id, Reads))+len(x.In(id, Produces))+len(x.In(id, Modifies)) > 0
}
