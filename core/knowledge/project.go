package knowledge

import (
	"cmp"
	"slices"
	"strings"

	"boardwise/core/process"
	"boardwise/core/recognize"
)

// The stereotypes of steps and of documents.
const (
	stereotypeManual    = "Бизнес-функция"
	stereotypeAutomated = "Автоматизируется"
	stereotypeDecision  = "Решение"
	stereotypeExternal  = "Внешний документ"
	stereotypeObject    = "Бизнес-объект"
	stereotypeResult    = "Результат"
)

var (
	labelOfKind = map[process.Kind]string{
		process.Step: LabelStep, process.Decision: LabelStep, process.Role: LabelRole, process.Document: LabelDocument, process.Rule: LabelRule,
	}
	linkOfKind = map[process.LinkKind]string{
		process.PerformedBy: PerformedBy, process.Reads: Reads, process.Produces: Produces, process.Modifies: Modifies, process.AttachedTo: AppliesAtStep,
	}
)

// projection is a board in the graph's terms. Its ids are those of elements.
type projection struct {
	items []*item // in reading order
	byID  map[string]*item
	links []boardLink // each once
	flow  *flowGraph
}

// item is a shape that stands for a node. Its Label is the name; its label is the node's.
type item struct {
	*process.Node
	label      string
	stereotype string
	elements   []string // the shape and its repeats
}

// boardLink is a link of the graph between two items.
type boardLink struct {
	kind     string // the type of link
	from, to string
	label    string   // a branch's condition
	arrows   []string // the elements that draw it; none for a lane
	hops     []*process.Link
}

// project leaves out notes, and roles, documents and rules that have no name.
func project(board *recognize.Board) *projection {
	index := board.Index()
	p := &projection{byID: map[string]*item{}, flow: &flowGraph{&board.Process, index}}
	for i := range board.Nodes {
		node := &board.Nodes[i]
		if label := labelOfKind[node.Kind]; label == LabelStep || label != "" && node.Label != "" {
			it := &item{Node: node, label: label, stereotype: stereotypeOf(node, index), elements: []string{node.ID}}
			if shape := board.Shapes[node.ID]; shape != nil {
				it.elements = append(it.elements, shape.Repeats...)
			}
			p.items, p.byID[node.ID] = append(p.items, it), it
		}
	}
	for _, it := range p.items {
		if it.label == LabelStep {
			p.links = append(p.links, p.flow.linksFrom(it.ID)...)
		}
	}
	p.addPlainLinks(board.Links)
	return p
}

func (p *projection) addPlainLinks(links []process.Link) {
	places := map[[3]string]int{}
	for _, link := range links {
		kind, step, other := linkOfKind[link.Kind], p.byID[link.From], p.byID[link.To]
		if kind == AppliesAtStep {
			step, other = other, step
		}
		if kind == "" || step == nil || other == nil || step.label != LabelStep {
			continue
		}
		key := [3]string{kind, link.From, link.To}
		if _, seen := places[key]; !seen {
			places[key], p.links = len(p.links), append(p.links, boardLink{kind: kind, from: link.From, to: link.To})
		}
		if drawn := &p.links[places[key]]; link.ID != "" {
			drawn.arrows = append(drawn.arrows, link.ID)
		}
	}
}

func stereotypeOf(node *process.Node, index *process.Index) string {
	has := func(kind process.LinkKind) bool { return len(index.In(node.ID, kind)) > 0 }
	switch {
	case node.Kind == process.Decision:
		return stereotypeDecision
	case node.Kind == process.Step && node.Automated:
		return stereotypeAutomated
	case node.Kind == process.Step:
		return stereotypeManual
	case node.Kind != process.Document:
		return ""
	case has(process.Reads) && !has(process.Produces) && !has(process.Modifies):
		return stereotypeExternal
	case has(process.Produces) && !has(process.Reads):
		return stereotypeResult
	default:
		return stereotypeObject
	}
}

// stepStereotype is the one of our three that a stored step or decision amounts to.
func (n Node) stepStereotype() string {
	stored := n.text("stereotype")
	switch {
	case slices.Contains([]string{stereotypeManual, stereotypeAutomated, stereotypeDecision}, stored):
		return stored
	case n.Label == LabelDecision:
		return stereotypeDecision
	default:
		return stereotypeManual
	}
}

// condition is the label of a NEXT_STEP link.
func (l Link) condition() string {
	label, _ := l.Properties["label"].(string)
	return label
}

// spaced is a name as a board shows it.
func spaced(name string) string { return strings.Join(strings.Fields(name), " ") }

// folded is what names that differ only in case and spacing share.
func folded(name string) string { return strings.ToLower(spaced(name)) }

// flowGraph is a board's flow. Its junctions are the gateways and events, which have no nodes in the graph.
type flowGraph struct {
	*process.Process
	index *process.Index
}

func (g *flowGraph) isJunction(id string) bool {
	kind := g.index.Node(id).Kind
	return kind == process.Gateway || kind == process.Event
}

// linksFrom follows a step's flows through junctions to the next steps. A link takes the first condition
// on its way, and has the hops of all ways with that condition.
func (g *flowGraph) linksFrom(step string) (links []boardLink) {
	type place struct{ node, condition string }
	type arrival struct {
		from place
		hop  *process.Link
	}
	var start place
	arrivals, ends := map[place][]arrival{}, []place{}
	for queue := []place{start}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		for _, hop := range g.index.Out(cmp.Or(at.node, step), process.Flow) {
			next := place{hop.To, cmp.Or(at.condition, spaced(hop.Label))}
			if arrivals[next] = append(arrivals[next], arrival{at, hop}); len(arrivals[next]) > 1 {
				continue
			}
			if g.isJunction(hop.To) {
				queue = append(queue, next)
			} else {
				ends = append(ends, next)
			}
		}
	}
	for _, end := range ends {
		link := boardLink{kind: NextStep, from: step, to: end.node, label: end.condition}
		seen, taken := map[place]bool{}, map[*process.Link]bool{}
		for queue := []place{end}; len(queue) > 0; queue = queue[1:] {
			for _, a := range arrivals[queue[0]] {
				if !taken[a.hop] {
					taken[a.hop], link.hops, link.arrows = true, append(link.hops, a.hop), append(link.arrows, a.hop.ID)
				}
				if !seen[a.from] {
					seen[a.from], queue = true, append(queue, a.from)
				}
			}
		}
		links = append(links, link)
	}
	return links
}
