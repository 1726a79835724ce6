package record

import (
	"fmt"
	"strings"

	"boardwise/core/internal/lists"
	"boardwise/core/review/internal/model"
)

var factors = []string{"findings_depth", "evidence_strength", "coverage_breadth", "user_validation", "consistency"}

func (p *page) statistics() {
	p.section(2, p.word("statistics"))
	var answered, edits, tests int
	for _, round := range p.Rounds {
		answered += len(lists.Where(round.Input, func(e model.Exchange) bool { return !e.Automatic }))
		edits += len(lists.Where(round.Input, func(e model.Exchange) bool { return e.Edited }))
		tests += len(round.Tests)
	}
	agreed := lists.Where(p.standing(), func(a model.Recommendation) bool { return a.Status != model.Proposed && !a.Automatic })
	row := func(key string, count int) []string { return []string{p.word("count." + key), fmt.Sprint(count)} }
	p.table([]string{"column.measure", "column.count"}, [][]string{
		row("rounds", len(p.Rounds)),
		row("answers", answered),
		row("edits", edits),
		row("tests", tests),
		row("findings", len(p.Findings)),
		row("recommendations", len(p.Recommendations)),
		row("agreed", len(agreed)),
		row("questions", len(p.ClientQuestions)),
		row("risks", len(p.Quality.ResidualRisks)),
	})
	p.confidenceTable()
}

func (p *page) confidenceTable() {
	dimensions := scored(p.Confidence)
	if len(dimensions) == 0 {
		return
	}
	p.say("confidence.lead")
	columns := append([]string{"column.dimension", "confidence"}, lists.Map(factors, func(name string) string { return "factor." + name })...)
	p.table(columns, lists.Map(dimensions, func(d model.Dimension) []string {
		score := p.Confidence.Dimensions[d]
		counts := lists.Map(factors, func(name string) string { return p.share(score.Factors[name]) })
		return append([]string{p.dimension(d), percent(score.Score)}, counts...)
	}))
	if history := p.Confidence.History; len(history) > 1 {
		p.paragraph(p.word("history") + ": " + strings.Join(lists.Map(history, percent), " → ") + ".")
	}
}
