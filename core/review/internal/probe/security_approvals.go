package probe

import (
	"slices"

	"boardwise/core/check"
	"boardwise/core/fix"
	"boardwise/core/internal/lists"
	"boardwise/core/process"
	"boardwise/core/review/internal/phrase"
)

var (
	approvedWords = phrase.Matching(`approv*|authori[sz]*|reject*|refus*|declin*|signed|утвержд*|согласован*|одобрен*|отклон*|отказ*|подписан*`)
	verdictWords  = phrase.Matching(`accept*|ok|okay|valid|correct|complete|in order|satisf*|agree*|justified|eligible|objections?|comments?|errors?`,
		`приемлем*|замечани*|верн[аоы]|корректн*|соответству*|в порядке|обоснован*|соглас(?:ен|на|ны)|ошибк*|возражени*`)
)

// unrefusableApprovals finds the approvals that have only one outcome.
func (p *pass) unrefusableApprovals(approvals []string) (drafts []draft) {
	var sound []string
	for _, step := range approvals {
		if p.decidedBefore(step) || p.decidedAfter(step) {
			sound = append(sound, step)
			continue
		}
		d := draft{probe: "no-refusal", severity: check.Warning, views: []string{securityView, architecturalView}, elements: []string{step}, args: p.argsOn(step),
			options: []option{standing}}
		if p.role(step) == "" {
			d.variant = "nobody"
		} else if !p.does(step, approvalDeed) && p.does(step, signingDeed) {
			d.variant = "signature"
		}
		if p.isOutsider(p.role(step)) {
			d.severity = check.Info
		}
		edit := p.forking(step, "no-refusal.decision")
		if earlier := p.nearbySteps(step, p.linking); len(earlier) > 0 {
			d.options = append(d.options, option{id: "back", outcome: Supplied, targets: earlier, edit: edit})
		}
		d.options = append(d.options, option{id: "ends", outcome: Supplied, edit: edit}, option{id: "formality", outcome: Intended})
		drafts = append(drafts, d)
	}
	p.soundOf("no-refusal.sound", sound)
	return drafts
}

func (p *pass) turnsDown(id string) bool { return p.does(id, refusingDeed) || p.does(id, changingDeed) }

// decidedBefore reports whether a step only records the approver's own verdict, drawn just before it.
func (p *pass) decidedBefore(step string) bool {
	own := func(id string) bool { return p.role(id) == "" || p.actor(id) == p.actor(step) }
	return slices.ContainsFunc(p.linking(step, process.Flow), func(before string) bool {
		branches := p.linked(before, process.Flow)
		if len(branches) < 2 || p.index.Node(before).Kind == process.Gateway {
			return false
		}
		isVerdict := approvedWords.In(p.label(before)) || verdictWords.In(p.label(before)) || slices.ContainsFunc(branches, p.turnsDown)
		return slices.ContainsFunc(branches, func(id string) bool { return p.does(id, refusingDeed) && own(id) }) ||
			isVerdict && (own(before) || slices.ContainsFunc(p.linking(before, process.Flow), own))
	})
}

// decidedAfter reports whether the flow forks soon after a step, on something else than an amount.
func (p *pass) decidedAfter(step string) bool {
	const reach = 4
	for id, hops := step, 0; hops < reach; hops++ {
		next, kind := p.linked(id, process.Flow), p.index.Node(id).Kind
		switch {
		case kind == process.Decision && len(next) < 2:
			return true // Analyze asks for the missing branch
		case len(next) > 1 && kind != process.Gateway:
			return id == step || len(figuresOf(p.label(id))) == 0 || approvedWords.In(p.label(id)) || slices.ContainsFunc(next, p.turnsDown)
		case len(next) != 1, id != step && kind == process.Step && !p.grants(id) && !p.does(id, sendingDeed):
			return false
		}
		id = next[0]
	}
	return false
}

// changesAfterApproval finds the steps that change an approved document which nobody approves again.
func (p *pass) changesAfterApproval(approvals []string) (drafts []draft) {
	const mostWalked = 40 // each document costs a walk of the board
	approved, walked, found := p.byMatter(approvals), map[string]map[string]string{}, map[string]bool{}
	for _, step := range p.stepsThat(changingDeed) {
		if slices.ContainsFunc(p.remarksOn(step), approvedWords.In) {
			continue // a rule says what needs approving again
		}
		for _, matter := range p.matters(step) {
			if len(approved[matter]) == 0 || found[step] || walked[matter] == nil && len(walked) == mostWalked {
				continue
			}
			if walked[matter] == nil {
				again := spread(approved[matter], p.linking, nowhere)
				walked[matter] = spread(approved[matter], p.linked, nowhere)
				for id := range again {
					delete(walked[matter], id)
				}
			}
			if _, found[step] = walked[matter][step]; found[step] {
				drafts = append(drafts, p.lateChange(step, approved[matter][len(approved[matter])-1]))
			}
		}
	}
	return drafts
}

