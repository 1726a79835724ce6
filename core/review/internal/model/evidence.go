// Package model is a review's state and record, as state.json stores them.
package model

// Dimension is a side of the process that a review examines.
type Dimension string

// The dimensions.
const (
	Architecture   Dimension = "architecture"
	Implementation Dimension = "implementation"
	Performance    Dimension = "performance"
	Security       Dimension = "security"
	Concept        Dimension = "concept"
	Comparison     Dimension = "comparison"
	Decision       Dimension = "decision"
)

// Dimensions lists them all, in order.
func Dimensions() []Dimension {
	return []Dimension{Architecture, Implementation, Performance, Security, Concept, Comparison, Decision}
}

// Evidence is something that a question or a claim can point to.
type Evidence struct {
	Kind    string `json:"kind"`  // element, clause, graph, file, board, web or answer
	Where   string `json:"where"` // as a reader would cite it: "Purchasing.docx, clause 4.2", "src/pay.go:12"
	Element string `json:"element,omitempty"`
	Quote   string `json:"quote,omitempty"`
}

// Advice is what to do about a finding that stands.
type Advice struct {
	Action    string `json:"action"`
	Rationale string `json:"rationale"`
	Steps     []Step `json:"steps"`
}

// Step is a part of a piece of advice, with the way to tell that it is done.
type Step struct {
	Do     string `json:"do"`
	Verify string `json:"verify"`
}

// Share is a count out of a total.
type Share struct {
	Count float64 `json:"count"`
	Of    int     `json:"of"`
}
