package check

import "boardwise/core/process"

var decisionBranches = rule{"decision-branches", Warning, func(p *pass) {
	for _, decision := range p.NodesOf(process.Decision) {
		switch {
		case !p.hasFlowOut(decision):
			p.reportNode("none", decision.ID)
		case p.lacksBranch(decision):
			p.reportNode("one", decision.ID)
		}
	}
}}

func (p *pass) lacksBranch(node *process.Node) bool {
	return node.Kind == process.Decision && len(p.index.Out(node.ID, process.Flow)) < 2
}
