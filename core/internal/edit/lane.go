package edit

import (
	"cmp"
	"slices"

	"boardwise/core/process"
	"boardwise/core/scene"
)

const (
	laneHeader            = 220 // the space left of the first step
	laneWidth, laneHeight = 1200, 200
	laneGap               = 45 // lanes this close are of one diagram
)

func (e *Editor) isLane(id string) bool { return slices.Contains(e.lanes, id) }

// laneBox includes the background of a lane that is drawn as a header.
func (e *Editor) laneBox(id string) scene.Box {
	if shape := e.Board.Shapes[id]; shape != nil && e.changed[id] == nil {
		return shape.Box
	}
	return e.elements[id].Bounds()
}

// LaneOf returns the smallest lane that holds an element's centre, or "".
func (e *Editor) LaneOf(id string) (lane string) {
	for _, other := range e.lanes {
		if element := e.elements[id]; element != nil && e.laneBox(other).Holds(element.Bounds().Center()) && (lane == "" || e.laneBox(other).Area() < e.laneBox(lane).Area()) {
			lane = other
		}
	}
	return lane
}

// Stack returns the lanes that adjoin one, itself included, from the top.
func (e *Editor) Stack(lane string) []string {
	if !e.isLane(lane) {
		return nil
	}
	stack := []string{lane}
	for i := 0; i < len(stack); i++ {
		for _, other := range e.lanes {
			if !slices.Contains(stack, other) && e.laneBox(other).Distance(e.laneBox(stack[i])) <= laneGap {
				stack = append(stack, other)
			}
		}
	}
	slices.SortStableFunc(stack, func(a, b string) int { return cmp.Compare(e.laneBox(a).Y, e.laneBox(b).Y) })
	return stack
}

func (e *Editor) lengthenLanes(lane string, right float64) {
	if !e.isLane(lane) || e.laneBox(lane).Right() >= right-shapeGap+laneInset {
		return
	}
	for _, id := range e.Stack(lane) {
		e.Set(id, Fields{"width": round(max(e.elements[id].Width, right-e.elements[id].X))})
	}
}

// AddLane draws a role's lane under the stack that another lane is in, moving what lies below out of the
// way. With no such lane it goes under everything.
func (e *Editor) AddLane(role *process.Node, beside string) string {
	box := scene.Box{X: 20, Width: laneWidth, Height: laneHeight}
	if stack := e.Stack(beside); stack != nil {
		last := e.laneBox(stack[len(stack)-1])
		box.X, box.Y, box.Width = last.X, last.Bottom(), last.Width
		e.Move(e.Below(last), 0, laneHeight)
	} else if all := e.Bounds(); len(e.order) > 0 {
		box.X, box.Y, box.Width = all.X-laneHeader, all.Bottom()+laneGap+1, max(laneWidth, all.Width+laneHeader+shapeGap)
	}
	return e.DrawLane(role, box)
}

// DrawLane draws a role's lane in a given box, behind all else.
func (e *Editor) DrawLane(role *process.Node, box scene.Box) string {
	drawn := e.pen.Lane(role, box)
	id := e.Add(drawn)
	cut := len(e.order) - len(drawn)
	e.order, e.lanes, e.reordered = slices.Concat(e.order[cut:], e.order[:cut]), append(e.lanes, id), true
	return id
}

// Below returns the elements that lie under a box, across its width.
func (e *Editor) Below(box scene.Box) (ids []string) {
	for _, o := range e.where(func(o *scene.Element) bool {
		b := o.Bounds()
		return b.Y >= box.Bottom()-1 && b.X < box.Right() && box.X < b.Right()
	}) {
		ids = append(ids, o.ID)
	}
	return ids
}
