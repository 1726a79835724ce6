package record

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"boardwise/core/internal/lists"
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
		p.input(round)
		p.tests(round)
		p.steering(round)
		p.solutions(lists.Where(p.Solutions, func(s model.Solution) bool { return s.Round == round.Number }))
		p.list("corrections", round.Corrections)
		if !round.Closed {
			p.say("round.open")
			continue
		}
		p.standingAfter(round)
	}
}

// raised is the one place where a finding is given in full.
func (p *page) raised(findings []model.Finding) {
	if len(findings) == 0 {
		return
	}
	p.caption("findings")
	for i, f := range findings {
		p.item(bold(fmt.Sprintf("%s (%s).", f.ID, p.word("severity."+f.Severity))) + " " + inline(f.Text))
		repeated := slices.ContainsFunc(findings[:i], func(other model.Finding) bool { return other.Why == f.Why })
		if !repeated && !p.explained(f.Why, len(p.ClientQuestions)) {
			p.detail("why", f.Why)
		}
		for _, citation := range p.citations(f.Text, f.Evidence) {
			p.detail("evidence", citation)
		}
		p.detail("concerns", p.labels(lists.Where(f.Scope, func(label string) bool { return !strings.Contains(f.Text, label) })))
		if f.Similar > 0 {
			p.detail("similar", fmt.Sprint(f.Similar))
		}
	}
	p.trust(findings)
}

// trust says once, for all the findings that share them, what the confidence is and why.
func (p *page) trust(findings []model.Finding) {
	type ground struct{ level, basis string }
	groundOf := func(f model.Finding) ground { return ground{f.Confidence, f.Basis} }
	p.paragraph(strings.Join(lists.Map(lists.Unique(lists.Map(findings, groundOf)), func(g ground) string {
		sharing := lists.Where(findings, func(f model.Finding) bool { return groundOf(f) == g })
		return p.text("trust", message.Args{"findings": findingIDs(sharing), "level": p.word("level." + g.level), "basis": g.basis})
	}), " "))
}

func (p *page) views(round model.Round) {
	if len(round.Views) == 0 {
		return
	}
	p.caption("views")
	// A question that was answered is given with its answer.
	news := func(line string) bool {
		return p.clientQuestion(line) != "" || !slices.ContainsFunc(p.Rounds, func(r model.Round) bool { return wasAsked(r, line) })
	}
	for _, view := range round.Views {
		line := p.inOneLine(lists.Where(view.Lines, func(line string) bool { return news(line) && !slices.Contains(view.Own, line) }))
		if own := lists.Where(view.Own, news); len(own) > 0 {
			line = sentences(line, p.word("own")+": "+p.inOneLine(own))
		}
		p.item(bold(view.Name+":") + " " + inline(cmp.Or(line, p.word("views.answered"))))
	}
	p.fact("agreements", strings.Join(lists.Map(round.Agreements, p.shortened), "; "))
	for _, conflict := range round.Conflicts {
		p.fact("conflicts", p.shortened(conflict))
	}
}

// input sets what a person answered apart from what nobody did.
func (p *page) input(round model.Round) {
	var answered []model.Exchange
	var passedOn, unanswered []string
	for _, e := range round.Input {
		id := p.clientQuestion(e.Question)
		tested := slices.ContainsFunc(round.Tests, func(t model.Test) bool { return t.Subject == e.Question })
		switch {
		case id != "" && (e.Automatic || e.Answer == p.term("question.ask-client")):
			passedOn = append(passedOn, id)
		case !e.Automatic && e.Answer != p.term("pressure.unknown"):
			answered = append(answered, e)
		case !tested:
			unanswered = append(unanswered, asked(e))
		}
	}
	if len(answered) > 0 {
		p.caption("input")
	}
	for _, e := range answered {
		p.item(plain(asked(e)))
		answer := strings.TrimPrefix(e.Answer, p.term("question.own-words")+": ")
		if e.Edited {
			answer += " (" + p.word("edited") + ")"
		}
		p.detail("answer", answer)
		for _, d := range lists.Where(round.Decisions, func(d model.Ruling) bool { return decides(e, d) }) {
			p.detail("rejected", strings.Join(d.Rejected, "; "))
		}
	}
	p.list("unanswered", unanswered)
	if len(passedOn) > 0 {
		p.block(bold(p.word("passed-on")+":") + " " + linkToHeading(commas(distinct(passedOn)), p.word("client-questions")) + ".")
	}
}

