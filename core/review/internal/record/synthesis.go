package record

import (
	"fmt"

	"boardwise/core/review/internal/model"
)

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
	if len(p.Closing) > 0 {
		p.section(3, p.word("closing"))
		p.decisions(p.Closing)
	}
}

func (p *page) intentTable() {
	p.section(3, p.word("answers"))
	p.table([]string{"column.question", "column.outcome", "column.how"}, each(p.Intents, func(i model.Intent) []string {
		return []string{i.ID + ". " + i.Text, p.word("intent." + i.Disposition), i.Note}
	}))
}

func (p *page) recommendations() {
	p.section(3, p.word("recommendations"))
	if len(p.Recommendations) == 0 {
		p.say("recommendations.none")
	}
	for _, a := range p.standing() {
		p.heading(4, title(a.ID, a.Action))
		p.advice(a)
		p.fact("settles", commas(a.Findings))
		p.fact("evidence", places(a.Evidence))
		p.steps(a.Steps)
	}
	rejected := filter(p.Recommendations, func(a model.Recommendation) bool { return a.Status == model.Rejected })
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
	p.table([]string{"column.step", "column.verify"}, each(steps, func(s model.Step) []string { return []string{s.Do, s.Verify} }))
}

// clientQuestions are numbered, so that the client can answer them by number.
func (p *page) clientQuestions() {
	p.section(3, p.word("client-questions"))
	if len(p.ClientQuestions) == 0 {
		p.say("client-questions.none")
	}
	for i, q := range p.ClientQuestions {
		p.item(bold(fmt.Sprintf("Q%d.", i+1)) + " " + inline(q.Text))
		p.detail("why", q.Why)
		p.detail("see", commas(distinct([]string{q.Finding, places(q.Evidence)})))
	}
}

func (p *page) conclusions() {
	p.section(3, p.word("conclusions"))
	if len(p.Conclusions) == 0 {
		p.say("conclusions.none")
	}
	for _, c := range p.Conclusions {
		p.item(plain(c.Text))
		p.detail("evidence", places(c.Evidence))
		p.detail("confidence", p.word("level."+c.Confidence))
	}
}

func (p *page) findingTable() {
	p.section(3, p.word("all-findings"))
	if len(p.Findings) == 0 {
		p.say("findings.none")
	}
	p.table([]string{"column.finding", "column.severity", "status", "column.outcome"}, each(p.Findings, func(f model.Finding) []string {
		outcome := p.word("finding." + f.Disposition)
		if f.Note != "" {
			outcome += ": " + f.Note
		}
		return []string{f.ID + ". " + f.Text, p.word("severity." + f.Severity), p.word("state." + f.Status), outcome}
	}))
}
