package check

import (
	"slices"

	"boardwise/core/fix"
	"boardwise/core/process"
)

var emptyLane = rule{"empty-lane", Info, func(p *pass) {
	roles := p.NodesOf(process.Role)
	for _, role := range roles {
		if len(p.index.In(role.ID, process.PerformedBy)) > 0 {
			continue
		}
		box := p.Shapes[role.ID].Box
		isPool := slices.ContainsFunc(roles, func(other *process.Node) bool {
			return p.Shapes[other.ID].Box.Area() < box.Area() && box.Holds(p.Shapes[other.ID].Box.Center())
		})
		if !isPool {
			p.reportNode("message", role.ID)
			p.offer("remove-lane", fix.Offer{Action: fix.Action{Kind: fix.RemoveLane}})
		}
	}
}}
