package fix

import (
	"slices"

	"boardwise/core/internal/edit"
	"boardwise/core/process"
	"boardwise/core/recognize"
	"boardwise/core/scene"
)

// followGraph draws each node by those before it: lanes first, then what lies in them, then documents.
func (j *job) followGraph() {
	for _, id := range j.Elements {
		if element := j.Element(id); element != nil && element.Type == scene.Arrow {
			j.unlink(id)
		}
	}
	if j.Part == nil {
		return
	}
	part := &process.Process{Nodes: slices.Clone(j.Part.Nodes), Links: slices.Clone(j.Part.Links)}
	for _, phase := range []func(process.Kind) bool{
		func(kind process.Kind) bool { return kind == process.Role },
		process.Kind.InFlow,
		func(kind process.Kind) bool { return kind == process.Document },
	} {
		for i := range part.Nodes {
			if phase(part.Nodes[i].Kind) {
				j.drawStored(&part.Nodes[i], part)
			}
		}
	}
	index := part.Index()
	for _, link := range part.Links {
		switch link.Kind {
		case process.Flow:
			j.Connect(link.From, link.To, link.Kind, link.Label)
		case process.PerformedBy:
			if all := index.Out(link.From, link.Kind); len(all) > 1 {
				j.Connect(link.From, link.To, link.Kind, "")
			} else if j.Element(link.From) != nil && j.Element(link.To) != nil {
				j.giveTo(link.From, j.laneNear(link.To, link.From))
			}
		default:
			if document := j.index.Node(link.To); document != nil {
				j.useDocument(link.From, document, link.Kind)
			} else if document := index.Node(link.To); document != nil {
				j.LinkDocument(link.From, document, link.Kind)
			}
		}
	}
}

// drawStored draws a node by what it is linked to, and gives it the new element's id throughout the part.
// An earlier action may have drawn it already.
func (j *job) drawStored(node *process.Node, part *process.Process) {
	was, beside, lane := node.ID, "", ""
	for _, link := range slices.Backward(part.Links) {
		switch {
		case link.To == was && j.Element(link.From) != nil:
			beside = link.From
		case link.From == was && link.Kind == process.PerformedBy:
			lane = link.To
		}
	}
	if beside == "" {
		beside = j.Elements[0]
	}
	present := slices.IndexFunc(j.Board.Nodes, func(n process.Node) bool { return n.GraphID == node.GraphID && n.Kind == node.Kind })
	switch {
	case present >= 0:
		node.ID = j.Board.Nodes[present].ID
	case j.Element(beside) == nil:
		return
	case node.Kind == process.Role:
		node.ID = j.AddLane(node, j.NearestLane(j.Element(beside).Center()))
	case lane != "" && j.CanHold(j.laneNear(lane, beside), beside):
		node.ID = j.AddNode(node, beside, j.laneNear(lane, beside))
	default:
		node.ID = j.AddNode(node, beside, j.LaneOf(beside))
	}
	// The first typed shape would change how the rest of a hand-drawn board is read. Arrows make it a node.
	joined := slices.ContainsFunc(part.Links, func(link process.Link) bool { return link.Kind != process.PerformedBy })
	if joined && node.Kind != process.Role && !slices.ContainsFunc(j.Board.Nodes, func(n process.Node) bool { return !j.Board.Shapes[n.ID].Inferred }) {
		j.SetData(node.ID, edit.Fields{"nodeType": nil}, nil)
	}
	if node.Kind.InFlow() {
		j.added = append(j.added, node.ID)
	}
	for i := range part.Links {
		if link := &part.Links[i]; link.From == was {
			link.From = node.ID
		} else if link.To == was {
			link.To = node.ID
		}
	}
}

// laneNear chooses, among the lanes of one role, that in an element's own diagram.
func (j *job) laneNear(lane, element string) string {
	if role := j.index.Node(lane); role != nil && role.GraphID != "" {
		for _, id := range j.Stack(j.LaneOf(element)) {
			if other := j.index.Node(id); other != nil && other.GraphID == role.GraphID {
				return id
			}
		}
	}
	return lane
}

// statesAccess reports whether a drawing's label says how it is used, which then overrules its arrows.
func (j *job) statesAccess(id string) bool {
	_, access := recognize.CutAccess(j.Board.Labels()[id])
	return access != ""
}

func (j *job) useDocument(step string, document *process.Node, kind process.LinkKind) {
	drawings := append([]string{document.ID}, j.Board.Shapes[document.ID].Repeats...)
	if !slices.ContainsFunc(drawings, j.statesAccess) {
		j.LinkDocument(step, document, kind)
		return
	}
	repeat := j.AddNode(document, step, j.LaneOf(step))
	j.SetData(repeat, nil, edit.Fields{"sameAs": document.ID})
	if kind == process.Reads {
		step, repeat = repeat, step
	}
	j.Connect(step, repeat, kind, "")
}

// unlink also removes a drawing whose label would go on stating the link.
func (j *job) unlink(arrow string) {
	ends := []string{j.Element(arrow).StartID, j.Element(arrow).EndID}
	j.Disconnect(arrow)
	for _, end := range ends {
		inUse := slices.ContainsFunc(j.Board.Arrows, func(a recognize.Arrow) bool { return (a.From == end || a.To == end) && j.Element(a.ID) != nil })
		if j.statesAccess(end) && !inUse {
			j.Remove(end)
		}
	}
}
