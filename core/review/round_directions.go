package review

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"boardwise/core/check"
	"boardwise/core/internal/lists"
	"boardwise/core/review/internal/model"
	"boardwise/core/review/internal/phrase"
	"boardwise/core/review/internal/probe"
)

// What a round can do, besides going deeper.
const (
	anotherAngle    = "angle"
	ownDirection    = "own"
	doResearch      = "research"
	changeDirection = "turn"
	carryOn         = "carry-on"
	finish          = "finish"
)

// direction is a line of questions within a dimension.
type direction struct {
	Option
	points []probe.Point
}

// directions offers up to three ways into the weakest dimension that has anything left to ask.
func (m *machine) directions() (weakest model.Dimension, directions []direction) {
	unasked := lists.Where(m.unasked(), func(p probe.Point) bool { return !slices.Contains(m.Quality.Deferred, p.Dimension) })
	if len(unasked) == 0 {
		return "", nil
	}
	scores := m.Confidence.Dimensions
	weakest = slices.MinFunc(unasked, func(a, b probe.Point) int { return cmp.Compare(scores[a.Dimension].Score, scores[b.Dimension].Score) }).Dimension
	within := inDimension(unasked, weakest)
	for i, name := range lists.First(lists.Unique(lists.Map(within, func(p probe.Point) string { return p.Probe })), 3) {
		// Half a round on one kind of question is depth; more is monotony.
		lead := lists.First(lists.Where(within, func(p probe.Point) bool { return p.Probe == name }), questionsPerRound[m.Depth]/2)
		label := m.say("round.deepen", args{"dimension": m.dimensionName(weakest), "subject": m.subjectOf(lead)})
		if slices.ContainsFunc(directions, func(d direction) bool { return d.Label == label }) {
			continue
		}
		option := Option{ID: fmt.Sprintf("deepen-%d", i+1), Label: label, Detail: lead[0].Question}
		directions = append(directions, direction{option, slices.Concat(lead, within, unasked)})
	}
	return weakest, directions
}

func inDimension(points []probe.Point, d model.Dimension) []probe.Point {
	return lists.Where(points, func(p probe.Point) bool { return p.Dimension == d })
}

func (m *machine) subjectOf(points []probe.Point) string {
	var names []string
	for _, p := range points {
		names = append(names, lists.First(m.scopeOf(p.Elements, p.Evidence), 1)...)
	}
	names = lists.Map(lists.First(lists.Unique(names), 2), func(name string) string { return m.quoted(strings.Trim(name, "“”«»")) })
	return cmp.Or(m.list(names), m.quoted(m.Board))
}

func serious(p probe.Point) bool { return p.Finding != "" && p.Severity.AtLeast(check.Warning) }

// angles are the dimensions not yet examined that have something to ask, the most troubled first.
func (m *machine) angles() []model.Dimension {
	angles := lists.Where(m.unexamined(), func(d model.Dimension) bool { return len(m.exam(d).Points) > 0 })
	trouble := func(d model.Dimension) int {
		return len(lists.Unique(lists.Map(lists.Where(m.exam(d).Points, serious), func(p probe.Point) string { return p.Probe })))
	}
	slices.SortStableFunc(angles, func(a, b model.Dimension) int { return cmp.Compare(trouble(b), trouble(a)) })
	return angles
}

// worthWidening reports whether a topic that named no dimension leaves serious findings out of sight.
func (m *machine) worthWidening(angles []model.Dimension) bool {
	return m.Cursor.Broad && len(angles) > 0 && slices.ContainsFunc(m.exam(angles[0]).Points, serious)
}

func (m *machine) angleOption(id string, d model.Dimension) Option {
	return Option{ID: id, Label: m.say("round.angle", args{"dimension": m.dimensionName(d)}), Detail: m.exam(d).Points[0].Question}
}

func (m *machine) roundScreen() *screen {
	weakest, directions := m.directions()
	angles := m.angles()
	q := one("direction", m.word("round.question"), lists.Map(directions, func(d direction) Option { return d.Option })...)
	if len(angles) > 0 {
		q.Options = append(q.Options, m.angleOption(anotherAngle, angles[0]))
	}
	q.Options = append(q.Options, m.written("round", ownDirection), m.explained("round", doResearch),
		m.explained("round", changeDirection), m.explained("round", finish))
	best, grounds := finish, m.word("round.reason.exhausted")
	switch sure := m.Confidence.Overall > concludeOver && m.round().Closed && !slices.ContainsFunc(m.unasked(), serious); {
	case len(directions) > 0 && !sure:
		best = directions[0].ID
		grounds = m.say("round.reason.weakest", args{"dimension": m.dimensionName(weakest), "percent": percent(m.Confidence.Dimensions[weakest].Score)})
	case m.worthWidening(angles):
		best, grounds = anotherAngle, m.word("round.reason.angle")
	case sure:
		grounds = m.word("confidence.high")
	}
	q.Why = grounds
	return &screen{
		Prompt: Prompt{
			Kind: kindRound, Title: m.say("round.title", args{"round": m.nextRound(), "of": maxRounds}),
			Sections: m.recap(), Questions: []Question{q.recommending(best)},
		},
		toResearch: doResearch,
		take: func(given replies) {
			r := given.to[0]
			if i := slices.IndexFunc(directions, func(d direction) bool { return d.ID == r.choice() }); i >= 0 {
				m.openRound(directions[i].Label)
				m.ask(directions[i].points)
			} else if r.choice() == anotherAngle {
				m.turnTo(angles[0])
			}
			m.steer(r, grounds)
		},
	}
}

