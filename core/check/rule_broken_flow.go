package check

import (
	"math"
	"slices"

	"boardwise/core/fix"
	"boardwise/core/message"
	"boardwise/core/process"
)

const (
	// separateDrawings is the gap past which two hand-drawn flows with no lanes are unrelated.
	separateDrawings = 200
	// gapSearch is how many earlier flows are searched for the other side of a gap.
	gapSearch = 20
)

var brokenFlow = rule{"broken-flow", Warning, func(p *pass) {
	earlier := map[int][][]*drawn{}
	for _, flow := range p.flows {
		if lone := flow[0]; len(flow) == 1 && (lone.Kind == process.Step || lone.Kind == process.Decision) {
			continue // isolated-step and decision-branches tell of these
		}
		diagram := flow[0].shape.Diagram
		if parts := earlier[diagram]; len(parts) > 0 {
			p.reportGap(slices.Concat(parts[max(0, len(parts)-gapSearch):]...), flow)
		}
		earlier[diagram] = append(earlier[diagram], flow)
	}
}}

func (p *pass) reportGap(before, after []*drawn) {
	from, to, gap := p.narrowestGap(before, after)
	shape := from.shape
	leftOpen := !from.hasFlowOut() && !to.hasFlowIn() && gap <= separateDrawings
	if from.lacksBranch() || shape.Diagram == 0 && shape.Inferred && !leftOpen {
		return
	}
	p.report("message", message.Args{"from": p.name(from.ID), "to": p.name(to.ID)}, from.ID, to.ID)
	p.offer("close-gap", fix.Offer{Action: fix.Action{Kind: fix.Connect, Elements: []string{from.ID}, Target: to.ID}})
}

// narrowestGap returns the likeliest ends of the missing arrow: a node that leads nowhere, and the
// nearest to it that nothing leads to.
func (p *pass) narrowestGap(before, after []*drawn) (from, to *drawn, gap float64) {
	heads := preferring(after, func(node *drawn) bool { return !node.hasFlowIn() })
	tails := preferring(before, func(node *drawn) bool {
		return node.lacksBranch() || !node.hasFlowOut() && (node.Kind != process.Event || !node.hasFlowIn())
	})
	gap = math.Inf(1)
	for _, head := range heads[:min(len(heads), gapSearch)] {
		for _, tail := range tails {
			if distance := tail.shape.Box.Distance(head.shape.Box); distance < gap {
				from, to, gap = tail, head, distance
			}
		}
	}
	return from, to, gap
}

// preferring returns the nodes that pass a test or, if none does, all of them.
func preferring(nodes []*drawn, test func(*drawn) bool) []*drawn {
	if passed := slices.DeleteFunc(slices.Clone(nodes), func(node *drawn) bool { return !test(node) }); len(passed) > 0 {
		return passed
	}
	return nodes
}
