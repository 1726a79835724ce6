package edit

import (
	"cmp"
	"math"
	"slices"

	"boardwise/core/process"
	"boardwise/core/scene"
)

// LaneGap is the widest gap between the lanes of one diagram.
const LaneGap = 45

const (
	laneHeader            = 220 // the space left of the first step
	laneWidth, laneHeight = 1200, 200
)

func (e *Editor) isLane(id string) bool { return slices.Contains(e.lanes, id) }

// laneBox is the whole lane, also where its element is only a header or a caption.
func (e *Editor) laneBox(id string) scene.Box {
	if e.headed[id] {
		return e.Board.Shapes[id].Box
	}
	return e.elements[id].Bounds()
}

// canLengthen is true of a lane that runs across the board and is one shape.
func (e *Editor) canLengthen(lane string) bool { return !e.headed[lane] && !e.isUpright(lane) }

// LaneOf returns the smallest lane that holds an element's centre, or "".
func (e *Editor) LaneOf(id string) string {
	if element := e.elements[id]; element != nil {
		return e.LaneAt(element.Bounds().Center())
	}
	return ""
}

// LaneAt returns the smallest lane that holds a point, or "".
func (e *Editor) LaneAt(p scene.Point) (lane string) {
	for _, other := range e.lanes {
		if e.laneBox(other).Holds(p) && (lane == "" || e.laneBox(other).Area() < e.laneBox(lane).Area()) {
			lane = other
		}
	}
	return lane
}

// NearestLane returns "" only on a board with no lanes.
func (e *Editor) NearestLane(p scene.Point) string {
	if len(e.lanes) == 0 {
		return ""
	}
	gap := func(lane string) float64 { return e.laneBox(lane).Distance(scene.Box{X: p.X, Y: p.Y}) }
	return slices.MinFunc(e.lanes, func(a, b string) int { return cmp.Compare(gap(a), gap(b)) })
}

// CanHold is false of a role that is drawn as a small box, and of a full lane that cannot grow.
func (e *Editor) CanHold(lane, id string) bool {
	const roomy = 4
	shape := e.elements[id]
	if !e.isLane(lane) || e.canLengthen(lane) {
		return e.isLane(lane) && e.laneBox(lane).Area() >= roomy*shape.Area()
	}
	place := e.freePlace(shape.Bounds(), shapeGap, lane, nil, shape)
	return e.laneBox(lane).Holds(scene.Point{X: place.X + shape.Width/2, Y: place.Y + shape.Height/2})
}

// isUpright reports whether a lane runs down the board, beside others, rather than across it.
func (e *Editor) isUpright(lane string) bool {
	box := e.laneBox(lane)
	return box.Height > box.Width && len(e.Stack(lane)) > 1
}

// within returns a lane with all that lies in it.
func (e *Editor) within(lane string) []string {
	ids := []string{lane}
	for _, o := range e.where(func(o *scene.Element) bool { return !e.isLane(o.ID) && e.LaneOf(o.ID) == lane }) {
		ids = append(ids, o.ID)
	}
	return ids
}

// SwapLanes exchanges two neighbours, the upper or left one first, with all that they hold.
func (e *Editor) SwapLanes(first, second string) {
	a, b := e.laneBox(first), e.laneBox(second)
	onward, back := scene.Point{Y: b.Bottom() - a.Bottom()}, scene.Point{Y: a.Y - b.Y}
	if e.isUpright(first) {
		onward, back = scene.Point{X: b.Right() - a.Right()}, scene.Point{X: a.X - b.X}
	}
	e.moveGroups([][]string{e.within(first), e.within(second)}, []scene.Point{onward, back})
}

// CloseLane removes a lane, and moves the rest of its stack into the gap.
func (e *Editor) CloseLane(lane string) {
	stack := e.Stack(lane)
	if stack == nil {
		return
	}
	box := e.laneBox(lane)
	shift := scene.Point{Y: -box.Height}
	if e.isUpright(lane) {
		shift = scene.Point{X: -box.Width}
	}
	var after []string
	for _, other := range stack[slices.Index(stack, lane)+1:] {
		after = append(after, e.within(other)...)
	}
	e.Remove(lane)
	e.Move(after, shift.X, shift.Y)
}

// Stack returns the lanes that adjoin one, itself included, from the top or the left.
func (e *Editor) Stack(lane string) []string {
	if !e.isLane(lane) {
		return nil
	}
	stack := []string{lane}
	for i := 0; i < len(stack); i++ {
		for _, other := range e.lanes {
			if !slices.Contains(stack, other) && e.laneBox(other).Distance(e.laneBox(stack[i])) <= LaneGap {
				stack = append(stack, other)
			}
		}
	}
	slices.SortStableFunc(stack, func(a, b string) int {
		p, q := e.laneBox(a).Center(), e.laneBox(b).Center()
		if math.Abs(p.Y-q.Y) < math.Abs(p.X-q.X) {
			return cmp.Compare(p.X, q.X)
		}
		return cmp.Compare(p.Y, q.Y)
	})
	return stack
}

func (e *Editor) lengthenLanes(lane string, right float64) {
	if !e.isLane(lane) || e.laneBox(lane).Right() >= right-shapeGap+laneInset {
		return
	}
	for _, id := range e.Stack(lane) {
		if !e.headed[id] {
			e.Set(id, Fields{"width": round(max(e.elements[id].Width, right-e.elements[id].X))})
		}
	}
}

// AddLane draws a role's lane under the stack that another lane is in, moving what lies below out of the
// way. With no such lane it goes under everything.
func (e *Editor) AddLane(role *process.Node, beside string) string {
	box := scene.Box{X: 20, Width: laneWidth, Height: laneHeight}
	if stack := e.Stack(beside); stack != nil && e.isUpright(beside) {
		box = e.laneBox(stack[len(stack)-1])
		box.X = box.Right()
	} else if stack != nil {
		last := e.laneBox(stack[len(stack)-1])
		box.X, box.Y, box.Width = last.X, last.Bottom(), last.Width
		e.Move(e.below(last), 0, laneHeight)
	} else if all := e.Bounds(); len(e.order) > 0 {
		box.X, box.Y, box.Width = all.X-laneHeader, all.Bottom()+LaneGap+1, max(laneWidth, all.Width+laneHeader+shapeGap)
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

// below returns the elements that lie under a box, across its width.
func (e *Editor) below(box scene.Box) (ids []string) {
	for _, o := range e.where(func(o *scene.Element) bool {
		b := o.Bounds()
		return b.Y >= box.Bottom()-1 && b.X < box.Right() && box.X < b.Right()
	}) {
		ids = append(ids, o.ID)
	}
	return ids
}
