package review

import (
	"slices"

	"boardwise/core/internal/lists"
	"boardwise/core/review/internal/model"
	"boardwise/core/scene"
)

// The machine's files are grouped by their names. scope*, round* and conclude* are the review's phases, in
// that order. sight* is what the board and the files show now; findings*, intents and confidence are what
// the review makes of it; screen and wording put that into a prompt.

// The stages of the dialogue. The prompt within a stage is worked out from the state and the board.
const (
	stageScope    = "scope"
	stageMenu     = "menu"
	stageTurning  = "turning"
	stageResearch = "research"
	stageSearch   = "search"
	stageAsking   = "asking"
	stageGate     = "gate"
	stageClosing  = "closing"
	stageHandOff  = "hand-off"
	stageDone     = "done"
)

var phases = map[string]string{
	stageScope: model.PhaseTopic, stageMenu: model.PhaseDiscuss, stageTurning: model.PhaseDiscuss,
	stageResearch: model.PhaseDiscuss, stageSearch: model.PhaseDiscuss, stageAsking: model.PhaseDiscuss,
	stageGate: model.PhaseDiscuss, stageClosing: model.PhaseConclude, stageHandOff: model.PhaseNextStep,
	stageDone: model.PhaseDone,
}

// machine is a review during one turn.
type machine struct {
	*model.State
	sight
	world     World
	automatic bool         // no person gave the answer in hand
	edit      *scene.Delta // what the answer in hand did to the board
	failure   error        // why the answer in hand could not be carried out
}

func newMachine(state *model.State, world World) *machine {
	m := &machine{State: state, world: world}
	m.look()
	return m
}

// advance examines the board afresh, and moves on until something needs an answer.
func (m *machine) advance() *screen {
	for {
		if stage := m.Cursor.Stage; stage != stageScope && stage != stageDone {
			m.refresh()
		}
		if s := m.stageScreen(); s != nil {
			return s
		}
	}
}

// stageScreen returns nil if the stage had nothing to ask, and has given way to another.
func (m *machine) stageScreen() *screen {
	switch m.Cursor.Stage {
	case stageScope:
		return m.scopeScreen()
	case stageMenu:
		return m.betweenRounds()
	case stageTurning:
		return m.turningScreen()
	case stageResearch:
		return m.researchScreen()
	case stageSearch:
		return m.searchScreen()
	case stageAsking:
		return m.withinRound()
	case stageGate:
		return m.atGate()
	case stageClosing, stageHandOff:
		return m.closing()
	}
	return m.doneScreen()
}

// refresh brings all that is worked out up to date with the board and the answers.
func (m *machine) refresh() {
	m.expire()
	m.raiseFindings()
	m.weighSolutions()
	m.measure()
	m.coverIntents()
	m.understand()
	m.summariseRound()
}

func (m *machine) notify(text string) {
	if !slices.Contains(m.Cursor.Notices, text) {
		m.Cursor.Notices = append(m.Cursor.Notices, text)
	}
}

// ruling records a choice among a question's options.
func (m *machine) ruling(r reply, reason, impact string) model.Ruling {
	rejected := lists.Where(r.question.Options, func(o Option) bool { return !r.chose(o) })
	choice := r.String()
	if choice == "" {
		choice = m.word("none")
	}
	return model.Ruling{
		Context: r.question.Text, Options: lists.Map(r.question.Options, optionLabel), Choice: choice, Reason: reason,
		Rejected: lists.Map(rejected, optionLabel), Impact: impact, Automatic: m.automatic,
	}
}

// reason is why an option was taken: the grounds for recommending it, or else the analyst's own judgement.
func (m *machine) reason(r reply, grounds string) string {
	if slices.ContainsFunc(r.question.Options, func(o Option) bool { return o.Recommended != r.chose(o) }) {
		return m.word("reason.analyst")
	}
	return grounds
}

func (m *machine) decide(ruling model.Ruling) {
	m.round().Decisions = append(m.round().Decisions, ruling)
}

// hear writes an answer into the round.
func (m *machine) hear(r reply, finding string) *model.Exchange {
	round := m.round()
	round.Input = append(round.Input, model.Exchange{
		Question: r.question.Text, Answer: r.String(), Evidence: r.question.Evidence, Finding: finding, Automatic: m.automatic,
	})
	m.Cursor.Causal = m.Cursor.Causal || causalCues.In(r.Text)
	return &round.Input[len(round.Input)-1]
}
