package probe

import (
	"cmp"
	"strings"

	"boardwise/core/check"
	"boardwise/core/fix"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/review/internal/phrase"
)

var (
	vagueCues = phrase.Any("large, small, big, major, minor, significant*, substantial*, serious*, urgent*, complex, simple, " +
		"expensive, high value, low value, high risk, too *, reasonable, appropriate, necessary, needed, unusual, suspicious, important, " +
		"крупн*, мелк*, большой, большая, больших, небольш*, значительн*, незначительн*, существенн*, несущественн*, серьезн*, срочн*, " +
		"сложн*, дорогостоящ*, слишком *, необходимост*, необходимо, целесообразн*, подозрительн*, уважительн*")
	judgingCues = phrase.Any("approv*, accept*, reject*, agreed, granted, eligible, ok, in order, satisfactory, suitable, sufficient, " +
		"adequate, inadequate, safe, одобрен*, утвержден*, согласован*, отклонен, отклонена, в порядке, положительн*, " +
		"достаточн*, недостаточн*, подходит, основания")
	factCues    = phrase.Any("funds, balance, stock, средств, остат*")
	groundsCues = phrase.Any("criteri*, checklist, against, according to, based on, in accordance, listed, clause, section, " +
		"критери*, согласно, в соответствии, предусмотрен*, указанн*, пункт*, перечн*")
)

// askGrounds asks about a condition that two people could answer differently.
func (p *pass) askGrounds(decision string) {
	if d, open := p.openGrounds(decision); open {
		p.need(p.ask(2, d))
	} else {
		p.have()
	}
}

const vagueCondition = "vague"

// openGrounds drafts the question about a decision whose grounds are vague or not given.
func (p *pass) openGrounds(decision string) (d draft, open bool) {
	words := append(p.conditions(decision), p.label(decision))
	checked := p.first(process.Step, p.behind(decision))
	said := p.said(decision)
	if checked != "" {
		said = append(said, p.said(checked)...)
	}
	d = draft{severity: check.Warning, views: choiceViews, elements: []string{decision}, args: message.Args{"decision": p.name(decision)}}
	vague := strings.ToLower(vagueCues.Find(strings.Join(words, ", ")))
	switch {
	case len(phrase.FindSpans(strings.Join(append(words, p.sentence(decision)), "; "))) > 0 || len(p.remarks(decision)) > 0 || groundsCues.In(said...):
	case vague != "":
		d.probe, d.ambiguous, d.args["word"] = vagueCondition, true, p.quoted(vague)
		d.options = []option{
			{id: "measure", outcome: Supplied, edit: p.adding(process.Rule, decision, "vague-word.rule", vague)},
			{id: "judgement", outcome: Intended}, standing,
		}
	case judgingCues.In(words...) && !factCues.In(words...) && !p.isOutsider(p.decider(decision)):
		d.probe, d.severity = "grounds", check.Info
		d.options = []option{p.remarking("criteria", decision, process.Rule, "criteria"), {id: "judgement", outcome: Intended}, standing}
	}
	return d, d.probe != ""
}

// vagueConditions drafts the questions about vague conditions, by the sentences that state them.
func (p *pass) vagueConditions() map[string]draft {
	drafts := map[string]draft{}
	for _, decision := range p.ids(process.Decision) {
		if d, _ := p.openGrounds(decision); d.probe == vagueCondition {
			drafts[p.index.Node(decision).Source.Quote] = d
		}
	}
	return drafts
}

// decider is the role of a decision's lane or, failing that, of the step before it.
func (p *pass) decider(decision string) string {
	return cmp.Or(p.role(decision), p.role(p.first(process.Step, p.behind(decision))))
}

// askDecider asks who makes a judgement that has no role, or lies with the role that has just handed the work on.
func (p *pass) askDecider(decision string) {
	roles := p.ids(process.Role)
	if len(roles) == 0 || !judgingCues.In(p.label(decision)) {
		return
	}
	d := draft{
		probe: "decider", severity: check.Warning, views: []string{architecturalView, securityView}, elements: []string{decision},
		args: message.Args{"decision": p.name(decision)},
		options: []option{{id: "role", outcome: Supplied, targets: roles, edit: func(_, target string) []fix.Action {
			return []fix.Action{{Kind: fix.AssignPerformer, Elements: []string{decision}, Target: target}}
		}}, standing},
	}
	role, step := p.decider(decision), p.first(process.Step, p.behind(decision))
	switch {
	case role == "":
	case role == p.role(step) && submittingCues.Opens(p.label(step)):
		d.variant, d.elements, d.args["role"], d.args["step"] = "sender", []string{decision, step}, p.name(role), p.name(step)
	default:
		p.have()
		return
	}
	p.need(p.ask(2, d))
}

var submittingCues = phrase.Any("submit, send, forward, подать, направить, отправить, передать")
