package record

import (
	"cmp"
	"slices"

	"boardwise/core/internal/lists"
	"boardwise/core/message"
	"boardwise/core/review/internal/model"
)

// quotesShown is how many passages a recommendation quotes. Its findings have them all.
const quotesShown = 2

func (p *page) synthesis() {
	p.section(2, p.word("synthesis"))
	if !p.concluded() {
		p.say("synthesis.none")
		return
	}
	p.intentTable()
	p.recommendations()
	p.clientQuestions()
	p.conclusions()
	if risks := p.Quality.ResidualRisks; len(risks) > 0 {
		p.section(3, p.word("risks"))
		p.say("risks.lead")
		p.items(risks)
	}
	p.findingTable()
}

func (p *page) intentTable() {
	p.section(3, p.word("answers"))
	p.table([]string{"column.question", "column.outcome", "column.how"}, lists.Map(p.Intents, func(i model.Intent) []string {
		left := lists.Where(p.findings(i.Findings), func(f model.Finding) bool {
			return f.Status == model.Open || f.Status == model.ForClient || f.Status == model.Stands
		})
		answer := i.Note
		if len(left) > 0 {
			answer = sentences(p.text("still-standing", message.Args{"findings": findingIDs(left)}), i.Note)
		}
		return []string{i.ID + ". " + i.Text, p.word("intent." + i.Disposition), answer}
	}))
}

func (p *page) recommendations() {
	p.section(3, p.word("recommendations"))
	if len(p.Recommendations) == 0 {
		p.say("recommendations.none")
	}
	firstGiven := map[string]string{}
	for _, a := range p.standing() {
		p.heading(4, title(a.ID, a.Action))
		if id, given := firstGiven[a.Rationale]; given {
			a.Rationale = p.text("same-reason", message.Args{"id": id})
		} else if a.Rationale != "" {
			firstGiven[a.Rationale] = a.ID
		}
		p.advice(a)
		p.fact("settles", commas(a.Findings))
		for _, citation := range lists.First(p.citations(a.Action, a.Evidence), quotesShown) {
			p.fact("evidence", citation)
		}
		p.steps(a.Steps)
	}
	rejected := lists.Where(p.Recommendations, func(a model.Recommendation) bool { return a.Status == model.Rejected })
	if len(rejected) > 0 {
		p.heading(4, p.word("recommendations.rejected"))
	}
	for _, a := range rejected {
		p.item(bold(a.ID+".") + " " + inline(a.Action))
		p.detail("reason", a.Note)
	}
}

func (p *page) advice(a model.Recommendation) {
	p.paragraph(a.Rationale)
	p.fact("priority", p.word("priority."+a.Priority))
	p.fact("status", p.agreement(a))
	if a.Status == model.Changed {
		p.fact("first-proposed", a.Note)
	}
}

func (p *page) steps(steps []model.Step) {
	p.table([]string{"column.step", "column.verify"}, lists.Map(steps, func(s model.Step) []string { return []string{s.Do, s.Verify} }))
}

// clientQuestions are numbered, so that the client can answer them by number.
func (p *page) clientQuestions() {
	p.section(3, p.word("client-questions"))
	if len(p.ClientQuestions) == 0 {
		p.say("client-questions.none")
	}
	for i, q := range p.ClientQuestions {
		text := q.Text
		if see := distinct([]string{q.Finding, p.recommending(q.Finding), places(q.Evidence)}); len(see) > 0 {
			text += " (" + commas(see) + ")"
		}
		p.item(bold(questionID(i)+".") + " " + inline(text))
		if !p.explained(q.Why, i) {
			p.detail("why", q.Why)
		}
	}
}

// sourced leaves to Current Understanding the conclusions that it has too, unless there is a source to add.
func (r review) sourced() []model.Conclusion {
	return lists.Where(r.Conclusions, func(c model.Conclusion) bool {
		return !slices.Contains(r.Understanding.Established, c.Text) ||
			slices.ContainsFunc(c.Evidence, func(e model.Evidence) bool { return e.Kind != "board" })
	})
}

func (p *page) conclusions() {
	p.section(3, p.word("conclusions"))
	sourced := p.sourced()
	p.table([]string{"column.conclusion", "evidence", "confidence"}, lists.Map(sourced, func(c model.Conclusion) []string {
		findings := lists.Where(p.Findings, func(f model.Finding) bool { return f.Text == c.Text || f.Answer == c.Text })
		return []string{c.Text, commas(distinct([]string{findingIDs(findings), places(c.Evidence)})), p.word("level." + c.Confidence)}
	}))
	switch {
	case len(p.Conclusions) == 0:
		p.say("conclusions.none")
	case len(sourced) < len(p.Conclusions):
		p.block(inline(p.word("conclusions.sound")) + " " + linkToHeading(p.word("understanding"), p.word("understanding")) + ".")
	}
}

func (p *page) findingTable() {
	p.section(3, p.word("all-findings"))
	if len(p.Findings) == 0 {
		p.say("findings.none")
	}
	columns := []string{"column.finding", "column.about", "column.severity", "status", "column.outcome"}
	p.table(columns, lists.Map(p.Findings, func(f model.Finding) []string {
		outcome := p.word("finding." + f.Disposition)
		// The conclusions have the answer, and the status says that the client is asked.
		if f.Note != "" && f.Note != f.Answer && f.Note != p.term("dispose."+f.Status) {
			outcome += ": " + f.Note
		}
		about := cmp.Or(p.labels(lists.First(f.Scope, 1)), places(f.Evidence))
		return []string{f.ID, about, p.word("severity." + f.Severity), p.word("state." + f.Status), outcome}
	}))
}
