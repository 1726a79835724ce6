package fix

import (
	"cmp"
	"slices"

	"boardwise/core/internal/edit"
	"boardwise/core/process"
	"boardwise/core/scene"
)

func (j *job) kindOf(id string) process.Kind {
	if node := j.index.Node(id); node != nil {
		return node.Kind
	}
	return ""
}

func (j *job) bindArrows() {
	for _, id := range j.Elements {
		j.Bind(id)
	}
}

func (j *job) attachArrows() {
	for _, id := range j.Elements {
		j.Redirect(id, "", j.Target)
	}
}

// branchLabel is what a new flow out of a node is labelled: nothing, unless that is a decision.
func (j *job) branchLabel(from string, also ...string) string {
	if j.kindOf(from) != process.Decision {
		return ""
	}
	for _, link := range j.index.Out(from, process.Flow) {
		also = append(also, link.Label)
	}
	return edit.NextAnswer(also, j.lang)
}

func (j *job) addBranch() {
	for _, id := range j.Elements {
		label := cmp.Or(j.Text, j.branchLabel(id))
		target := j.Target
		if j.Element(target) == nil {
			target = j.draw(process.Event, j.word("end"), id)
		}
		j.Connect(id, target, process.Flow, label)
		if j.kindOf(id) == process.Decision && len(j.index.Out(id, process.Flow)) == 0 {
			j.Connect(id, j.draw(process.Event, j.word("end"), id), process.Flow, j.branchLabel(id, label))
		}
	}
}

func (j *job) addEvents() {
	for _, id := range j.Elements {
		if j.Text != "start" {
			j.Connect(id, j.draw(process.Event, j.word("end"), id), process.Flow, j.branchLabel(id))
			continue
		}
		const lead = 140
		step := j.Element(id)
		start := j.AddNodeAt(&process.Node{Kind: process.Event, Label: j.word("start"), Confidence: process.High}, scene.Point{X: step.X - lead/2 - 20, Y: step.Center().Y}, j.LaneOf(id))
		j.Connect(start, id, process.Flow, "")
		j.added = append(j.added, start)
	}
}

func (j *job) connect() {
	for _, id := range j.Elements {
		switch kind := j.kindOf(id); {
		case kind == process.Document && j.Text == string(process.Produces):
			j.LinkDocument(j.Target, j.index.Node(id), process.Produces)
		case kind == process.Document:
			j.LinkDocument(j.Target, j.index.Node(id), process.Reads)
		case kind == process.Rule || kind == process.Note:
			j.Attach(id, j.Target)
		default:
			j.Connect(id, j.Target, process.Flow, cmp.Or(j.Text, j.branchLabel(id)))
		}
	}
}

func (j *job) insertAfter() { j.splice(j.Elements[0], j.Target) }

// splice puts a node after another. It takes over that one's only flow out; a decision gains a branch.
func (j *job) splice(id, after string) {
	if out := j.index.Out(after, process.Flow); len(out) == 1 && j.kindOf(after) != process.Decision && j.kindOf(after) != process.Gateway {
		j.Redirect(out[0].ID, after, id)
	}
	j.Connect(after, id, process.Flow, j.branchLabel(after))
}

func (j *job) merge() {
	kept := j.index.Node(j.Elements[0])
	if kept == nil {
		return
	}
	for _, id := range j.Elements[1:] {
		switch kept.Kind {
		case process.Document: // it stays where it is needed, as a repeat
			j.Rename(id, kept.Label)
			j.SetData(id, edit.Fields{"nodeId": j.Element(kept.ID).Data.NodeID}, edit.Fields{"sameAs": j.identity(kept.ID)})
		case process.Role:
			j.foldLane(id, kept.ID)
		default:
			j.absorb(id, kept.ID)
		}
	}
}

func (j *job) identity(document string) string {
	if own := j.Element(document).Data.Boardwise; own != nil && own.SameAs != "" {
		return own.SameAs
	}
	return document
}

