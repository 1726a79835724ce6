package probe

import (
	"slices"

	"boardwise/core/process"
)

func examineConcept(p *pass) {
	doubts := map[string]string{}
	named := p.ids(process.Step, process.Decision, process.Document, process.Role, process.Rule)
	p.contradict(doubts, p.driftedLabels())
	p.undrawnDuties()
	p.contradict(doubts, p.twoNames())
	p.require(p.vagueWords())
	p.contradict(doubts, p.inferences())
	p.require(len(p.ids(process.Step, process.Role)), p.vagueLabels())
	p.require(p.unexplainedAbbreviations(named))
	p.raiseSome(p.unsourcedSteps())

	for _, id := range named {
		p.claim("wording", p.index.Node(id))
	}
	p.countDoubts(named, doubts)
	p.soundOf("inferred.sound", slices.DeleteFunc(p.ids(process.Step), func(id string) bool {
		node := p.index.Node(id)
		return doubts[id] != "" || node.Confidence != process.High || node.Source.Quote == ""
	}))
}
