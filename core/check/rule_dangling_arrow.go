package check

import "boardwise/core/message"

var danglingArrow = rule{"dangling-arrow", Info, func(p *pass) {
	for _, arrow := range p.Arrows {
		switch {
		case arrow.From == "" && arrow.To == "":
			p.report("both", position(arrow.Box), arrow.ID)
		case arrow.From == "":
			p.report("start", message.Args{"name": p.name(arrow.To)}, arrow.ID)
		case arrow.To == "":
			p.report("end", message.Args{"name": p.name(arrow.From)}, arrow.ID)
		}
	}
}}
