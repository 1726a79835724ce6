package probe

import (
	"slices"

	"boardwise/core/check"
	"boardwise/core/internal/lists"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/review/internal/model"
	"boardwise/core/review/internal/phrase"
)

var (
	waitingCues = phrase.Any("wait*, await*, ожида*, дожд*, подожд*, ждать")
	askingCues  = phrase.Any("ask, request, запросить, истребовать, направить запрос, направить межведомственн*")
	overallCues = phrase.Any("whole process, entire process, whole case, end to end, in total, overall, total time, " +
		"общий срок, срок предоставления, весь процесс, вся процедура, на все")
)

// askWaits asks about steps that depend on somebody's reply, with no limit by them or by the reply.
func (p *pass) askWaits(deadlines []deadline) {
	limited := map[string]bool{}
	for _, d := range deadlines {
		limited[d.step] = true
	}
	for _, step := range p.ids(process.Step) {
		d := draft{probe: "wait", severity: check.Warning, views: paceViews, elements: []string{step}, args: message.Args{"step": p.name(step)}}
		next := p.first(process.Step, p.ahead(step)[1:])
		switch {
		case waitingCues.Opens(p.label(step)):
		case askingCues.Opens(p.label(step)) && next != "" && len(p.before(step)) > 0 && !p.byMachine(step) && !p.byMachine(next):
			d.variant, d.severity = "reply", check.Info
		default:
			continue
		}
		if limited[step] || d.variant != "" && limited[next] || p.timesOut(step) || limitCues.In(p.said(step)...) {
			p.have()
			continue
		}
		d.options = []option{p.remarking("limit", step, process.Rule, "wait"), {id: "prompt", outcome: Intended}, standing}
		p.need(p.ask(2, d))
	}
}

var limitCues = phrase.Any("at most, minute*, hour*, day, days, week*, не дольше, минут*, час, часа, часов, дня, дней")

// askLeadTime asks how long the longest case may take or, where that is known, whether its steps' limits fit in.
func (p *pass) askLeadTime(paths *paths, deadlines []deadline) {
	const fewestSteps = 4
	way := paths.longest
	if len(way) < fewestSteps || !slices.ContainsFunc(way, func(step string) bool { return !p.byMachine(step) }) {
		return
	}
	first, last := way[0], way[len(way)-1]
	d := draft{
		probe: "lead-time", severity: check.Info, views: paceViews, elements: way, evidence: p.evidence(first, last),
		args: message.Args{
			"first": p.name(first), "last": p.name(last), "count": len(way),
			"hands": p.text("lead-time.hands", message.Args{"count": paths.handOffs}),
		},
		options: []option{p.remarking("limit", first, process.Rule, "lead-time"), {id: "none", outcome: Intended}, standing},
	}
	if paths.handOffs == 0 {
		d.variant = "alone"
	}
	overall, evidence, known := p.overallLimit()
	if !known {
		p.need(p.raise(d))
		return
	}
	p.have()
	sum := sumOfLimits(way, deadlines, overall.Unit)
	d.args["limit"], d.args["sum"] = p.duration(overall), p.duration(sum)
	if sum.Amount <= overall.Amount {
		if overall.Amount > 0 {
			p.establish("lead-time.known", d.args)
		}
		return
	}
	d.probe, d.severity, d.ambiguous, d.evidence = "overbooked", check.Warning, true, append([]model.Evidence{evidence}, d.evidence...)
	d.options = []option{{id: "overlap", outcome: Intended}, standing}
	p.raise(d)
}

// overallLimit finds the limit on a whole case. Its amount is 0 where the board words it with no figure.
func (p *pass) overallLimit() (phrase.Limit, model.Evidence, bool) {
	for _, rule := range p.ids(process.Rule) {
		if overallCues.In(p.label(rule)) {
			limit, _ := phrase.FindLimit(p.label(rule))
			return limit, p.evidence(rule)[0], true
		}
	}
	for _, sentence := range p.sourceSentences() {
		if limit, found := phrase.FindLimit(sentence.Source.Quote); found && overallCues.In(sentence.Source.Quote) {
			return limit, p.clause(sentence.Source), true
		}
	}
	return phrase.Limit{}, model.Evidence{}, false
}

// sumOfLimits adds up the limits in one unit along a way. Those counted from a named event may run side by
// side, so only the longest of them counts.
func sumOfLimits(way []string, deadlines []deadline, unit phrase.Unit) phrase.Limit {
	onWay, sum, anchored := lists.Set(way), 0, 0
	for _, d := range deadlines {
		switch {
		case !onWay[d.step] || d.Unit != unit || d.Ahead:
		case d.Anchored:
			anchored = max(anchored, d.Amount)
		default:
			sum += d.Amount
		}
	}
	return phrase.Limit{Amount: sum + anchored, Unit: unit}
}
