package graph

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"boardwise/core/knowledge"
)

// findings gathers rows into a view. Nodes outside the schema, and their links, are left out.
type findings struct {
	nodes map[knowledge.Ref]finding[knowledge.Node]
	links map[linkKey]finding[knowledge.Link]
}

type finding[T any] struct {
	value     T
	elementID string
}

// linkKey tells links apart.
type linkKey struct {
	from, to    knowledge.Ref
	kind, label string
}

func keyOf(link knowledge.Link) linkKey {
	key := linkKey{from: link.From, to: link.To, kind: link.Type}
	if label := link.Properties["label"]; label != nil {
		key.label = fmt.Sprint(label)
	}
	return key
}

func newFindings() *findings {
	return &findings{map[knowledge.Ref]finding[knowledge.Node]{}, map[linkKey]finding[knowledge.Link]{}}
}

func (f *findings) addNode(row []any) {
	if ref, ok := refOf(row[0], row[1]); ok {
		keep(f.nodes, ref, knowledge.Node{Ref: ref, Properties: plain(row[2])}, row[3])
	}
}

func (f *findings) addLink(row []any) {
	from, knownFrom := refOf(row[0], row[1])
	to, knownTo := refOf(row[2], row[3])
	if knownFrom && knownTo {
		link := knowledge.Link{From: from, To: to, Type: row[4].(string)}
		if properties := plain(row[5]); len(properties) > 0 {
			link.Properties = properties
		}
		keep(f.links, keyOf(link), link, row[6])
	}
}

// keep keeps the first reading of an element, and always the same one of two duplicates.
func keep[K comparable, T any](all map[K]finding[T], key K, value T, elementID any) {
	id, _ := elementID.(string)
	if earlier, ok := all[key]; !ok || id < earlier.elementID {
		all[key] = finding[T]{value, id}
	}
}

// linkedIDs lists, with repeats, the ends of the links so far that have one of these labels.
func (f *findings) linkedIDs(labels ...string) []string {
	var ids []string
	for key := range f.links {
		for _, end := range []knowledge.Ref{key.from, key.to} {
			if slices.Contains(labels, end.Label) {
				ids = append(ids, end.ID)
			}
		}
	}
	return ids
}

func (f *findings) view() *knowledge.View {
	view := &knowledge.View{Nodes: []knowledge.Node{}, Links: []knowledge.Link{}}
	for _, ref := range slices.SortedFunc(maps.Keys(f.nodes), compareRefs) {
		view.Nodes = append(view.Nodes, f.nodes[ref].value)
	}
	for _, key := range slices.SortedFunc(maps.Keys(f.links), compareLinks) {
		// Somebody may have deleted an end between two statements.
		_, hasFrom := f.nodes[key.from]
		_, hasTo := f.nodes[key.to]
		if hasFrom && hasTo {
			view.Links = append(view.Links, f.links[key].value)
		}
	}
	return view
}

func compareRefs(a, b knowledge.Ref) int {
	return cmp.Or(cmp.Compare(a.Label, b.Label), cmp.Compare(a.ID, b.ID))
}

func compareLinks(a, b linkKey) int {
	return cmp.Or(cmp.Compare(a.kind, b.kind), compareRefs(a.from, b.from), compareRefs(a.to, b.to), cmp.Compare(a.label, b.label))
}

func refOf(nodeLabels, nodeID any) (knowledge.Ref, bool) {
	has, _ := nodeLabels.([]any)
	id, _ := nodeID.(string)
	for _, label := range labels {
		if id != "" && slices.Contains(has, any(label)) {
			return knowledge.Ref{Label: label, ID: id}, true
		}
	}
	return knowledge.Ref{}, false
}

// plain keeps the properties that a view can hold. A time without a zone is taken as UTC.
func plain(value any) map[string]any {
	stored, _ := value.(map[string]any)
	properties := make(map[string]any, len(stored))
	for name, value := range stored {
		switch value := value.(type) {
		case string, bool, int64:
			properties[name] = value
		case float64:
			if !math.IsNaN(value) && !math.IsInf(value, 0) {
				properties[name] = value
			}
		case time.Time:
			properties[name] = value.UTC().Format(time.RFC3339Nano)
		case neo4j.LocalDateTime:
			properties[name] = value.Time().Format("2006-01-02T15:04:05.999999999") + "Z"
		case neo4j.Date:
			properties[name] = value.Time().Format(time.DateOnly) + "T00:00:00Z"
		}
	}
	return properties
}
