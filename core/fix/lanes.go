package fix

import (
	"slices"
	"strings"

	"boardwise/core/process"
	"boardwise/core/scene"
)

func (j *job) assignPerformer() {
	lane := j.Target
	if j.Element(lane) == nil {
		lane = j.laneCalled(j.Text, j.Elements[0])
	}
	for _, id := range j.Elements {
		j.giveTo(id, lane)
	}
}

// giveTo makes a role a step's only performer.
func (j *job) giveTo(id, lane string) {
	for _, link := range j.index.Out(id, process.PerformedBy) {
		j.Remove(link.ID)
	}
	if shape := j.Board.Shapes[id]; shape != nil {
		j.Remove(shape.PerformerNote)
	}
	switch {
	case j.LaneOf(id) == lane:
	case j.CanHold(lane, id):
		j.MoveToLane(id, lane)
	default:
		j.Connect(id, lane, process.PerformedBy, "")
	}
}

// laneCalled finds or draws a lane. Far from any other, it is drawn round the steps, so that nothing moves.
func (j *job) laneCalled(name, near string) string {
	neighbour := j.NearestLane(j.Element(near).Center())
	for _, lane := range j.Stack(neighbour) {
		if strings.EqualFold(j.Board.Labels()[lane], name) {
			return lane
		}
	}
	role := &process.Node{Kind: process.Role, Label: name, Confidence: process.High}
	if shape := j.Board.Shapes[near]; neighbour != "" && (shape == nil || shape.Diagram != 0) {
		return j.AddLane(role, neighbour)
	}
	box := j.Element(near).Bounds()
	for _, node := range j.Board.Nodes {
		if slices.Contains(j.Elements, node.ID) || node.Kind != process.Step && j.Board.Shapes[node.ID].Diagram == 0 {
			box = box.Union(j.Board.Shapes[node.ID].Box)
		}
	}
	const margin, header, leastWidth, leastHeight = 60, 160, 1200, 200
	box = box.Grown(margin)
	return j.DrawLane(role, scene.Box{X: box.X - header, Y: box.Y, Width: max(leastWidth, box.Width+header), Height: max(leastHeight, box.Height)})
}

func (j *job) moveLane() {
	stack := j.Stack(j.Elements[0])
	at := slices.Index(stack, j.Elements[0])
	if j.Text == "up" {
		at--
	}
	if at >= 0 && at+1 < len(stack) {
		j.SwapLanes(stack[at], stack[at+1])
	}
}

func (j *job) removeLane() {
	for _, id := range j.Elements {
		into := j.Target
		if j.Element(into) == nil && len(j.held(id)) > 0 {
			// It becomes the lane of nobody, so nothing need move.
			if name := j.lang.Text("draw.unassigned", nil); !slices.ContainsFunc(j.Stack(id), func(lane string) bool { return j.Board.Labels()[lane] == name }) {
				j.SetLabel(id, name)
				continue
			}
			if into = j.laneCalled(j.lang.Text("draw.unassigned", nil), id); into == id {
				j.Remove(id)
				continue
			}
		}
		j.foldLane(id, into)
	}
}

// held returns the nodes and repeats that lie in a lane.
func (j *job) held(lane string) (ids []string) {
	for _, node := range j.Board.Nodes {
		for _, id := range append([]string{node.ID}, j.Board.Shapes[node.ID].Repeats...) {
			if node.Kind != process.Role && j.LaneOf(id) == lane {
				ids = append(ids, id)
			}
		}
	}
	return ids
}

// foldLane moves what a lane holds to another, and closes the gap that it leaves.
func (j *job) foldLane(id, into string) {
	for _, link := range j.index.In(id, process.PerformedBy) {
		j.Redirect(link.ID, id, into)
	}
	for _, held := range j.held(id) {
		j.MoveToLane(held, into)
	}
	j.CloseLane(id)
}
