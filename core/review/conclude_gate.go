package review

import (
	"fmt"
	"slices"
	"strings"

	"boardwise/core/internal/lists"
	"boardwise/core/review/internal/model"
	"boardwise/core/review/internal/probe"
)

const (
	address    = "address"
	acceptRisk = "accept"
)

// cause is something that blocks the gate.
type cause struct {
	Question
	// risks are what accepting it leaves, and keys tell each of them from one that turns up later.
	risks, keys []string
	// fresh says that addressing it would ask something that has not been asked yet.
	fresh   bool
	address func(reply)
}

func (m *machine) newCause(id, text string) cause {
	return cause{Question: one(id, text), risks: []string{text}, keys: []string{id}}
}

// offer adds the option of answering questions, if there are any.
func (m *machine) offer(c *cause, keys []string) {
	keys = lists.Ahead(keys, func(key string) bool { return m.settlement(key) == nil })
	if keys = lists.First(keys, questionsPerRound["deep"]); len(keys) == 0 {
		return
	}
	c.Options = append(c.Options, Option{ID: address, Label: m.say("gate.address", args{"count": len(keys)})})
	c.fresh = m.settlement(keys[0]) == nil
	otherwise := c.address
	c.address = func(r reply) {
		if r.choice() == address {
			m.Cursor.Queue = lists.Unique(append(m.Cursor.Queue, keys...))
		} else {
			otherwise(r)
		}
	}
}

// unansweredKeys are those of the points that bear on a cause, findings first, with any that went to the client.
func (m *machine) unansweredKeys(bears func(model.Dimension, []string) bool) []string {
	points := lists.Where(m.listed(), func(p probe.Point) bool { return !m.answered(p.Key) && bears(p.Dimension, p.Elements) })
	return lists.Map(lists.Ahead(points, func(p probe.Point) bool { return p.Finding != "" }), pointKey)
}

func (m *machine) causes() []cause {
	ambiguous := func(f *model.Finding) bool { return unanswered(f) && f.Ambiguous && !critical(f) }
	return slices.Concat(
		m.findingCause("critical", func(f *model.Finding) bool { return unanswered(f) && critical(f) }),
		m.findingCause("ambiguity", ambiguous), lists.Map(m.findings(m.contested), m.alternativesCause),
		m.intentCauses(), m.dimensionCauses(), m.pressureCause(),
	)
}

func (m *machine) findingCause(kind string, test func(*model.Finding) bool) []cause {
	found := m.findings(test)
	if len(found) == 0 {
		return nil
	}
	c := cause{Question: one(kind, m.say("gate."+kind, args{"count": len(found), "list": m.list(lists.Map(found, findingID))}))}
	c.Why, c.keys = strings.Join(m.few(lists.Map(found, findingLine), 3), " "), lists.Map(found, findingKey)
	for _, f := range found {
		c.risks = append(c.risks, m.say("gate."+kind+".risk", args{"id": f.ID, "finding": f.Text}))
		c.Elements = append(c.Elements, f.Elements...)
	}
	c.Elements = lists.Unique(c.Elements)
	m.offer(&c, c.keys)
	return []cause{c}
}

func (m *machine) alternativesCause(f *model.Finding) cause {
	c := m.newCause("alternatives-"+f.ID, m.say("gate.alternatives", args{"id": f.ID, "finding": f.Text}))
	for i, text := range m.solutions(f, model.Proposed) {
		c.Options = append(c.Options, Option{ID: fmt.Sprintf("solution-%d", i+1), Label: text})
	}
	c.Elements, c.address = f.Elements, func(r reply) { m.chooseSolution(f, r.String()) }
	return c
}

