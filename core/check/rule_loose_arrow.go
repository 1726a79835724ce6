package check

import (
	"slices"

	"boardwise/core/fix"
	"boardwise/core/message"
)

// All share one finding: a board drawn by a script has no other kind of arrow.
var looseArrow = rule{"loose-arrow", Info, func(p *pass) {
	var arrows, tails []string
	for _, arrow := range p.Arrows {
		if arrow.Loose {
			arrows, tails = append(arrows, arrow.ID), append(tails, arrow.From)
		}
	}
	if arrows != nil {
		p.report("message", message.Args{"count": len(arrows), "names": p.names(slices.Compact(tails))}, arrows...)
		p.offer("bind", fix.Offer{Action: fix.Action{Kind: fix.BindArrow}, Sure: true})
	}
}}
