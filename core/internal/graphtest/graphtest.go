// Package graphtest is a knowledge graph in memory, for tests.
package graphtest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"boardwise/core/knowledge"
)

// Graph answers queries and takes writes as the database does.
type Graph struct {
	// Now is the time of the last write. Each one moves it on by a minute.
	Now   time.Time
	nodes map[knowledge.Ref]map[string]any
	links map[linkKey]map[string]any
}

type linkKey struct {
	kind, label string
	from, to    knowledge.Ref
}

func keyOf(link knowledge.Link) linkKey {
	label, _ := link.Properties["label"].(string)
	return linkKey{link.Type, label, link.From, link.To}
}

// New returns an empty graph.
func New() *Graph {
	return &Graph{
		Now:   time.Date(2025, time.January, 1, 0, 0, 0, 0, time.UTC),
		nodes: map[knowledge.Ref]map[string]any{}, links: map[linkKey]map[string]any{},
	}
}

// Apply panics on a link to a missing node, which the database would pass over in silence.
func (g *Graph) Apply(writes knowledge.Writes) {
	g.Now = g.Now.Add(time.Minute)
	for _, link := range writes.Unlink {
		delete(g.links, keyOf(link))
	}
	for _, ref := range writes.Delete {
		delete(g.nodes, ref)
	}
	maps.DeleteFunc(g.links, func(key linkKey, _ map[string]any) bool { return g.nodes[key.from] == nil || g.nodes[key.to] == nil })
	for _, node := range writes.Put {
		if g.nodes[node.Ref] == nil {
			g.nodes[node.Ref] = map[string]any{"created": g.Now.Format(time.RFC3339)}
		}
		g.nodes[node.Ref] = merged(g.nodes[node.Ref], node.Properties)
		g.nodes[node.Ref]["updated"] = g.Now.Format(time.RFC3339)
	}
	for _, link := range writes.Link {
		if g.nodes[link.From] == nil || g.nodes[link.To] == nil {
			panic(fmt.Sprint("a link to a missing node: ", link))
		}
		g.links[keyOf(link)] = merged(g.links[keyOf(link)], link.Properties)
	}
}

func merged(old, changes map[string]any) map[string]any {
	properties := map[string]any{}
	maps.Copy(properties, old)
	maps.Copy(properties, changes)
	maps.DeleteFunc(properties, func(_ string, value any) bool { return value == nil })
	return properties
}

// All is the whole graph.
func (g *Graph) All() *knowledge.View { return view(g.nodes, g.links) }

// Read is a knowledge.Reader.
func (g *Graph) Read(q knowledge.Query) (*knowledge.View, error) {
	nodes, links := map[knowledge.Ref]map[string]any{}, map[linkKey]map[string]any{}
	follow := func(test func(linkKey) bool) {
		for key, properties := range g.links {
			if test(key) {
				links[key], nodes[key.from], nodes[key.to] = properties, g.nodes[key.from], g.nodes[key.to]
			}
		}
	}
	ids := map[string]bool{}
	for _, id := range q.IDs {
		ids[id] = true
	}
	isAsked := func(ref knowledge.Ref) bool {
		return ref.Label == knowledge.LabelProcess && slices.Contains(q.Processes, ref.ID)
	}
	follow(func(key linkKey) bool {
		if key.kind == knowledge.HasStep && isAsked(key.from) {
			ids[key.to.ID] = true
		}
		return isAsked(key.to) && (key.kind == knowledge.Contains || key.kind == knowledge.ParticipatesIn)
	})
	for ref, properties := range g.nodes {
		if ids[ref.ID] || isAsked(ref) {
			nodes[ref] = properties
		}
	}
	isAskedStep := func(ref knowledge.Ref) bool {
		return ids[ref.ID] && (ref.Label == knowledge.LabelStep || ref.Label == knowledge.LabelDecision)
	}
	follow(func(key linkKey) bool { return isAskedStep(key.from) || isAskedStep(key.to) })
	follow(func(key linkKey) bool { return key.kind == knowledge.HasAttribute && nodes[key.from] != nil })
	if q.Directory {
		g.addDirectory(nodes, links)
	}
	return view(nodes, links), nil
}

func (g *Graph) addDirectory(nodes map[knowledge.Ref]map[string]any, links map[linkKey]map[string]any) {
	listed := []string{knowledge.LabelGroup, knowledge.LabelProcess, knowledge.LabelRole, knowledge.LabelDocument, knowledge.LabelRule}
	for ref, properties := range g.nodes {
		if nodes[ref] == nil && slices.Contains(listed, ref.Label) {
			nodes[ref] = merged(nil, map[string]any{"name": properties["name"], "full_name": properties["full_name"]})
		}
	}
	for key, properties := range g.links {
		if key.kind == knowledge.Contains {
			links[key] = properties
		}
	}
}

func view(nodes map[knowledge.Ref]map[string]any, links map[linkKey]map[string]any) *knowledge.View {
	byRef := func(a, b knowledge.Ref) int { return cmp.Or(cmp.Compare(a.Label, b.Label), cmp.Compare(a.ID, b.ID)) }
	v := &knowledge.View{Nodes: []knowledge.Node{}, Links: []knowledge.Link{}}
	for _, ref := range slices.SortedFunc(maps.Keys(nodes), byRef) {
		v.Nodes = append(v.Nodes, knowledge.Node{Ref: ref, Properties: maps.Clone(nodes[ref])})
	}
	for _, key := range slices.SortedFunc(maps.Keys(links), func(a, b linkKey) int {
		return cmp.Or(cmp.Compare(a.kind, b.kind), byRef(a.from, b.from), byRef(a.to, b.to), cmp.Compare(a.label, b.label))
	}) {
		v.Links = append(v.Links, knowledge.Link{Type: key.kind, From: key.from, To: key.to, Properties: maps.Clone(links[key])})
	}
	return v
}
