package probe

import (
	"slices"

	"boardwise/core/check"
	"boardwise/core/message"
	"boardwise/core/process"
)

var paceViews = []string{performanceView}

func examinePerformance(p *pass) {
	p.raiseFindings()
	paths, deadlines := p.tracePaths(), p.deadlines()
	p.askRework(paths)
	p.askDeadlines(deadlines)
	p.askWaits(deadlines)
	p.askLeadTime(paths, deadlines)
	p.askPingPong(paths)
	p.askLoad()

	for _, id := range paths.longest {
		p.claim("path", p.index.Node(id))
	}
	p.countContradictions(p.ids(process.Step), func(point Point) bool { return routes[point.Probe] != "" || point.Ambiguous })
}

// askPingPong finds where two roles pass the work back and forth along the longest way.
func (p *pass) askPingPong(paths *paths) {
	const fewest = 4   // hand-offs
	var turns []string // the first step of each role's turn
	for _, step := range paths.longest {
		if p.role(step) != "" && !p.byMachine(step) && (len(turns) == 0 || p.changesHands(turns[len(turns)-1], step)) {
			turns = append(turns, step)
		}
	}
	for from := 0; from+fewest < len(turns); {
		to := from + 1
		for to+1 < len(turns) && p.role(turns[to+1]) == p.role(turns[to-1]) {
			to++
		}
		if to-from >= fewest {
			p.ask(1, draft{
				probe: "ping-pong", severity: check.Warning, views: []string{performanceView, architecturalView}, elements: turns[from : to+1],
				args: message.Args{
					"count": to - from, "one": p.name(p.role(turns[from])), "other": p.name(p.role(turns[from+1])),
					"first": p.name(turns[from]), "last": p.name(turns[to]), "middle": p.name(turns[from+2]),
				},
				options: []option{{id: "together", outcome: Intended}, {id: "needed", outcome: Intended}, standing},
			})
		}
		from = to
	}
}

// askLoad asks about a role that does most of the work of a process that it shares with others.
func (p *pass) askLoad() {
	const fewestSteps, fewestRoles, share = 6, 3, 0.6
	work, total := p.stepsByRole(), len(p.ids(process.Step))
	for _, role := range p.ids(process.Role) {
		steps := slices.DeleteFunc(work[role], p.byMachine)
		if len(work) < fewestRoles || len(steps) < fewestSteps || float64(len(steps)) < share*float64(total) || p.isOutsider(role) {
			continue
		}
		p.need(p.ask(1, draft{
			probe: "load", severity: check.Info, views: paceViews, elements: append([]string{role}, steps...),
			args:    message.Args{"role": p.name(role), "count": len(steps), "total": total, "steps": p.names(steps)},
			options: []option{p.remarking("deputy", steps[0], process.Note, "deputy"), {id: "team", outcome: Intended}, standing},
		}))
	}
}
