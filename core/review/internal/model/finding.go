package model

// The dispositions. An intent ends Addressed, Transformed, Absorbed or Deferred; a finding
// ends Recommended, Absorbed, Deferred or Informational.
const (
	Addressed     = "addressed"
	Transformed   = "transformed"
	Absorbed      = "absorbed"
	Deferred      = "deferred"
	Recommended   = "recommendation"
	Informational = "informational"
)

// Intent is a question that the review set out to answer.
type Intent struct {
	ID          string      `json:"id"` // I1
	Text        string      `json:"text"`
	Dimensions  []Dimension `json:"dimensions"`
	Status      string      `json:"status"`   // Covered, InProgress or NotYet
	Basis       string      `json:"basis"`    // why it has that status
	Findings    []string    `json:"findings"` // the ids of those that bear on it
	Disposition string      `json:"disposition,omitempty"`
	Note        string      `json:"note,omitempty"` // how it was answered, or why it was not
}

// The states of a finding.
const (
	Open      = "open"      // nobody has answered
	ForClient = "client"    // it is put to the client
	Stands    = "stands"    // a person confirmed the fault
	Intended  = "intended"  // it is right as drawn
	Supplied  = "supplied"  // the missing fact is now known
	Corrected = "corrected" // the board or the finding was wrong
	Gone      = "gone"      // the board was changed outside the review, and no longer shows it
)

// The levels of a priority, and of the confidence in a finding.
const (
	High   = "high"
	Medium = "medium"
	Low    = "low"
)

// Finding is a fault or a gap.
type Finding struct {
	ID        string    `json:"id"`  // F1
	Key       string    `json:"key"` // of the point that it comes from
	Probe     string    `json:"probe"`
	Dimension Dimension `json:"dimension"`
	Round     int       `json:"round"`
	Severity  string    `json:"severity"` // as check.Severity
	Ambiguous bool      `json:"ambiguous,omitempty"`
	Text      string    `json:"text"`
	Question  string    `json:"question"`
	Why       string    `json:"why"` // what it costs the business
	// Confidence is High, Medium or Low, for the reason Basis.
	Confidence string     `json:"confidence"`
	Basis      string     `json:"basis"`
	Scope      []string   `json:"scope"` // the labels of its elements, or the paths of its files
	Elements   []string   `json:"elements"`
	Evidence   []Evidence `json:"evidence"`
	Advice     Advice     `json:"advice"`
	// Similar counts the findings of the same kind that this one stands for, besides itself.
	Similar int `json:"similar,omitempty"`

	Status      string `json:"status"`
	Answer      string `json:"answer,omitempty"` // what was established about it
	Disposition string `json:"disposition,omitempty"`
	Note        string `json:"note,omitempty"` // the recommendation or finding that took it in, or why none did
}

// The states of a solution or a recommendation.
const (
	Proposed  = "proposed"
	Validated = "validated" // a solution
	Accepted  = "accepted"  // a recommendation
	Changed   = "changed"   // a recommendation, accepted in the analyst's words
	Rejected  = "rejected"
)

// Solution is a way to settle a finding.
type Solution struct {
	Finding string `json:"finding"` // its id
	Round   int    `json:"round"`
	Text    string `json:"text"`
	Status  string `json:"status"`
	// Contested says that another solution of the same finding is open too.
	Contested bool `json:"contested,omitempty"`
}

// Conclusion is something that the review settled.
type Conclusion struct {
	Text       string     `json:"text"`
	Confidence string     `json:"confidence"`
	Evidence   []Evidence `json:"evidence"`
}

// ClientQuestion is something that only the client can answer.
type ClientQuestion struct {
	Text     string     `json:"text"`
	Why      string     `json:"why"`
	Finding  string     `json:"finding,omitempty"`
	Evidence []Evidence `json:"evidence"`
}

// Recommendation is what to do about one finding, or about several that one action settles.
type Recommendation struct {
	ID string `json:"id"` // R1
	Advice
	Priority string     `json:"priority"`
	Evidence []Evidence `json:"evidence"`
	Findings []string   `json:"findings"` // their ids
	Files    []string   `json:"files"`    // those that it would change, from the project's root
	Status   string     `json:"status"`   // Proposed, Accepted, Changed or Rejected
	// Note is the action as first proposed if it was Changed, or the reason why it was Rejected.
	Note      string `json:"note,omitempty"`
	Automatic bool   `json:"automatic,omitempty"` // no person accepted it
	// InScope says that it goes into the hand-off or the issues.
	InScope bool `json:"in_scope"`
}
