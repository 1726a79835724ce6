package review

import (
	"cmp"
	"slices"

	"boardwise/core/fix"
	"boardwise/core/internal/lists"
	"boardwise/core/internal/prose"
	"boardwise/core/process"
	"boardwise/core/review/internal/model"
	"boardwise/core/review/internal/phrase"
	"boardwise/core/review/internal/probe"
)

// The answers that every point takes, besides its own.
const (
	inOwnWords = "own-words"
	askClient  = "ask-client"
)

var statuses = map[probe.Outcome]string{
	probe.Intended: model.Intended, probe.Supplied: model.Supplied, probe.Corrected: model.Corrected, probe.Stands: model.Stands,
}

// queuedQuestion returns the next question that still needs asking, or nil.
func (m *machine) queuedQuestion() *screen {
	m.Cursor.Queue = lists.Where(m.Cursor.Queue, func(key string) bool {
		_, found := m.point(key)
		return found && !m.answered(key)
	})
	if len(m.Cursor.Queue) == 0 {
		return nil
	}
	p, _ := m.point(m.Cursor.Queue[0])
	title := m.say("question.title", args{"dimension": m.dimensionName(p.Dimension), "count": len(m.Cursor.Queue)})
	return &screen{
		Prompt: Prompt{
			Kind: kindQuestion, Title: title, Questions: []Question{m.question(p)},
			Sections: []Section{m.section("finding", lists.Present(unsaidFinding(p))...)},
		},
		about: p.Key,
		take: func(given replies) {
			m.Cursor.Queue = m.Cursor.Queue[1:]
			m.takeAnswer(p, given.to[0])
		},
	}
}

// unsaidFinding is a point's finding, or "" if its question says most of it again.
func unsaidFinding(p probe.Point) string {
	said := phrase.Stems(p.Finding)
	if 2*len(lists.Common(said, phrase.Stems(p.Question))) > len(said) {
		return ""
	}
	return p.Finding
}

// question recommends asking the client, since any other answer is a fact that only a person can know.
func (m *machine) question(p probe.Point) Question {
	q := one("answer", p.Question)
	q.Why, q.Evidence, q.Elements = p.Why, p.Evidence, p.Elements
	for _, c := range p.Choices {
		q.Options = append(q.Options, Option{ID: c.ID, Label: c.Label, AsksText: c.AsksText, Targets: lists.Map(c.Targets, m.target), Edits: c.Edit != nil})
	}
	q.Options = append(q.Options, m.written("question", inOwnWords), m.explained("question", askClient))
	return q.recommending(askClient)
}

func (m *machine) target(id string) Target {
	label := cmp.Or(m.label(id), m.Lang.Text("rule.unlabelled", nil))
	if node := m.index.Node(id); node != nil && node.Kind == process.Step {
		if roles := m.index.Performers(id); len(roles) > 0 {
			label += " (" + prose.OneLine(roles[0]) + ")"
		}
	}
	return Target{ID: id, Label: label}
}

// takeAnswer settles a point, and returns what was established.
func (m *machine) takeAnswer(p probe.Point, r reply) string {
	status, said := model.ForClient, ""
	var actions []fix.Action
	if r.choice() == inOwnWords {
		status, said = model.Supplied, m.say("question.answered", args{"question": p.Question, "answer": sentence(r.Text)})
	} else if i := slices.IndexFunc(p.Choices, func(c probe.Choice) bool { return c.ID == r.choice() }); i >= 0 {
		c := p.Choices[i]
		status, said = statuses[c.Outcome], m.say("question.answered", args{"question": p.Question, "answer": sentence(r.String())})
		if c.Statement != nil {
			said = c.Statement(r.Text, r.Target)
		}
		if c.Edit != nil {
			actions = c.Edit(r.Text, r.Target)
		}
	}
	if p.Finding != "" || status == model.Stands {
		m.raise(p, cmp.Or(p.Finding, said))
	}
	f, id := m.finding(p.Key), ""
	if f != nil {
		id = f.ID
	}
	heard := m.hear(r, id)
	if r.Target != "" {
		heard.Answer += " → " + m.quoted(m.target(r.Target).Label)
	}
	m.settle(p, status, said, actions)
	if heard.Edited = m.edit != nil; heard.Edited {
		ruling := m.ruling(r, said, m.word("question.edited"))
		ruling.Choice = heard.Answer
		m.decide(ruling)
		m.notify(said + " " + m.word("question.edited"))
	}
	if status == model.Corrected {
		m.round().Corrections = append(m.round().Corrections, said)
	}
	if f != nil {
		m.proposeSolutions(f, p)
	}
	return said
}
