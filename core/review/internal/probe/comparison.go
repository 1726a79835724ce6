package probe

import (
	"slices"

	"boardwise/core/check"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/review/internal/model"
)

func examineComparison(p *pass) {
	compared := p.ids(process.Step, process.Decision, process.Role, process.Document, process.Rule)
	if len(compared) == 0 {
		return
	}
	doubts := map[string]string{}
	if p.Changes != nil {
		changes := p.changesSinceBaseline()
		p.require(len(changes), changes)
		if len(changes) == 0 {
			p.establish("change.sound", message.Args{"baseline": p.Baseline})
		}
	}
	p.contradict(doubts, p.differencesFromOthers())
	p.againstGraph(doubts)

	if p.Changes == nil && len(p.Others) == 0 && p.Graph == nil {
		p.require(1, []draft{{probe: "nothing-to-compare", about: "board", severity: check.Info, views: []string{architecturalView},
			args: message.Args{"name": p.quoted(p.Name)}, evidence: []model.Evidence{{Kind: "board", Where: p.Name}},
			options: []option{{id: "stands", outcome: Stands}, {id: "first", outcome: Intended}}}})
		return
	}
	p.Required = append(p.Required, Fact{Met: true}) // something to compare with
	for _, source := range []struct {
		key     string
		missing bool
	}{{"baseline", p.Changes == nil}, {"boards", len(p.Others) == 0}, {"graph", p.Graph == nil}} {
		if source.missing {
			p.establish("nothing-to-compare."+source.key, nil)
		}
	}
	for _, id := range compared {
		p.claim("current", p.index.Node(id))
	}
	p.countDoubts(compared, doubts)
}

// againstGraph counts the graph's mismatches, which become points as Analyze words them.
func (p *pass) againstGraph(doubts map[string]string) {
	agrees := true
	for _, finding := range p.Findings {
		if routes[finding.Rule] != model.Comparison {
			continue
		}
		agrees = false
		for _, id := range finding.Elements {
			doubts[id] = finding.Rule + ":" + finding.Elements[0]
		}
	}
	if p.Graph != nil && agrees {
		p.soundOf("nothing-to-compare.graph-agrees", slices.DeleteFunc(p.ids(process.Step), func(id string) bool { return p.index.Node(id).GraphID == "" }))
	}
}
