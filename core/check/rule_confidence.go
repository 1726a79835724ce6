package check

import (
	"strings"

	"boardwise/core/fix"
	"boardwise/core/message"
	"boardwise/core/process"
)

var (
	lowConfidence    = rule{"low-confidence", Warning, func(p *pass) { p.reportConfidence(process.Low) }}
	mediumConfidence = rule{"medium-confidence", Info, func(p *pass) { p.reportConfidence(process.Medium) }}
)

func (p *pass) reportConfidence(level process.Confidence) {
	for _, node := range p.nodes {
		switch {
		case node.Confidence != level:
			continue
		case node.Reason == "":
			p.reportNode("message", node.ID)
		default:
			p.report("with-reason", message.Args{"name": p.name(node.ID), "reason": strings.TrimSuffix(node.Reason, ".")}, node.ID)
		}
		p.offer("confirm", fix.Offer{Action: fix.Action{Kind: fix.SetConfidence, Text: string(process.High)}, Sure: level == process.Medium})
		if level == process.Low && node.Kind != process.Role {
			p.offer("delete", fix.Offer{Action: fix.Action{Kind: fix.Delete}})
		}
	}
}
