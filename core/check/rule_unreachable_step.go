package check

import (
	"boardwise/core/fix"
	"boardwise/core/message"
)

var unreachableStep = rule{"unreachable-step", Critical, func(p *pass) {
	for _, part := range p.faults.unreachable() {
		head, wording := part.Nodes[0], "message"
		if len(part.Nodes) > 1 {
			wording = "several"
		}
		p.report(wording, message.Args{"name": p.flowName(head), "names": p.names(part.Nodes[1:])}, part.Nodes...)
		p.last().Path = part.Path
		p.offer("flow.lead-in", fix.Offer{Action: fix.Action{Kind: fix.Connect, Elements: []string{part.Cause}, Target: head}})
		p.last().Fixes[0].Label = p.lang.Text("fix.flow.lead-in", message.Args{"name": p.flowName(part.Cause)})
	}
}}
