package probe

import (
	"slices"
	"strings"

	"boardwise/core/check"
	"boardwise/core/fix"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/source"
)

var flowViews = []string{architecturalView}

func examineArchitecture(p *pass) {
	p.raiseFindings()
	paths := p.tracePaths()
	p.askTriggers(paths)
	p.askResults()
	p.askLinks(paths)
	p.askHandOffs()
	p.askDocuments(paths)
	p.askWalkThrough(paths)
	p.askCameos()

	for _, step := range p.Board.NodesOf(process.Step) {
		p.claim("flow", step)
	}
	for _, record := range p.Records {
		for _, sentence := range record.Sentences {
			if sentence.Duty || len(sentence.Elements) > 0 {
				p.Clauses = append(p.Clauses, Fact{Met: p.drawn(sentence)})
			}
		}
	}
	p.countContradictions(p.flowNodes(), func(point Point) bool {
		return routes[point.Probe] != "" && point.Severity.AtLeast(check.Warning)
	})
}

// askWalkThrough has the order confirmed, which is what an import gets wrong most often.
func (p *pass) askWalkThrough(paths *paths) {
	const fewest, most = 3, 10
	steps := paths.longest[:min(most, len(paths.longest))]
	if len(steps) < fewest {
		return
	}
	var names []string
	for _, id := range steps {
		names = append(names, p.name(id))
	}
	p.raise(draft{
		probe: "walk-through", severity: check.Info, views: flowViews, elements: steps,
		args: message.Args{"steps": strings.Join(names, " → "), "first": names[0], "last": names[len(names)-1]},
		options: []option{
			{id: "right", outcome: Intended},
			{id: "missing", outcome: Corrected, targets: steps, edit: func(text, target string) []fix.Action {
				return []fix.Action{drawBy(target, process.Step, text)}
			}},
			standing,
		},
	})
}

// drawn reports whether anything made from a sentence is still on the board.
func (p *pass) drawn(sentence source.Sentence) bool {
	return slices.ContainsFunc(sentence.Elements, func(id string) bool { return p.index.Node(id) != nil })
}
