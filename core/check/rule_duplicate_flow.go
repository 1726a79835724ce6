package check

import (
	"strings"

	"boardwise/core/fix"
	"boardwise/core/message"
	"boardwise/core/process"
)

// Two answers of a decision may well lead to one place.
var duplicateFlow = rule{"duplicate-flow", Warning, func(p *pass) {
	for _, twins := range groups(p.branchingFlows(), func(link *process.Link) ([3]string, bool) {
		condition := ""
		if p.index.Node(link.From).Kind == process.Decision {
			condition = strings.ToLower(link.Label)
		}
		return [3]string{link.From, link.To, condition}, true
	}) {
		var arrows []string
		for _, link := range twins {
			arrows = append(arrows, link.ID)
		}
		p.report("message", message.Args{"count": len(twins), "from": p.name(twins[0].From), "to": p.name(twins[0].To)}, arrows...)
		p.offer("delete-extra", fix.Offer{Action: fix.Action{Kind: fix.Delete, Elements: arrows[1:]}, Sure: true})
	}
}}

// branchingFlows returns the flow arrows that share their tail with another.
func (p *pass) branchingFlows() (links []*process.Link) {
	branching := map[*process.Link]bool{}
	for _, node := range p.nodes {
		if out := node.Out(process.Flow); len(out) > 1 {
			for _, link := range out {
				branching[link] = true
			}
		}
	}
	for i := range p.Links {
		if link := &p.Links[i]; link.Kind == process.Flow && branching[link] {
			links = append(links, link)
		}
	}
	return links
}
