package check

import (
	"boardwise/core/fix"
	"boardwise/core/process"
)

func (node *drawn) hasFlowIn() bool { return len(node.In(process.Flow)) > 0 }
func (node *drawn) hasFlowOut() bool {
	return len(node.Out(process.Flow)) > 0
}

// connectedFlows groups the nodes that flow arrows join, whichever way they point.
func (p *pass) connectedFlows() [][]*drawn {
	var flows [][]*drawn
	flowOf := make([]int, len(p.nodes)) // from 1
	for place, node := range p.nodes {
		if !node.Kind.InFlow() {
			continue
		}
		if flowOf[place] == 0 {
			flows = append(flows, nil)
			p.markFlow(place, len(flows), flowOf)
		}
		flows[flowOf[place]-1] = append(flows[flowOf[place]-1], node)
	}
	return flows
}

func (p *pass) markFlow(start, flow int, flowOf []int) {
	flowOf[start] = flow
	for waiting := []int{start}; len(waiting) > 0; {
		node := p.nodes[waiting[len(waiting)-1]]
		waiting = waiting[:len(waiting)-1]
		for _, next := range node.Neighbours(process.Flow) {
			if flowOf[next] == 0 {
				flowOf[next], waiting = flow, append(waiting, int(next))
			}
		}
	}
}

// reportOpenSteps adds a finding for each flow in which several steps are not joined on one side.
func (p *pass) reportOpenSteps(event string, joined func(*drawn) bool) {
	for _, flow := range p.flows {
		open := idsOf(flow, func(node *drawn) bool { return node.Kind == process.Step && !joined(node) })
		if len(open) > 1 {
			p.reportAll("message", open)
			p.offer("mark-"+event+"s", fix.Offer{Action: fix.Action{Kind: fix.AddEvents, Text: event}})
		}
	}
}
