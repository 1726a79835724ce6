package check

import (
	"slices"

	"boardwise/core/fix"
	"boardwise/core/process"
)

var emptyLane = rule{"empty-lane", Info, func(p *pass) {
	roles := p.nodesOf(process.Role)
	for _, role := range roles {
		if len(role.In(process.PerformedBy)) > 0 {
			continue
		}
		box := role.shape.Box
		isPool := slices.ContainsFunc(roles, func(other *drawn) bool {
			return other.shape.Box.Area() < box.Area() && box.Holds(other.shape.Box.Center())
		})
		if !isPool {
			p.reportNode("message", role.ID)
			p.offer("remove-lane", fix.Offer{Action: fix.Action{Kind: fix.RemoveLane}})
		}
	}
}}
