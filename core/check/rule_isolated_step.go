package check

import (
	"boardwise/core/fix"
	"boardwise/core/process"
)

var isolatedStep = rule{"isolated-step", Critical, func(p *pass) {
	steps := p.nodesOf(process.Step)
	if len(steps) == 1 {
		return
	}
	for _, step := range steps {
		if !step.hasFlowIn() && !step.hasFlowOut() {
			p.reportNode("message", step.ID)
			p.offerPlaces(step.ID)
			p.offer("delete", fix.Offer{Action: fix.Action{Kind: fix.Delete}})
		}
	}
}}

// offerPlaces puts the step after its neighbour on the left or, if it is the leftmost, before the one on its right.
func (p *pass) offerPlaces(id string) {
	const lead = 150
	box := p.Shapes[id].Box
	left, right := box, box
	left.X, right.X = box.X-lead, box.X+lead
	p.offerNearest("insert-after", fix.Action{Kind: fix.InsertAfter}, left, process.Step, process.Decision)
	p.offerNearest("lead-to", fix.Action{Kind: fix.Connect}, right, process.Step, process.Decision)
	if fixes := p.last().Fixes; len(fixes) == 2 && p.Shapes[fixes[0].Action.Target].Box.X > box.Right() {
		fixes[0], fixes[1] = fixes[1], fixes[0]
	}
}
