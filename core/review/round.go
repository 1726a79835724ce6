package review

import (
	"math"
	"slices"
	"strings"

	"boardwise/core/internal/lists"
	"boardwise/core/review/internal/model"
	"boardwise/core/review/internal/probe"
)

const (
	maxRounds   = 5
	stallRounds = 2
	stallChange = 0.05
)

// round is the latest. What happens between rounds, or at the gate, is written into it.
func (m *machine) round() *model.Round { return &m.Rounds[len(m.Rounds)-1] }

// nextRound is the number of the round that a choice of direction would begin.
func (m *machine) nextRound() int {
	if m.round().Closed {
		return len(m.Rounds) + 1
	}
	return len(m.Rounds)
}

// openRound begins a round. Round 1 is open from the start, since it holds the exploration.
func (m *machine) openRound(title string) {
	if m.round().Closed {
		m.Rounds = append(m.Rounds, model.Round{Number: len(m.Rounds) + 1, Title: title})
	}
	m.Cursor.Stage = stageAsking
}

// ask queues as many of the points as the depth allows.
func (m *machine) ask(points []probe.Point) {
	m.Cursor.Queue = lists.First(lists.Unique(lists.Map(points, pointKey)), questionsPerRound[m.Depth])
}

func pointKey(p probe.Point) string { return p.Key }

func (m *machine) withinRound() *screen {
	if s := m.queuedQuestion(); s != nil {
		return s
	}
	if len(m.Rounds) > 1 && !m.Quality.PressurePassDone {
		if s := m.pressureScreen(); s != nil {
			return s
		}
	}
	if s := m.challengeScreen(); s != nil {
		return s
	}
	m.closeRound()
	m.Cursor.Stage = stageMenu
	return nil
}

func (m *machine) closeRound() {
	round, q := m.round(), &m.Quality
	if round.Closed {
		return
	}
	round.Closed = true
	if len(m.Findings) == q.LastFindingsCount && len(round.Corrections) == 0 && math.Abs(round.Change) < stallChange {
		q.StallCounter++
	} else {
		q.StallCounter = 0
	}
	q.LastFindingsCount = len(m.Findings)
}

func (m *machine) stalled() bool {
	return m.Quality.StallCounter >= stallRounds && m.Cursor.StallSeen < len(m.Rounds)
}

func (m *machine) betweenRounds() *screen {
	if m.stalled() {
		if s := m.challengeScreen(); s != nil {
			return s
		}
	}
	switch {
	case m.nextRound() > maxRounds:
		m.notify(m.word("round.cap"))
		m.Cursor.Stage = stageGate
		return nil
	case m.stalled():
		return m.stallScreen()
	}
	return m.roundScreen()
}

// summariseRound keeps the latest round's account up to date.
func (m *machine) summariseRound() {
	round, history := m.round(), lists.First(m.Confidence.History, len(m.Rounds))
	round.Change = rounded(m.Confidence.Overall - history[len(history)-1])
	if round.Closed {
		history = append(history, m.Confidence.Overall)
	}
	m.Confidence.History, round.Confidence = history, m.Confidence
	round.Confidence.History = nil
	round.OpenItems = m.few(m.openItems(), 5)
	round.Coverage = lists.Map(m.Intents, func(i model.Intent) model.Coverage { return model.Coverage{Intent: i.ID, Status: i.Status} })
	round.Narrative = m.narrative(round)
}

func (m *machine) openItems() []string {
	passedOn := lists.Where(m.settled(model.ForClient), func(s model.Settlement) bool { return m.finding(s.Key) == nil })
	return append(lists.Map(m.findings(unanswered), func(f *model.Finding) string { return f.ID + ". " + f.Question }),
		lists.Map(passedOn, func(s model.Settlement) string { return s.Question })...)
}

func (m *machine) narrative(round *model.Round) string {
	var parts []string
	tell := func(key string, count int) {
		if count > 0 {
			parts = append(parts, m.say("narrative."+key, args{"count": count}))
		}
	}
	passedOn := func(e model.Exchange) bool { return e.Answer == m.word("question."+askClient) }
	tell("raised", len(round.Findings))
	tell("answered", len(lists.Where(round.Input, func(e model.Exchange) bool {
		return !e.Automatic && !passedOn(e) && e.Answer != m.word("pressure.unknown")
	})))
	tell("edited", len(lists.Where(round.Input, func(e model.Exchange) bool { return e.Edited })))
	tell("passed-on", len(lists.Where(round.Input, passedOn)))
	key := "narrative.moved"
	if percent(round.Change) == 0 {
		key = "narrative.level"
	}
	c := m.Confidence
	parts = append(parts, m.say(key, args{"from": percent(c.Overall - round.Change), "to": percent(c.Overall)}))
	if percent(c.Dimensions[c.Weakest].Score) < percent(c.Overall) {
		parts = append(parts, m.say("narrative.weakest", args{"weakest": m.dimensionName(c.Weakest)}))
	}
	return strings.Join(parts, " ")
}

// understand rewrites what is known now.
func (m *machine) understand() {
	u := model.Understanding{Established: lists.Map(m.settled(model.Intended, model.Supplied, model.Stands), statement)}
	slices.Reverse(u.Established) // a recap has room for the latest only
	for _, d := range m.Dimensions {
		u.Established = append(u.Established, lists.First(m.exam(d).Established, 3)...)
	}
	u.Established, u.Corrected = lists.Unique(u.Established), lists.Map(m.settled(model.Corrected), statement)
	for _, round := range m.Rounds {
		u.Insights = append(u.Insights, lists.Map(round.Tests, func(t model.Test) string { return t.Result })...)
	}
	if hubs := m.hubs(m.findings(live), 1); len(hubs) > 0 && len(hubs[0].findings) > 1 && !slices.Contains(m.Quality.ChallengeModesUsed, model.RootCauseProbe) {
		u.Insights = append(u.Insights, m.hubLine(hubs[0]))
	}
	m.Understanding = u
}

// recap is what a round opens with.
func (m *machine) recap() []Section {
	u := m.Understanding
	sections := []Section{m.section("known", m.few(slices.Concat(u.Corrected, u.Established), 4)...)}
	if m.round().Closed {
		sections = append(sections, m.section("open", m.few(m.openItems(), 3)...))
	} else {
		sections = append(sections, m.viewSections()...)
	}
	return append(sections, m.section("coverage", lists.Map(m.Intents, m.intentLine)...), m.section("confidence", m.confidenceLines()...))
}
