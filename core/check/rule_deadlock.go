package check

import (
	"slices"

	"boardwise/core/fix"
	"boardwise/core/message"
)

var deadlock = rule{"deadlock", Critical, func(p *pass) {
	runs := p.faults.runs()
	for _, fault := range runs.Deadlocks {
		args := message.Args{"name": p.flowName(fault.Nodes[0]), "missing": p.flowName(fault.Cause)}
		if fault.Mendable {
			p.report("alternatives", args, fault.Nodes...)
			p.offer("flow.dissolve", fix.Offer{Action: fix.Action{Kind: fix.Dissolve}})
		} else {
			p.report("message", args, fault.Nodes...)
		}
		p.last().Path = fault.Path
	}
	p.reportUnproven("rule.unproven-runs", runs.Unproven)
}}

// flowName names a node. All gateways have one label, so they are told apart by their places.
func (p *pass) flowName(id string) string {
	if shape := p.Shapes[id]; shape != nil && p.index.Node(id).Label == "+" {
		return p.lang.Text("rule.gateway-at", position(shape.Box))
	}
	return p.name(id)
}

// reportUnproven says which flows were not checked in full, unless another rule has just said the same.
func (p *pass) reportUnproven(key string, starts []string) {
	if len(starts) == 0 {
		return
	}
	text := p.lang.Text(key, message.Args{"names": p.names(starts)})
	if !slices.ContainsFunc(p.findings, func(f Finding) bool { return f.Message == text }) {
		p.add(Info, text, starts)
		p.last().Title = p.lang.Text("rule.unproven", nil)
	}
}
