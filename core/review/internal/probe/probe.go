// Package probe puts a senior analyst's questions to a process. Each probe is a value in a file of its own.
package probe

import (
	"boardwise/core/check"
	"boardwise/core/diff"
	"boardwise/core/fix"
	"boardwise/core/knowledge"
	"boardwise/core/message"
	"boardwise/core/recognize"
	"boardwise/core/review/internal/model"
	"boardwise/core/source"
)

// Subject is all that is known of the process. Any part may be missing.
type Subject struct {
	Name     string
	Board    *recognize.Board
	Findings []check.Finding // Analyze's open findings, the graph's among them
	Records  []*source.Record
	Baseline string // the name of what Changes are counted from
	Changes  *diff.Changes
	Others   []Other
	Graph    *knowledge.View
	// Mentions has, by element id, where the project's files speak of it. It is nil if none were read.
	Mentions map[string][]model.Evidence
	Lang     message.Lang
}

// Other is another board in the folder.
type Other struct {
	Name  string
	Board *recognize.Board
}

// Point is one thing worth asking, about named elements or clauses. All its texts are whole sentences.
type Point struct {
	Key       string // the probe's name and what it is about; the same after unrelated edits
	Probe     string
	Dimension model.Dimension
	// Perspectives are those that care about it: technical, architectural, security, performance.
	Perspectives []string
	Severity     check.Severity
	Elements     []string
	// Finding states the fault or the gap. It is empty where the point only asks to confirm a claim.
	Finding  string
	Question string
	Why      string // what goes wrong for the business if nobody knows
	Evidence []model.Evidence
	// Ambiguous says that the source can be read in two ways, which blocks the readiness gate.
	Ambiguous bool
	// Choices are the likely answers. The machine adds "ask the client".
	Choices []Choice
	Advice  model.Advice
	// Assumption, TradeOff and Cause are what a pressure pass puts to the analyst.
	Assumption, TradeOff, Cause string
}

// Outcome is what an answer does to its point.
type Outcome string

// The outcomes.
const (
	Intended  Outcome = "intended"  // it is right as drawn
	Supplied  Outcome = "supplied"  // the missing fact is now known
	Corrected Outcome = "corrected" // the board or the finding was wrong
	Stands    Outcome = "stands"    // it is a real fault, and becomes a recommendation
)

// Choice is an answer to a point.
type Choice struct {
	ID      string
	Label   string
	Outcome Outcome
	// AsksText is the prompt for words that the analyst must add. Targets are element ids to choose one of.
	AsksText string
	Targets  []string
	// Statement words what is then established.
	Statement func(text, target string) string
	// Edit is nil unless the answer implies a change of the board. In it, the id "" in Elements stands
	// for the node that the action before it added.
	Edit func(text, target string) []fix.Action
}

// Fact is something countable. It counts as met if Met is set, or once the point Point is answered.
type Fact struct {
	Met   bool
	Point string
}

// Claim is something that the board asserts.
type Claim struct {
	Key      string
	Elements []string // answering a point about these confirms it, until one of them is edited
	Quoted   bool     // the source says so; else it is inferred
}

// Examination is what one dimension's probes found, and what its confidence is counted from.
type Examination struct {
	Points []Point // most worth asking first
	// Established are sentences on what is sound, naming their elements.
	Established []string
	Required    []Fact // findings_depth: the facts that this dimension needs
	Claims      []Claim
	Clauses     []Fact // coverage_breadth: relevant clauses, met if drawn
	Elements    []Fact // consistency: relevant elements, met if free of contradiction
}
