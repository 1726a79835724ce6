package knowledge

import (
	"slices"
	"strings"

	"boardwise/core/process"
)

type flowEnds struct{ from, to string }

// flowSide is one side's flows between steps and decisions, whose ends are elements or the ids of Absent nodes.
type flowSide struct {
	links  []process.Link
	byEnds map[flowEnds][]process.Link
	// A detour is a connected group of nodes that are not compared. Compared nodes enter it, and it returns to them.
	enters  map[string][]string
	returns map[flowEnds]bool
}

func (c *comparer) sideOf(links []process.Link) *flowSide {
	side := &flowSide{links, map[flowEnds][]process.Link{}, map[string][]string{}, map[flowEnds]bool{}}
	neighbours := map[string][]string{}
	for _, link := range links {
		ends := flowEnds{link.From, link.To}
		side.byEnds[ends] = append(side.byEnds[ends], link)
		if !c.compared(link.From) && !c.compared(link.To) {
			neighbours[link.From], neighbours[link.To] = append(neighbours[link.From], link.To), append(neighbours[link.To], link.From)
		}
	}
	detours := map[string]string{}
	detourOf := func(id string) string {
		for stack := []string{id}; len(stack) > 0; {
			last := stack[len(stack)-1]
			if stack = stack[:len(stack)-1]; detours[last] == "" {
				detours[last], stack = id, append(stack, neighbours[last]...)
			}
		}
		return detours[id]
	}
	for _, link := range links {
		if from, to := c.compared(link.From), c.compared(link.To); from && !to {
			side.enters[link.From] = append(side.enters[link.From], detourOf(link.To))
		} else if to && !from {
			side.returns[flowEnds{detourOf(link.From), link.To}] = true
		}
	}
	return side
}

func (c *comparer) compared(element string) bool { return c.refs[element] != Ref{} }

// detours reports whether this side goes from one end of a link to the other by nodes that are not compared.
func (s *flowSide) detours(link process.Link) bool {
	return slices.ContainsFunc(s.enters[link.From], func(detour string) bool { return s.returns[flowEnds{detour, link.To}] })
}

// lacking returns the flows between compared nodes that the other side does not have. Those that it
// only detours are apart: their cause is the step that was put in or taken out.
func (c *comparer) lacking(side, other *flowSide) (lacked, detoured []process.Link) {
	for _, link := range side.links {
		switch {
		case !c.compared(link.From) || !c.compared(link.To) || other.byEnds[flowEnds{link.From, link.To}] != nil:
		case other.detours(link):
			detoured = append(detoured, link)
		default:
			lacked = append(lacked, link)
		}
	}
	return lacked, detoured
}

func (c *comparer) compareFlows() {
	board, graph := c.sideOf(c.boardFlows()), c.sideOf(c.graphFlows())
	onlyBoard, bypasses := c.lacking(board, graph)
	onlyGraph, _ := c.lacking(graph, board)
	for _, link := range bypasses {
		c.bypasses[link.From], c.bypasses[link.To] = append(c.bypasses[link.From], link), append(c.bypasses[link.To], link)
	}

	// An arrow that was turned round, or had one end moved, is one difference and not two.
	unpaired := map[flowEnds][]int{}
	for i, link := range onlyGraph {
		for _, ends := range []flowEnds{{link.From, link.To}, {from: link.From}, {to: link.To}} {
			unpaired[ends] = append(unpaired[ends], i)
		}
	}
	paired := make([]bool, len(onlyGraph))
	partnerOf := func(link process.Link) []process.Link {
		for _, ends := range []flowEnds{{link.To, link.From}, {from: link.From}, {to: link.To}} {
			for link.ID != "" && len(unpaired[ends]) > 0 {
				i := unpaired[ends][0]
				if unpaired[ends] = unpaired[ends][1:]; !paired[i] {
					paired[i] = true
					return onlyGraph[i : i+1]
				}
			}
		}
		return nil
	}
	for _, link := range onlyBoard {
		if twins := board.byEnds[flowEnds{link.From, link.To}]; twins[0] == link {
			c.differInLinks(link.From, twins, partnerOf(link))
		}
	}
	for i, link := range onlyGraph {
		if !paired[i] {
			c.differInLinks(link.From, nil, onlyGraph[i:i+1])
		}
	}
	c.compareConditions(board, graph)
}

