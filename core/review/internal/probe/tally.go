package probe

import (
	"slices"

	"boardwise/core/fix"
	"boardwise/core/internal/lists"
	"boardwise/core/message"
	"boardwise/core/process"
)

// raiseSome raises each probe's first drafts, and folds its others into one point, so that nothing is
// lost and no probe floods. It returns an unmet fact for each draft.
func (p *pass) raiseSome(drafts []draft) (facts []Fact) {
	const most = 3
	byProbe, raised, folded := map[string][]draft{}, map[string]int{}, map[string]string{}
	for _, d := range drafts {
		byProbe[d.probe] = append(byProbe[d.probe], d)
	}
	for _, d := range drafts {
		alike := byProbe[d.probe]
		if raised[d.probe]++; raised[d.probe] <= most || len(alike) == most+1 {
			facts = append(facts, Fact{Point: p.raise(d)})
			continue
		}
		if folded[d.probe] == "" {
			folded[d.probe] = p.raise(p.folded(alike[most:]))
		}
		facts = append(facts, Fact{Point: folded[d.probe]})
	}
	return facts
}

func (p *pass) folded(rest []draft) draft {
	first := rest[0]
	d := draft{probe: "more-alike", about: first.probe, severity: first.severity, views: first.views,
		options: []option{standing, {id: "intended", outcome: Intended}}}
	var names []string
	for _, one := range rest {
		name, _ := one.args["name"].(string)
		names, d.elements = append(names, name), append(d.elements, one.elements...)
		if len(d.evidence) < 4 && len(one.evidence) > 0 {
			d.evidence = append(d.evidence, one.evidence[0])
		}
	}
	d.args = message.Args{"names": p.list(lists.Unique(names)), "count": len(rest)}
	for _, part := range []string{"heading", "why", "assumption", "trade-off", "cause"} {
		d.args[part] = p.part(first, part, first.args)
	}
	return d
}

// require counts facts that the dimension needs: so many in all, of which the drafts are missing.
func (p *pass) require(all int, drafts []draft) {
	p.Required = append(p.Required, p.raiseSome(drafts)...)
	p.Required = append(p.Required, slices.Repeat([]Fact{{Met: true}}, max(0, all-len(drafts)))...)
}

// contradict raises drafts that put their first elements in doubt, and notes which point does so.
func (p *pass) contradict(doubts map[string]string, drafts []draft) {
	for i, fact := range p.raiseSome(drafts) {
		doubts[drafts[i].elements[0]] = fact.Point
	}
}

func (p *pass) countDoubts(ids []string, doubts map[string]string) {
	for _, id := range ids {
		p.Elements = append(p.Elements, Fact{Met: doubts[id] == "", Point: doubts[id]})
	}
}

// soundOf records the sentence "probe.KEY" about some elements, if there are any.
func (p *pass) soundOf(key string, ids []string) {
	if len(ids) > 0 {
		p.establish(key, message.Args{"names": p.names(ids)})
	}
}

// argsOn starts the arguments of a point on one node.
func (p *pass) argsOn(id string) message.Args {
	return message.Args{"name": p.name(id), "role": p.name(p.role(id))}
}

// fixedEdit is an edit that needs nothing from the analyst.
func fixedEdit(actions ...fix.Action) func(text, target string) []fix.Action {
	return func(string, string) []fix.Action { return actions }
}

// relabelling gives an element the analyst's words as its label.
func relabelling(id string) func(text, target string) []fix.Action {
	return func(text, _ string) []fix.Action {
		return []fix.Action{{Kind: fix.SetLabel, Elements: []string{id}, Text: text}}
	}
}

// adding draws a node by another. The message "probe.KEY" words its label from the analyst's {text}.
func (p *pass) adding(kind process.Kind, beside, key, term string) func(text, target string) []fix.Action {
	return func(text, _ string) []fix.Action {
		label := p.words.Text("probe."+key, message.Args{"text": text, "term": term})
		return []fix.Action{drawBy(beside, kind, label)}
	}
}

// reassigning moves steps to the lane that the analyst chooses, or names.
func reassigning(steps ...string) func(text, target string) []fix.Action {
	return func(text, target string) []fix.Action {
		return []fix.Action{{Kind: fix.AssignPerformer, Elements: steps, Target: target, Text: text}}
	}
}

// otherPerformers are the choices that give steps to a role on the board, or to a new one.
func (p *pass) otherPerformers(outcome Outcome, edit func(text, target string) []fix.Action, roles []string, except string) []option {
	const offered = 30
	options := []option{{id: "new-role", outcome: outcome, edit: edit}}
	if roles = slices.DeleteFunc(slices.Clone(roles[:min(offered, len(roles))]), func(role string) bool { return role == except }); len(roles) > 0 {
		options = slices.Insert(options, 0, option{id: "role", outcome: outcome, targets: roles, edit: edit})
	}
	return options
}

// remarksOn returns the words of the rules and notes on a node.
func (p *pass) remarksOn(id string) (remarks []string) {
	for _, remark := range p.linking(id, process.AttachedTo) {
		remarks = append(remarks, p.label(remark))
	}
	return remarks
}

// nearbySteps returns the steps closest to a node in one direction of the flow.
func (p *pass) nearbySteps(id string, next func(string, ...process.LinkKind) []string) (steps []string) {
	const offered, searched = 8, 30
	seen := map[string]bool{id: true}
	for queue := []string{id}; len(queue) > 0 && len(steps) < offered && len(seen) < searched; queue = queue[1:] {
		for _, other := range next(queue[0], process.Flow) {
			if !seen[other] && p.index.Node(other).Kind == process.Step {
				steps = append(steps, other)
			}
			if !seen[other] {
				seen[other], queue = true, append(queue, other)
			}
		}
	}
	return steps
}

// forking puts a question after a step. On "yes" the flow goes on; on "no" it goes to the target, or ends.
func (p *pass) forking(step, questionKey string) func(text, target string) []fix.Action {
	return func(_, target string) []fix.Action {
		actions := []fix.Action{
			drawBy(step, process.Decision, p.words.Text("probe."+questionKey, nil)),
			{Kind: fix.AddBranch, Elements: justAdded, Target: target, Text: p.words.Text("fix.word.no", nil)},
		}
		for _, link := range p.index.Out(step, process.Flow) {
			actions = append(actions, fix.Action{Kind: fix.SetLabel, Elements: []string{link.ID}, Text: p.words.Text("fix.word.yes", nil)})
		}
		return actions
	}
}
