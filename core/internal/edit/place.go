package edit

import (
	"math"
	"slices"

	"boardwise/core/internal/excalifont"
	"boardwise/core/layout"
	"boardwise/core/process"
	"boardwise/core/scene"
)

const (
	shapeGap  = 2*stub + 4 // leaves room for an arrow to turn between two shapes
	noteGap   = 8
	laneInset = 10
	searchFar = 800
	gridStep  = 10
)

// obstaclesIn returns the shapes and texts in a region, but not what only surrounds the given elements.
func (e *Editor) obstaclesIn(region scene.Box, within ...*scene.Element) (found []*scene.Element) {
	for _, o := range e.where(func(o *scene.Element) bool {
		return len(o.Points) == 0 && !e.isLane(o.ID) && o.Bounds().Overlaps(region)
	}) {
		container := e.elements[o.ContainerID]
		surrounds := slices.ContainsFunc(within, func(inner *scene.Element) bool {
			return inner != nil && o.Area() > 2*inner.Area() && o.Bounds().Holds(inner.Center())
		})
		if !surrounds && (container == nil || container.Type == scene.Arrow || e.isLane(container.ID)) {
			found = append(found, o)
		}
	}
	return found
}

func (e *Editor) segmentsIn(region scene.Box, except ...string) (segments []scene.Box) {
	for _, arrow := range e.where(func(o *scene.Element) bool { return o.Type == scene.Arrow && !slices.Contains(except, o.ID) }) {
		path := arrow.Path()
		for i := 1; i < len(path); i++ {
			if segment := span(path[i-1], path[i]); segment.Grown(1).Overlaps(region) {
				segments = append(segments, segment)
			}
		}
	}
	return segments
}

// AddNode draws a node beside an element, in a lane unless that is "", and returns its id.
// A step goes to the right of the element; a document or a note, under it.
func (e *Editor) AddNode(node *process.Node, beside, lane string) string {
	size := layout.Fit(node, excalifont.Width).Box
	var want scene.Point
	gap := float64(shapeGap)
	switch anchor := e.elements[beside]; {
	case anchor == nil && e.isLane(lane):
		want = scene.Point{X: e.laneBox(lane).X + laneHeader, Y: e.laneBox(lane).Center().Y - size.Height/2}
	case anchor == nil:
		want = scene.Point{X: e.Bounds().X, Y: e.Bounds().Bottom() + shapeGap}
	case node.Kind.InFlow():
		want = scene.Point{X: anchor.Right() + shapeGap, Y: anchor.Center().Y - size.Height/2}
	case node.Kind == process.Document:
		want = scene.Point{X: anchor.Center().X - size.Width/2, Y: anchor.Bottom() + shapeGap}
	default:
		want, gap = scene.Point{X: anchor.X, Y: anchor.Bottom() + noteGap}, noteGap
	}
	size.X, size.Y = want.X, want.Y
	id := e.Add(e.pen.Node(node, e.freePlace(size, gap, lane, e.elements[beside], nil)))
	if !node.Kind.InFlow() && node.Kind != process.Document && e.elements[beside] != nil {
		e.SetData(id, nil, Fields{"attachedTo": beside})
	}
	return id
}

// AddNodeAt draws a node in the free place nearest to a point, and returns its id.
func (e *Editor) AddNodeAt(node *process.Node, center scene.Point, lane string) string {
	box := layout.Fit(node, excalifont.Width).Box
	box.X, box.Y = center.X-box.Width/2, center.Y-box.Height/2
	return e.Add(e.pen.Node(node, e.freePlace(box, shapeGap, lane, nil, nil)))
}

// MoveToLane puts a shape in the nearest free place in a lane or, if that is "", anywhere.
func (e *Editor) MoveToLane(id, lane string) {
	if shape := e.elements[id]; shape != nil {
		e.moveNear(shape, shape.Bounds(), shapeGap, lane)
	}
}

// Attach puts a rule or a note under the element that it is about.
func (e *Editor) Attach(id, subject string) {
	if note, about := e.elements[id], e.elements[subject]; note != nil && about != nil {
		e.moveNear(note, scene.Box{X: about.X, Y: about.Bottom() + noteGap, Width: note.Width, Height: note.Height}, noteGap, e.LaneOf(subject))
		e.SetData(id, nil, Fields{"attachedTo": subject})
	}
}

