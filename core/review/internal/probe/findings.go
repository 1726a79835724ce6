package probe

import (
	"boardwise/core/check"
	"boardwise/core/review/internal/model"
)

// routes gives each of Analyze's rules its one dimension.
var routes = map[string]model.Dimension{
	"not-a-process": model.Architecture, "isolated-step": model.Architecture, "unreachable-step": model.Architecture,
	"broken-flow": model.Architecture, "deadlock": model.Architecture, "double-run": model.Architecture,
	"no-incoming": model.Architecture, "no-outgoing": model.Architecture, "dangling-arrow": model.Architecture,
	"duplicate-flow": model.Architecture, "loose-arrow": model.Architecture, "overlapping-shapes": model.Architecture,
	"empty-lane": model.Architecture, "read-before-produced": model.Architecture,

	"endless-loop": model.Performance,

	"decision-branches": model.Decision, "unlabelled-branch": model.Decision, "duplicate-branch": model.Decision,
	"implicit-split": model.Decision,

	"missing-performer": model.Implementation, "straddles-lanes": model.Implementation,
	"unconnected-document": model.Implementation, "unattached-rule": model.Implementation,

	"duplicate-name": model.Concept, "similar-roles": model.Concept, "empty-label": model.Concept,
	"unclassified-shape": model.Concept, "low-confidence": model.Concept, "medium-confidence": model.Concept,

	"duplicate-node-id": model.Comparison, "missing-in-graph": model.Comparison, "type-mismatch": model.Comparison,
	"name-mismatch": model.Comparison, "link-mismatch": model.Comparison, "not-on-board": model.Comparison,
}

// take returns a rule's findings to a probe that words them itself. Those that no probe takes become
// points in raiseFindings.
func (p *pass) take(rule string) (findings []check.Finding) {
	p.taken[rule] = true
	for _, finding := range p.Findings {
		if finding.Rule == rule {
			findings = append(findings, finding)
		}
	}
	return findings
}

// raiseFindings makes points of this dimension's findings, with their fixes as choices.
func (p *pass) raiseFindings() {
	_ = routes
}
