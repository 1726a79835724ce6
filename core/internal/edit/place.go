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
func (e *Editor) obstaclesIn(region scene.Box, within ...*scene.Element) (boxes []scene.Box) {
	for _, o := range e.where(func(o *scene.Element) bool {
		return len(o.Points) == 0 && !e.isLane(o.ID) && o.Bounds().Overlaps(region)
	}) {
		container := e.elements[o.ContainerID]
		surrounds := slices.ContainsFunc(within, func(inner *scene.Element) bool {
			return inner != nil && o.Area() > 2*inner.Area() && o.Bounds().Holds(inner.Center())
		})
		if !surrounds && (container == nil || container.Type == scene.Arrow || e.isLane(container.ID)) {
			boxes = append(boxes, o.Bounds())
		}
	}
	return boxes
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

// MoveToLane puts a shape in the nearest free place in a lane.
func (e *Editor) MoveToLane(id, lane string) {
	if shape := e.elements[id]; shape != nil && e.isLane(lane) {
		box := shape.Bounds()
		to := e.freePlace(box, shapeGap, lane, nil, shape)
		e.Move([]string{id}, to.X-box.X, to.Y-box.Y)
	}
}

// freePlace returns the top left of the free place nearest to a wanted box. A full lane is made longer.
func (e *Editor) freePlace(want scene.Box, gap float64, lane string, anchor, moving *scene.Element) scene.Point {
	room := want.Grown(searchFar / 2)
	if e.isLane(lane) {
		room = e.laneBox(lane).Grown(-laneInset)
		room.Width += searchFar
	}
	want.X, want.Y = max(room.X, min(want.X, room.Right()-want.Width)), max(room.Y, min(want.Y, room.Bottom()-want.Height))
	region := want.Grown(searchFar + shapeGap)
	var taken []scene.Box
	var ownArrows []string
	for _, box := range e.obstaclesIn(region, anchor) {
		if moving == nil || box != moving.Bounds() {
			taken = append(taken, box.Grown(gap-1))
		}
	}
	for _, arrow := range e.where(func(o *scene.Element) bool { return moving != nil && (o.StartID == moving.ID || o.EndID == moving.ID) }) {
		ownArrows = append(ownArrows, arrow.ID)
	}
	for _, segment := range e.segmentsIn(region, ownArrows...) {
		taken = append(taken, segment.Grown(min(gap, laneInset)))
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
	e.lengthenLanes(lane, best.Right()+shapeGap)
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
	moved := map[string]bool{}
	for _, id := range ids {
		moved[id] = true
	}
	for _, arrow := range e.where(func(o *scene.Element) bool { return o.Type == scene.Arrow }) {
		if start, end := e.ends(arrow); start != "" && end != "" {
			moved[arrow.ID] = moved[start] && moved[end]
		}
	}
	for _, o := range e.where(func(o *scene.Element) bool {
		return moved[o.ContainerID] || moved[o.ID] && e.elements[o.ContainerID] == nil
	}) {
		e.Set(o.ID, Fields{"x": round(o.X + dx), "y": round(o.Y + dy)})
	}
	e.rerouteAround(moved)
}
