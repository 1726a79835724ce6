package check

import (
	"slices"

	"boardwise/core/fix"
	"boardwise/core/process"
)

var missingPerformer = rule{"missing-performer", Warning, func(p *pass) {
	unassigned := idsOf(p.nodesOf(process.Step), func(step *drawn) bool {
		return len(step.Out(process.PerformedBy)) == 0
	})
	if len(unassigned) > 1 && len(p.nodesOf(process.Role)) == 0 {
		p.reportAll("no-roles", unassigned)
		p.offerPerformer(unassigned[0])
		return
	}
	// A part of a hand-drawn board that has no lanes near it is one omission.
	isApart := func(id string) bool { return p.Shapes[id].Diagram == 0 && p.Shapes[id].Inferred }
	if apart := slices.DeleteFunc(slices.Clone(unassigned), func(id string) bool { return !isApart(id) }); len(apart) > 1 {
		p.reportAll("apart", apart)
		p.offerPerformer(apart[0])
		unassigned = slices.DeleteFunc(unassigned, isApart)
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
