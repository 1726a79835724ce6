package probe

import (
	"maps"
	"slices"

	"boardwise/core/check"
	"boardwise/core/internal/lists"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/review/internal/phrase"
)

var (
	roundCues = phrase.Any("times, twice, attempt*, rounds, tries, retries, second time, third, " +
		"раз, раза, дважды, трижды, попыт*, круг*, итерац*, возвратов")
	// A loop over a list ends when the list does.
	listCues = phrase.Any("more, next, another, remain*, left, still, all items, each, every, last, repeat, " +
		"еще, остал*, следующ*, кажд*, последн*, повторить")
)

// askRework asks about loops that can be left but need never be. Those with no way out are Analyze's.
func (p *pass) askRework(paths *paths) {
	endless, seen := map[string]bool{}, map[string]bool{}
	for _, point := range p.Points {
		maps.Copy(endless, lists.Set(point.Elements))
	}
	for _, back := range paths.returns {
		decision := p.first(process.Decision, p.behind(back.From))
		again := p.first(process.Step, p.ahead(back.To))
		if decision == "" || again == "" || seen[decision] || endless[decision] || paths.place[decision] < paths.place[back.To] || listCues.In(p.label(decision)) {
			continue
		}
		seen[decision] = true
		args := message.Args{"decision": p.name(decision), "step": p.name(again)}
		if roundCues.In(slices.Concat(p.said(decision), p.said(back.From), p.remarks(again))...) {
			p.have()
			p.establish("rework.limited", args)
			continue
		}
		p.need(p.ask(2, draft{
			probe: "rework", severity: check.Warning, views: paceViews, elements: []string{decision, back.From, again}, args: args,
			options: []option{p.remarking("limit", decision, process.Rule, "rounds"), {id: "rare", outcome: Intended}, standing},
		}))
	}
}
