package knowledge

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// knownGraph is all that has been read for a plan.
type knownGraph struct {
	read    Reader
	nodes   map[Ref]*Node
	out, in map[Ref][]Link
	links   map[linkIdentity]bool
	asked   map[string]bool
}

type linkIdentity struct {
	kind, label string
	from, to    Ref
}

func newKnownGraph(read Reader) *knownGraph {
	return &knownGraph{
		read: read, nodes: map[Ref]*Node{}, out: map[Ref][]Link{}, in: map[Ref][]Link{}, links: map[linkIdentity]bool{}, asked: map[string]bool{},
	}
}

// load asks for whatever part of a query has not been asked before.
func (g *knownGraph) load(q Query) error {
	isNew := func(question string) bool {
		asked := g.asked[question]
		g.asked[question] = true
		return !asked
	}
	q.IDs = slices.DeleteFunc(slices.Clone(q.IDs), func(id string) bool { return id == "" || !isNew("id "+id) })
	q.Processes = slices.DeleteFunc(slices.Clone(q.Processes), func(id string) bool { return id == "" || !isNew("process "+id) })
	if q.Directory = q.Directory && isNew("directory"); !q.Directory && len(q.IDs)+len(q.Processes) == 0 {
		return nil
	}
	view, err := g.read(q)
	if err != nil {
		return err
	}
	for _, node := range view.Nodes {
		if g.nodes[node.Ref] == nil {
			g.nodes[node.Ref] = &Node{node.Ref, map[string]any{}}
		}
		maps.Copy(g.nodes[node.Ref].Properties, node.Properties)
	}
	for _, link := range view.Links {
		if identity := (linkIdentity{link.Type, link.condition(), link.From, link.To}); !g.links[identity] {
			g.links[identity], g.out[link.From], g.in[link.To] = true, append(g.out[link.From], link), append(g.in[link.To], link)
		}
	}
	return nil
}

// all returns the nodes with a label, by id.
func (g *knownGraph) all(label string) (nodes []*Node) {
	for ref, node := range g.nodes {
		if ref.Label == label {
			nodes = append(nodes, node)
		}
	}
	return sortedByID(nodes)
}

// children returns, by id, the nodes with one of these labels that links of one type lead to.
func (g *knownGraph) children(from Ref, kind string, labels ...string) (nodes []*Node) {
	for _, link := range g.out[from] {
		if node := g.nodes[link.To]; node != nil && link.Type == kind && slices.Contains(labels, node.Label) {
			nodes = append(nodes, node)
		}
	}
	return sortedByID(nodes)
}

// parents returns, by id, the nodes with this label whose links of one type lead here.
func (g *knownGraph) parents(to Ref, kind, label string) (nodes []*Node) {
	for _, link := range g.in[to] {
		if node := g.nodes[link.From]; node != nil && link.Type == kind && node.Label == label {
			nodes = append(nodes, node)
		}
	}
	return sortedByID(nodes)
}

// find also takes another tool's decision for a step.
func (g *knownGraph) find(label, id string) *Node {
	if node := g.nodes[Ref{label, id}]; node != nil || label != LabelStep {
		return node
	}
	return g.nodes[Ref{LabelDecision, id}]
}

func sortedByID(nodes []*Node) []*Node {
	slices.SortFunc(nodes, func(a, b *Node) int { return cmp.Or(compareIDs(a.ID, b.ID), cmp.Compare(a.Label, b.Label)) })
	return slices.Compact(nodes)
}

func idsOfNodes(nodes []*Node) (ids []string) {
	for _, node := range nodes {
		ids = append(ids, node.ID)
	}
	return ids
}

// shownName is a node's name as a board shows it.
func (n Node) shownName() string { return cmp.Or(spaced(n.Name()), n.ID) }

// splitID cuts off an id's closing number, which is -1 if it has none.
func splitID(id string) (prefix string, number int) {
	prefix = strings.TrimRight(id, "0123456789")
	number, err := strconv.Atoi(id[len(prefix):])
	if err != nil {
		return id, -1
	}
	return prefix, number
}

func compareIDs(a, b string) int {
	p, m := splitID(a)
	q, n := splitID(b)
	return cmp.Or(cmp.Compare(p, q), cmp.Compare(m, n), cmp.Compare(a, b))
}

// idForms has what stands between a parent's id, if any, and the number; and the least count of digits.
var idForms = map[string]struct {
	infix  string
	digits int
}{
	LabelGroup: {"GPR-", 2}, LabelProcess: {"BP-", 3}, LabelStep: {"-S", 2}, LabelDocument: {"OBJ-", 3},
	LabelAttribute: {"-A", 2}, LabelRole: {"ROL-", 2}, LabelRule: {"BRQ-", 3},
}

// isIDOf reports whether a text has the form of this label's ids.
func isIDOf(label, text string) bool {
	prefix, number := splitID(text)
	return number >= 0 && strings.EqualFold(prefix, idForms[label].infix)
}

// idCounter allots ids: the highest plus one.
type idCounter struct {
	highest  map[string]int // by prefix
	allotted []string
}

func (c *idCounter) reserve(id string) {
	prefix, number := splitID(id)
	c.highest[prefix] = max(c.highest[prefix], number)
}

func (c *idCounter) next(label, parent string) string {
	form := idForms[label]
	prefix := parent + form.infix
	c.highest[prefix]++
	id := fmt.Sprintf("%s%0*d", prefix, form.digits, c.highest[prefix])
	c.allotted = append(c.allotted, id)
	return id
}
