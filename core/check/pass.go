package check

import (
	"math"
	"strings"
	"sync"

	"boardwise/core/internal/edit"
	"boardwise/core/internal/spatial"
	"boardwise/core/knowledge"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/recognize"
	"boardwise/core/scene"
)

// pass is what a rule is given: the board, and a way to report.
type pass struct {
	*recognize.Board
	index  *process.Index
	nodes  []*drawn
	byKind map[process.Kind][]*drawn
	flows  [][]*drawn // the connected flows, each in reading order
	faults *flowFaults
	graph  *knowledge.Comparison

	lang     message.Lang
	words    func() message.Lang // of what fixes write on the board
	places   func() *spatial.Index[*drawn]
	rule     rule
	findings []Finding
}

func newPass(board *recognize.Board, index *process.Index, lang message.Lang) *pass {
	p := &pass{Board: board, index: index, lang: lang, findings: []Finding{}, nodes: drawnNodes(board, index), byKind: map[process.Kind][]*drawn{}}
	p.faults = newFlowFaults(&board.Process, p.index)
	p.flows = p.connectedFlows()
	p.words = sync.OnceValue(func() message.Lang { return edit.Language(board, lang) })
	p.places = sync.OnceValue(func() *spatial.Index[*drawn] {
		places := &spatial.Index[*drawn]{}
		for _, node := range p.nodes {
			places.Add(node.shape.Box, node)
		}
		return places
	})
	return p
}

// report adds a finding with the rule's message of this name.
func (p *pass) report(wording string, args message.Args, elements ...string) {
	p.add(p.rule.severity, p.text(wording, args), elements)
}

func (p *pass) text(wording string, args message.Args) string {
	return p.lang.Text("rule."+p.rule.name+"."+wording, args)
}

func (p *pass) add(severity Severity, text string, elements []string) {
	p.findings = append(p.findings, Finding{
		Rule: p.rule.name, Title: p.text("title", nil), Severity: severity, Elements: append([]string{}, elements...), Message: text,
	})
}

// name is an element's label in quotes or, if it has none, its place.
func (p *pass) name(id string) string {
	var label string
	if node := p.index.Node(id); node != nil {
		label = node.Label
	} else {
		label = p.Labels()[id]
	}
	switch shape := p.Shapes[id]; {
	case label != "":
		return p.lang.Text("rule.labelled", message.Args{"label": label})
	case shape != nil:
		return p.lang.Text("rule.unlabelled-at", position(shape.Box))
	default:
		return p.lang.Text("rule.unlabelled", nil)
	}
}

func (p *pass) names(ids []string) string {
	var names []string
	for _, id := range ids {
		names = append(names, p.name(id))
	}
	return p.list(names)
}

// list gives the first few items, and counts the rest.
func (p *pass) list(items []string) string {
	const shown = 4
	list := strings.Join(items[:min(shown, len(items))], ", ")
	if len(items) > shown {
		return p.lang.Text("rule.and-more", message.Args{"list": list, "count": len(items) - shown})
	}
	return list
}

// reportAll adds one finding about several elements.
func (p *pass) reportAll(wording string, ids []string) {
	p.report(wording, message.Args{"count": len(ids), "names": p.names(ids)}, ids...)
}

// reportNode adds a finding about one node, with all its drawings.
func (p *pass) reportNode(wording, id string) {
	p.report(wording, message.Args{"name": p.name(id)}, append([]string{id}, p.Shapes[id].Repeats...)...)
}

func position(box scene.Box) message.Args {
	return message.Args{"x": int(math.Round(box.X)), "y": int(math.Round(box.Y))}
}

// idsOf returns the ids of the nodes that pass a test.
func idsOf(nodes []*drawn, keep func(*drawn) bool) []string {
	var ids []string
	for _, node := range nodes {
		if keep(node) {
			ids = append(ids, node.ID)
		}
	}
	return ids
}

// groups returns the items that share a key, two or more to a group, in order. An item may have no key.
func groups[T any, K comparable](items []T, keyOf func(T) (K, bool)) (shared [][]T) {
	firsts, places := make(map[K]int, len(items)), map[int]int{} // an item by its key; a group by its first item
	for i, item := range items {
		key, has := keyOf(item)
		if !has {
			continue
		}
		first, seen := firsts[key]
		if !seen {
			firsts[key] = i
		} else if place, grouped := places[first]; grouped {
			shared[place] = append(shared[place], item)
		} else {
			places[first], shared = len(shared), append(shared, []T{items[first], item})
		}
	}
	return shared
}
