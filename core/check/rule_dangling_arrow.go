package check

import (
	"boardwise/core/fix"
	"boardwise/core/message"
	"boardwise/core/process"
)

var danglingArrow = rule{"dangling-arrow", Info, func(p *pass) {
	for _, arrow := range p.Arrows {
		switch {
		case arrow.From == "" && arrow.To == "":
			p.report("both", position(arrow.Box), arrow.ID)
		case arrow.From == "":
			p.report("start", message.Args{"name": p.name(arrow.To)}, arrow.ID)
		case arrow.To == "":
			p.report("end", message.Args{"name": p.name(arrow.From)}, arrow.ID)
		default:
			continue
		}
		kinds := []process.Kind{process.Step, process.Decision, process.Event, process.Gateway, process.Document}
		if held := arrow.From + arrow.To; held != "" {
			p.offerAmong("attach", fix.Action{Kind: fix.AttachArrow, Target: p.nearest(arrow.Box, []string{held}, kinds...)}, kinds)
		}
		p.offer("delete", fix.Offer{Action: fix.Action{Kind: fix.Delete}, Sure: arrow.From+arrow.To == ""})
	}
}}
