package probe

import (
	"cmp"
	"slices"

	"boardwise/core/check"
	"boardwise/core/fix"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/review/internal/phrase"
)

var keptCues = phrase.Any("log, book, catalogue, journal, account, register, record*, database, system, file, archive, list, plan, policy, checklist, template, schedule, " +
	"журнал*, реестр*, баз*, систем*, архив*, карт*, перечень, план*, график*, шаблон*, справочник*, книг*")

// askDocuments looks for results that nobody uses and inputs that nobody makes. A step that only names a
// document counts as using it, since a board seldom has every arrow.
func (p *pass) askDocuments(paths *paths) {
	steps := p.ids(process.Step)
	earliest, latest := map[string]int{}, map[string]int{} // the places of the steps that use a stem
	for _, step := range steps {
		for _, stem := range phrase.Stems(p.label(step) + " " + p.sentence(step)) {
			if place := paths.place[step]; place > 0 {
				earliest[stem], latest[stem] = min(cmp.Or(earliest[stem], place), place), max(latest[stem], place)
			}
		}
	}
	between := func(from, to int) []string {
		return slices.DeleteFunc(slices.Clone(steps), func(id string) bool { return paths.place[id] <= from || paths.place[id] >= to })
	}
	var traced []string
	for _, document := range p.ids(process.Document) {
		makers, readers := p.index.In(document, process.Produces), p.index.In(document, process.Reads)
		stems := phrase.Stems(p.label(document))
		switch {
		case len(makers) > 0 && len(readers) > 0:
			traced = append(traced, document)
			p.have()
		case len(p.index.In(document, process.Modifies)) > 0 || keptCues.In(p.label(document)):
		case len(makers) > 0:
			step := makers[0].From
			namedLater := slices.ContainsFunc(stems, func(stem string) bool { return latest[stem] > paths.place[step] })
			if !namedLater && !p.passesOn(step) {
				p.need(p.ask(2, p.looseDocument("unused", document, step, between(paths.place[step], len(p.Board.Nodes)+1), "")))
			}
		case len(readers) > 0:
			step := readers[0].From
			namedBefore := slices.ContainsFunc(stems, func(stem string) bool { return earliest[stem] > 0 && earliest[stem] < paths.place[step] })
			if p.first(process.Step, p.behind(step)[1:]) != "" && !namedBefore && !p.bringsIn(step, document) {
				p.need(p.ask(2, p.looseDocument("unsourced", document, step, between(0, paths.place[step]), string(process.Produces))))
			}
		}
	}
	if len(traced) > 0 {
		p.establish("documents.traced", message.Args{"documents": p.names(traced)})
	}
}

// bringsIn reports whether a step is itself where a document appears. One that is named after the document
// makes or fetches it, unless it checks or signs it; and a request plainly comes from the requester.
func (p *pass) bringsIn(step, document string) bool {
	label := p.label(step)
	return requestCues.In(p.label(document)) || takingCues.Opens(label) || p.reachesSomeone(step) ||
		holdsAll(phrase.Stems(label), phrase.Stems(p.label(document))) && !checkingCues.Opens(label)
}

// passesOn reports whether what a step makes plainly goes somewhere: it is the result, is sent, or goes with
// the work to the next role.
func (p *pass) passesOn(step string) bool {
	next := p.first(process.Step, p.ahead(step)[1:])
	return next == "" || p.changesHands(step, next) || p.reachesSomeone(next) || p.reachesSomeone(step) || passingCues.In(p.said(step)...)
}

func (p *pass) looseDocument(probe, document, step string, steps []string, link string) draft {
	d := draft{
		probe: probe, severity: check.Info, views: []string{architecturalView, technicalView}, elements: []string{document, step},
		args: message.Args{"document": p.name(document), "step": p.name(step)},
		options: []option{
			{id: "step", outcome: Supplied, targets: steps, edit: func(_, target string) []fix.Action {
				return []fix.Action{{Kind: fix.Connect, Elements: []string{document}, Target: target, Text: link}}
			}},
			{id: "outside", outcome: Supplied, edit: func(text, _ string) []fix.Action {
				return []fix.Action{drawBy(step, process.Note, p.boardText(probe, message.Args{"document": p.label(document), "text": text}))}
			}},
			standing,
		},
	}
	if len(steps) == 0 {
		d.options = d.options[1:]
	}
	return d
}
