package check

import (
	"strings"

	"boardwise/core/fix"
	"boardwise/core/message"
)

// A role, a document or a rule may be drawn in several diagrams under one id. A step is one thing.
var duplicateNodeID = rule{"duplicate-node-id", Critical, func(p *pass) {
	for _, claimants := range groups(p.nodes, func(node *drawn) (string, bool) { return node.GraphID, node.GraphID != "" }) {
		first := claimants[0]
		ids := []string{first.ID}
		for _, node := range claimants[1:] {
			if node.Kind.InFlow() || node.Kind != first.Kind || !strings.EqualFold(node.Label, first.Label) {
				ids = append(ids, node.ID)
			}
		}
		if len(ids) > 1 {
			p.report("message", message.Args{"names": p.names(ids), "id": first.GraphID}, ids...)
			p.offer("unsync", fix.Offer{Action: fix.Action{Kind: fix.Unsync, Elements: ids[1:]}})
		}
	}
}}
