package probe

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"boardwise/core/check"
	"boardwise/core/fix"
	"boardwise/core/internal/lists"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/review/internal/model"
)

// routes gives each of Analyze's rules its one dimension. A rule that is not here goes to architecture.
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

// mostFindings is how many findings of one rule are asked about one by one. More are a flood, and one point.
const mostFindings = 3

// families group the rules that share their wording, under "probe.analyze.FAMILY.". The rest are "drawing".
var families = map[string]string{
	"isolated-step": "gap", "unreachable-step": "gap", "broken-flow": "gap", "no-incoming": "gap", "no-outgoing": "gap",
	"dangling-arrow": "gap", "deadlock": "parallel", "double-run": "parallel", "implicit-split": "parallel",
	"read-before-produced": "order", "endless-loop": "loop",
	"decision-branches": "branch", "unlabelled-branch": "branch", "duplicate-branch": "branch",
	"missing-performer": "owner", "straddles-lanes": "owner", "empty-lane": "owner",
	"unconnected-document": "stray", "unattached-rule": "stray",
	"duplicate-name": "naming", "similar-roles": "naming", "empty-label": "naming",
	"duplicate-node-id": "graph", "missing-in-graph": "graph", "type-mismatch": "graph",
	"name-mismatch": "graph", "link-mismatch": "graph", "not-on-board": "graph",
}

// raiseFindings makes points of this dimension's findings, with their fixes as choices.
func (p *pass) raiseFindings() {
	for _, finding := range p.Findings {
		if rule := finding.Rule; cmp.Or(routes[rule], model.Architecture) == p.dimension && !p.taken[rule] {
			findings := p.take(rule)
			if len(findings) > mostFindings {
				p.raiseFinding(p.flood(findings), len(findings))
				continue
			}
			for _, one := range findings {
				p.raiseFinding(one, 1)
			}
		}
	}
}

// flood makes one finding of many. It keeps the fixes that they all offer and that ask for nothing.
func (p *pass) flood(findings []check.Finding) check.Finding {
	all := findings[0]
	all.Elements, all.Fixes = nil, nil
	for _, finding := range findings {
		all.Elements, all.Fixes = append(all.Elements, finding.Elements...), append(all.Fixes, finding.Fixes...)
	}
	offered := map[string]int{}
	for _, offer := range all.Fixes {
		offered[offer.Label]++
	}
	all.Fixes = slices.DeleteFunc(all.Fixes, func(offer fix.Offer) bool {
		return offered[offer.Label] != len(findings) || offer.AsksText != "" || len(offer.AsksTarget) > 0
	})
	return all
}

func (p *pass) raiseFinding(finding check.Finding, count int) {
	rule, nodes := finding.Rule, slices.DeleteFunc(lists.Unique(finding.Elements), func(id string) bool { return p.index.Node(id) == nil })
	if len(nodes) == 0 {
		nodes = finding.Elements
	}
	d := draft{
		probe: "analyze", variant: cmp.Or(families[rule], "drawing") + "." + rule, severity: finding.Severity,
		views: choiceViews, elements: finding.Elements, options: []option{standing},
		args: message.Args{
			"message": finding.Message, "title": p.quoted(finding.Title), "names": cmp.Or(p.names(nodes), p.quoted(p.Name)), "count": count,
			"advice": strings.TrimSuffix(p.Lang.Text("rule."+rule+".recommendation", message.Args{"count": count}), "."),
		},
	}
	if len(finding.Elements) > 0 {
		d.options = slices.Insert(d.options, 0, option{id: "waive", outcome: Intended, edit: func(text, _ string) []fix.Action {
			return []fix.Action{{Kind: fix.Waive, Elements: finding.Elements, Target: rule, Text: text}}
		}})
	}
	key := rule + ":" + cmp.Or(strings.Join(finding.Elements[:min(2, len(finding.Elements))], ">"), finding.Message)
	if count > 1 {
		key = rule + ":all"
	}
	if p.keys[key] {
		return
	}
	point := p.word(key, d)
	point.Probe, point.Choices = rule, append(p.fixChoices(finding.Fixes, d), point.Choices...)
	if count > 1 {
		point.Finding = p.text("analyze.flood", d.args)
	}
	p.keys[key], p.Points = true, append(p.Points, point)
}

// fixChoices makes one choice of the offers that share a label.
func (p *pass) fixChoices(offers []fix.Offer, d draft) (choices []Choice) {
	var labels []string
	byLabel := map[string][]fix.Offer{}
	for _, offer := range offers {
		labels, byLabel[offer.Label] = append(labels, offer.Label), append(byLabel[offer.Label], offer)
	}
	for i, label := range lists.Unique(labels) {
		offer := byLabel[label][0]
		choice := Choice{ID: "fix-" + strconv.Itoa(i+1), Label: label, Outcome: Corrected, Targets: p.targetsOf(offer, d.elements), AsksText: offer.AsksText}
		if len(offer.AsksTarget) > 0 && len(choice.Targets) == 0 {
			continue
		}
		if len(choice.Targets) > 0 && offer.Action.Kind == fix.AssignPerformer {
			choice.AsksText = "" // it names a new role, in place of a target
		}
		choice.Edit = func(text, target string) (actions []fix.Action) {
			for _, one := range byLabel[label] {
				one.Action.Text, one.Action.Target = cmp.Or(text, one.Action.Text), cmp.Or(target, one.Action.Target)
				actions = append(actions, one.Action)
			}
			return actions
		}
		choice.Statement = func(text, target string) string {
			done := label
			if target != "" {
				done += " " + p.name(target)
			}
			if text != "" {
				done += " (" + p.quoted(text) + ")"
			}
			return p.text("analyze.fixed", message.Args{"names": d.args["names"], "fix": done})
		}
		choices = append(choices, choice)
	}
	return choices
}

// targetsOf lists the nodes that an offer may name, with the one that it suggests first.
func (p *pass) targetsOf(offer fix.Offer, faulty []string) (targets []string) {
	if len(offer.AsksTarget) > 0 && offer.Action.Target != "" {
		targets = append(targets, offer.Action.Target)
	}
	for _, kind := range offer.AsksTarget {
		targets = append(targets, p.ids(process.Kind(kind))...)
	}
	own := lists.Set(faulty)
	return slices.DeleteFunc(lists.Unique(targets), func(id string) bool { return own[id] && id != offer.Action.Target })
}
