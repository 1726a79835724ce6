package check

import (
	"strings"

	"boardwise/core/message"
	"boardwise/core/process"
)

// Names are compared within a diagram: two processes on one board may well both "Notify client".
var duplicateName = rule{"duplicate-name", Warning, func(p *pass) {
	type name struct {
		diagram int
		letters string
	}
	for _, kind := range []process.Kind{process.Step, process.Decision, process.Document} {
		var names []name
		holders := map[name][]string{}
		for _, node := range p.NodesOf(kind) {
			n := name{p.Shapes[node.ID].Diagram, strings.ToLower(strings.ReplaceAll(node.Label, " ", ""))}
			if holders[n] = append(holders[n], node.ID); len(holders[n]) == 2 && n.letters != "" {
				names = append(names, n)
			}
		}
		for _, n := range names {
			p.report(string(kind), message.Args{"count": len(holders[n]), "name": p.name(holders[n][0])}, holders[n]...)
		}
	}
}}
