package review

import (
	"fmt"
	"slices"

	"boardwise/core/document"
	"boardwise/core/internal/lists"
	"boardwise/core/review/internal/explore"
	"boardwise/core/review/internal/model"
	"boardwise/core/review/internal/probe"
)

// Where research may look.
const (
	inReferences = "references"
	onTheWeb     = "web"
	noResearch   = "back"
)

func (m *machine) researchScreen() *screen {
	q := one("sources", m.word("research.question"), m.explained("research", inReferences))
	if m.world.CanSearch {
		q.Options = append(q.Options, m.explained("research", onTheWeb))
	} else {
		q.Why = m.word("research.no-service")
	}
	q.Options = append(q.Options, m.option("research", noResearch))
	return &screen{
		Prompt:     Prompt{Kind: kindResearch, Title: m.word("round.research"), Questions: []Question{q.recommending(inReferences)}},
		unattended: noResearch,
		toResearch: inReferences,
		take: func(given replies) {
			r, references := given.to[0], lists.Where(given.References, func(d *document.Document) bool { return d != nil })
			m.Cursor.Stage = stageMenu
			switch {
			case r.choice() == noResearch:
				return
			case len(references) > 0:
				m.research(r, references, nil)
			case r.choice() == inReferences:
				m.notify(m.word("research.no-references"))
			}
			if r.choice() == onTheWeb {
				m.Cursor.Stage = stageSearch
			}
		},
	}
}

// searchScreen recommends no query, so that nothing leaves the machine unless a person picks it.
func (m *machine) searchScreen() *screen {
	var subjects []string
	for _, f := range m.findings(unanswered) {
		subjects = append(subjects, lists.Map(lists.First(lists.Where(f.Elements, m.isPart), 1), m.label)...)
	}
	q := Question{ID: "queries", Text: m.word("search.question"), Why: m.word("search.why"), Options: []Option{}}
	queries := explore.Queries(m.Topic, lists.Unique(subjects), m.Lang)
	for i, query := range queries {
		q.Options = append(q.Options, Option{ID: fmt.Sprintf("query-%d", i+1), Label: query})
	}
	if q.Max = len(queries); q.Max == 0 || !m.world.CanSearch {
		m.leaveSearch()
		return nil
	}
	return &screen{
		Prompt: Prompt{Kind: kindSearch, Title: m.word("search.title"), Questions: []Question{q}},
		about:  fmt.Sprint(queries),
		take: func(given replies) {
			searches := lists.Map(given.to[0].chosen(), func(o Option) Search {
				if i := slices.IndexFunc(given.Searches, func(s Search) bool { return s.Query == o.Label }); i >= 0 {
					return given.Searches[i]
				}
				return Search{Query: o.Label, Failure: m.word("search.no-reply")}
			})
			if len(searches) == 0 {
				m.notify(m.word("search.none"))
				m.leaveSearch()
				return
			}
			m.research(given.to[0], nil, searches)
		},
	}
}

// leaveSearch goes on with the round that references began, if they did.
func (m *machine) leaveSearch() {
	if m.Cursor.Stage = stageMenu; len(m.Cursor.Queue) > 0 || len(m.Rounds) > 1 && !m.round().Closed {
		m.Cursor.Stage = stageAsking
	}
}

// research reads what was brought, tells what it gave, and asks about what the board lacks.
func (m *machine) research(r reply, references []*document.Document, searches []Search) {
	m.openRound(m.word("round.research"))
	known := researchLines(m.Research)
	m.Research = explore.Research(m.Research, references, searches, m.Topic, m.labels(), m.Lang)
	learnt := lists.Where(researchLines(m.Research), func(line string) bool { return !slices.Contains(known, line) })
	for _, line := range m.few(learnt, 5) {
		m.notify(line)
	}
	clear(m.exams)
	m.raiseFindings()
	m.ask(lists.Where(m.unasked(), func(p probe.Point) bool { return p.Probe == "gap" }))
	impact := m.say("research.impact", args{"sources": len(m.Research.Sources), "gaps": len(m.Research.Gaps)})
	m.notify(impact)
	m.decide(m.ruling(r, m.word("reason.analyst"), impact))
}

// researchLines has what went wrong first, and then what was found.
func researchLines(r *model.Research) []string {
	if r == nil {
		return nil
	}
	notes := slices.Concat(r.Pitfalls, r.BestPractices, r.Alternatives, r.Findings)
	return lists.Unique(slices.Concat(r.Metadata.Notes, lists.Map(notes, func(n model.Note) string { return n.Text })))
}
