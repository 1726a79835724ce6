package check

import (
	"boardwise/core/fix"
	"boardwise/core/process"
)

var unattachedRule = rule{"unattached-rule", Info, func(p *pass) {
	for _, node := range p.NodesOf(process.Rule) {
		if len(p.index.Out(node.ID, process.AttachedTo)) == 0 {
			p.reportNode("message", node.ID)
			p.offerNearest("put-by", fix.Action{Kind: fix.Connect}, p.Shapes[node.ID].Box, process.Step, process.Decision)
		}
	}
}}
