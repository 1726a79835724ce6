package check

import (
	"slices"

	"boardwise/core/message"
	"boardwise/core/process"
)

var readBeforeProduced = rule{"read-before-produced", Warning, func(p *pass) {
	faults, unproven := p.faults.earlyReads()
	for _, fault := range faults {
		if len(fault.Path) > 0 && p.isStrayStart(fault.Path[0]) {
			continue // the missing arrow is the cause, and no-incoming tells of it
		}
		args := message.Args{"names": p.names(fault.Nodes), "document": p.name(fault.Document), "producer": p.name(fault.Cause)}
		p.report("message", args, append(fault.Nodes, fault.Document)...)
		p.last().Path = fault.Path
	}
	p.reportUnproven("rule.unproven-reads", unproven)
}}

// isStrayStart reports whether a step has no flow in, though an earlier one of its flow has none either.
func (p *pass) isStrayStart(id string) bool {
	return slices.ContainsFunc(p.flows, func(flow []*drawn) bool {
		starts := idsOf(flow, func(node *drawn) bool { return node.Kind == process.Step && !node.hasFlowIn() })
		return slices.Index(starts, id) > 0
	})
}
