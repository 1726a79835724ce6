package check

import (
	"boardwise/core/fix"
	"boardwise/core/internal/spatial"
	"boardwise/core/message"
	"boardwise/core/process"
)

var straddlesLanes = rule{"straddles-lanes", Warning, func(p *pass) {
	var lanes spatial.Index[string]
	for _, role := range p.nodesOf(process.Role) {
		lanes.Add(role.shape.Box, role.ID)
	}
	var touched []string
	for _, step := range p.nodesOf(process.Step) {
		performers := step.Out(process.PerformedBy)
		if len(performers) != 1 || performers[0].ID != "" {
			continue // an arrow says whose it is
		}
		const tolerated = 0.15
		box, own := step.shape.Box, performers[0].To
		touched = lanes.AppendTouching(touched[:0], box.Grown(-tolerated*min(box.Width, box.Height)))
		for _, other := range touched {
			if other != own && !p.Shapes[other].Box.Holds(box.Center()) && !p.Shapes[own].Box.Holds(p.Shapes[other].Box.Center()) {
				p.report("message", message.Args{"name": p.name(step.ID), "lane": p.name(own), "other": p.name(other)}, step.ID)
				p.offer("into-lane", fix.Offer{Action: fix.Action{Kind: fix.Separate}, Sure: true})
				break
			}
		}
	}
}}
