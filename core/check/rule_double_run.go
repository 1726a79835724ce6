package check

import (
	"boardwise/core/fix"
	"boardwise/core/message"
)

var doubleRun = rule{"double-run", Warning, func(p *pass) {
	runs := p.faults.runs()
	for _, fault := range runs.DoubleRuns {
		args := message.Args{"name": p.flowName(fault.Nodes[0])}
		switch {
		case fault.Lap && fault.Cause != "":
			args["split"] = p.flowName(fault.Cause)
			p.report("loop", args, fault.Nodes...)
		case fault.Mendable:
			p.report("message", args, fault.Nodes...)
			p.offer("flow.join", fix.Offer{Action: fix.Action{Kind: fix.Join}})
		default:
			p.report("mixed", args, fault.Nodes...)
		}
		p.last().Path = fault.Path
	}
	p.reportUnproven("rule.unproven-runs", runs.Unproven)
}}