func (e *Editor) moveNear(shape *scene.Element, want scene.Box, gap float64, lane string) {
	from, to := shape.Bounds(), e.freePlace(want, gap, lane, nil, shape)
	e.Move([]string{shape.ID}, to.X-from.X, to.Y-from.Y)
}

// freePlace returns the top left of the free place nearest to a wanted box. A full lane is made longer.
func (e *Editor) freePlace(want scene.Box, gap float64, lane string, anchor, moving *scene.Element) scene.Point {
	room := want.Grown(searchFar / 2)
	if e.isLane(lane) {
		room = e.laneBox(lane).Grown(-laneInset)
		if e.canLengthen(lane) {
			room.Width += searchFar
		}
	}
	if want.Y < room.Y || want.Bottom() > room.Bottom() {
		want.Y = room.Center().Y - want.Height/2
	}
	want.X = max(room.X, min(want.X, room.Right()-want.Width))
	region := want.Grown(searchFar + shapeGap)
	var taken []scene.Box
	var ownArrows []string
	for _, o := range e.obstaclesIn(region, anchor) {
		if moving == nil || o != moving && !slices.Contains(e.Board.Parts[moving.ID], o.ID) {
			taken = append(taken, o.Bounds().Grown(gap-1))
		}
	}
	for _, arrow := range e.where(func(o *scene.Element) bool { return moving != nil && (o.StartID == moving.ID || o.EndID == moving.ID) }) {
		ownArrows = append(ownArrows, arrow.ID)
	}
	for _, segment := range e.segmentsIn(region, ownArrows...) {
		if gap >= noteGap {
			taken = append(taken, segment.Grown(min(gap, laneInset)))
		}
	}

	best, least := want, math.Inf(1)
	best.X = e.Bounds().Right() + shapeGap
	for dy := -float64(searchFar); dy <= searchFar; dy += gridStep {
		for dx := -float64(searchFar); dx <= searchFar; dx += gridStep {
			box := scene.Box{X: want.X + dx, Y: want.Y + dy, Width: want.Width, Height: want.Height}
			cost := math.Abs(dx) + math.Abs(dy) + max(0, -dx)/2 // the flow reads to the right
			fits := dy == 0 || box.Y >= room.Y && box.Bottom() <= room.Bottom()
			if cost < least && fits && box.X >= room.X && box.Right() <= room.Right() && !slices.ContainsFunc(taken, box.Overlaps) {
				best, least = box, cost
			}
		}
	}
	switch {
	case !e.isLane(lane) || e.canLengthen(lane):
		e.lengthenLanes(lane, best.Right()+shapeGap)
	case math.IsInf(least, 1) && gap > 1: // a full lane that cannot grow: stand closer to the others
		return e.freePlace(want, gap/4, lane, anchor, moving)
	}
	return scene.Point{X: math.Round(best.X), Y: math.Round(best.Y)}
}

// Bounds is the box round all that is drawn.
func (e *Editor) Bounds() (all scene.Box) {
	for i, id := range e.order {
		if box := e.elements[id].Bounds(); i == 0 {
			all = box
		} else {
			all = all.Union(box)
		}
	}
	return all
}

// Move shifts elements with their labels and the arrows between them. Their other arrows find new routes.
func (e *Editor) Move(ids []string, dx, dy float64) {
	e.moveGroups([][]string{ids}, []scene.Point{{X: dx, Y: dy}})
}

func (e *Editor) moveGroups(groups [][]string, shifts []scene.Point) {
	shiftOf, moved := map[string]scene.Point{}, map[string]bool{}
	for i, group := range groups {
		for _, id := range group {
			for _, part := range append([]string{id}, e.Board.Parts[id]...) {
				shiftOf[part], moved[part] = shifts[i], true
			}
		}
	}
	for _, arrow := range e.where(func(o *scene.Element) bool { return o.Type == scene.Arrow }) {
		if start, end := e.ends(arrow); start != "" && end != "" {
			shiftOf[arrow.ID], moved[arrow.ID] = shiftOf[start], moved[start] && shiftOf[start] == shiftOf[end]
		}
	}
	for _, id := range e.order {
		o, owner := e.elements[id], id
		if e.elements[o.ContainerID] != nil {
			owner = o.ContainerID
		}
		if shift := shiftOf[owner]; moved[owner] {
			e.Set(o.ID, Fields{"x": round(o.X + shift.X), "y": round(o.Y + shift.Y)})
		}
	}
	e.rerouteAround(moved)
}
