package check

import (
	"slices"

	"boardwise/core/fix"
	"boardwise/core/knowledge"
	"boardwise/core/message"
	"boardwise/core/process"
)

// The finding points at the step's neighbours, else at the first step, so that it can be waived.
var notOnBoard = graphRule(knowledge.NotOnBoard, Info, func(p *pass, d knowledge.Difference) {
	elements := p.elementsOf(slices.DeleteFunc(slices.Clone(d.OnlyGraph), func(link process.Link) bool { return link.Kind != process.Flow }))
	if elements == nil {
		first := slices.IndexFunc(p.Nodes, func(node process.Node) bool { return node.Kind.InFlow() })
		elements = []string{p.Nodes[max(first, 0)].ID}
	}
	p.report("message", message.Args{"name": p.storedName(d.Graph), "id": d.NodeID}, elements...)
	action := p.followGraph(d.OnlyGraph, d.Graph)
	action.Elements = slices.Clone(elements)
	for _, bypass := range d.OnlyBoard {
		if bypass.ID != "" {
			action.Elements = append(action.Elements, bypass.ID)
		}
	}
	p.offer("graph.draw-step", fix.Offer{Action: action})
	p.offerSync("prune")
})
