package review

import (
	"path"
	"slices"
	"strings"

	"boardwise/core/internal/lists"
	"boardwise/core/review/internal/model"
)

// closing concludes anew at each turn, so that a late change of the board still reaches the record.
func (m *machine) closing() *screen {
	if len(m.blocking()) > 0 {
		m.Cursor.Stage = stageGate
		return nil
	}
	keys := m.recommend()
	pending := m.disposeIntents()
	m.Conclusions, m.ClientQuestions = m.conclusions(), m.clientQuestions()
	m.Summary = m.summary()
	if len(pending) > 0 {
		return m.intentsScreen(pending)
	}
	if s := m.recommendationsScreen(keys); s != nil {
		return s
	}
	if m.Cursor.Stage == stageHandOff && len(m.agreed()) > 0 {
		return m.handOffScreen()
	}
	return m.nextStepScreen()
}

// conclusions are what people settled, and then what the board and its source show by themselves.
func (m *machine) conclusions() (all []model.Conclusion) {
	for _, s := range m.settled(model.Stands, model.Corrected, model.Supplied, model.Intended) {
		all = append(all, model.Conclusion{Text: s.Statement, Confidence: model.High, Evidence: s.Evidence})
	}
	for _, f := range lists.First(m.findings(func(f *model.Finding) bool { return unanswered(f) && !remark(f) }), 5) {
		all = append(all, model.Conclusion{Text: f.Text, Confidence: f.Confidence, Evidence: f.Evidence})
	}
	for _, d := range m.Dimensions {
		for _, text := range lists.First(m.exam(d).Established, 1) {
			all = append(all, model.Conclusion{Text: text, Confidence: model.Medium, Evidence: []model.Evidence{{Kind: "board", Where: m.quoted(m.Board)}}})
		}
	}
	return all
}

// clientQuestions are those that were passed on, and the serious ones that nobody came to.
func (m *machine) clientQuestions() (all []model.ClientQuestion) {
	for _, f := range m.findings(func(f *model.Finding) bool {
		return f.Status == model.ForClient || f.Status == model.Open && !remark(f)
	}) {
		all = append(all, model.ClientQuestion{Text: f.Question, Why: f.Why, Finding: f.ID, Evidence: f.Evidence})
	}
	for _, s := range m.settled(model.ForClient) {
		_, found := m.point(s.Key)
		if m.finding(s.Key) == nil && (found || strings.HasPrefix(s.Key, "advocate:")) {
			all = append(all, model.ClientQuestion{Text: s.Question, Why: s.Why, Evidence: s.Evidence})
		}
	}
	return all
}

func (m *machine) summary() string {
	open := m.findings(live)
	verdict := "clean"
	switch {
	case len(m.Findings) == 0 && !slices.ContainsFunc(m.Intents, func(i model.Intent) bool { return i.Status == model.Covered }):
		verdict = "unknown"
	case slices.ContainsFunc(open, critical):
		verdict = "critical"
	case slices.ContainsFunc(open, func(f *model.Finding) bool { return !remark(f) }):
		verdict = "gaps"
	}
	parts := []string{m.word("summary." + verdict)}
	if verdict == "critical" || verdict == "gaps" {
		parts = append(parts, m.say("summary.worst", args{"finding": open[0].Text}))
	}
	parts = append(parts, m.say("summary.scope", args{
		"list": strings.Join(lists.Map(m.Dimensions, m.dimensionName), ", "), "percent": percent(m.Confidence.Overall),
	}))
	tell := func(key string, count int) {
		if count > 0 {
			parts = append(parts, m.say("summary."+key, args{"count": count}))
		}
	}
	tell("edits", len(lists.Where(m.Cursor.Settlements, func(s model.Settlement) bool { return s.Edited && !s.Expired })))
	tell("recommendations", len(lists.Where(m.Recommendations, func(r model.Recommendation) bool { return r.Status != model.Rejected })))
	tell("questions", len(m.ClientQuestions))
	tell("risks", len(m.Quality.ResidualRisks))
	if !m.Attended {
		parts = append(parts, m.word("summary.unattended"))
	}
	return strings.Join(parts, " ")
}

func (m *machine) agreed() []model.Recommendation {
	return lists.Where(m.Recommendations, func(r model.Recommendation) bool { return r.Status == model.Accepted || r.Status == model.Changed })
}

func recommendationID(r model.Recommendation) string { return r.ID }

func (m *machine) nextStepScreen() *screen {
	agreed := m.agreed()
	q := one("next", m.word("next.question"), m.explained("next", model.HandOff))
	if len(agreed) > 0 {
		q.Options = append(q.Options, m.explained("next", model.Issues))
	}
	q.Options = append(q.Options, m.explained("next", model.Finish))
	return &screen{
		Prompt: Prompt{Kind: kindNextStep, Title: m.word("next.title"), Questions: []Question{q.recommending(model.HandOff)}, Sections: []Section{
			m.section("summary", m.Summary), m.section("risks", m.few(m.Quality.ResidualRisks, 4)...),
		}},
		take: func(given replies) {
			r := given.to[0]
			m.Closing = append(m.Closing, m.ruling(r, m.reason(r, m.word("next.reason")), r.chosen()[0].Detail))
			switch {
			case r.choice() == model.HandOff && len(agreed) > 0:
				m.Cursor.Stage = stageHandOff
			case r.choice() == model.Issues:
				m.end(model.Issues, lists.Map(agreed, recommendationID))
			default:
				m.end(r.choice(), nil)
			}
		},
	}
}

func (m *machine) handOffScreen() *screen {
	agreed := m.agreed()
	q := Question{ID: "scope", Text: m.word("hand-off.question"), Min: 1, Max: len(agreed), Options: lists.Map(agreed, func(r model.Recommendation) Option {
		return Option{ID: r.ID, Label: r.ID + ". " + r.Action, Detail: m.word("priority." + r.Priority), Recommended: true}
	})}
	return &screen{
		Prompt: Prompt{Kind: kindHandOff, Title: m.word("hand-off.title"), Questions: []Question{q}},
		about:  strings.Join(lists.Map(q.Options, optionLabel), ""),
		take: func(given replies) {
			r := given.to[0]
			r.question.Options = lists.Map(q.Options, func(o Option) Option { return Option{ID: o.ID, Label: o.ID, Recommended: true} })
			m.Closing = append(m.Closing, m.ruling(r, m.reason(r, m.word("hand-off.reason")), m.word("hand-off.impact")))
			m.end(model.HandOff, r.Options)
		},
	}
}

func (m *machine) end(outcome string, scope []string) {
	for i := range m.Recommendations {
		m.Recommendations[i].InScope = slices.Contains(scope, m.Recommendations[i].ID)
	}
	m.Outcome, m.Cursor.Stage, m.Summary = outcome, stageDone, m.summary()
}

func (m *machine) doneScreen() *screen {
	inScope := lists.Where(m.Recommendations, func(r model.Recommendation) bool { return r.InScope })
	return &screen{Prompt: Prompt{Kind: kindDone, Title: m.word("done.title"), Sections: []Section{
		m.section("summary", m.Summary),
		m.section("written", m.say("done."+m.Outcome, args{"folder": path.Join(model.Root, m.SessionID), "scope": len(inScope)})),
	}}}
}
