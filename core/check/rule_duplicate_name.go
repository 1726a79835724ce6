package check

import (
	"strings"
	"unicode"

	"boardwise/core/fix"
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
		for _, namesakes := range groups(p.NodesOf(kind), func(node *process.Node) (name, bool) {
			return name{p.Shapes[node.ID].Diagram, strings.Map(lowerOrNoSpace, node.Label)}, node.Label != ""
		}) {
			ids := idsOf(namesakes, func(*process.Node) bool { return true })
			p.report(string(kind), message.Args{"count": len(ids), "name": p.name(ids[0])}, ids...)
			p.offer("merge", fix.Offer{Action: fix.Action{Kind: fix.Merge}})
			if len(ids) == 2 {
				p.offer("rename-last", fix.Offer{Action: fix.Action{Kind: fix.SetLabel, Elements: ids[1:]}, AsksText: "label"})
			}
		}
	}
}}

func lowerOrNoSpace(r rune) rune {
	if r == ' ' {
		return -1
	}
	return unicode.ToLower(r)
}
