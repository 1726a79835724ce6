// Package check finds the problems of a recognised board. Each rule is a value in a file of its own.
package check

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"boardwise/core/fix"
	"boardwise/core/message"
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

var rules = []rule{
	isolatedStep,
	brokenFlow,
	decisionBranches,
	missingPerformer,
	unconnectedDocument,
	duplicateName,
	lowConfidence,
	unclassifiedShape,
	danglingArrow,
	noIncoming,
	noOutgoing,
	mediumConfidence,
}

// Run applies every rule and returns the findings, worst first. Overrides give a rule, by name,
// another severity or "off".
func Run(board *recognize.Board, overrides map[string]string, lang message.Lang) []Finding {
	p := newPass(board, lang)
	for _, r := range rules {
		override := overrides[r.name]
		if override == off {
			continue
		}
		if slices.Contains(severities, Severity(override)) {
			r.severity = Severity(override)
		}
		p.apply(r)
	}
	slices.SortStableFunc(p.findings, func(a, b Finding) int { return cmp.Compare(a.Severity.rank(), b.Severity.rank()) })
	return p.findings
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
