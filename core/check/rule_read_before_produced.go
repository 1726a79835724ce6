package check

import (
	"boardwise/core/check/internal/soundness"
	"boardwise/core/message"
)

var readBeforeProduced = rule{"read-before-produced", Warning, func(p *pass) {
	faults, unproven := soundness.EarlyReads(&p.Process)
	for _, fault := range faults {
		args := message.Args{"names": p.names(fault.Nodes), "document": p.name(fault.Document), "producer": p.name(fault.Cause)}
		p.report("message", args, append(fault.Nodes, fault.Document)...)
		p.last().Path = fault.Path
	}
	p.reportUnproven("rule.unproven-reads", unproven)
}}
