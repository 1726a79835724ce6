package record

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"boardwise/core/message"
	"boardwise/core/review/internal/model"
)

func (r review) roundName(round model.Round) string {
	return r.text("round", message.Args{"number": round.Number})
}

func (p *page) timeline() {
	p.section(2, p.word("timeline"))
	if len(p.Rounds) == 0 {
		p.say("timeline.none")
	}
	for _, round := range p.Rounds {
		p.section(3, strings.Join(distinct([]string{p.roundName(round), round.Title}), ": "))
		p.paragraph(round.Narrative)
		p.raised(p.findings(round.Findings))
		p.views(round)
		p.input(round.Input)
		p.tests(round.Tests)
		if len(round.Decisions) > 0 {
			p.caption("decisions")
			p.decisions(round.Decisions)
		}
		p.solutions(filter(p.Solutions, func(s model.Solution) bool { return s.Round == round.Number }))
		p.list("corrections", round.Corrections)
		if !round.Closed {
			p.say("round.open")
			continue
		}
		p.list("open-items", round.OpenItems)
		p.standingAfter(round)
	}
}

// raised is the one place where a finding is given in full. Elsewhere it goes by its id.
func (p *page) raised(findings []model.Finding) {
	if len(findings) > 0 {
		p.caption("findings")
	}
	for _, f := range findings {
		p.item(bold(fmt.Sprintf("%s (%s).", f.ID, p.word("severity."+f.Severity))) + " " + inline(f.Text))
		p.detail("why", f.Why)
		for _, citation := range p.citations(f.Evidence) {
			p.detail("evidence", citation)
		}
		unnamed := filter(f.Scope, func(label string) bool { return !strings.Contains(f.Text, label) })
		p.detail("concerns", commas(each(distinct(unnamed), p.quoted)))
		if f.Similar > 0 {
			p.detail("similar", fmt.Sprint(f.Similar))
		}
		p.detail("confidence", sentences(p.word("level."+f.Confidence)+".", f.Basis))
	}
}

func (p *page) views(round model.Round) {
	if len(round.Views) > 0 {
		p.caption("views")
	}
	for _, view := range round.Views {
		p.item(bold(view.Name))
		for _, line := range view.Lines {
			if !slices.Contains(view.Own, line) {
				p.line("  - " + plain(line))
			}
		}
		for _, line := range view.Own {
			p.detail("own", line)
		}
	}
	p.list("agreements", round.Agreements)
	p.list("conflicts", round.Conflicts)
}

func (p *page) input(exchanges []model.Exchange) {
	if len(exchanges) > 0 {
		p.caption("input")
	}
	for _, e := range exchanges {
		question := e.Question
		if e.Finding != "" {
			question += " (" + e.Finding + ")"
		}
		p.item(plain(question))
		key, answer := "answer", e.Answer
		if e.Automatic {
			key = "default-answer"
		}
		if e.Edited {
			answer += " (" + p.word("edited") + ")"
		}
		p.detail(key, answer)
	}
}

func (p *page) tests(tests []model.Test) {
	for _, test := range tests {
		p.block(bold(test.Title))
		p.fact("tested", test.Subject)
		if test.Verdict != "" {
			p.fact("verdict", p.word("verdict."+test.Verdict))
		}
		p.fact("result", test.Result)
	}
}

func (p *page) solutions(solutions []model.Solution) {
	if len(solutions) > 0 {
		p.caption("solutions")
	}
	for _, s := range solutions {
		status := p.word("solution." + s.Status)
		if s.Contested {
			status += "; " + p.word("solution.contested")
		}
		p.item(plain(fmt.Sprintf("%s: %s (%s)", s.Finding, strings.TrimSuffix(s.Text, "."), status)))
	}
}

func (p *page) standingAfter(round model.Round) {
	p.caption("round.end")
	change := p.word("unchanged")
	// The difference of the rounded figures, so that the reader's own sum comes out.
	if by := points(round.Confidence.Overall) - points(round.Confidence.Overall-round.Change); by != 0 {
		change = p.text("change", message.Args{"count": max(by, -by), "signed": fmt.Sprintf("%+d", by)})
	}
	scores := each(scored(round.Confidence), func(d model.Dimension) string {
		return p.dimension(d) + " " + percent(round.Confidence.Dimensions[d].Score)
	})
	confidence := fmt.Sprintf("%s (%s)", percent(round.Confidence.Overall), change)
	if len(scores) > 1 {
		confidence += ": " + commas(scores)
	}
	p.fact("confidence", confidence)
	p.fact("coverage", strings.Join(each(round.Coverage, func(c model.Coverage) string {
		return c.Intent + " — " + p.word("coverage."+cmp.Or(c.Status, model.NotYet))
	}), "; "))
}

// scored returns the dimensions that have a score, in their fixed order.
func scored(c model.Confidence) []model.Dimension {
	return filter(model.Dimensions(), func(d model.Dimension) bool {
		_, ok := c.Dimensions[d]
		return ok
	})
}
