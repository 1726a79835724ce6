package check

import "boardwise/core/process"

var missingPerformer = rule{"missing-performer", Warning, func(p *pass) {
	unassigned := idsOf(p.NodesOf(process.Step), func(step *process.Node) bool {
		return len(p.index.Out(step.ID, process.PerformedBy)) == 0
	})
	if len(unassigned) > 1 && len(p.NodesOf(process.Role)) == 0 {
		p.reportAll("no-roles", unassigned)
		return
	}
	for _, id := range unassigned {
		p.reportNode("message", id)
	}
}}
