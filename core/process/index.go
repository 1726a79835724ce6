package process

import "slices"

// Index finds a process's nodes and links by id. It is stale once the process changes.
type Index struct {
	nodes   map[string]*Node
	out, in map[end][]*Link
}

type end struct {
	node string
	kind LinkKind
}

// Index builds the index.
func (p *Process) Index() *Index {
	x := &Index{
		nodes: make(map[string]*Node, len(p.Nodes)),
		out:   make(map[end][]*Link, len(p.Links)),
		in:    make(map[end][]*Link, len(p.Nodes)),
	}
	for i := range p.Nodes {
		x.nodes[p.Nodes[i].ID] = &p.Nodes[i]
	}
	for i := range p.Links {
		link := &p.Links[i]
		from, to := end{link.From, link.Kind}, end{link.To, link.Kind}
		x.out[from] = append(x.out[from], link)
		x.in[to] = append(x.in[to], link)
	}
	return x
}

// Node returns the node with this id, or nil.
func (x *Index) Node(id string) *Node { return x.nodes[id] }

// Out returns the links of one kind that leave a node, in order.
func (x *Index) Out(id string, kind LinkKind) []*Link { return x.out[end{id, kind}] }

// In returns the links of one kind that reach a node, in order.
func (x *Index) In(id string, kind LinkKind) []*Link { return x.in[end{id, kind}] }

// Targets returns the labels, each once, of the nodes that links of one kind lead to.
func (x *Index) Targets(id string, kind LinkKind) []string {
	labels := []string{}
	for _, link := range x.Out(id, kind) {
		if label := x.nodes[link.To].Label; !slices.Contains(labels, label) {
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