func (p *pass) lateChange(step, approval string) draft {
	args := p.argsOn(step)
	args["approval"] = p.name(approval)
	d := draft{probe: "late-change", severity: check.Warning, views: []string{securityView}, elements: []string{step, approval}, args: args,
		options: []option{standing, {id: "minor", outcome: Intended, edit: p.adding(process.Rule, step, "late-change.rule", "")}}}
	if len(p.linked(step, process.Flow)) < 2 {
		d.options = append(d.options, option{id: "again", outcome: Corrected,
			edit: p.insertingStep(step, p.words.Text("probe.late-change.step", map[string]any{"term": p.label(approval)}), p.role(approval))})
	}
	return d
}

// insertingStep puts a step after another, in the lane given or else in the one that the analyst chooses.
func (p *pass) insertingStep(after, label, lane string) func(text, target string) []fix.Action {
	return func(text, target string) []fix.Action {
		actions := []fix.Action{drawBy(after, process.Step, label)}
		if lane != "" {
			target = lane
		}
		if target == "" && text == "" {
			return actions
		}
		return append(actions, reassigning(justAdded...)(text, target)...)
	}
}

// controlBefore are the choices that put an approval before a step. They draw it where one step leads there.
func (p *pass) controlBefore(step, label string, roles []string) []option {
	var edit func(text, target string) []fix.Action
	if before := p.linking(step, process.Flow); len(before) == 1 && len(p.index.Out(before[0], process.Flow)) == 1 && p.index.Node(before[0]).Kind == process.Step {
		edit = p.insertingStep(before[0], label, "")
	}
	return p.otherPerformers(Supplied, edit, roles, p.role(step))
}

// unapprovedPayments finds the organisation's payments that some path reaches without an approval.
func (p *pass) unapprovedPayments(approvals []string) (all int, drafts []draft) {
	gates := lists.Set(approvals)
	var starts, sound []string
	for _, id := range p.ids(process.Step, process.Decision, process.Gateway, process.Event) {
		gates[id] = gates[id] || p.index.Node(id).Kind == process.Decision && approvedWords.In(p.label(id))
		if len(p.index.In(id, process.Flow)) == 0 && !gates[id] {
			starts = append(starts, id)
		}
	}
	open, guarded := spread(starts, p.linked, func(id string) bool { return gates[id] }), spread(approvals, p.linked, nowhere)
	roles, hasStaff := p.ids(process.Role), slices.ContainsFunc(p.ids(process.Step), p.byStaff)
	for _, step := range p.stepsThat(payingDeed) {
		if !p.paysOut(step) || !hasStaff || p.byMachine(step) && !debtWords.In(p.label(step)) {
			continue
		}
		all++
		if _, isOpen := open[step]; !isOpen {
			if guarded[step] != "" {
				sound = append(sound, step)
			}
			continue
		}
		d := draft{probe: "unapproved-payment", severity: check.Warning, views: []string{securityView}, elements: []string{step}, args: p.argsOn(step),
			options: slices.Concat([]option{standing},
				p.controlBefore(step, p.words.Text("probe.unapproved-payment.step", nil), roles), []option{{id: "intended", outcome: Intended}})}
		if fork := p.lastFork(step, open, guarded); fork != "" {
			d.variant, d.args["fork"], d.elements = "bypass", p.name(fork), append(d.elements, fork)
		}
		drafts = append(drafts, d)
	}
	p.soundOf("unapproved-payment.sound", sound)
	return all, drafts
}

var (
	repayingWords = phrase.Matching(`refund*|reimburs*|disburs*|pays? out|выпла*|возме*|вернуть|перечисл*|выдать`)
	payerWords    = phrase.Matching(`account*|financ*|treasur*|payroll|payable|cashier|bookkeeper|purchas*|procure*|manager|director|clerk|officer`,
		`бухгалтер*|финанс*|казначе*|кассир*|закуп*|снабжен*|менеджер*|директор*`)
	debtWords = phrase.Matching(`suppliers?|vendors?|contractors?|salar*|claims?|поставщик*|подрядчик*`)
)

// paysOut tells the organisation's money from a customer's: a passenger who pays a fare needs no approval.
func (p *pass) paysOut(step string) bool {
	return !p.isOutsider(p.role(step)) && (repayingWords.In(p.label(step)) || debtWords.In(p.label(step)) || payerWords.In(p.label(p.role(step))))
}

// lastFork is the decision at which the open path to a step left the one through an approval.
func (p *pass) lastFork(step string, open, guarded map[string]string) string {
	for id := open[step]; id != "" && guarded[step] != ""; id = open[id] {
		if _, isGuarded := guarded[id]; !isGuarded && p.index.Node(id).Kind == process.Decision {
			return id
		}
	}
	return ""
}
