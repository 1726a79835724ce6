package recognize

import (
	"cmp"
	"slices"
	"strings"

	"boardwise/core/process"
	"boardwise/core/scene"
)

// board turns the classified drawing into its process.
func (d *drawing) board() *Board {
	b := &Board{Shapes: make(map[string]*Shape, len(d.figures)), Labels: d.labels(), Waivers: map[string]map[string]string{}, GraphIDs: map[string]bool{}}
	var nodes, lanes []*figure
	for _, f := range d.figures {
		if f.kind == process.Role && (f.isHollow() || !f.typed() || f.area != f.bounds) {
			lanes = append(lanes, f)
		}
		switch {
		case f.kind != "" && !f.isUnassigned():
			nodes = append(nodes, f)
		case d.typed && f.kind == "" && !f.typed() && f.partOf == nil && !f.sketched && (f.Type == scene.Rectangle || f.Type == scene.Diamond):
			b.Unclassified = append(b.Unclassified, f.Element)
		}
	}

	sets := laneSets(lanes)
	nodeIDs := make(map[*figure]string, len(nodes))
	firstDrawing := map[documentIdentity]int{} // its place in b.Nodes
	for _, f := range nodes {
		node := f.node()
		if f.kind == process.Document {
			identity := f.identity(node)
			if place, ok := firstDrawing[identity]; ok {
				first := &b.Nodes[place]
				nodeIDs[f], b.Shapes[first.ID].Repeats = first.ID, append(b.Shapes[first.ID].Repeats, f.ID)
				first.Attributes = append(first.Attributes, slices.DeleteFunc(node.Attributes, func(a string) bool { return slices.Contains(first.Attributes, a) })...)
				continue
			}
			firstDrawing[identity] = len(b.Nodes)
		}
		nodeIDs[f], b.Nodes = f.ID, append(b.Nodes, node)
		b.Shapes[f.ID] = &Shape{Box: f.area, Inferred: !f.typed(), Diagram: diagramOf(f, sets)}
	}
	b.Links = d.links(nodes, lanes, nodeIDs)
	b.readFurtherPerformers()
	for _, c := range d.connectors {
		b.Arrows = append(b.Arrows, Arrow{ID: c.ID, From: idOf(c.from), To: idOf(c.to), Box: c.Bounds(), Loose: c.isLoose()})
	}
	for _, e := range d.elements {
		if own := e.Data.Boardwise; own != nil && own.Waivers != nil {
			b.Waivers[e.ID] = own.Waivers
		}
		if id := e.Data.NodeID; id != nil {
			b.GraphIDs[*id] = true
		}
	}
	b.LabelElements, b.NotAProcess = d.labelElements(), d.isNotAProcess()
	b.Parts = d.parts()
	b.sortNodes()
	return b
}

func idOf(f *figure) string {
	if f == nil {
		return ""
	}
	return f.whole().ID
}

// sortNodes puts nodes in reading order: diagram by diagram, along the way that the drawing runs.
func (b *Board) sortNodes() {
	var right, lower float64
	for _, link := range b.Links {
		if link.Kind == process.Flow {
			from, to := b.Shapes[link.From].Box.Center(), b.Shapes[link.To].Box.Center()
			right, lower = right+max(to.X-from.X, 0), lower+max(to.Y-from.Y, 0)-max(from.Y-to.Y, 0)/2
		}
	}
	slices.SortStableFunc(b.Nodes, func(m, n process.Node) int {
		p, q := b.Shapes[m.ID], b.Shapes[n.ID]
		byX, byY := cmp.Compare(p.Box.X, q.Box.X), cmp.Compare(p.Box.Y, q.Box.Y)
		if lower > right {
			return cmp.Or(cmp.Compare(p.Diagram, q.Diagram), byY, byX)
		}
		return cmp.Or(cmp.Compare(p.Diagram, q.Diagram), byX, byY)
	})
}

func (d *drawing) labels() map[string]string {
	labels := make(map[string]string, len(d.elements)-len(d.boundLabel))
	for _, e := range d.elements {
		if !d.boundLabel[e.ID] {
			labels[e.ID] = ""
		}
	}
	for _, f := range d.figures {
		if labels[f.ID] = collapse(f.label); f.isText() && (f.partOf != nil || f.labelsArrow != nil) {
			delete(labels, f.ID)
		}
	}
	for _, c := range d.connectors {
		labels[c.ID] = c.label
	}
	return labels
}

func (d *drawing) labelElements() map[string][]string {
	var texts []*figure
	for _, f := range d.figures {
		if f.isText() && (f.partOf != nil || f.labelsArrow != nil) {
			texts = append(texts, f)
		}
	}
	slices.SortStableFunc(texts, readingOrder)
	byOwner := map[string][]string{}
	for _, text := range texts {
		owner := text.whole().ID
		if text.labelsArrow != nil {
			owner = text.labelsArrow.ID
		}
		byOwner[owner] = append(byOwner[owner], text.ID)
	}
	return byOwner
}

func (d *drawing) parts() map[string][]string {
	parts := map[string][]string{}
	add := func(id string, f *figure) {
		if whole := f.whole(); whole != nil && whole.kind != "" && whole.ID != id {
			parts[whole.ID] = append(parts[whole.ID], id)
		}
	}
	for _, f := range d.figures {
		add(f.ID, f)
	}
	for _, e := range d.strokes {
		add(e.ID, d.iconOf[e])
	}
	return parts
}

// annotationMarker stands in nodeId on notes that have no node in the graph.
const annotationMarker = "ANNOTATION"

func (f *figure) node() process.Node {
	node := process.Node{
		ID:         f.ID,
		Kind:       f.kind,
		Label:      collapse(f.label),
		Automated:  f.kind == process.Step && f.hasFill(scene.FillAutomated),
		Confidence: f.Data.Confidence,
	}
	if id := f.Data.NodeID; id != nil && *id != annotationMarker {
		node.GraphID, node.Synced = *id, f.Data.Synced
	}
	if f.Data.SourceDoc != nil {
		node.Source.Document = *f.Data.SourceDoc
	}
	node.Source.Page, _ = f.Data.SourcePage.(int)
	if own := f.Data.Boardwise; own != nil {
		node.Reason, node.Source.Section, node.Source.Clause, node.Source.Quote = own.Reason, own.Section, own.Clause, own.Quote
	}
	switch f.kind {
	case process.Rule:
		node.Label = strings.TrimPrefix(node.Label, scene.RulePrefix)
	case process.Document:
		name, attributes, _ := strings.Cut(f.label, scene.AttributeDivider)
		node.Label, _ = CutAccess(collapse(name))
		for line := range strings.Lines(attributes) {
			if attribute := collapse(line); attribute != "" {
				node.Attributes = append(node.Attributes, attribute)
			}
		}
	default:
	}
	return node
}

// documentIdentity is shared by the repeats of one document. The name is part of it, so that a
// repeat that was renamed becomes a document of its own.
type documentIdentity struct{ id, name string }

func (f *figure) identity(node process.Node) documentIdentity {
	sameAs := ""
	if own := f.Data.Boardwise; own != nil {
		sameAs = own.SameAs
	}
	if _, access := CutAccess(collapse(f.label)); access != "" && sameAs == "" {
		sameAs = "(suffixed)" // such repeats are known by name until they have a nodeId
	}
	return documentIdentity{cmp.Or(node.GraphID, sameAs, f.ID), strings.ToLower(node.Label)}
}
