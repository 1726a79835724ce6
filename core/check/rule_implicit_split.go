package check

import (
	"boardwise/core/fix"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/scene"
)

var implicitSplit = rule{"implicit-split", Info, func(p *pass) {
	for _, step := range p.nodesOf(process.Step) {
		out := step.Out(process.Flow)
		if len(out) < 2 {
			continue
		}
		targets := map[string]bool{}
		for _, link := range out {
			targets[link.To] = true
		}
		if len(targets) > 1 {
			p.report("message", message.Args{"name": p.name(step.ID), "count": len(targets)}, step.ID)
			p.offer("split-decision", fix.Offer{Action: fix.Action{Kind: fix.Split, Text: scene.TypeDecision}})
			p.offer("split-parallel", fix.Offer{Action: fix.Action{Kind: fix.Split, Text: scene.TypeGateway}})
		}
	}
}}
