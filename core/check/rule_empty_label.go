package check

import (
	"slices"

	"boardwise/core/fix"
	"boardwise/core/process"
)

var emptyLabel = rule{"empty-label", Warning, func(p *pass) {
	for _, node := range p.nodes {
		if node.Label == "" && slices.Contains([]process.Kind{process.Step, process.Decision, process.Document, process.Role}, node.Kind) {
			p.reportNode("message", node.ID)
			p.offer("label", fix.Offer{Action: fix.Action{Kind: fix.SetLabel}, AsksText: "label"})
		}
	}
}}
