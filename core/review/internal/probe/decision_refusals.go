package probe

import (
	"slices"

	"boardwise/core/check"
	"boardwise/core/fix"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/review/internal/phrase"
)

var (
	refusalCues = phrase.Any("reject*, refus*, declin*, deny, denie*, cancel*, turn* down, not approved, " +
		"отказ*, отклонить, отклонен, отклонена, отклонено, отклонены, отмен*, аннулир*")
	consentCues = phrase.Any("approved, accept*, agreed, granted, eligible, valid, ok, in order, correct, complete, compliant, passed, " +
		"satisfactory, suitable, sufficient, adequate, одобрен*, утвержден*, согласован*, принят, принята, принято, приняты, в порядке, соответству*, " +
		"коррект*, пройден*, положительн*, достаточн*, подходит")
	sendingBackCues = phrase.Any("return, send back, вернуть, возвратить")
	yesCues, noCues = phrase.Any("yes, да"), phrase.Any("no, нет")
)

// refuses reports whether a branch is taken when the answer is against whoever asked.
func (p *pass) refuses(branch *process.Link) bool {
	question := p.label(branch.From)
	switch {
	case yesCues.Opens(branch.Label):
		return refusalCues.In(question)
	case noCues.Opens(branch.Label):
		return consentCues.In(question) && !refusalCues.In(question)
	}
	return refusalCues.In(branch.Label)
}

func (p *pass) askRefusals(decision string) {
	for _, branch := range p.after(decision) {
		rejects := p.is(branch.To, process.Step) && refusalCues.Opens(p.label(branch.To))
		returns := p.is(branch.To, process.Step) && sendingBackCues.Opens(p.label(branch.To))
		if !rejects && !returns && !p.refuses(branch) {
			continue
		}
		args := message.Args{"decision": p.name(decision), "answer": p.quoted(branch.Label), "step": p.name(branch.To)}
		rest, ends := p.runFrom(branch.To)
		switch {
		case (rejects || returns) && p.carriesOn(branch):
			p.askCarriesOn(branch, args)
		case !ends:
		case slices.ContainsFunc(rest, p.tells):
			p.have()
			p.establish("refusal.told", args)
		case branch.Label != "" || rejects:
			p.need(p.ask(2, p.silentRefusal(branch, rest, args)))
		}
	}
}

func (p *pass) tells(id string) bool {
	return p.reachesSomeone(id) || p.is(id, process.Step) && tellingCues.In(p.sentence(id))
}

// runFrom follows the flow for as long as it has one way to go, and reports whether it then ends.
func (p *pass) runFrom(id string) (run []string, ends bool) {
	const most = 4
	for len(run) < most {
		run = append(run, id)
		next := p.after(id)
		if len(next) != 1 {
			return run, len(next) == 0 && !p.is(id, process.Decision)
		}
		if id = next[0].To; len(p.before(id)) > 1 && len(p.after(id)) > 0 {
			break
		}
	}
	return run, false
}

func (p *pass) silentRefusal(branch *process.Link, rest []string, args message.Args) draft {
	d := draft{
		probe: "refusal", about: branch.From + ">" + branch.Label, severity: check.Warning, views: choiceViews,
		elements: append([]string{branch.From}, rest...), args: args,
	}
	telling := func(text, _ string) []fix.Action { return stepOnBranch(branch, text) }
	if step := p.first(process.Step, rest); step != "" {
		d.variant, telling = "step", func(text, _ string) []fix.Action { return []fix.Action{drawBy(step, process.Step, text)} }
	}
	d.options = []option{{id: "tell", outcome: Supplied, edit: telling}, {id: "knows", outcome: Intended}, standing}
	return d
}

// carriesOn reports whether a case goes on from a branch's step just as if it had taken another branch.
// Telling and filing suit either outcome.
func (p *pass) carriesOn(branch *process.Link) bool {
	onward := p.after(branch.To)
	if len(onward) != 1 {
		return false
	}
	next := onward[0].To
	return p.is(next, process.Step) && !tellingCues.Opens(p.label(next)) && !closingCues.Opens(p.label(next)) &&
		slices.ContainsFunc(p.after(branch.From), func(other *process.Link) bool { return other.To == next })
}

func (p *pass) askCarriesOn(branch *process.Link, args message.Args) {
	onward := p.after(branch.To)
	args["next"] = p.name(onward[0].To)
	rerouting := func(_, target string) []fix.Action {
		return []fix.Action{{Kind: fix.Delete, Elements: []string{onward[0].ID}}, {Kind: fix.AddBranch, Elements: []string{branch.To}, Target: target}}
	}
	options := []option{{id: "ends", outcome: Corrected, edit: rerouting}, {id: "right", outcome: Intended}, standing}
	if earlier := p.behind(branch.From); len(earlier) > 1 {
		options = slices.Insert(options, 0, option{id: "back", outcome: Corrected, targets: earlier, edit: rerouting})
	}
	p.need(p.ask(2, draft{
		probe: "carries-on", severity: check.Warning, views: choiceViews,
		elements: []string{branch.To, branch.From, onward[0].To}, args: args, options: options,
	}))
}

var testingCues = phrase.Any("check, verify, review, inspect, validate, test, examine, assess, проверить, сверить, рассмотреть, осмотреть, оценить, протестировать")

// askHappyPath finds checks that cannot fail: no decision follows them.
func (p *pass) askHappyPath() {
	const reach = 4
	for _, step := range p.ids(process.Step) {
		if !testingCues.Opens(p.label(step)) || len(p.after(step)) != 1 || conditionCues.In(p.sentence(step)) {
			continue
		}
		next := p.ahead(step)
		if len(next) < 2 || !p.is(next[1], process.Step) || p.first(process.Decision, next[:min(reach, len(next))]) != "" {
			continue
		}
		p.need(p.ask(2, draft{
			probe: "no-outcome", severity: check.Warning, views: choiceViews, elements: []string{step},
			args: message.Args{"step": p.name(step), "next": p.name(next[1])},
			options: []option{
				{id: "step", outcome: Supplied, edit: func(text, _ string) []fix.Action { return p.failing(step, next[1], text) }},
				{id: "same", outcome: Intended},
				standing,
			},
		}))
	}
}

// failing puts a decision after a check, with a new step for when the check fails.
func (p *pass) failing(step, next, label string) []fix.Action {
	return []fix.Action{
		{Kind: fix.Delete, Elements: []string{p.after(step)[0].ID}},
		drawBy(step, process.Decision, p.words.Text("extract.in-order", nil)),
		{Kind: fix.Connect, Elements: justAdded, Target: next},
		drawBy("", process.Step, label),
	}
}
