// Package check finds the problems of a recognised board. Each rule is a value in a file of its own.
package check

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"boardwise/core/fix"
	"boardwise/core/knowledge"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/recognize"
)

// Severity says how much a finding matters.
type Severity string

// The severities, worst first.
const (
	Critical Severity = "critical"
	Warning  Severity = "warning"
	Info     Severity = "info"
)

const off = "off"

var severities = []Severity{Critical, Warning, Info}

// AtLeast reports whether s is as bad as the threshold, or worse.
func (s Severity) AtLeast(threshold Severity) bool { return s.rank() <= threshold.rank() }

func (s Severity) rank() int { return slices.Index(severities, s) }

// Finding is one problem, with the ids of the elements that show it.
type Finding struct {
	Rule     string   `json:"rule"`
	Title    string   `json:"title"`
	Severity Severity `json:"severity"`
	Elements []string `json:"elements"`
	Message  string   `json:"message"`
	// Path is a run of the process that shows a fault of flow: the ids of its nodes and arrows, in order.
	Path []string `json:"path,omitempty"`
	// Fixes are the ways to remove the finding, likeliest first.
	Fixes []fix.Offer `json:"fixes,omitempty"`
	// Waiver is the analyst's reason for accepting the finding.
	Waiver string `json:"waiver,omitempty"`
}

// rule is one kind of problem. Its title, messages and recommendation are in the catalogue, under
// "rule.NAME".
type rule struct {
	name     string
	severity Severity
	run      func(*pass)
}

// rules are listed so that, within a severity, causes come before their effects.
var rules = []rule{
	notAProcess, isolatedStep, endlessLoop, deadlock, unreachableStep, duplicateNodeID, missingInGraph,
	brokenFlow, decisionBranches, doubleRun, readBeforeProduced, missingPerformer, unconnectedDocument, duplicateName,
	unlabelledBranch, duplicateBranch, emptyLabel, duplicateFlow, overlappingShapes, straddlesLanes, lowConfidence, unclassifiedShape,
	typeMismatch, nameMismatch, linkMismatch, notOnBoard,
	danglingArrow, looseArrow, implicitSplit, noIncoming, noOutgoing, emptyLane, unattachedRule, similarRoles, mediumConfidence,
}

// Checker checks a board again and again as it is edited, and explores its flows only when their structure
// has changed. The zero value is ready for use.
type Checker struct{ faults *flowFaults }

// Run applies every rule and returns the findings that are open and those that the analyst has waived, worst first.
// The graph is nil unless it was compared. Overrides give a rule, by name, another severity or "off".
// The board must not change afterwards.
func (c *Checker) Run(
	board *recognize.Board, index *process.Index, graph *knowledge.Comparison, overrides map[string]string, lang message.Lang,
) (open, waived []Finding) {
	p := newPass(board, index, lang)
	if c.faults != nil && c.faults.holdFor(&board.Process) {
		p.faults = c.faults
	}
	c.faults, p.graph = p.faults, cmp.Or(graph, &knowledge.Comparison{})
	for _, r := range rules {
		override := overrides[r.name]
		if override == off {
			continue
		}
		if slices.Contains(severities, Severity(override)) {
			r.severity = Severity(override)
		}
		if p.apply(r); r.name == notAProcess.name && board.NotAProcess {
			break // the rest would be a flood
		}
	}
	slices.SortStableFunc(p.findings, func(a, b Finding) int { return cmp.Compare(a.Severity.rank(), b.Severity.rank()) })
	open, waived = []Finding{}, []Finding{}
	for _, f := range p.findings {
		if f.Waiver = waiverOf(f, board); f.Waiver == "" {
			open = append(open, f)
		} else {
			waived = append(waived, f)
		}
	}
	return open, waived
}

// waiverOf returns "" unless all the finding's elements have one, so that a finding that grows is open again.
func waiverOf(f Finding, board *recognize.Board) (reason string) {
	for _, id := range slices.Backward(f.Elements) {
		if reason = board.Waivers[id][f.Rule]; reason == "" {
			break
		}
	}
	return reason
}

// apply turns a rule's crash into a finding, so that the other rules still report.
func (p *pass) apply(r rule) {
	p.rule = r
	defer func() {
		if cause := recover(); cause != nil {
			p.add(Warning, p.lang.Text("rule.crashed", message.Args{"rule": r.name, "cause": fmt.Sprint(cause)}), nil)
		}
	}()
	r.run(p)
}

// ValidateSeverities refuses an override that is neither a severity nor "off".
func ValidateSeverities(overrides map[string]string) error {
	for _, name := range slices.Sorted(maps.Keys(overrides)) {
		if value := overrides[name]; value != off && !slices.Contains(severities, Severity(value)) {
			return message.Fail("rule.bad-severity", message.Args{"rule": name, "value": value})
		}
	}
	return nil
}

// UnknownRules returns the names among the overrides that no rule has.
func UnknownRules(overrides map[string]string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(overrides)), func(name string) bool {
		return slices.ContainsFunc(rules, func(r rule) bool { return r.name == name })
	})
}
