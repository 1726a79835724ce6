package recognize

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"boardwise/core/process"
	"boardwise/core/scene"
)

// nodeID is empty for a figure that is no node.
func (f *figure) nodeID() string {
	if f == nil || f.node == nil {
		return ""
	}
	return f.node.ID
}

// findRepeats tells each figure its node. It returns the first drawings, and the later ones of documents.
func findRepeats(figures []*figure) (firsts, repeats []*figure) {
	firsts = make([]*figure, 0, len(figures))
	documents := map[documentIdentity]*figure{}
	for _, f := range figures {
		if f.node = f; f.kind == process.Document {
			identity := f.identity()
			if first := documents[identity]; first != nil {
				f.node, repeats = first, append(repeats, f)
				continue
			}
			documents[identity] = f
		}
		firsts = append(firsts, f)
	}
	return firsts, repeats
}

// addNodes puts nodes in reading order: diagram by diagram, along the way that the drawing runs.
func (b *Board) addNodes(figures []*figure, diagrams *diagrams, way axis) {
	type rank struct {
		diagram, place int
		x, y           float64
	}
	ranks := make([]rank, len(figures))
	for i, f := range figures {
		box := way.view(f.area)
		ranks[i] = rank{diagrams.nearest(f), i, box.X, box.Y}
	}
	slices.SortFunc(ranks, func(p, q rank) int {
		switch {
		case p.diagram != q.diagram:
			return p.diagram - q.diagram
		case p.x != q.x:
			return cmp.Compare(p.x, q.x)
		default:
			return cmp.Or(cmp.Compare(p.y, q.y), p.place-q.place)
		}
	})
	b.NodeShapes = make([]Shape, len(figures))
	b.Nodes, b.Shapes = slices.Grow(b.Nodes, len(figures))[:len(figures)], make(map[string]*Shape, len(figures))
	for i, r := range ranks {
		f, shape := figures[r.place], &b.NodeShapes[i]
		shape.Box, shape.Inferred, shape.Diagram = f.area, !f.typed(), r.diagram
		f.describe(&b.Nodes[i])
		b.Shapes[f.ID], f.place = shape, i
	}
}

// addRepeats gives each document the ids and the further attributes of its later drawings.
func (b *Board) addRepeats(repeats []*figure) {
	listed := map[*figure]map[string]bool{}
	for _, f := range repeats {
		shape, first := &b.NodeShapes[f.node.place], &b.Nodes[f.node.place]
		shape.Repeats = append(shape.Repeats, f.ID)
		attributes := f.attributes()
		if len(attributes) == 0 {
			continue
		}
		has := listed[f.node]
		if has == nil {
			has = setOf(first.Attributes)
			listed[f.node] = has
		}
		attributes = slices.DeleteFunc(attributes, func(a string) bool { return has[a] })
		first.Attributes = append(first.Attributes, attributes...)
		maps.Copy(has, setOf(attributes))
	}
}

// annotationMarker stands in nodeId on notes that have no node in the graph.
const annotationMarker = "ANNOTATION"

func (f *figure) graphID() string {
	if id := f.Data.NodeID; id != nil && *id != annotationMarker {
		return *id
	}
	return ""
}

func (f *figure) describe(node *process.Node) {
	node.ID, node.Kind, node.Label, node.Confidence = f.ID, f.kind, f.name, f.Data.Confidence
	node.GraphID = f.graphID()
	node.Synced = node.GraphID != "" && f.Data.Synced
	if f.Data.SourceDoc != nil {
		node.Source.Document = *f.Data.SourceDoc
	}
	node.Source.Page, _ = f.Data.SourcePage.(int)
	if own := f.Data.Boardwise; own != nil {
		node.Reason, node.Source.Section, node.Source.Clause, node.Source.Quote = own.Reason, own.Section, own.Clause, own.Quote
	}
	switch f.kind {
	case process.Step:
		node.Automated = f.hasFill(scene.FillAutomated)
	case process.Rule:
		node.Label = strings.TrimPrefix(node.Label, scene.RulePrefix)
	case process.Document:
		node.Label, node.Attributes = f.documentName(), f.attributes()
	default:
	}
}

func (f *figure) documentName() string {
	name := f.name
	if heading, _, divided := strings.Cut(f.label, scene.AttributeDivider); divided {
		name = collapse(heading)
	}
	name, _ = CutAccess(name)
	return name
}

func (f *figure) attributes() (attributes []string) {
	_, list, _ := strings.Cut(f.label, scene.AttributeDivider)
	for line := range strings.Lines(list) {
		if attribute := collapse(line); attribute != "" {
			attributes = append(attributes, attribute)
		}
	}
	return attributes
}

// documentIdentity is shared by the repeats of one document. The name is part of it, so that a
// repeat that was renamed becomes a document of its own.
type documentIdentity struct{ id, name string }

func (f *figure) identity() documentIdentity {
	sameAs := ""
	if own := f.Data.Boardwise; own != nil {
		sameAs = own.SameAs
	}
	if _, access := CutAccess(f.name); access != "" && sameAs == "" {
		sameAs = "(suffixed)" // such repeats are known by name until they have a nodeId
	}
	return documentIdentity{cmp.Or(f.graphID(), sameAs, f.ID), strings.ToLower(f.documentName())}
}
