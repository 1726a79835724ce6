package check

import (
	"boardwise/core/fix"
	"boardwise/core/process"
)

var missingPerformer = rule{"missing-performer", Warning, func(p *pass) {
	unassigned := idsOf(p.NodesOf(process.Step), func(step *process.Node) bool {
		return len(p.index.Out(step.ID, process.PerformedBy)) == 0
	})
	if len(unassigned) > 1 && len(p.NodesOf(process.Role)) == 0 {
		p.reportAll("no-roles", unassigned)
		p.offerPerformer(unassigned[0])
		return
	}
	for _, id := range unassigned {
		p.reportNode("message", id)
		p.offerPerformer(id)
	}
}}

func (p *pass) offerPerformer(step string) {
	offer := fix.Offer{Action: fix.Action{Kind: fix.AssignPerformer, Target: p.nearest(p.Shapes[step].Box, nil, process.Role)}, AsksText: "role"}
	if offer.Action.Target != "" {
		offer.AsksTarget = []string{string(process.Role)}
	}
	p.offer("assign", offer)
}
