package probe

import (
	"slices"
	"strings"

	"boardwise/core/check"
	"boardwise/core/diff"
	"boardwise/core/fix"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/review/internal/model"
	"boardwise/core/scene"
)

// changesSinceBaseline asks about each change of meaning, the weightiest first. Moves and mere rewording are none.
func (p *pass) changesSinceBaseline() (drafts []draft) {
	for _, change := range p.Changes.Removed {
		if change.Label == "" || change.Type != scene.Rectangle && change.Type != scene.Diamond && !strings.HasPrefix(change.Label, scene.RulePrefix) {
			continue
		}
		change.Label = strings.TrimPrefix(change.Label, scene.RulePrefix)
		if approvalDeed.Opens(change.Label) || controlDeed.Opens(change.Label) {
			drafts = append(drafts, p.change(change, "control", check.Warning, nil))
		} else {
			drafts = append(drafts, p.change(change, "removed", check.Info, nil))
		}
	}
	renamed := map[string]string{}
	for _, change := range p.Changes.TextChanged {
		renamed[change.From] = change.To
		if node := p.index.Node(change.ID); node != nil && node.Kind != process.Note && node.Kind != process.Event {
			drafts = append(drafts, p.rewording(change)...)
		}
	}
	for _, change := range p.Changes.PerformerChanged {
		if node := p.index.Node(change.ID); node != nil && node.Kind == process.Step && change.From != "" && change.To != "" && renamed[change.From] != change.To {
			var undo []fix.Action
			if !strings.Contains(change.From, ", ") {
				undo = reassigning(change.ID)(change.From, "")
			}
			drafts = append(drafts, p.change(change, "performer", check.Warning, undo))
		}
	}
	drafts = slices.Concat(drafts, p.changedFlows(), p.additions())
	slices.SortStableFunc(drafts, func(a, b draft) int { return strings.Compare(string(b.severity), string(a.severity)) })
	return drafts
}

func (p *pass) rewording(change diff.Change) []draft {
	undo := relabelling(change.ID)(change.From, "")
	change.From, change.To = strings.TrimPrefix(change.From, scene.RulePrefix), strings.TrimPrefix(change.To, scene.RulePrefix)
	switch was, now := figuresOf(change.From), figuresOf(change.To); {
	case change.From == "" || change.To == "":
		return nil
	case len(was) > 0 && !slices.Equal(was, now):
		return []draft{p.change(change, "figure", check.Warning, undo)}
	case gist(change.From) != gist(change.To):
		return []draft{p.change(change, "reworded", check.Info, undo)}
	}
	return nil
}

func (p *pass) additions() (drafts []draft) {
	for _, change := range p.Changes.Added {
		if node := p.index.Node(change.ID); node != nil && node.Label != "" && slices.Contains([]process.Kind{process.Step, process.Decision, process.Rule}, node.Kind) {
			change.Label = node.Label
			drafts = append(drafts, p.change(change, "added", check.Info, nil))
		}
	}
	return drafts
}

// changedFlows leaves out the arrows that only made room for a new node, or closed the gap of a removed one.
func (p *pass) changedFlows() (drafts []draft) {
	flows, added := map[string]process.Link{}, map[string]bool{}
	for _, link := range p.Board.Links {
		if link.Kind == process.Flow {
			flows[link.ID] = link
		}
	}
	for _, change := range p.Changes.Added {
		added[change.ID] = true
	}
	for _, change := range p.Changes.Relabelled {
		if _, isFlow := flows[change.ID]; isFlow {
			drafts = append(drafts, p.rewording(change)...)
		}
	}
	removed := map[string]bool{}
	for _, change := range p.Changes.Removed {
		removed[p.quoted(change.Label)] = change.Type != scene.Arrow
	}
	for _, change := range p.Changes.Rewired {
		from, to, _ := strings.Cut(change.From, " → ")
		if link, isFlow := flows[change.ID]; isFlow && !added[link.From] && !added[link.To] && !removed[from] && !removed[to] {
			d := p.change(change, "rewired", check.Warning, nil)
			d.args["name"], d.args["from"], d.elements = change.To, change.From, []string{change.ID, link.From, link.To}
			drafts = append(drafts, d)
		}
	}
	return drafts
}

func (p *pass) change(change diff.Change, variant string, severity check.Severity, undo []fix.Action) draft {
	d := draft{probe: "change", variant: variant, about: variant + ":" + change.ID, severity: severity, views: []string{architecturalView},
		args:     message.Args{"name": p.quoted(strings.TrimPrefix(change.Label, scene.RulePrefix)), "from": p.quoted(change.From), "to": p.quoted(change.To), "baseline": p.Baseline},
		evidence: []model.Evidence{{Kind: "board", Where: p.Baseline, Quote: change.Message}},
		options:  []option{standing, {id: "agreed", outcome: Intended}}}
	if variant == "control" || variant == "performer" {
		d.views = append(d.views, securityView)
	}
	if variant != "control" && variant != "removed" {
		d.elements = []string{change.ID}
	}
	if undo != nil {
		d.options = append(d.options, option{id: "undo", outcome: Corrected, edit: fixedEdit(undo...)})
	} else if variant == "added" {
		d.options = append(d.options, p.removal(change.ID)...)
	}
	return d
}