// compareConditions passes over a flow with no label, as other tools store none.
func (c *comparer) compareConditions(board, graph *flowSide) {
	for _, link := range board.links {
		ends := flowEnds{link.From, link.To}
		drawn, stored := board.byEnds[ends], graph.byEnds[ends]
		if c.compared(link.From) && c.compared(link.To) && len(drawn) == 1 && len(stored) == 1 &&
			link.Label != "" && stored[0].Label != "" && !strings.EqualFold(link.Label, stored[0].Label) {
			c.differInLinks(link.From, drawn, stored)
		}
	}
}

func (c *comparer) differInLinks(element string, onlyBoard, onlyGraph []process.Link) {
	c.differ(LinkMismatch, c.pairs[c.refs[element]], onlyBoard, onlyGraph)
}

func (c *comparer) boardFlows() (flows []process.Link) {
	flow := &flowGraph{&c.board.Process, c.index}
	for _, node := range c.board.Nodes {
		if labelOfKind[node.Kind] != LabelStep {
			continue
		}
		for _, link := range flow.linksFrom(node.ID) {
			passage := process.Link{Kind: process.Flow, From: link.from, To: link.to, Label: link.label}
			if slices.ContainsFunc(link.hops, func(hop *process.Link) bool { return hop.From != link.from }) {
				flows = append(flows, passage)
				continue
			}
			for _, passage.ID = range link.arrows {
				flows = append(flows, passage)
			}
		}
	}
	return flows
}

func (c *comparer) graphFlows() (flows []process.Link) {
	for _, link := range c.links {
		if link.Type == NextStep {
			flows = append(flows, c.asLink(link))
		}
	}
	return flows
}

var drawnAs = map[string]process.LinkKind{
	NextStep: process.Flow, PerformedBy: process.PerformedBy, Reads: process.Reads, Produces: process.Produces, Modifies: process.Modifies,
}

// asLink is a link of the graph as a board would hold it.
func (c *comparer) asLink(link *Link) process.Link {
	return process.Link{Kind: drawnAs[link.Type], From: c.standIn(link.From), To: c.standIn(link.To), Label: spaced(link.condition())}
}

// findAbsentSteps gives each step that the board lacks the links that it would be drawn with.
func (c *comparer) findAbsentSteps(processID string) {
	for _, has := range c.out[Ref{LabelProcess, processID}] {
		if has.Type != HasStep {
			continue
		}
		step := c.Absent[c.standIn(has.To)]
		if step == nil || !step.Kind.InFlow() || c.board.GraphIDs[step.GraphID] || c.reported[step.GraphID] {
			continue
		}
		c.reported[step.GraphID] = true
		var links, bypasses []process.Link
		for _, stored := range slices.Concat(c.in[has.To], c.out[has.To]) {
			if drawnAs[stored.Type] == "" {
				continue
			}
			link := c.asLink(stored)
			if link.Kind == process.Flow && (c.Absent[link.From] == nil) == (c.Absent[link.To] == nil) {
				continue // it comes with the other step
			}
			links = append(links, link)
			for _, bypass := range slices.Concat(c.bypasses[link.From], c.bypasses[link.To]) {
				if (bypass.From == link.From || bypass.To == link.To) && !slices.Contains(bypasses, bypass) {
					bypasses = append(bypasses, bypass)
				}
			}
		}
		pair := &Pair{NodeID: step.GraphID, Graph: step}
		c.Pairs = append(c.Pairs, pair)
		c.differ(NotOnBoard, pair, bypasses, links)
	}
}
