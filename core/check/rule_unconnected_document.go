package check

import (
	"boardwise/core/fix"
	"boardwise/core/process"
)

var unconnectedDocument = rule{"unconnected-document", Warning, func(p *pass) {
	unused := idsOf(p.nodesOf(process.Document), func(document *drawn) bool { return !document.Used() })
	if len(unused) > 1 && len(p.flows) == 0 {
		p.reportAll("no-steps", unused)
		return
	}
	for _, id := range unused {
		p.reportNode("message", id)
		p.offerNearest("read-by", fix.Action{Kind: fix.Connect, Elements: []string{id}}, p.Shapes[id].Box, process.Step)
		p.offerNearest("produced-by", fix.Action{Kind: fix.Connect, Elements: []string{id}, Text: string(process.Produces)}, p.Shapes[id].Box, process.Step)
		p.offer("delete", fix.Offer{Action: fix.Action{Kind: fix.Delete}})
	}
}}
