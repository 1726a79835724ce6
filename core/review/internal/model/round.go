package model

// Round is one round of the discussion. The last may still be under way.
type Round struct {
	Number int    `json:"number"`
	Title  string `json:"title"` // what it set out to do
	// Views, Agreements and Conflicts are in round 1 alone.
	Views      []View   `json:"views,omitempty"`
	Agreements []string `json:"agreements,omitempty"`
	Conflicts  []string `json:"conflicts,omitempty"`

	// Input has the questions and their answers, those of a pressure pass or a challenge among them.
	Input       []Exchange `json:"input"`
	Decisions   []Ruling   `json:"decisions"`
	Findings    []string   `json:"findings"` // the ids of those first raised here
	Corrections []string   `json:"corrections"`
	Tests       []Test     `json:"tests"`

	// These are as they stood at the round's end.
	OpenItems  []string   `json:"open_items"`
	Confidence Confidence `json:"confidence"`
	Change     float64    `json:"change"` // of the overall confidence
	Coverage   []Coverage `json:"coverage"`
	Narrative  string     `json:"narrative"`
	Closed     bool       `json:"closed"`
}

// View is what one perspective sees.
type View struct {
	Perspective string   `json:"perspective"`
	Name        string   `json:"name"` // in the review's language
	Lines       []string `json:"lines"`
	Own         []string `json:"own"` // what no other perspective saw
}

// Exchange is a question and its answer.
type Exchange struct {
	Question  string     `json:"question"`
	Answer    string     `json:"answer"`
	Evidence  []Evidence `json:"evidence,omitempty"`
	Finding   string     `json:"finding,omitempty"`
	Edited    bool       `json:"edited,omitempty"`    // the answer changed the board
	Automatic bool       `json:"automatic,omitempty"` // no person gave it
}

// Ruling is a decision taken in the review.
type Ruling struct {
	Context   string   `json:"context"`
	Options   []string `json:"options"`
	Choice    string   `json:"choice"`
	Reason    string   `json:"reason"`
	Rejected  []string `json:"rejected"`
	Impact    string   `json:"impact"`
	Automatic bool     `json:"automatic,omitempty"`
}

// The kinds of Test. All but the first are the challenges.
const (
	PressurePass   = "pressure_pass"
	DevilsAdvocate = "devils_advocate"
	ScopeMinimizer = "scope_minimizer"
	RootCauseProbe = "root_cause_probe"
)

// Test is a pressure pass or a challenge.
type Test struct {
	Kind    string `json:"kind"`
	Title   string `json:"title"`
	Subject string `json:"subject"`           // what was put to the test
	Verdict string `json:"verdict,omitempty"` // of a pressure pass: confirmed, weakened or corrected
	Result  string `json:"result"`
}

// The coverage of an intent.
const (
	Covered    = "covered"
	InProgress = "in-progress"
	NotYet     = "not-yet"
)

// Coverage is how far an intent was covered at the end of a round.
type Coverage struct {
	Intent string `json:"intent"` // its id
	Status string `json:"status"`
}
