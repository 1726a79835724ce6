package probe

import (
	"strings"

	"boardwise/core/check"
	"boardwise/core/fix"
	"boardwise/core/message"
	"boardwise/core/process"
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
	p.countSentences(func(string) bool { return true })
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
