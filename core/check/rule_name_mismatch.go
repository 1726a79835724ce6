package check

import (
	"boardwise/core/fix"
	"boardwise/core/knowledge"
)

var nameMismatch = graphRule(knowledge.NameMismatch, Warning, func(p *pass, d knowledge.Difference) {
	if d.Graph.Label == "" {
		p.reportPair("nameless", d.Pair)
	} else {
		p.reportPair("message", d.Pair)
		p.offer("graph.take-name", fix.Offer{Action: fix.Action{Kind: fix.SetLabel, Text: d.Graph.Label}})
	}
	p.offerSync("update")
})
