// Package report gives the results of analysis and import their two forms, JSON and Markdown.
package report

import (
	"boardwise/core/check"
	"boardwise/core/diff"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/recognize"
)

// Analysis is the report on a board.
type Analysis struct {
	Board string `json:"board"`
	File  string `json:"file"`
	Date  string `json:"date"`
	// PreviousSnapshot names what Changes compares with. On a first analysis it is empty, and Changes is nil.
	PreviousSnapshot string           `json:"previousSnapshot"`
	SavesSnapshot    bool             `json:"savesSnapshot"`
	Notices          []string         `json:"notices"`
	Model            Model            `json:"model,omitzero"`
	Statistics       Statistics       `json:"statistics"`
	Findings         []check.Finding  `json:"findings"`
	Waived           []check.Finding  `json:"waived"`
	Changes          *diff.Changes    `json:"changes"`
	Graph            Graph            `json:"graph"`
	Recommendations  []Recommendation `json:"recommendations"`
}

// Statistics counts what is on a board. Repeats of a document count once.
type Statistics struct {
	Counts
	Arrows         int              `json:"arrows"`
	DanglingArrows int              `json:"danglingArrows"`
	Total          int              `json:"total"`
	Confidence     ConfidenceCounts `json:"confidence"`
	Synced         int              `json:"synced"`
	NotSynced      int              `json:"notSynced"`
}

// Counts is how many nodes there are of each kind.
type Counts struct {
	Steps       int `json:"steps"`
	Automated   int `json:"automated"`
	Decisions   int `json:"decisions"`
	Documents   int `json:"documents"`
	Roles       int `json:"roles"`
	Rules       int `json:"rules"`
	Annotations int `json:"annotations"` // rules and notes
	Events      int `json:"events"`
	Gateways    int `json:"gateways"`
}

// ConfidenceCounts is how many nodes there are at each level of confidence.
type ConfidenceCounts struct {
	High   int `json:"high"`
	Medium int `json:"medium"`
	Low    int `json:"low"`
}

func (c *Counts) add(node process.Node) {
	switch node.Kind {
	case process.Step:
		c.Steps++
	case process.Decision:
		c.Decisions++
	case process.Document:
		c.Documents++
	case process.Role:
		c.Roles++
	case process.Rule:
		c.Rules++
		c.Annotations++
	case process.Note:
		c.Annotations++
	case process.Event:
		c.Events++
	case process.Gateway:
		c.Gateways++
	}
	if node.Automated {
		c.Automated++
	}
}

func (c *ConfidenceCounts) add(node process.Node) {
	switch node.Confidence {
	case process.High:
		c.High++
	case process.Medium:
		c.Medium++
	case process.Low:
		c.Low++
	}
}

// Count works out a board's statistics.
func Count(board *recognize.Board) Statistics {
	s := Statistics{Arrows: len(board.Arrows), Total: len(board.Nodes) + len(board.Arrows) + len(board.Unclassified)}
	for _, node := range board.Nodes {
		s.add(node)
		s.Confidence.add(node)
		switch {
		case node.Kind == process.Note || node.Kind == process.Event || node.Kind == process.Gateway:
			// These have no node in the graph.
		case node.Synced:
			s.Synced++
		default:
			s.NotSynced++
		}
	}
	for _, arrow := range board.Arrows {
		if arrow.From == "" || arrow.To == "" {
			s.DanglingArrows++
		}
	}
	return s
}

// Recommendation is what to do about all the findings of one rule.
type Recommendation struct {
	Rule    string `json:"rule"`
	Count   int    `json:"count"`
	Message string `json:"message"`
}

// countedByElement are the rules whose one finding may stand for many separate things to do.
var countedByElement = map[string]bool{"missing-performer": true, "unconnected-document": true, "unclassified-shape": true}

// Recommend sums findings up by rule, keeping their order. Last comes "synchronize", if anything is not synced.
func Recommend(findings []check.Finding, board *recognize.Board, lang message.Lang) []Recommendation {
	recommendations := []Recommendation{}
	places := map[string]int{}
	for _, finding := range findings {
		if _, ok := places[finding.Rule]; !ok {
			places[finding.Rule] = len(recommendations)
			recommendations = append(recommendations, Recommendation{Rule: finding.Rule})
		}
		count := 0
		for _, id := range finding.Elements {
			if countedByElement[finding.Rule] && board.Shapes[id] != nil {
				count++
			}
		}
		recommendations[places[finding.Rule]].Count += max(count, 1)
	}
	for i, r := range recommendations {
		recommendations[i].Message = lang.Text("rule."+r.Rule+".recommendation", message.Args{"count": r.Count})
	}
	if count := Count(board).NotSynced; count > 0 && !board.NotAProcess {
		recommendations = append(recommendations, Recommendation{"synchronize", count, lang.Text("report.synchronize", message.Args{"count": count})})
	}
	return recommendations
}
