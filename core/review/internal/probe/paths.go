package probe

import (
	"slices"

	"boardwise/core/process"
)

// paths is the shape of a board's flow.
type paths struct {
	starts   []string
	place    map[string]int  // a node's place in the flow, once the returns are cut
	returns  []*process.Link // the flows that close a loop
	longest  []string        // the steps of the longest way through, with no loop repeated
	handOffs int             // along the longest way
}

func (p *pass) after(id string) []*process.Link  { return p.index.Out(id, process.Flow) }
func (p *pass) before(id string) []*process.Link { return p.index.In(id, process.Flow) }

func (p *pass) is(id string, kind process.Kind) bool {
	node := p.index.Node(id)
	return node != nil && node.Kind == kind
}

// flowNodes are those that a flow may lead to.
func (p *pass) flowNodes() []string { return p.ids(process.Step, process.Decision, process.Event) }

func (p *pass) tracePaths() *paths {
	t := &paths{place: map[string]int{}}
	var finished []string
	open, seen := map[string]bool{}, map[string]bool{}
	var visit func(id string)
	visit = func(id string) {
		open[id], seen[id] = true, true
		for _, link := range p.after(id) {
			if open[link.To] {
				t.returns = append(t.returns, link)
			} else if !seen[link.To] {
				visit(link.To)
			}
		}
		open[id], finished = false, append(finished, id)
	}
	nodes := p.ids(process.Step, process.Decision, process.Event, process.Gateway)
	heads := slices.DeleteFunc(slices.Clone(nodes), func(id string) bool { return len(p.before(id)) > 0 })
	for _, id := range append(heads, nodes...) { // a flow whose first step is redone has no head
		if !seen[id] && len(p.after(id)) > 0 {
			t.starts = append(t.starts, id)
			visit(id)
		}
	}
	for i, id := range finished {
		t.place[id] = len(finished) - i
	}
	t.longest = p.longestWay(finished, t.place)
	for i := 1; i < len(t.longest); i++ {
		if p.changesHands(t.longest[i-1], t.longest[i]) {
			t.handOffs++
		}
	}
	return t
}

// longestWay takes the nodes last first, and prefers a way that ends the process to one that loops back.
func (p *pass) longestWay(lastFirst []string, place map[string]int) (steps []string) {
	length, next, head := map[string]int{}, map[string]string{}, ""
	for _, id := range lastFirst {
		if len(p.after(id)) == 0 {
			length[id] = len(lastFirst)
		}
		for _, link := range p.after(id) {
			if place[link.To] > place[id] && length[link.To] > length[id] {
				length[id], next[id] = length[link.To], link.To
			}
		}
		if p.is(id, process.Step) {
			length[id]++
		}
		if length[id] > length[head] {
			head = id
		}
	}
	for id := head; id != ""; id = next[id] {
		if p.is(id, process.Step) {
			steps = append(steps, id)
		}
	}
	return steps
}

func (p *pass) changesHands(from, to string) bool {
	return p.role(from) != "" && p.role(to) != "" && p.role(from) != p.role(to)
}

// ahead returns a node and the nearest few that follow it. The bound keeps the probes linear.
func (p *pass) ahead(id string) []string {
	return nearby(id, p.after, func(link *process.Link) string { return link.To })
}

// behind returns a node and the nearest few that lead to it.
func (p *pass) behind(id string) []string {
	return nearby(id, p.before, func(link *process.Link) string { return link.From })
}

func nearby(id string, links func(string) []*process.Link, far func(*process.Link) string) []string {
	const most = 12
	found := []string{id}
	for i := 0; i < len(found); i++ {
		for _, link := range links(found[i]) {
			if len(found) < most && !slices.Contains(found, far(link)) {
				found = append(found, far(link))
			}
		}
	}
	return found
}

// first returns the first node of a kind, or "".
func (p *pass) first(kind process.Kind, ids []string) string {
	for _, id := range ids {
		if p.is(id, kind) {
			return id
		}
	}
	return ""
}

// sentence is the source's words for a node.
func (p *pass) sentence(id string) string { return p.index.Node(id).Source.Quote }

// remarks returns the labels of the rules and notes that stand by these nodes.
func (p *pass) remarks(ids ...string) (labels []string) {
	for _, id := range ids {
		labels = append(labels, p.remarksOn(id)...)
	}
	return labels
}

// said returns all that the board and the source say of a node.
func (p *pass) said(id string) []string { return append(p.remarks(id), p.label(id), p.sentence(id)) }
