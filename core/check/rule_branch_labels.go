package check

import (
	"strings"

	"boardwise/core/fix"
	"boardwise/core/internal/edit"
	"boardwise/core/message"
	"boardwise/core/process"
)

// A decision with one branch is left to decision-branches, until it has the other.
var unlabelledBranch = rule{"unlabelled-branch", Warning, func(p *pass) {
	p.eachBranch(func(decision *drawn, branch *process.Link, _ bool) bool {
		if branch.Label == "" {
			p.report("message", message.Args{"from": p.name(decision.ID), "to": p.name(branch.To)}, branch.ID, decision.ID)
		}
		return branch.Label == ""
	})
}}

var duplicateBranch = rule{"duplicate-branch", Warning, func(p *pass) {
	p.eachBranch(func(decision *drawn, branch *process.Link, repeated bool) bool {
		if repeated {
			p.report("message", message.Args{"name": p.name(decision.ID), "label": branch.Label}, branch.ID, decision.ID)
		}
		return repeated
	})
}}

// eachBranch offers a new condition for each branch that a rule reports.
func (p *pass) eachBranch(reported func(decision *drawn, branch *process.Link, repeated bool) bool) {
	for _, decision := range p.nodesOf(process.Decision) {
		if decision.lacksBranch() {
			continue
		}
		taken, leadsTo := p.conditions(decision), map[string]string{}
		for _, branch := range decision.Out(process.Flow) {
			label := strings.ToLower(branch.Label)
			repeated := label != "" && leadsTo[label] != "" && leadsTo[label] != branch.To // else it is duplicate-flow
			if leadsTo[label] = branch.To; reported(decision, branch, repeated) {
				answer := edit.NextAnswer(taken, p.words())
				taken = append(taken, answer)
				p.offer("label-branch", fix.Offer{Action: fix.Action{Kind: fix.SetLabel, Elements: []string{branch.ID}, Text: answer}, AsksText: "condition"})
			}
		}
	}
}

func (p *pass) conditions(decision *drawn) (labels []string) {
	for _, branch := range decision.Out(process.Flow) {
		labels = append(labels, branch.Label)
	}
	return labels
}
