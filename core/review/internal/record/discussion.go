package record

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"boardwise/core/message"
	"boardwise/core/review/internal/model"
)

// leading is how many recommendations the header names.
const leading = 3

func (r review) discussion() string {
	body := &page{review: r}
	body.understanding()
	body.context()
	body.initialQuestions()
	body.initialDecisions()
	body.timeline()
	body.synthesis()
	body.trail()
	body.checklist()
	body.statistics()

	head := &page{review: r}
	head.header()
	head.heading(2, r.word("contents"))
	head.block(markup(strings.Join(body.outline, "\n")))
	return head.out.String() + "\n" + body.out.String()
}

// header is for the reader who reads nothing else: the answer, who stands behind it, and what to do.
func (p *page) header() {
	p.heading(1, p.text("title", message.Args{"topic": p.Topic}))
	p.fact("board", p.Board)
	p.fact("date", strings.Join(distinct([]string{p.Started.Format(time.DateOnly), p.Updated.Format(time.DateOnly)}), " – "))
	p.fact("status", p.status())
	if len(p.Confidence.Dimensions) > 0 {
		p.item(bold(p.word("confidence")+":") + " " + inline(percent(p.Confidence.Overall)) +
			" (" + linkToHeading(p.word("how-counted"), p.word("statistics")) + ")")
	}
	if !p.Attended && len(p.Rounds) > 0 {
		p.block("> " + plain(p.word("unattended")))
	}
	p.paragraph(p.Summary)
	if standing := p.standing(); len(standing) > 0 {
		p.caption("first-actions")
		for _, a := range standing[:min(leading, len(standing))] {
			p.item(linkToHeading(a.ID, title(a.ID, a.Action)) + ". " + inline(a.Action))
		}
	}
	if count := len(p.ClientQuestions); count > 0 {
		p.block(linkToHeading(p.count("awaiting-client", count), p.word("client-questions")))
	}
}

func (r review) status() string {
	if r.CurrentPhase == model.PhaseDone {
		return r.word("outcome." + cmp.Or(r.Outcome, model.Finish))
	}
	return r.text("phase."+r.CurrentPhase, message.Args{"round": r.CurrentRound})
}

func (p *page) understanding() {
	p.section(2, p.word("understanding"))
	u := p.Understanding
	p.list("established", u.Established)
	p.list("corrected", u.Corrected)
	p.list("insights", u.Insights)
	if len(u.Established)+len(u.Corrected)+len(u.Insights) == 0 {
		p.say("understanding.none")
	}
}

func (p *page) context() {
	p.section(2, p.word("context"))
	p.fact("session", p.SessionID)
	p.fact("dimensions", commas(each(p.Dimensions, p.dimension)))
	p.fact("focus", strings.Join(each(p.FocusAreas, func(f model.Focus) string { return f.Label }), "; "))
	p.fact("perspectives", commas(each(p.Perspectives, func(name string) string { return p.word("perspective." + name) })))
	if p.Depth != "" {
		p.fact("depth", p.word("depth."+p.Depth))
	}
	p.list("sources", p.Context)
	if e := p.Exploration; e != nil {
		p.notes("project-notes", slices.Concat(e.KeyFindings, e.Constraints, e.IntegrationPoints), explorationFile)
	}
	if r := p.Research; r != nil {
		p.notes("research-notes", slices.Concat(r.Gaps, r.Pitfalls, r.BestPractices, r.Alternatives, r.Findings), researchFile)
		p.list("research-missing", filter(r.Metadata.Notes, func(note string) bool { return !slices.Contains(p.Context, note) }))
	}
}

// notes lists the first few passages, and points to the file that has them all.
func (p *page) notes(key string, notes []model.Note, file string) {
	const shown = 6
	texts := distinct(each(notes, func(n model.Note) string { return n.Text }))
	p.list(key, texts[:min(shown, len(texts))])
	if len(texts) > shown {
		p.item(link(p.text("more-in", message.Args{"count": len(texts) - shown, "file": file}), file))
	}
}

func (p *page) initialQuestions() {
	p.section(2, p.word("initial-questions"))
	for _, intent := range p.Intents {
		p.item(bold(intent.ID+".") + " " + inline(intent.Text))
	}
	if len(p.Intents) == 0 {
		p.say("scope.none")
	}
}

func (p *page) initialDecisions() {
	p.section(2, p.word("initial-decisions"))
	p.decisions(p.Scoping)
	if len(p.Scoping) == 0 {
		p.say("scope.none")
	}
}

// decisions lists no options apart: they are the choice and what was rejected.
func (p *page) decisions(rulings []model.Ruling) {
	for _, d := range rulings {
		p.item(plain(d.Context) + " → " + bold(d.Choice) + inline(p.unconfirmed(d.Automatic)))
		p.detail("reason", d.Reason)
		p.detail("rejected", strings.Join(d.Rejected, "; "))
		p.detail("impact", d.Impact)
	}
}

// unconfirmed marks what no person chose. Where nobody attended, the header says so once for all.
func (r review) unconfirmed(automatic bool) string {
	if automatic && r.Attended {
		return " (" + r.word("automatic") + ")"
	}
	return ""
}

func (p *page) trail() {
	p.section(2, p.word("trail"))
	var rows [][]string
	add := func(stage string, rulings []model.Ruling) {
		for _, d := range rulings {
			by := "by.analyst"
			if d.Automatic {
				by = "by.default"
			}
			rows = append(rows, []string{stage, d.Context, d.Choice, p.word(by)})
		}
	}
	add(p.word("stage.scope"), p.Scoping)
	for _, round := range p.Rounds {
		add(p.roundName(round), round.Decisions)
	}
	add(p.word("stage.closing"), p.Closing)
	p.table([]string{"column.stage", "column.matter", "column.choice", "column.by"}, rows)
	if len(rows) == 0 {
		p.say("trail.none")
	}
}

func (p *page) checklist() {
	p.section(2, p.word("checklist"))
	scope := p.scope()
	switch {
	case p.Outcome == "":
		p.say("checklist.not-yet")
	case p.Outcome == model.Finish:
		p.say("checklist.finished")
	case len(scope) == 0:
		p.say("checklist.empty")
	default:
		for _, a := range scope {
			target := linkToHeading(a.ID, title(a.ID, a.Action))
			if p.Outcome == model.Issues {
				target = link(a.ID, issuePath(a))
			}
			p.item("[ ] " + target + ". " + inline(a.Action))
		}
		file := map[string]string{model.HandOff: handoffFile, model.Issues: issuesFile}[p.Outcome]
		p.block(inline(p.word("checklist."+p.Outcome)) + " " + link(file, file) + ".")
	}
}
