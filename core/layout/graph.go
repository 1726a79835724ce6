package layout

import (
	"slices"
	"strings"

	"boardwise/core/process"
	"boardwise/core/scene"
)

// item is a shape on its way to a place.
type item struct {
	node  *process.Node
	index int
	box   scene.Box
	label Text

	performer *process.Node
	in, out   []*edge // flows
	looped    bool    // a loop starts or ends here
	documents []*edge
	notes     []*item // drawn as one block, against the shape
	owner     *item   // the shape that a note lies by
	about     string  // the id of its node, or of a role

	cell   cell
	placed bool
	at     vertex
}

// edge is an arrow on its way to a route.
type edge struct {
	link     *process.Link
	from, to *item
	label    Text
	loop     bool // it goes back against the flow

	route    []vertex
	segments []*segment
}

type graph struct {
	process *process.Process
	measure Measurer
	items   []*item
	flow    []*item
	edges   []*edge
	lanes   []*process.Node // nil for the unassigned lane; the shelf below them has the index len(lanes)
}

func isNote(kind process.Kind) bool { return kind == process.Rule || kind == process.Note }

// pointed reports whether a shape has only one good point for an arrow on each side.
func (it *item) pointed() bool {
	return it.node.Kind != process.Step && it.node.Kind != process.Document
}

func newGraph(p *process.Process, measure Measurer) *graph {
	g := &graph{process: p, measure: measure}
	items, roles := make(map[string]*item, len(p.Nodes)), map[string]*process.Node{}
	for i := range p.Nodes {
		node := &p.Nodes[i]
		if node.Kind == process.Role {
			roles[node.ID] = node
			g.lanes = append(g.lanes, node)
			continue
		}
		items[node.ID] = g.addItem(node)
	}
	for i := range p.Links {
		link := &p.Links[i]
		from, to := items[link.From], items[link.To]
		switch {
		case from == nil:
		case link.Kind == process.PerformedBy && from.performer == nil:
			from.performer = roles[link.To]
		case link.Kind == process.AttachedTo && roles[link.To] != nil && from.about == "":
			from.about = link.To
		case to != nil:
			g.addLink(link, from, to)
		}
	}
	return g
}

func (g *graph) addItem(node *process.Node) *item {
	it := &item{node: node, index: len(g.items)}
	it.box, it.label = g.measure.shape(node.Kind, caption(node))
	g.items = append(g.items, it)
	if node.Kind.InFlow() {
		g.flow = append(g.flow, it)
	}
	return it
}

func (g *graph) addLink(link *process.Link, from, to *item) {
	e := &edge{link: link, from: from, to: to}
	switch link.Kind {
	case process.Flow:
		if !from.node.Kind.InFlow() || !to.node.Kind.InFlow() {
			return
		}
		from.out, to.in = append(from.out, e), append(to.in, e)
	case process.Reads, process.Produces, process.Modifies:
		if !from.node.Kind.InFlow() || to.node.Kind != process.Document {
			return
		}
		from.documents = append(from.documents, e)
		if link.Kind == process.Reads {
			e.from, e.to = to, from
		}
	case process.AttachedTo:
		if isNote(from.node.Kind) && !isNote(to.node.Kind) && from.owner == nil {
			from.owner, from.about, to.notes = to, link.To, append(to.notes, from)
		}
		return
	default:
		return
	}
	e.label = g.measure.text(strings.TrimSpace(link.Label), labelSize, arrowLabelWidth)
	g.edges = append(g.edges, e)
}

// document returns the end of a document's arrow that is the document.
func (e *edge) document() **item {
	if e.link.Kind == process.Reads {
		return &e.from
	}
	return &e.to
}

// assignLanes puts each node of the flow in its performer's lane. Nodes other than steps may borrow
// the lane of what leads to them, or else of what follows; a step never does.
func (g *graph) assignLanes() {
	unassigned := len(g.lanes)
	laneOf := map[*process.Node]int{nil: unassigned}
	for i, role := range g.lanes {
		laneOf[role] = i
	}
	var known []*item
	settled := make([]bool, len(g.items))
	for _, it := range g.flow {
		it.cell.lane = laneOf[it.performer]
		if it.performer != nil || it.node.Kind == process.Step {
			known, settled[it.index] = append(known, it), true
		}
	}
	lend := func(from, to *item) {
		if !settled[to.index] {
			to.cell.lane, settled[to.index] = from.cell.lane, true
			known = append(known, to)
		}
	}
	for _, backwards := range []bool{false, true} {
		for i := 0; i < len(known); i++ {
			for _, e := range known[i].out {
				lend(e.from, e.to)
			}
			if backwards {
				for _, e := range known[i].in {
					lend(e.to, e.from)
				}
			}
		}
	}
	if slices.ContainsFunc(g.flow, func(it *item) bool { return it.cell.lane == unassigned }) {
		g.lanes = append(g.lanes, nil)
	}
}
