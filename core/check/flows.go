package check

import (
	"boardwise/core/fix"
	"boardwise/core/process"
)

func (p *pass) hasFlowIn(node *process.Node) bool { return len(p.index.In(node.ID, process.Flow)) > 0 }
func (p *pass) hasFlowOut(node *process.Node) bool {
	return len(p.index.Out(node.ID, process.Flow)) > 0
}

// connectedFlows groups the nodes that flow arrows join, whichever way they point.
func (p *pass) connectedFlows() [][]*process.Node {
	var flows [][]*process.Node
	flowOf := make(map[string]int, len(p.Nodes))
	for i := range p.Nodes {
		node := &p.Nodes[i]
		if !node.Kind.InFlow() {
			continue
		}
		if _, seen := flowOf[node.ID]; !seen {
			p.markFlow(node.ID, len(flows), flowOf)
			flows = append(flows, nil)
		}
		flows[flowOf[node.ID]] = append(flows[flowOf[node.ID]], node)
	}
	return flows
}

func (p *pass) markFlow(start string, flow int, flowOf map[string]int) {
	var waiting []string
	reach := func(id string) {
		if _, seen := flowOf[id]; !seen {
			flowOf[id], waiting = flow, append(waiting, id)
		}
	}
	for reach(start); len(waiting) > 0; {
		id := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		for _, link := range p.index.Out(id, process.Flow) {
			reach(link.To)
		}
		for _, link := range p.index.In(id, process.Flow) {
			reach(link.From)
		}
	}
}

// reportOpenSteps adds a finding for each flow in which several steps are not joined on one side.
func (p *pass) reportOpenSteps(event string, joined func(*process.Node) bool) {
	for _, flow := range p.flows {
		open := idsOf(flow, func(node *process.Node) bool { return node.Kind == process.Step && !joined(node) })
		if len(open) > 1 {
			p.reportAll("message", open)
			p.offer("mark-"+event+"s", fix.Offer{Action: fix.Action{Kind: fix.AddEvents, Text: event}})
		}
	}
}
