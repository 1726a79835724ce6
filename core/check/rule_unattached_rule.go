package check

import (
	"boardwise/core/fix"
	"boardwise/core/process"
)

var unattachedRule = rule{"unattached-rule", Info, func(p *pass) {
	for _, node := range p.nodesOf(process.Rule) {
		if len(node.Out(process.AttachedTo)) == 0 {
			p.reportNode("message", node.ID)
			p.offerNearest("put-by", fix.Action{Kind: fix.Connect}, node.shape.Box, process.Step, process.Decision)
		}
	}
}}
