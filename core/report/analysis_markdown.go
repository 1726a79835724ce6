package report

import (
	"cmp"

	"boardwise/core/diff"
	"boardwise/core/message"
)

// Markdown words the report in its five parts.
func (a *Analysis) Markdown(lang message.Lang) string {
	p := &page{lang: lang}
	p.linef("## %s\n", p.text("analysis", message.Args{"board": escape(a.Board)}))
	p.fact("file", a.File)
	p.fact("date", a.Date)
	p.fact("previous-snapshot", cmp.Or(a.PreviousSnapshot, p.text("none", nil)))
	for _, notice := range a.Notices {
		p.linef("\n> %s", escape(notice))
	}

	p.heading("statistics")
	p.statistics(a.Statistics)

	p.heading("problems")
	for i, finding := range a.Findings {
		p.linef("%d. **[%s]** %s%s", i+1, p.text(string(finding.Severity), nil), escape(finding.Message), ids(finding.Elements))
	}
	switch {
	case len(a.Findings) > 0:
	case a.Statistics.Total == 0:
		p.say("empty-board", nil)
	default:
		p.say("no-problems", nil)
	}

	if len(a.Waived) > 0 {
		p.linef("\n**%s:**\n", p.text("waived", nil))
	}
	for _, finding := range a.Waived {
		p.linef("- %s%s %s", escape(finding.Message), ids(finding.Elements), p.text("waiver", message.Args{"reason": escape(finding.Waiver)}))
	}

	p.heading("changes")
	switch {
	case a.Changes != nil:
		p.changes(a.Changes)
	case a.SavesSnapshot:
		p.say("baseline-saved", nil)
	default:
		p.say("no-baseline", nil)
	}

	p.heading("graph")
	p.graph(a.Graph)

	p.heading("recommendations")
	for i, recommendation := range a.Recommendations {
		p.linef("%d. %s", i+1, escape(recommendation.Message))
	}
	if len(a.Recommendations) == 0 {
		p.say("no-recommendations", nil)
	}
	return p.String()
}

func (p *page) statistics(s Statistics) {
	rows := []countRow{
		p.stepsRow(s.Counts),
		{key: "decisions", count: s.Decisions},
		{key: "documents", count: s.Documents},
		{key: "roles", count: s.Roles},
		{key: "annotations", count: s.Annotations},
	}
	if count := s.Events + s.Gateways; count > 0 {
		rows = append(rows, countRow{key: "events-and-gateways", count: count})
	}
	p.countTable("element", append(rows,
		countRow{"arrows", s.Arrows, p.text("dangling", message.Args{"count": s.DanglingArrows})},
		countRow{key: "total", count: s.Total},
	)...)
	p.linef("")
	p.confidenceTable(s.Confidence)
	p.linef("")
	p.say("synced", message.Args{"synced": s.Synced, "unsynced": s.NotSynced})
}

func (p *page) changes(c *diff.Changes) {
	groups := []struct {
		key     string
		changes []diff.Change
	}{
		{"added", c.Added}, {"removed", c.Removed}, {"text-changed", c.TextChanged}, {"rewired", c.Rewired},
		{"relabelled", c.Relabelled}, {"performer-changed", c.PerformerChanged}, {"type-changed", c.TypeChanged}, {"moved", c.Moved},
	}
	start := p.Len()
	for _, group := range groups {
		if len(group.changes) > 0 {
			p.linef("- **%s (%d):**", p.text(group.key, nil), len(group.changes))
		}
		for _, change := range group.changes {
			p.linef("  - %s%s", escape(change.Message), ids([]string{change.ID}))
		}
	}
	if p.Len() == start {
		p.say("no-changes", nil)
	}
}