// absorb hands a node's arrows and rules to another, but for those that the other has already.
func (j *job) absorb(id, into string) {
	renamed := func(end string) string {
		if slices.Contains(j.Elements, end) {
			return into
		}
		return end
	}
	for i, link := range j.Board.Links {
		repeats := slices.ContainsFunc(j.Board.Links[:i], func(other process.Link) bool {
			return other.ID != "" && other.Kind == link.Kind && renamed(other.From) == renamed(link.From) && renamed(other.To) == renamed(link.To)
		})
		switch {
		case renamed(link.From) != into && renamed(link.To) != into:
		case link.Kind == process.AttachedTo && link.ID == "" && link.To == id:
			j.Attach(link.From, into)
		case repeats || renamed(link.From) == renamed(link.To):
			j.Remove(link.ID)
		case link.From == id || link.To == id:
			j.Redirect(link.ID, id, into)
		}
	}
	j.Remove(id)
}

func (j *job) split() {
	for _, id := range j.Elements {
		kind, label := process.Gateway, ""
		if j.Text != scene.TypeGateway {
			kind, label = process.Decision, j.word("question")
		}
		node := j.draw(kind, label, id)
		for _, link := range j.index.Out(id, process.Flow) {
			j.Redirect(link.ID, id, node)
		}
		j.Connect(id, node, process.Flow, "")
	}
}

// join takes the node's flows in or, if arrows follow it among the elements, only those.
func (j *job) join() {
	id, arrows := j.Elements[0], j.Elements[1:]
	const lead = 80
	shape := j.Element(id)
	gateway := j.AddNodeAt(&process.Node{Kind: process.Gateway, Confidence: process.High}, scene.Point{X: shape.X - lead, Y: shape.Center().Y}, j.LaneOf(id))
	for _, link := range j.index.In(id, process.Flow) {
		if slices.Contains(arrows, link.ID) || !slices.ContainsFunc(arrows, func(id string) bool { return j.Element(id).Type == scene.Arrow }) {
			j.Redirect(link.ID, id, gateway)
		}
	}
	j.Connect(gateway, id, process.Flow, "")
	j.added = append(j.added, gateway)
}

// dissolve leaves a join that also splits in place, and lets its flows in meet before it instead.
func (j *job) dissolve() {
	id := j.Elements[0]
	out := j.index.Out(id, process.Flow)
	var onward string
	if len(out) == 1 {
		onward = out[0].To
		j.Remove(out[0].ID)
	} else {
		onward = j.draw(process.Event, j.word(map[bool]string{true: "end", false: "ready"}[len(out) == 0]), id)
	}
	for _, link := range j.index.In(id, process.Flow) {
		j.Redirect(link.ID, id, onward)
	}
	if len(out) > 1 {
		j.Connect(onward, id, process.Flow, "")
	} else {
		j.Remove(id)
	}
}

// add serves the palette.
func (j *job) add() {
	kind, automated := process.Kind(j.Target), j.Target == Automated
	if automated {
		kind = process.Step
	}
	node := &process.Node{Kind: kind, Label: cmp.Or(j.Text, j.word(string(kind))), Confidence: process.High}
	beside := cmp.Or(j.Elements...)
	var at scene.Point
	if j.At != nil {
		at = scene.Point(*j.At)
	}
	switch {
	case kind == process.Role:
		j.added = append(j.added, j.AddLane(node, cmp.Or(j.LaneOf(beside), j.NearestLane(at))))
	case !j.kindOf(beside).InFlow():
		j.added = append(j.added, j.AddNodeAt(node, at, j.LaneAt(at)))
	case kind == process.Document:
		j.Connect(beside, j.draw(kind, node.Label, beside), process.Produces, "")
	case kind.InFlow():
		j.splice(j.draw(kind, node.Label, beside), beside)
	default:
		j.draw(kind, node.Label, beside)
	}
	if automated {
		j.SetAutomated(j.added[0], true)
	}
}
