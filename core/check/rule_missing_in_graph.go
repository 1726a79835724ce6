package check

import (
	"boardwise/core/fix"
	"boardwise/core/knowledge"
)

var missingInGraph = graphRule(knowledge.MissingInGraph, Critical, func(p *pass, d knowledge.Difference) {
	p.reportPair("message", d.Pair)
	p.offerSync("create")
	p.offer("graph.unsync", fix.Offer{Action: fix.Action{Kind: fix.Unsync}})
})
