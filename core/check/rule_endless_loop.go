package check

import (
	"slices"

	"boardwise/core/fix"
	"boardwise/core/process"
)

var endlessLoop = rule{"endless-loop", Critical, func(p *pass) {
	for _, loop := range p.faults.loops() {
		p.reportAll("message", loop.Nodes)
		p.last().Path = loop.Path
		p.offerWayOut(loop.Nodes)
	}
}}

// offerWayOut leads out of a loop from its last decision or, with none, from its last step.
func (p *pass) offerWayOut(loop []string) {
	for _, kind := range []process.Kind{process.Decision, process.Step} {
		for _, id := range slices.Backward(loop) {
			if p.index.Node(id).Kind != kind {
				continue
			}
			p.offer("flow.exit-branch", fix.Offer{Action: fix.Action{Kind: fix.AddBranch, Elements: []string{id}}, AsksText: "exit-condition"})
			if kind == process.Step {
				p.offer("flow.exit-arrow", fix.Offer{
					Action:     fix.Action{Kind: fix.Connect, Elements: []string{id}},
					AsksTarget: []string{string(process.Step), string(process.Decision), string(process.Event)},
				})
			}
			return
		}
	}
}
