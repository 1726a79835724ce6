package probe

import (
	"cmp"
	"slices"

	"boardwise/core/check"
	"boardwise/core/fix"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/review/internal/model"
	"boardwise/core/review/internal/phrase"
	"boardwise/core/source"
)

// deadline is a time limit on a step. The holder is the element that states it: a rule, a note or the step.
type deadline struct {
	phrase.Limit
	holder, step string
}

var (
	overrunCues = phrase.Any("otherwise, or else, if no, if not, fail*, overdue, escalat*, missed, lapse*, expire*, deemed, remind*, " +
		"иначе, в противном случае, просроч*, нарушени* срок*, истечени*, эскал*, считается, напомин*")
	countedCues  = phrase.Any("counted from, отсчет")
	definingCues = phrase.Any("days means, day means, days are working, days are calendar, days are business, исчисля*")
)

func (p *pass) deadlines() (all []deadline) {
	seen := map[deadline]bool{}
	for _, holder := range slices.Concat(p.ids(process.Rule, process.Note), p.ids(process.Step)) {
		step := holder
		if links := p.index.Out(holder, process.AttachedTo); len(links) > 0 {
			step = links[0].To
		}
		limit, found := phrase.FindLimit(p.label(holder))
		// A long label is cut short, so the sentence may say more.
		if full, stated := phrase.FindLimit(p.sentence(holder)); stated && found && full.Amount == limit.Amount {
			limit.Anchored, limit.Ahead = limit.Anchored || full.Anchored, limit.Ahead || full.Ahead
		} else if stated && !found && p.is(holder, process.Rule) {
			limit, found = full, true
		}
		same := deadline{Limit: phrase.Limit{Amount: limit.Amount}, step: step}
		if found && !seen[same] && p.is(step, process.Step) && !overallCues.In(p.label(holder)) {
			seen[same], all = true, append(all, deadline{limit, holder, step})
		}
	}
	return all
}

func (p *pass) duration(limit phrase.Limit) string {
	return p.text("time."+string(limit.Unit), message.Args{"count": limit.Amount})
}

func (p *pass) deadlineDraft(probe string, d deadline, options ...option) draft {
	where := p.text("deadline.board", nil)
	if from := p.index.Node(d.holder).Source; from.Clause != "" {
		where = p.text("deadline.clause", message.Args{"clause": from.Clause})
	} else if from.Quote != "" {
		where = p.text("deadline.document", nil)
	}
	return draft{
		probe: probe, severity: check.Warning, views: paceViews, elements: []string{d.holder, d.step}, options: append(options, standing),
		args: message.Args{"where": where, "limit": p.duration(d.Limit), "step": p.name(d.step), "next": d.Amount + 1},
	}
}

func (p *pass) askDeadlines(deadlines []deadline) {
	for _, d := range deadlines {
		p.claim("limit", p.index.Node(d.holder))
		if !p.byMachine(d.step) {
			p.askOverrun(d)
			p.askCountedFrom(d)
		}
	}
	p.askKindOfDays(deadlines)
	p.askUndrawnLimits()
}

func (p *pass) askOverrun(d deadline) {
	if overrunCues.In(append(p.remarks(d.step), p.sentence(d.holder))...) || p.timesOut(d.step) {
		p.have()
		p.establish("overrun.known", p.deadlineDraft("", d).args)
		return
	}
	point := p.deadlineDraft("overrun", d, p.remarking("action", d.step, process.Rule, "overrun"), option{id: "target", outcome: Intended})
	if d.Ahead {
		point.variant = "ahead"
	} else if d.Unit == phrase.Days || d.Unit == phrase.WorkingDays || d.Unit == phrase.CalendarDays {
		point.variant = "days"
	}
	p.need(p.ask(2, point))
}

var timingCues = phrase.Any("in time, on time, late, overdue, deadline, timeout, timed out, expire*, within, " +
	"в срок, вовремя, просроч*, истек*, в течение")

