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
		for _, namesakes := range groups(likelyNamesakes(p.nodesOf(kind)), func(node *drawn) (name, bool) {
			return name{node.shape.Diagram, strings.Map(lowerOrNoSpace, node.Label)}, node.Label != ""
		}) {
			ids := idsOf(namesakes, func(*drawn) bool { return true })
			p.report(string(kind), message.Args{"count": len(ids), "name": p.name(ids[0])}, ids...)
			p.offer("merge", fix.Offer{Action: fix.Action{Kind: fix.Merge}})
			if len(ids) == 2 {
				p.offer("rename-last", fix.Offer{Action: fix.Action{Kind: fix.SetLabel, Elements: ids[1:]}, AsksText: "label"})
			}
		}
	}
}}

// likelyNamesakes leaves out most nodes whose name no other has, by a checksum that is cheaper than comparing names.
func likelyNamesakes(nodes []*drawn) (likely []*drawn) {
	cells, counts := make([]int, len(nodes)), make([]uint8, 32*len(nodes)+1)
	for i, node := range nodes {
		var sum uint32
		for _, r := range node.Label {
			if r < 'a' || r > 'z' {
				r = lowerOrNoSpace(r)
			}
			if r >= 0 {
				sum = sum*131 + uint32(r)
			}
		}
		cells[i] = int(sum % uint32(len(counts)))
		counts[cells[i]] = min(counts[cells[i]]+1, 2)
	}
	for i, node := range nodes {
		if counts[cells[i]] > 1 {
			likely = append(likely, node)
		}
	}
	return likely
}

func lowerOrNoSpace(r rune) rune {
	if r == ' ' {
		return -1
	}
	return unicode.ToLower(r)
}
