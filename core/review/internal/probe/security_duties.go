package probe

import (
	"slices"

	"boardwise/core/check"
	"boardwise/core/process"
	"boardwise/core/review/internal/phrase"
)

// selfApprovals finds the roles that approve what they prepared, with no other role's approval of it.
func (p *pass) selfApprovals(approvals []string) (drafts []draft) {
	type work struct{ matter, actor string }
	made, approvers := map[work]string{}, map[string]map[string]bool{}
	making := p.stepsThat(makingDeed)
	for _, step := range slices.Backward(making) {
		for _, matter := range p.matters(step) {
			made[work{matter, p.actor(step)}] = step
		}
	}
	for matter, steps := range p.byMatter(approvals) {
		approvers[matter] = map[string]bool{}
		for _, step := range steps {
			approvers[matter][p.actor(step)] = true
		}
	}
	roles, makers := p.ids(process.Role), p.byMatter(making)
	var independent []string
	for _, step := range approvals {
		own, seconded, prepared := "", false, false
		for _, matter := range p.matters(step) {
			if maker := made[work{matter, p.actor(step)}]; maker != "" {
				own = maker
			}
			seconded, prepared = seconded || len(approvers[matter]) > 1, prepared || len(makers[matter]) > 0 && p.role(makers[matter][0]) != ""
		}
		switch {
		case !p.byStaff(step):
		case own == "" && prepared:
			independent = append(independent, step)
		case own != "" && !seconded:
			d := draft{probe: "self-approval", severity: check.Warning, views: []string{securityView, architecturalView},
				elements: []string{step, own}, args: p.argsOn(step), options: p.separations(step, roles)}
			if d.args["other"] = p.name(own); own == step {
				d.variant = "one-step"
			}
			drafts = append(drafts, d)
		}
	}
	p.soundOf("self-approval.sound", independent)
	return drafts
}

// separations are the answers to one role holding two duties, of which a step is the second.
func (p *pass) separations(step string, roles []string) []option {
	return slices.Concat([]option{standing},
		p.otherPerformers(Corrected, reassigning(step), roles, p.role(step)),
		[]option{{id: "intended", outcome: Intended}})
}

// clashingDuties finds the roles that hold two duties which auditors expect to be kept apart.
func (p *pass) clashingDuties() (drafts []draft) {
	roles := p.ids(process.Role)
	for _, pair := range []struct {
		variant       string
		first, second phrase.Pattern
	}{
		{"order-pay", orderingDeed, payingDeed}, {"order-receive", orderingDeed, receivingDeed},
		{"approve-pay", approvalDeed, payingDeed}, {"pay-reconcile", payingDeed, reconcilingDeed},
	} {
		first := map[string]string{}
		for _, step := range slices.Backward(p.stepsThat(pair.first)) {
			first[p.actor(step)] = step
		}
		for _, step := range p.stepsThat(pair.second) {
			other := first[p.actor(step)]
			if other == "" || !p.byStaff(step) || !p.paysOut(step) && !procuringWords.In(p.label(p.role(step))+" "+p.label(other)) {
				continue
			}
			delete(first, p.actor(step))
			args := p.argsOn(step)
			args["other"] = p.name(other)
			drafts = append(drafts, draft{probe: "clashing-duties", variant: pair.variant, about: pair.variant + ":" + step, severity: check.Warning,
				views: []string{securityView}, elements: []string{step, other}, args: args, options: p.separations(step, roles)})
		}
	}
	return drafts
}

// procuringWords tell buying for the organisation from a person's own shopping.
var procuringWords = phrase.Matching(`buyer|purchas*|procure*|suppliers?|vendors?|storekeeper|warehouse|закуп*|снабжен*|поставщик*|кладовщик|завхоз`)

var deputyWords = phrase.Matching(`deput*|absen*|delegat*|stands? in|acting|substitut*|замест*|замещ*|отсутстви*|исполняющ*`)

// soleApprover asks who stands in for the role that most approvals hang on.
func (p *pass) soleApprover(approvals []string) []draft {
	held, busiest := map[string][]string{}, ""
	for _, step := range approvals {
		if slices.ContainsFunc(append(p.remarksOn(step), p.index.Node(step).Source.Quote), deputyWords.In) {
			return nil
		}
		if role := p.role(step); p.byStaff(step) && !groupWords.In(p.label(role)) {
			if held[role] = append(held[role], step); len(held[role]) > len(held[busiest]) {
				busiest = role
			}
		}
	}
	if busiest == "" {
		return nil
	}
	steps := held[busiest]
	args := p.argsOn(steps[0])
	args["name"] = p.names(steps)
	return []draft{{probe: "approver-away", about: busiest, severity: check.Info, views: []string{securityView, performanceView}, elements: steps, args: args,
		options: []option{
			standing,
			{id: "deputy", outcome: Supplied, edit: p.adding(process.Rule, steps[0], "approver-away.rule", "")},
			{id: "waits", outcome: Intended},
		}}}
}

var groupWords = phrase.Matching(`board|committee|council|department|team|office|division|panel|management|отдел|служба|комитет|комиссия|совет|управление|департамент|бухгалтерия|орган`)
