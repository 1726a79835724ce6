package merge

import (
	"cmp"
	"slices"

	"boardwise/core/message"
	"boardwise/core/process"
)

// element returns the id of a later node's shape on the board, or "" if it has none.
func (p *pass) element(laterID string) string {
	id := p.ids[laterID]
	if node := p.onBoard(id); node != nil {
		id = node.ID
	}
	if p.Editor.Element(id) == nil {
		return ""
	}
	return id
}

// addNodes draws what is new: the flow first, since documents and rules go beside it.
func (p *pass) addNodes() {
	for _, inFlow := range []bool{true, false} {
		for i := range p.later.Nodes {
			node := &p.later.Nodes[i]
			if !p.added[node.ID] || node.Kind == process.Role || node.Kind.InFlow() != inFlow {
				continue
			}
			beside := p.neighbour(node.ID)
			lane := p.Editor.LaneOf(beside)
			if node.Kind == process.Step {
				lane = p.laneFor(node, lane)
			}
			p.ids[node.ID] = p.Editor.AddNode(node, beside, lane)
			p.NoteAdded(node, p.ids[node.ID])
		}
	}
}

// neighbour returns the nearest element that a new node is linked to, before it if there is one.
func (p *pass) neighbour(id string) string {
	seen := map[string]bool{id: true}
	for queue := []string{id}; len(queue) > 0; queue = queue[1:] {
		var linked []string
		for _, kind := range []process.LinkKind{process.Flow, process.Produces, process.Reads, process.Modifies} {
			for _, link := range p.now.In(queue[0], kind) {
				linked = append(linked, link.From)
			}
		}
		for _, link := range slices.Concat(p.now.Out(queue[0], process.AttachedTo), p.now.Out(queue[0], process.Flow)) {
			linked = append(linked, link.To)
		}
		for _, other := range linked {
			if element := p.element(other); element != "" {
				return element
			}
			if !seen[other] {
				seen[other], queue = true, append(queue, other)
			}
		}
	}
	return ""
}

func performer(index *process.Index, id string) string {
	if links := index.Out(id, process.PerformedBy); len(links) > 0 {
		return links[0].To
	}
	return ""
}

// laneFor returns the lane of a step's performer, drawing it under the given one's diagram if need be.
func (p *pass) laneFor(step *process.Node, near string) string {
	role := p.now.Node(performer(p.now, step.ID))
	if role == nil {
		role = &process.Node{Kind: process.Role, Label: p.unassigned(), Confidence: process.Low, Source: process.Source{Document: p.File}}
	}
	if lane := p.element(role.ID); lane != "" {
		return lane
	}
	for _, lane := range p.Editor.Stack(near) {
		if p.Editor.Board.Labels()[lane] == role.Label {
			p.ids[role.ID] = lane
			return lane
		}
	}
	p.ids[role.ID] = p.Editor.AddLane(role, near)
	p.NoteAdded(role, p.ids[role.ID])
	return p.ids[role.ID]
}

func (p *pass) unassigned() string {
	return message.Lang(p.later.Language).Text("draw.unassigned", nil)
}

func (p *pass) movePerformers() {
	for _, step := range p.later.NodesOf(process.Step) {
		id := p.ids[step.ID]
		drawn := p.board.Node(id)
		if drawn == nil || p.added[step.ID] || p.Update.Blind && drawn.Source.Quote == step.Source.Quote {
			continue
		}
		role, was, has := performer(p.now, step.ID), performer(p.was, id), performer(p.board, id)
		wanted := ""
		if role != "" {
			wanted = p.ids[role]
		}
		if wanted == was || wanted == has {
			continue
		}
		first := func(labels []string) string { return cmp.Or(append(labels, p.unassigned())...) }
		to := first(p.now.Performers(step.ID))
		if has == was || p.conflict("performer", id, message.Args{"label": drawn.Label, "board": first(p.board.Performers(id)), "document": to}, "keep", "take") {
			p.Editor.MoveToLane(id, p.laneFor(step, p.Editor.LaneOf(id)))
			p.changed(drawn, "performer", to)
		}
	}
}