func decides(e model.Exchange, d model.Ruling) bool {
	return !e.Automatic && e.Question == d.Context && e.Answer == d.Choice
}

// steering lists the decisions that are not among the answers already.
func (p *page) steering(round model.Round) {
	rest := lists.Where(round.Decisions, func(d model.Ruling) bool {
		return !slices.ContainsFunc(round.Input, func(e model.Exchange) bool { return decides(e, d) })
	})
	if len(rest) > 0 {
		p.caption("decisions")
		p.decisions(rest)
	}
}

func wasAsked(round model.Round, question string) bool {
	return slices.ContainsFunc(round.Input, func(e model.Exchange) bool { return e.Question == question })
}

func asked(e model.Exchange) string {
	if e.Finding == "" {
		return e.Question
	}
	return e.Question + " (" + e.Finding + ")"
}

// tests gives no verdict apart: the result words it, and says whether a person stands behind it.
func (p *page) tests(round model.Round) {
	for _, test := range round.Tests {
		subject, result := p.shortened(test.Subject), p.shortened(test.Result)
		if strings.Contains(result, subject) || wasAsked(round, test.Subject) {
			subject = ""
		}
		// A result may open with the sentence that its subject ends on.
		if opening, rest, ok := strings.Cut(result, ". "); ok && strings.HasSuffix(subject, opening+".") {
			result = rest
		}
		p.block(bold(test.Title+".") + " " + inline(sentences(subject, result)))
	}
}

func (p *page) solutions(solutions []model.Solution) {
	if len(solutions) > 0 {
		p.caption("solutions")
	}
	var recommended []string
	for _, s := range solutions {
		if id := p.recommending(s.Finding); id != "" && s.Status == model.Proposed && !s.Contested {
			recommended = append(recommended, s.Finding+" → "+id)
			continue
		}
		status := p.word("solution." + s.Status)
		if s.Contested {
			status += "; " + p.word("solution.contested")
		}
		p.item(plain(fmt.Sprintf("%s: %s (%s)", s.Finding, strings.TrimSuffix(s.Text, "."), status)))
	}
	if len(recommended) > 0 {
		p.item(linkToHeading(p.word("solution.recommended"), p.word("recommendations")) + ": " + inline(commas(recommended)))
	}
}

func (p *page) standingAfter(round model.Round) {
	p.caption("round.end")
	change := p.word("unchanged")
	// The difference of the rounded figures, so that the reader's own sum comes out.
	if by := points(round.Confidence.Overall) - points(round.Confidence.Overall-round.Change); by != 0 {
		change = p.text("change", message.Args{"count": max(by, -by), "signed": fmt.Sprintf("%+d", by)})
	}
	scores := lists.Map(scored(round.Confidence), func(d model.Dimension) string {
		return p.dimension(d) + " " + percent(round.Confidence.Dimensions[d].Score)
	})
	confidence := fmt.Sprintf("%s (%s)", percent(round.Confidence.Overall), change)
	if len(scores) > 1 {
		confidence += ": " + commas(scores)
	}
	p.fact("open-items", p.inOneLine(round.OpenItems))
	p.fact("confidence", confidence)
	p.fact("coverage", strings.Join(lists.Map(round.Coverage, func(c model.Coverage) string {
		return c.Intent + " — " + p.word("coverage."+cmp.Or(c.Status, model.NotYet))
	}), "; "))
}

// scored returns the dimensions that have a score, in their fixed order.
func scored(c model.Confidence) []model.Dimension {
	return lists.Where(model.Dimensions(), func(d model.Dimension) bool {
		_, ok := c.Dimensions[d]
		return ok
	})
}
