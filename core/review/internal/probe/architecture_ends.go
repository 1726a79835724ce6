package probe

import (
	"slices"
	"strings"

	"boardwise/core/check"
	"boardwise/core/fix"
	"boardwise/core/internal/lists"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/review/internal/phrase"
)

var (
	plainEvents  = lists.Set([]string{"", "start", "begin", "end", "finish", "stop", "done", "ready", "начало", "старт", "конец", "готово", "завершение"})
	triggerCues  = phrase.Any("when, whenever, upon, once, after, each, когда, после, по, при, кажд*, в конце, в начале")
	scheduleCues = phrase.Any("every, daily, weekly, monthly, ежедневно, еженедельно, ежемесячно, ежегодно")
	arrivalCues  = phrase.Any("receiv*, arriv*, starts, begins, triggered, comes in, получ*, поступ*, основанием, начинается")
	requestCues  = phrase.Any("submit*, apply, application, request, order, call, fill, подать, обратиться, позвонить, заявк*, заявлени*")
	passingCues  = phrase.Any("send*, sent, submit*, forward*, pass*, hand*, deliver*, return*, email*, mail*, post*, issue*, ship*, give*, " +
		"provide*, dispatch*, upload*, publish*, transfer*, transmit*, pay, pays, present*, bring*, release*, refund*, reimburs*, " +
		"направ*, отправ*, переда*, подать, вруч*, выда*, верн*, возвра*, достав*, высла*, предостав*, представ*, сдать, " +
		"отнести, загруз*, опубликов*, выплат*, перечисл*, оплат*, возмест*, предъяв*, присл*")
	tellingCues = phrase.Any("notif*, inform*, tell*, told, advise*, announc*, report*, call*, phone*, ask*, explain*, letter, notice, " +
		"reason*, message, reply, contact, reach out, вызвать, уведом*, сообщ*, извест*, извещ*, информир*, проинформир*, позвон*, разъясн*, объясн*, письм*, причин*")
)

func (p *pass) isPlainEvent(id string) bool {
	return p.is(id, process.Event) && plainEvents[strings.ToLower(p.label(id))]
}

// namingEvent labels an event, drawing it first at the side ("start" or "end") of a step that has none.
func (p *pass) namingEvent(id, node, side string) option {
	if p.is(node, process.Event) {
		return option{id: id, outcome: Supplied, edit: relabelling(node)}
	}
	return option{id: id, outcome: Supplied, edit: func(text, _ string) []fix.Action {
		return []fix.Action{{Kind: fix.AddEvents, Elements: []string{node}, Text: side}, {Kind: fix.SetLabel, Elements: justAdded, Text: text}}
	}}
}

func (p *pass) askTriggers(paths *paths) {
	for _, start := range paths.starts {
		step := p.first(process.Step, p.ahead(start))
		if step == "" {
			continue
		}
		args := message.Args{"step": p.name(step), "event": p.name(start)}
		if p.is(start, process.Event) && !p.isPlainEvent(start) {
			p.have()
			p.establish("trigger.known", args)
			continue
		}
		d := draft{
			probe: "trigger", severity: check.Warning, views: flowViews, elements: []string{step, start}, args: args,
			options: []option{p.namingEvent("event", start, "start"), {id: "own", outcome: Intended}, standing},
		}
		if p.showsTrigger(step) {
			d.probe, d.severity = "entry", check.Info
			d.options = []option{{id: "only", outcome: Intended}, p.remarking("other", step, process.Note, "entry"), standing}
			p.ask(1, d)
			p.have()
			continue
		}
		p.need(p.ask(2, d))
	}
}

// showsTrigger reports whether a first step is a request, or is tied to an arrival or a time.
func (p *pass) showsTrigger(step string) bool {
	limit, _ := phrase.FindLimit(p.sentence(step))
	return limit.Anchored || scheduleCues.In(p.sentence(step)) || triggerCues.Opens(p.sentence(step)) || arrivalCues.In(p.label(step), p.sentence(step)) ||
		requestCues.In(p.label(step)) || strings.Contains(p.label(step), ":00")
}

// askResults leaves refusals, and ends straight after a decision, to the dimension of decisions.
func (p *pass) askResults() {
	for _, end := range slices.Backward(p.ids(process.Step, process.Event)) {
		if len(p.after(end)) > 0 || len(p.before(end)) == 0 {
			continue
		}
		if p.is(end, process.Event) && !p.isPlainEvent(end) {
			p.have()
			p.establish("result.named", message.Args{"event": p.name(end)})
			continue
		}
		last := p.behind(end)
		step := p.first(process.Step, last[:min(len(last), len(p.before(end))+1)])
		if step == "" || refusalCues.In(p.label(step)) {
			continue
		}
		args := message.Args{"step": p.name(step)}
		if p.reachesSomeone(step) || collectingCues.Opens(p.label(step)) || p.tidiesUp(step) {
			p.have()
			continue
		}
		p.need(p.ask(2, draft{
			probe: "result", severity: check.Warning, views: flowViews, elements: []string{step, end}, args: args,
			options: []option{
				p.namingEvent("result", end, "end"),
				{id: "more", outcome: Corrected, edit: func(text, _ string) []fix.Action { return []fix.Action{drawBy(step, process.Step, text)} }},
				standing,
			},
		}))
	}
}

// reachesSomeone reports whether a step hands something over or tells somebody.
func (p *pass) reachesSomeone(step string) bool {
	return passingCues.In(p.label(step)) || tellingCues.In(p.label(step))
}

var collectingCues = phrase.Any("receive, collect, pick up, получить, забрать")

var closingCues = phrase.Any("archive*, file, close, record*, store, log, update*, " +
	"архив*, подши*, закры*, сохран*, внести")

// tidiesUp reports whether a last step only tidies up after a delivery.
func (p *pass) tidiesUp(step string) bool {
	const reach = 4
	last := p.behind(step)
	return closingCues.In(p.label(step)) && slices.ContainsFunc(last[:min(reach, len(last))], p.reachesSomeone)
}