// steer carries out the choices that a round and a stall share, and records any choice of direction.
func (m *machine) steer(r reply, grounds string) {
	impact := ""
	switch r.choice() {
	case carryOn:
		return
	case changeDirection:
		m.Cursor.Stage = stageTurning
		return
	case doResearch:
		m.Cursor.Stage = stageResearch
		return
	case finish:
		m.closeRound()
		m.Cursor.Stage, impact = stageGate, m.word("round.finish.detail")
	case ownDirection:
		impact = m.follow(r.Text)
	}
	m.decide(m.ruling(r, m.reason(r, grounds), cmp.Or(impact, m.queueImpact())))
}

func (m *machine) queueImpact() string {
	return m.say("round.impact", args{"count": len(m.Cursor.Queue)})
}

// turnTo begins a round in a dimension.
func (m *machine) turnTo(d model.Dimension) {
	m.openRound(m.dimensionName(d))
	m.addDimension(d)
	m.raiseFindings()
	m.ask(inDimension(m.unasked(), d))
}

// follow makes the analyst's own direction an intent, and asks what bears on it. If nothing does, no round is spent.
func (m *machine) follow(text string) (impact string) {
	dimensions, named, said := dimensionsOf(text), m.named(text), phrase.Stems(text)
	closeness := func(p probe.Point) int {
		shared := len(lists.Common(said, phrase.Stems(p.Question)))
		if 2*shared < len(said) {
			shared = 0
		}
		if lists.Overlap(p.Elements, named) {
			shared += 2
		}
		return shared
	}
	var points []probe.Point
	for _, d := range lists.Unique(slices.Concat(m.Dimensions, model.Dimensions())) {
		wanted := slices.Contains(dimensions, d)
		points = append(points, lists.Where(m.exam(d).Points, func(p probe.Point) bool {
			return m.settlement(p.Key) == nil && (wanted || len(dimensions) == 0 && closeness(p) > 0)
		})...)
	}
	slices.SortStableFunc(points, func(a, b probe.Point) int { return cmp.Compare(closeness(b), closeness(a)) })
	points = lists.First(points, questionsPerRound[m.Depth])
	dimensions = lists.Unique(append(dimensions, lists.Map(points, func(p probe.Point) model.Dimension { return p.Dimension })...))
	if len(points) > 0 {
		m.openRound(text)
		m.ask(points)
	} else {
		impact = m.say("round.own.nothing", args{"text": text})
		m.notify(impact)
	}
	for _, d := range dimensions {
		m.addDimension(d)
	}
	m.addIntent(text, dimensions)
	return impact
}

func (m *machine) turningScreen() *screen {
	q := one("dimension", m.word("turn.question"), lists.Map(model.Dimensions(), func(d model.Dimension) Option {
		option := m.explained("dimension", string(d))
		open := lists.Where(m.exam(d).Points, func(p probe.Point) bool { return m.settlement(p.Key) == nil })
		option.Detail += " " + m.say("questions", args{"count": len(open)})
		return option
	})...)
	areas, best := m.focusCandidates(), append(m.angles(), m.Confidence.Weakest)[0]
	return &screen{
		Prompt: Prompt{
			Kind: kindRound, Title: m.word("round.turn"),
			Questions: append([]Question{q.recommending(string(best))}, m.focusQuestion(areas)...),
		},
		take: func(given replies) {
			r := given.to[0]
			focus := lists.Map(given.to[1:], func(r reply) model.Ruling { return m.takeFocus(r, areas) })
			m.turnTo(model.Dimension(r.choice()))
			m.decide(m.ruling(r, m.word("reason.analyst"), m.queueImpact()))
			m.round().Decisions = append(m.round().Decisions, focus...)
		},
	}
}

func (m *machine) stallScreen() *screen {
	angles := m.angles()
	q := one("stall", m.word("stall.question"), lists.Map(lists.First(angles, 3), func(d model.Dimension) Option { return m.angleOption(string(d), d) })...)
	q.Options = append(q.Options, m.explained("round", doResearch), m.option("round", carryOn), m.explained("round", finish))
	q.Why = m.word("stall.why")
	best := finish
	if m.worthWidening(angles) {
		best = string(angles[0])
	}
	return &screen{
		Prompt:     Prompt{Kind: kindStall, Title: m.word("stall.title"), Sections: m.recap(), Questions: []Question{q.recommending(best)}},
		toResearch: doResearch,
		take: func(given replies) {
			r := given.to[0]
			m.Cursor.StallSeen = len(m.Rounds)
			if d := model.Dimension(r.choice()); slices.Contains(angles, d) {
				m.turnTo(d)
			}
			m.steer(r, q.Why)
		},
	}
}
