package record

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"boardwise/core/internal/lists"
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
	if len(p.Confidence.Dimensions) > 0 && !p.concluded() { // the summary has it
		p.item(bold(p.word("confidence")+":") + " " + inline(percent(p.Confidence.Overall)) +
			" (" + linkToHeading(p.word("how-counted"), p.word("statistics")) + ")")
	}
	if !p.Attended && len(p.Rounds) > 0 {
		p.block("> " + plain(p.word("unattended")))
	}
	p.paragraph(strings.TrimSuffix(p.Summary, p.term("summary.unattended")))
	standing := p.standing()
	if len(standing)+len(p.ClientQuestions) > 0 {
		p.caption("first-actions")
	}
	for _, a := range lists.First(standing, leading) {
		p.item(linkToHeading(a.ID, title(a.ID, a.Action)) + ". " + inline(a.Action))
	}
	if len(p.ClientQuestions) > 0 {
		p.item(linkToHeading(p.word("answer-questions"), p.word("client-questions")) + ".")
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
	key := "established"
	if !p.Attended {
		key = "established.unattended"
	}
	sourced := lists.Map(p.sourced(), func(c model.Conclusion) string { return c.Text })
	own := lists.Where(u.Established, func(line string) bool { return !slices.Contains(sourced, line) })
	p.list(key, own)
	if len(own) < len(u.Established) {
		p.block(inline(p.word("established.more")) + " " + linkToHeading(p.word("conclusions"), p.word("conclusions")) + ".")
	}
	p.list("corrected", u.Corrected)
	p.list("insights", lists.Where(u.Insights, func(line string) bool {
		return !slices.Contains(u.Established, line) && !slices.Contains(u.Corrected, line)
	}))
	if len(u.Established)+len(u.Corrected)+len(u.Insights) == 0 {
		p.say("understanding.none")
	}
}

func (p *page) context() {
	p.section(2, p.word("context"))
	p.fact("session", p.SessionID)
	p.fact("dimensions", commas(lists.Map(p.Dimensions, p.dimension)))
	p.fact("focus", strings.Join(lists.Map(p.FocusAreas, func(f model.Focus) string { return f.Label }), "; "))
	p.fact("perspectives", commas(lists.Map(p.Perspectives, func(name string) string { return p.term("perspective." + name) })))
	if p.Depth != "" {
		p.fact("depth", p.term("depth."+p.Depth))
	}
	p.list("sources", p.Context)
	if e := p.Exploration; e != nil {
		p.notes("project-notes", slices.Concat(e.KeyFindings, e.Constraints, e.IntegrationPoints), explorationFile)
	}
	if r := p.Research; r != nil {
		p.notes("research-notes", slices.Concat(r.Gaps, r.Pitfalls, r.BestPractices, r.Alternatives, r.Findings), researchFile)
		p.list("research-missing", lists.Where(r.Metadata.Notes, func(note string) bool { return !slices.Contains(p.Context, note) }))
	}
}

// notes lists the first few passages, and points to the file that has them all.
func (p *page) notes(key string, notes []model.Note, file string) {
	const shown = 6
	texts := distinct(lists.Map(notes, func(n model.Note) string { return n.Text }))
	p.list(key, lists.First(texts, shown))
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
		choice := bold(strings.TrimSuffix(d.Choice, ".")) + inline(p.unconfirmed(d.Automatic))
		p.item(plain(d.Context) + " → " + choice + inline(sentences(".", p.reason(d), d.Impact)))
		p.detail("rejected", strings.Join(d.Rejected, "; "))
	}
}

// reason is empty where it would only say who decided, which the trail does.
func (r review) reason(d model.Ruling) string {
	if d.Reason == r.term("reason.analyst") || strings.Contains(d.Context, d.Reason) {
		return ""
	}
	return d.Reason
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
	// The closing decisions are told nowhere else, so their reasons go here.
	add(p.word("stage.closing"), lists.Map(p.Closing, func(d model.Ruling) model.Ruling {
		d.Context, d.Choice = p.shortened(d.Context), strings.Join(distinct([]string{strings.TrimSuffix(d.Choice, "."), p.reason(d)}), ". ")
		return d
	}))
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
