package probe

import (
	"slices"

	"boardwise/core/check"
	"boardwise/core/fix"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/review/internal/phrase"
)

// askHandOffs asks, once for each pair of roles, about work that changes hands with nothing passed.
func (p *pass) askHandOffs() {
	var sound []string
	pairs := map[[2]string]bool{}
	for _, link := range p.Board.Links {
		from, to := link.From, link.To
		if link.Kind != process.Flow || !p.is(from, process.Step) || !p.is(to, process.Step) || !p.changesHands(from, to) {
			continue
		}
		pair := [2]string{p.role(from), p.role(to)}
		switch {
		case p.byMachine(from) || p.byMachine(to) || pairs[pair]:
		case p.passesSomething(from, to):
			sound = append(sound, from)
			p.have()
		default:
			pairs[pair] = true
			p.need(p.ask(2, p.emptyHandOff(from, to)))
		}
	}
	if len(sound) > 0 {
		p.establish("hand-off.sound", message.Args{"steps": p.names(sound)})
	}
}

var learningCues = phrase.Any("learns, узнает")

var takingCues = phrase.Any("receiv*, collect*, request*, order*, invite*, assign*, получ*, приня*, запрос*, заказ*, назнач*, приглас*, поруч*")

func (p *pass) passesSomething(from, to string) bool {
	return len(p.index.Out(to, process.Reads))+len(p.index.Out(to, process.Modifies))+len(p.index.Out(from, process.Produces)) > 0 ||
		passingCues.In(p.said(from)...) || tellingCues.In(p.label(from)) || takingCues.Opens(p.label(from)) || takingCues.Opens(p.label(to)) ||
		arrivalCues.In(p.sentence(to)) || learningCues.In(p.remarks(from, to)...)
}

func (p *pass) emptyHandOff(from, to string) draft {
	return draft{
		probe: "hand-off", about: from + ">" + to, severity: check.Warning, views: []string{architecturalView, performanceView},
		elements: []string{from, to},
		args:     message.Args{"from": p.name(from), "to": p.name(to), "giver": p.name(p.role(from)), "taker": p.name(p.role(to))},
		options: []option{
			{id: "document", outcome: Supplied, edit: func(text, _ string) []fix.Action {
				return []fix.Action{drawBy(from, process.Document, text), {Kind: fix.Connect, Elements: justAdded, Target: to}}
			}},
			p.remarking("signal", from, process.Note, "signal"),
			standing,
		},
	}
}

var checkingCues = phrase.Any("approv*, sign*, authori*, review*, check*, verif*, decid*, confirm*, countersign*, inspect*, audit*, assess*, " +
	"утверд*, подпис*, соглас*, провер*, завизир*, реш*, подтверд*, рассмотр*, одобр*, оцен*, экспертиз*")

// askCameos asks about a role that has one step in mid-flow, where most roles have more. A check by a second
// pair of eyes is what such a role is for, so that is left alone.
func (p *pass) askCameos() {
	const fewestRoles = 3
	roles, work := p.ids(process.Role), p.stepsByRole()
	cameos := slices.DeleteFunc(slices.Clone(roles), func(role string) bool { return len(work[role]) != 1 })
	if len(roles) < fewestRoles || 3*len(cameos) > len(roles) {
		return
	}
	for _, role := range cameos {
		step := work[role][0]
		previous, next := p.first(process.Step, p.behind(step)[1:]), p.first(process.Step, p.ahead(step)[1:])
		if previous == "" || next == "" || !p.byStaff(step) || checkingCues.In(p.label(step)) || len(p.index.Out(step, process.PerformedBy)) > 1 {
			continue
		}
		others := slices.DeleteFunc(slices.Clone(roles), func(id string) bool { return id == role })
		p.ask(1, draft{
			probe: "cameo", severity: check.Info, views: flowViews, elements: []string{step, role},
			args: message.Args{"role": p.name(role), "step": p.name(step), "previous": p.name(previous), "next": p.name(next)},
			options: []option{
				{id: "all", outcome: Intended},
				{id: "same", outcome: Corrected, targets: others, edit: func(_, target string) []fix.Action {
					return []fix.Action{{Kind: fix.Merge, Elements: []string{target, role}}}
				}},
				{id: "more", outcome: Corrected, edit: func(text, _ string) []fix.Action { return []fix.Action{drawBy(step, process.Step, text)} }},
				standing,
			},
		})
	}
}

func (p *pass) stepsByRole() map[string][]string {
	work := map[string][]string{}
	for _, step := range p.ids(process.Step) {
		for _, link := range p.index.Out(step, process.PerformedBy) {
			work[link.To] = append(work[link.To], step)
		}
	}
	return work
}
