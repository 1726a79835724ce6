package model

import (
	"time"

	"boardwise/core/message"
)

// Version is the format of state.json.
const Version = 1

// Root is the folder, under the project's root, that holds a folder for each review.
const Root = ".workflow/.analysis"

// The phases of a review.
const (
	PhaseTopic    = "topic"
	PhaseExplore  = "explore"
	PhaseDiscuss  = "discuss"
	PhaseConclude = "conclude"
	PhaseNextStep = "next-step"
	PhaseDone     = "done"
)

// The ways in which a review ends.
const (
	HandOff = "hand-off"
	Issues  = "issues"
	Finish  = "finish"
)

// State is the whole of a review. Its sentences are in Lang, and in plain text.
type State struct {
	Version      int         `json:"format_version"`
	SessionID    string      `json:"session_id"`
	Topic        string      `json:"topic"`
	Depth        string      `json:"depth"` // quick, standard or deep
	Dimensions   []Dimension `json:"dimensions"`
	Perspectives []string    `json:"perspectives"`
	FocusAreas   []Focus     `json:"focus_areas"`
	CurrentRound int         `json:"current_round"`
	CurrentPhase string      `json:"current_phase"`
	Confidence   Confidence  `json:"confidence"`
	Quality      Quality     `json:"quality"`

	Lang      message.Lang `json:"language"`
	Board     string       `json:"board"` // its name; empty for a review of the project's files alone
	BoardFile string       `json:"board_file"`
	Started   time.Time    `json:"started"`
	Updated   time.Time    `json:"updated"`
	// Attended says that a person gave at least one answer after the scope was set.
	Attended bool `json:"attended"`

	// Context says what was read, and which sources were missing.
	Context     []string     `json:"context"`
	Exploration *Exploration `json:"exploration,omitempty"`
	Research    *Research    `json:"research,omitempty"`

	Intents []Intent `json:"intents"`
	// Scoping has the initial decisions. Later ones are in their rounds, then in Closing.
	Scoping       []Ruling      `json:"scoping"`
	Understanding Understanding `json:"understanding"`
	Rounds        []Round       `json:"rounds"`
	Findings      []Finding     `json:"findings"`
	Solutions     []Solution    `json:"solutions"`

	// These are set from the phase "conclude" on.
	Summary         string           `json:"summary,omitempty"`
	Conclusions     []Conclusion     `json:"conclusions,omitempty"`
	ClientQuestions []ClientQuestion `json:"client_questions,omitempty"`
	Recommendations []Recommendation `json:"recommendations,omitempty"`
	Closing         []Ruling         `json:"closing,omitempty"`
	// Outcome is HandOff, Issues or Finish, once the review is done.
	Outcome string `json:"outcome,omitempty"`

	Cursor Cursor `json:"cursor"`
}

// Quality is what guards against finishing too soon.
type Quality struct {
	PressurePassDone    bool     `json:"pressure_pass_done"`
	ChallengeModesUsed  []string `json:"challenge_modes_used"`
	StallCounter        int      `json:"stall_counter"`
	LastFindingsCount   int      `json:"last_findings_count"`
	ReadinessGatePassed bool     `json:"readiness_gate_passed"`
	ResidualRisks       []string `json:"residual_risks"`
	// Deferred are the dimensions that were put off on purpose.
	Deferred []Dimension `json:"deferred_dimensions"`
}

// Focus is a part of the process whose questions come first.
type Focus struct {
	ID       string   `json:"id"`
	Label    string   `json:"label"`
	Elements []string `json:"elements,omitempty"`
}

// Understanding is what is known now.
type Understanding struct {
	Established []string `json:"established"`
	Corrected   []string `json:"corrected"`
	Insights    []string `json:"insights"`
}

// File is a text file. Its path is relative and has forward slashes.
type File struct {
	Path    string `json:"path"`
	Content string `json:"content"`
}

// Search is a search service's reply to one query: its body, or why there is none.
type Search struct {
	Query   string `json:"query"`
	Body    string `json:"body,omitempty"`
	Failure string `json:"failure,omitempty"`
}