func (m *machine) intentCauses() (causes []cause) {
	for i := range m.Intents {
		intent := &m.Intents[i]
		if intent.Status == model.Covered {
			continue
		}
		c := m.newCause("intent-"+intent.ID, m.say("gate.intent", args{"intent": intent.Text, "basis": intent.Basis}))
		c.address = func(r reply) { m.resolveIntent(intent, model.Addressed, r.Text) }
		m.offer(&c, m.unansweredKeys(m.bearsOn(intent)))
		c.Options = append(c.Options, m.written("intents", model.Addressed))
		causes = append(causes, c)
	}
	return causes
}

func (m *machine) dimensionCauses() (causes []cause) {
	for _, d := range m.Dimensions {
		score := m.Confidence.Dimensions[d].Score
		if score >= gateFloor || slices.Contains(m.Quality.Deferred, d) {
			continue
		}
		c := m.newCause("dimension-"+string(d), m.say("gate.dimension", args{"dimension": m.dimensionName(d), "percent": percent(score)}))
		c.Why, c.address = m.scoreLine(d), func(reply) { m.Quality.Deferred = append(m.Quality.Deferred, d) }
		m.offer(&c, m.unansweredKeys(func(other model.Dimension, _ []string) bool { return other == d }))
		c.Options = append(c.Options, m.option("gate", "defer"))
		causes = append(causes, c)
	}
	return causes
}

func (m *machine) pressureCause() []cause {
	if m.Quality.PressurePassDone {
		return nil
	}
	c := m.newCause("pressure", m.word("gate.pressure"))
	if _, c.fresh = m.pressed(); c.fresh {
		c.Options, c.address = []Option{{ID: address, Label: m.word("gate.press")}}, func(reply) { m.Cursor.PressureWanted = true }
	}
	return []cause{c}
}

// blocking returns the causes that have not been accepted, and notes the others as residual risks.
func (m *machine) blocking() (blocking []cause) {
	m.Quality.ResidualRisks = nil
	for _, c := range m.causes() {
		if slices.ContainsFunc(c.keys, func(key string) bool { return !slices.Contains(m.Cursor.Accepted, key) }) {
			blocking = append(blocking, c)
		} else {
			m.Quality.ResidualRisks = append(m.Quality.ResidualRisks, c.risks...)
		}
	}
	m.Quality.ReadinessGatePassed = len(blocking) == 0
	return blocking
}

func (m *machine) atGate() *screen {
	if s := m.queuedQuestion(); s != nil {
		return s
	}
	if m.Cursor.PressureWanted {
		if s := m.pressureScreen(); s != nil {
			return s
		}
	}
	if causes := m.blocking(); len(causes) > 0 {
		return m.gateScreen(causes)
	}
	if risks := len(m.Quality.ResidualRisks); risks > 0 {
		m.notify(m.say("gate.passed.risks", args{"count": risks}))
	} else {
		m.notify(m.word("gate.passed"))
	}
	m.Cursor.Stage = stageClosing
	return nil
}

func (m *machine) gateScreen(causes []cause) *screen {
	s := &screen{unattended: acceptRisk, Prompt: Prompt{
		Kind: kindGate, Title: m.word("gate.title"), Sections: []Section{m.section("gate", m.word("gate.lead"))},
	}}
	for _, c := range causes {
		c.Options = append(c.Options, m.option("gate", acceptRisk))
		best := acceptRisk
		if c.fresh {
			best = address
		}
		s.Questions, s.about = append(s.Questions, c.recommending(best)), s.about+fmt.Sprint(c.keys)
	}
	s.take = func(given replies) {
		for i, r := range given.to {
			impact := "gate.addressed"
			if r.choice() == acceptRisk {
				m.Cursor.Accepted, impact = lists.Unique(append(m.Cursor.Accepted, causes[i].keys...)), "gate.accepted"
			} else {
				causes[i].address(r)
			}
			reason := "reason.analyst"
			if m.automatic {
				reason = "reason.unattended"
			}
			if r.choice() != address {
				m.Closing = append(m.Closing, m.ruling(r, m.word(reason), m.word(impact)))
			}
		}
	}
	return s
}
