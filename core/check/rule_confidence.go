package check

import (
	"strings"

	"boardwise/core/message"
	"boardwise/core/process"
)

var (
	lowConfidence    = rule{"low-confidence", Warning, func(p *pass) { p.reportConfidence(process.Low) }}
	mediumConfidence = rule{"medium-confidence", Info, func(p *pass) { p.reportConfidence(process.Medium) }}
)

func (p *pass) reportConfidence(level process.Confidence) {
	for _, node := range p.Nodes {
		switch {
		case node.Confidence != level:
		case node.Reason == "":
			p.reportNode("message", node.ID)
		default:
			p.report("with-reason", message.Args{"name": p.name(node.ID), "reason": strings.TrimSuffix(node.Reason, ".")}, node.ID)
		}
	}
}