// timesOut reports whether a decision soon after a step asks if time has run out.
func (p *pass) timesOut(step string) bool {
	const reach = 3
	next := p.ahead(step)
	decision := p.first(process.Decision, next[:min(reach, len(next))])
	return decision != "" && timingCues.In(p.label(decision))
}

// askCountedFrom leaves out limits of minutes and hours, which plainly run from the step before.
func (p *pass) askCountedFrom(d deadline) {
	if d.Anchored || d.Unit == phrase.Minutes || d.Unit == phrase.Hours || countedCues.In(p.remarks(d.step)...) {
		p.have()
		return
	}
	point := p.deadlineDraft("counted-from", d, p.remarking("event", d.step, process.Rule, "counted-from"))
	if previous := p.first(process.Step, p.behind(d.step)[1:]); previous != "" {
		point.args["previous"] = p.name(previous)
		rule := p.boardText("counted-from-step", message.Args{"step": p.label(previous)})
		point.options = slices.Insert(point.options, 0, option{id: "previous", outcome: Supplied, edit: func(_, _ string) []fix.Action {
			return []fix.Action{drawBy(d.step, process.Rule, rule)}
		}})
	}
	point.severity = check.Info
	p.need(p.ask(1, point))
}

var dayKindCues = phrase.Any("working days, calendar days, рабочие дни, календарные дни")

// askKindOfDays is one question for all the limits in plain days.
func (p *pass) askKindOfDays(deadlines []deadline) {
	plain := slices.DeleteFunc(slices.Clone(deadlines), func(d deadline) bool { return d.Unit != phrase.Days || dayKindCues.In(p.label(d.holder)) })
	if len(plain) == 0 || slices.ContainsFunc(p.sourceSentences(), func(s source.Sentence) bool { return definingCues.In(s.Source.Quote) }) {
		return
	}
	naming := func(kind string) option {
		return option{id: kind, outcome: Supplied, edit: func(_, _ string) (actions []fix.Action) {
			for _, d := range plain {
				label := p.boardText(kind, message.Args{"text": p.label(d.holder)})
				actions = append(actions, fix.Action{Kind: fix.SetLabel, Elements: []string{d.holder}, Text: label})
			}
			return actions
		}}
	}
	point := p.deadlineDraft("days", plain[0], naming("working"), naming("calendar"))
	var steps []string
	for _, d := range plain {
		point.elements, steps = append(point.elements, d.holder), append(steps, d.step)
	}
	if len(plain) > 1 {
		point.variant = "several"
	}
	point.about, point.ambiguous, point.args["steps"] = "all", true, p.names(steps)
	p.need(p.raise(point))
}

func (p *pass) sourceSentences() (all []source.Sentence) {
	for _, record := range p.currentRecords() {
		all = append(all, record.Sentences...)
	}
	return all
}

// askUndrawnLimits counts the clauses that set a limit, and asks about those of which nothing is drawn.
func (p *pass) askUndrawnLimits() {
	steps := p.ids(process.Step)
	for _, sentence := range p.sourceSentences() {
		quote := sentence.Source.Quote
		limit, found := phrase.FindLimit(quote)
		if !found || overallCues.In(quote) {
			continue
		}
		rule := p.boardText("limit", message.Args{"text": p.words.Text("probe.time."+string(limit.Unit), message.Args{"count": limit.Amount})})
		fact := Fact{Met: slices.ContainsFunc(sentence.Elements, func(id string) bool { return p.index.Node(id) != nil })}
		if !fact.Met && len(steps) > 0 {
			fact.Point = p.ask(2, draft{
				probe: "undrawn-limit", about: cmp.Or(sentence.Source.Clause, quote), severity: check.Info, views: paceViews,
				args:     message.Args{"where": p.cite(sentence.Source), "limit": p.duration(limit)},
				evidence: []model.Evidence{p.clause(sentence.Source)},
				options: []option{
					{id: "step", outcome: Supplied, targets: steps, edit: func(_, target string) []fix.Action {
						return []fix.Action{drawBy(target, process.Rule, rule)}
					}},
					{id: "outside", outcome: Intended},
					standing,
				},
			})
		}
		p.Clauses = append(p.Clauses, fact)
	}
}
