package check

import (
	"boardwise/core/fix"
	"boardwise/core/internal/edit"
	"boardwise/core/process"
)

var decisionBranches = rule{"decision-branches", Warning, func(p *pass) {
	for _, decision := range p.nodesOf(process.Decision) {
		switch {
		case !decision.hasFlowOut():
			p.reportNode("none", decision.ID)
		case decision.lacksBranch():
			p.reportNode("one", decision.ID)
		default:
			continue
		}
		branch := fix.Action{Kind: fix.AddBranch, Text: edit.NextAnswer(p.conditions(decision), p.words())}
		p.offer("branch-to-end", fix.Offer{Action: branch, AsksText: "condition"})
		p.offer("branch-to", fix.Offer{Action: branch, AsksText: "condition", AsksTarget: []string{string(process.Step), string(process.Decision), string(process.Event)}})
	}
}}

func (node *drawn) lacksBranch() bool {
	return node.Kind == process.Decision && len(node.Out(process.Flow)) < 2
}
