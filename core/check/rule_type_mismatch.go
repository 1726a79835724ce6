package check

import (
	"boardwise/core/draw"
	"boardwise/core/fix"
	"boardwise/core/knowledge"
	"boardwise/core/process"
)

var typeMismatch = graphRule(knowledge.TypeMismatch, Warning, func(p *pass, d knowledge.Difference) {
	p.reportPair("message", d.Pair)
	isShape := func(node *process.Node) bool { return node.Kind.InFlow() || node.Kind == process.Document }
	if isShape(d.Board) && isShape(d.Graph) {
		action := fix.Action{Kind: fix.SetType, Text: draw.CustomData(d.Graph).NodeType}
		if d.Graph.Automated {
			action.Text = fix.Automated
		} else if d.Board.Kind == d.Graph.Kind {
			action = fix.Action{Kind: fix.SetAutomated, Text: "false"}
		}
		p.offer("graph.take-type", fix.Offer{Action: action})
	}
	// A node keeps its label for good, so a sync can only turn a step into a decision or back.
	if d.Board.Kind.InFlow() && d.Graph.Kind.InFlow() {
		p.offerSync("update")
	} else {
		p.offer("graph.unsync", fix.Offer{Action: fix.Action{Kind: fix.Unsync}})
	}
})
