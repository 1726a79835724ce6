package probe

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"

	"boardwise/core/check"
	"boardwise/core/internal/lists"
	"boardwise/core/process"
	"boardwise/core/review/internal/model"
)

// examiners raise a dimension's points, most worth asking first, and fill in its counts.
var examiners = map[model.Dimension]func(*pass){
	model.Architecture:   examineArchitecture,
	model.Implementation: examineImplementation,
	model.Performance:    examinePerformance,
	model.Security:       examineSecurity,
	model.Concept:        examineConcept,
	model.Comparison:     examineComparison,
	model.Decision:       examineDecision,
}

// Examine runs one dimension's probes.
func Examine(subject *Subject, dimension model.Dimension) Examination {
	examine, known := examiners[dimension]
	if !known {
		return Examination{}
	}
	p := newPass(subject, dimension)
	examine(p)
	p.raiseFindings()
	p.Points = ranked(p.Points)
	return p.Examination
}

// ranked puts critical points first, and then lets the probes take turns, so that the questions vary.
// A probe's second warning waits as long as another's first remark.
func ranked(points []Point) []Point {
	severities := []check.Severity{check.Critical, check.Critical, check.Warning, check.Info}
	raised, turn := map[string]int{}, map[string]int{}
	for _, point := range points {
		turn[point.Key] = 2*(slices.Index(severities, point.Severity)+raised[point.Probe]) + min(raised[point.Probe], 1)
		raised[point.Probe]++
	}
	slices.SortStableFunc(points, func(a, b Point) int { return cmp.Compare(turn[a.Key], turn[b.Key]) })
	return points
}

// Fingerprint changes when one of the elements is reworded, retyped, relinked or deleted, but not when it is moved.
func Fingerprint(subject *Subject, elements []string) string {
	var facts []string
	if board := subject.Board; board != nil {
		wanted := lists.Set(elements)
		for _, id := range elements {
			facts = append(facts, fmt.Sprintf("%q %q", id, board.Labels()[id]))
		}
		for _, node := range board.Nodes {
			if wanted[node.ID] {
				facts = append(facts, fmt.Sprintf("%q %s %q %t %q", node.ID, node.Kind, node.Label, node.Automated, node.Attributes))
			}
		}
		for _, link := range board.Links {
			if wanted[link.ID] || wanted[link.From] || wanted[link.To] && link.Kind != process.PerformedBy {
				facts = append(facts, fmt.Sprintf("%s %q %q %q", link.Kind, link.From, link.To, link.Label))
			}
		}
	}
	slices.Sort(facts)
	sum := sha256.Sum256(fmt.Append(nil, slices.Compact(facts)))
	return hex.EncodeToString(sum[:8])
}
