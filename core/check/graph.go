package check

import (
	"cmp"
	"slices"

	"boardwise/core/fix"
	"boardwise/core/knowledge"
	"boardwise/core/message"
	"boardwise/core/process"
)

// graphRule reports the differences from the graph that bear its name.
func graphRule(name string, severity Severity, report func(*pass, knowledge.Difference)) rule {
	return rule{name, severity, func(p *pass) {
		for _, d := range p.graph.Differences {
			if d.Kind == name {
				report(p, d)
			}
		}
	}}
}

// reportPair adds a finding about one node, with all its drawings.
func (p *pass) reportPair(wording string, pair *knowledge.Pair) {
	args := message.Args{"name": p.name(pair.Board.ID), "id": pair.NodeID, "type": p.typeOf(pair.Board)}
	if pair.Graph != nil {
		args["graphName"], args["graphType"] = p.storedName(pair.Graph), p.typeOf(pair.Graph)
	}
	var elements []string
	for _, id := range pair.Elements {
		elements = append(append(elements, id), p.Shapes[id].Repeats...)
	}
	p.report(wording, args, elements...)
}

func (p *pass) typeOf(node *process.Node) string {
	if node.Automated {
		return p.lang.Text("rule.type.automated", nil)
	}
	return p.lang.Text("rule.type."+cmp.Or(string(node.Kind), "other"), nil)
}

func (p *pass) storedName(node *process.Node) string {
	return p.lang.Text("rule.labelled", message.Args{"label": cmp.Or(node.Label, node.GraphID)})
}

// offerSync offers to let the board's side stand.
func (p *pass) offerSync(key string) {
	p.offer("graph."+key, fix.Offer{Action: fix.Action{Kind: fix.Sync}})
}

// elementsOf returns the links' ends that are on the board, and their arrows, each once. It leaves out
// lanes, whose outlines would hide the step.
func (p *pass) elementsOf(links []process.Link) (ids []string) {
	seen := map[string]bool{"": true}
	for _, link := range links {
		for _, id := range []string{link.From, link.To, link.ID} {
			if !seen[id] && p.graph.Absent[id] == nil && (id != link.To || link.Kind != process.PerformedBy) {
				seen[id], ids = true, append(ids, id)
			}
		}
	}
	return ids
}

// followGraph is the action that draws these links and nodes, and the links' ends that the board lacks.
func (p *pass) followGraph(links []process.Link, nodes ...*process.Node) fix.Action {
	for _, link := range links {
		if node := p.graph.Absent[link.To]; node != nil && !slices.Contains(nodes, node) {
			nodes = append(nodes, node)
		}
	}
	part := &process.Process{Nodes: []process.Node{}, Links: append([]process.Link{}, links...)}
	for _, node := range nodes {
		part.Nodes = append(part.Nodes, *node)
	}
	return fix.Action{Kind: fix.FollowGraph, Part: part}
}
