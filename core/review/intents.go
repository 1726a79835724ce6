package review

import (
	"fmt"
	"slices"

	"boardwise/core/internal/lists"
	"boardwise/core/review/internal/model"
	"boardwise/core/review/internal/probe"
)

func (m *machine) addIntent(text string, dimensions []model.Dimension) {
	if !slices.ContainsFunc(m.Intents, func(i model.Intent) bool { return i.Text == text }) {
		m.Intents = append(m.Intents, model.Intent{ID: fmt.Sprintf("I%d", len(m.Intents)+1), Text: text, Dimensions: dimensions, Status: model.NotYet})
	}
}

// bearsOn returns the test of whether something in this dimension, about these elements, bears on an intent.
// An intent that names elements is about them alone, unless its dimensions have nothing on them.
func (m *machine) bearsOn(intent *model.Intent) func(model.Dimension, []string) bool {
	named := m.named(intent.Text)
	narrow := func(d model.Dimension, elements []string) bool {
		return slices.Contains(intent.Dimensions, d) && lists.Overlap(elements, named)
	}
	if slices.ContainsFunc(m.points(), func(p probe.Point) bool { return narrow(p.Dimension, p.Elements) }) ||
		slices.ContainsFunc(m.Cursor.Settlements, func(s model.Settlement) bool { return narrow(s.Dimension, s.Elements) }) {
		return narrow
	}
	return func(d model.Dimension, _ []string) bool { return slices.Contains(intent.Dimensions, d) }
}

// coverIntents counts an intent as covered once half its findings have an answer and no critical one lacks it
// or, where nothing was found, once there is evidence or an answer to go by.
func (m *machine) coverIntents() {
	for i := range m.Intents {
		intent := &m.Intents[i]
		bears := m.bearsOn(intent)
		found := m.findings(func(f *model.Finding) bool { return f.Status != model.Gone && bears(f.Dimension, f.Elements) })
		open := lists.Where(found, unanswered)
		asked := lists.Where(m.Cursor.Settlements, func(s model.Settlement) bool { return !s.Expired && bears(s.Dimension, s.Elements) })
		answers := len(lists.Where(asked, func(s model.Settlement) bool { return s.Status != model.ForClient }))
		facts := m.factsKnown(intent.Dimensions)
		counts := args{"answered": len(found) - len(open), "of": len(found), "critical": len(lists.Where(open, critical)), "facts": facts + answers}
		status, basis := model.NotYet, "nothing"
		switch {
		case intent.Disposition == model.Addressed && slices.Contains(m.Cursor.Resolved, intent.ID):
			status, basis = model.Covered, "own-words"
		case len(found) == 0 && facts+answers > 0:
			status, basis = model.Covered, "sound"
		case slices.ContainsFunc(open, critical):
			basis = "critical"
		case len(found) > 0:
			if basis = "findings"; 2*len(open) <= len(found) {
				status = model.Covered
			}
		}
		if status == model.NotYet && len(asked) > 0 {
			status = model.InProgress
		}
		intent.Status, intent.Basis, intent.Findings = status, m.say("intent.basis."+basis, counts), lists.Map(found, findingID)
	}
}

// factsKnown counts the required facts that the board itself gives.
func (m *machine) factsKnown(dimensions []model.Dimension) (known int) {
	for _, d := range dimensions {
		known += len(lists.Where(m.exam(d).Required, func(f probe.Fact) bool { return f.Met }))
	}
	return known
}

func (m *machine) intentLine(intent model.Intent) string {
	return m.say("intent.line", args{"intent": intent.Text, "status": m.word("intent." + intent.Status), "basis": intent.Basis})
}

func (m *machine) resolveIntent(intent *model.Intent, disposition, note string) {
	intent.Disposition, intent.Note = disposition, note
	m.Cursor.Resolved = lists.Unique(append(m.Cursor.Resolved, intent.ID))
}

// disposeIntents says how each covered intent was answered, and returns those that need the analyst's word.
func (m *machine) disposeIntents() (pending []*model.Intent) {
	for i := range m.Intents {
		intent := &m.Intents[i]
		switch {
		case slices.Contains(m.Cursor.Resolved, intent.ID):
		case intent.Status == model.Covered:
			intent.Disposition, intent.Note = model.Addressed, m.intentNote(intent)
		default:
			intent.Disposition, intent.Note, pending = "", "", append(pending, intent)
		}
	}
	return pending
}

// recommendationsOn returns the ids of the recommendations that come from an intent's findings.
func (m *machine) recommendationsOn(intent *model.Intent) []string {
	related := lists.Where(m.Recommendations, func(r model.Recommendation) bool {
		return r.Status != model.Rejected && lists.Overlap(r.Findings, intent.Findings)
	})
	return lists.Map(related, func(r model.Recommendation) string { return r.ID })
}

func (m *machine) intentNote(intent *model.Intent) string {
	if ids := m.recommendationsOn(intent); len(ids) > 0 {
		return intent.Basis + " " + m.say("intent.see", args{"list": m.list(ids)})
	}
	return intent.Basis
}

func (m *machine) intentsScreen(pending []*model.Intent) *screen {
	s := &screen{Prompt: Prompt{Kind: kindIntents, Title: m.word("intents.title")}}
	for _, intent := range pending {
		q := one(intent.ID, m.say("intents.question", args{"intent": intent.Text}),
			m.option("intents", model.Deferred), m.written("intents", model.Addressed), m.written("intents", model.Transformed))
		if len(m.recommendationsOn(intent)) > 0 {
			q.Options = append(q.Options, m.option("intents", model.Absorbed))
		}
		q.Why = intent.Basis
		s.Questions, s.about = append(s.Questions, q.recommending(model.Deferred)), s.about+intent.ID
	}
	s.take = func(given replies) {
		for i, r := range given.to {
			note := r.Text
			if note == "" {
				note = m.word("intents."+r.choice()+".note") + " " + m.intentNote(pending[i])
			}
			m.resolveIntent(pending[i], r.choice(), note)
			m.Closing = append(m.Closing, m.ruling(r, m.reason(r, pending[i].Basis), m.word("intents.impact")))
		}
	}
	return s
}
