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
			options: []option{standing, {id: "first", outcome: Intended}}}})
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
	before := len(p.Points)
	p.raiseFindings()
	for _, point := range p.Points[before:] {
		for _, id := range point.Elements {
			doubts[id] = point.Key
		}
	}
	if p.Graph != nil && len(p.Points) == before {
		p.soundOf("nothing-to-compare.graph-agrees", slices.DeleteFunc(p.ids(process.Step), func(id string) bool { return p.index.Node(id).GraphID == "" }))
	}
}
