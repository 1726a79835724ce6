package review

import (
	"cmp"
	"slices"
	"strings"

	"boardwise/core/review/internal/model"
	"boardwise/core/review/internal/probe"
)

// The verdicts of a pressure pass.
const (
	confirmed = "confirmed"
	weakened  = "weakened"
	corrected = "corrected"
)

// standIn begins the key of what is pressed in place of a finding.
const standIn = "pressure:"

// pressed returns the best-supported finding. Where nothing is wrong, the best-supported answer or claim stands in.
func (m *machine) pressed() (p probe.Point, found bool) {
	if candidates := m.findings(live); len(candidates) > 0 {
		f := slices.MinFunc(candidates, func(a, b *model.Finding) int {
			return cmp.Or(byOrder(levels, a.Confidence, b.Confidence), cmp.Compare(min(quotes(b.Evidence), 1), min(quotes(a.Evidence), 1)))
		})
		p, _ = m.point(f.Key)
		p.Key, p.Dimension, p.Finding, p.Question, p.Why = f.Key, f.Dimension, f.Text, f.Question, f.Why
		p.Elements, p.Evidence, p.Advice = f.Elements, f.Evidence, f.Advice
		return p, true
	}
	if answers := m.settled(model.Intended, model.Supplied, model.Corrected); len(answers) > 0 {
		s := slices.MaxFunc(answers, func(a, b model.Settlement) int { return cmp.Compare(quotes(a.Evidence), quotes(b.Evidence)) })
		return probe.Point{Key: standIn + s.Key, Dimension: s.Dimension, Finding: s.Statement, Elements: s.Elements, Evidence: s.Evidence}, true
	}
	for _, d := range m.Dimensions {
		if established := m.exam(d).Established; len(established) > 0 {
			return probe.Point{Key: standIn + string(d), Dimension: d, Finding: established[0]}, true
		}
	}
	return p, false
}

// pressureScreen returns nil if there is nothing to press on.
func (m *machine) pressureScreen() *screen {
	p, found := m.pressed()
	if !found {
		return nil
	}
	about := args{"subject": m.subjectOf([]probe.Point{p})}
	put := func(id, premise string, options ...Option) Question {
		text := m.say("pressure."+id+".plain", about)
		if premise != "" {
			text = m.say("pressure."+id, args{"premise": premise})
		}
		q := one(id, text, append(options, m.option("pressure", "unknown"))...)
		q.Elements = p.Elements
		return q.recommending("unknown")
	}
	evidence := put("evidence", "", m.option("pressure", "holds"), m.written("pressure", "more"), m.option("pressure", "thin"), m.written("pressure", "wrong"))
	evidence.Evidence = p.Evidence
	return &screen{
		Prompt: Prompt{Kind: kindPressure, Title: m.word("pressure.title"), Sections: []Section{m.section("pressed", p.Finding)}, Questions: []Question{
			evidence,
			put("assumption", p.Assumption, m.option("pressure", "true"), m.written("pressure", "false")),
			put("trade-off", p.TradeOff, m.option("pressure", "worth"), m.option("pressure", "costly"), m.written("pressure", "better")),
			m.causeQuestion(put, p.Cause),
		}},
		about: p.Key,
		take:  func(given replies) { m.takePressure(p, given.to) },
	}
}

func (m *machine) causeQuestion(put func(string, string, ...Option) Question, cause string) Question {
	if cause == "" || strings.HasSuffix(cause, "?") { // no cause is suggested, so none can be agreed to
		q := put("cause", "", m.written("pressure", "named"))
		q.Text = cmp.Or(cause, q.Text)
		return q
	}
	return put("cause", cause, m.option("pressure", "agreed"), m.written("pressure", "other"))
}

func (m *machine) takePressure(p probe.Point, to []reply) {
	evidence, assumption, tradeOff, cause := to[0], to[1], to[2], to[3]
	f, id := m.finding(p.Key), ""
	if f != nil {
		id = f.ID
	}
	for _, r := range to {
		m.hear(r, id)
	}
	m.Cursor.Causal = m.Cursor.Causal || cause.choice() != "unknown"
	vouched := evidence.choice() == "holds" || evidence.choice() == "more"
	verdict, wording, text := confirmed, confirmed, ""
	switch {
	case evidence.choice() == "wrong":
		verdict, wording, text = corrected, corrected, evidence.Text
	case assumption.choice() == "false":
		verdict, wording, text = corrected, corrected, assumption.Text
	case evidence.choice() == "thin" || tradeOff.choice() == "costly":
		verdict, wording = weakened, weakened
	case vouched || m.answered(strings.TrimPrefix(p.Key, standIn)):
	case f != nil && f.Confidence == model.Low:
		verdict, wording = weakened, "unsupported"
	default:
		wording = "unopposed"
	}
	result := m.say("pressure."+wording, args{"finding": p.Finding, "text": sentence(text)})
	if verdict == corrected {
		m.takeCorrection(p, result)
	} else if f != nil {
		m.uphold(f, p, verdict, vouched, tradeOff.Text)
	}
	m.Quality.PressurePassDone, m.Cursor.PressureWanted = true, false
	m.conduct(model.Test{Kind: model.PressurePass, Subject: p.Finding, Verdict: verdict, Result: result})
}

// takeCorrection withdraws what was pressed, be it a finding or an earlier answer.
func (m *machine) takeCorrection(p probe.Point, result string) {
	m.round().Corrections = append(m.round().Corrections, result)
	for i := range m.Cursor.Settlements {
		if s := &m.Cursor.Settlements[i]; standIn+s.Key == p.Key && !s.Edited {
			s.Status, s.Statement = model.Corrected, result
			return
		}
	}
	m.settle(p, model.Corrected, result, nil)
	if f := m.finding(p.Key); f != nil {
		m.chooseSolution(f, "")
	}
}

// uphold keeps a finding, stronger or weaker, with the analyst's own remedy as an alternative if there is one.
func (m *machine) uphold(f *model.Finding, p probe.Point, verdict string, vouched bool, remedy string) {
	if verdict == weakened {
		m.Cursor.Weakened = append(m.Cursor.Weakened, f.ID)
	} else if vouched && !m.answered(f.Key) {
		m.settle(p, model.Stands, m.say("pressure.stands", args{"finding": f.Text}), nil)
	}
	m.propose(f, f.Advice.Action, model.Proposed)
	m.propose(f, sentence(remedy), model.Proposed)
}

// conduct records a pressure pass or a challenge.
func (m *machine) conduct(test model.Test) {
	test.Title = m.word("test." + test.Kind)
	m.round().Tests = append(m.round().Tests, test)
	if test.Kind != model.PressurePass {
		m.Quality.ChallengeModesUsed = append(m.Quality.ChallengeModesUsed, test.Kind)
	}
	m.notify(test.Result)
}
