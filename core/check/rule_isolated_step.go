package check

import "boardwise/core/process"

var isolatedStep = rule{"isolated-step", Critical, func(p *pass) {
	steps := p.NodesOf(process.Step)
	if len(steps) == 1 {
		return
	}
	for _, step := range steps {
		if !p.hasFlowIn(step) && !p.hasFlowOut(step) {
			p.reportNode("message", step.ID)
		}
	}
}}
