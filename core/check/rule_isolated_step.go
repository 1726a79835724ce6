package check

import (
	"boardwise/core/fix"
	"boardwise/core/process"
)

var isolatedStep = rule{"isolated-step", Critical, func(p *pass) {
	steps := p.NodesOf(process.Step)
	if len(steps) == 1 {
		return
	}
	for _, step := range steps {
		if !p.hasFlowIn(step) && !p.hasFlowOut(step) {
			p.reportNode("message", step.ID)
			const lead = 150 // what it follows is likelier on its left
			before := p.Shapes[step.ID].Box
			before.X -= lead
			p.offerNearest("insert-after", fix.Action{Kind: fix.InsertAfter}, before, process.Step, process.Decision)
			p.offer("delete", fix.Offer{Action: fix.Action{Kind: fix.Delete}})
		}
	}
}}
