package recognize

import (
	"math"
	"slices"

	"boardwise/core/internal/spatial"
	"boardwise/core/scene"
)

const headSize = 30 // the most that a head drawn by hand measures

// addOutline takes a closed line for the shape that it draws, and reports whether it was one.
func (d *drawing) addOutline(line *scene.Element) bool {
	path, box := line.Path(), line.Bounds()
	if len(path) < 4 || distance(path[0], path[len(path)-1]) > 8 || min(box.Width, box.Height) <= headSize {
		return false
	}
	center, shape := box.Center(), scene.Diamond
	if len(path) != 5 || slices.ContainsFunc(path, func(p scene.Point) bool {
		return math.Abs(p.X-center.X) > box.Width/10 && math.Abs(p.Y-center.Y) > box.Height/10
	}) {
		shape = scene.Rectangle
	}
	d.addSketch(line, shape, box)
	return true
}

// addSketch adds a figure that stands for something drawn with strokes.
func (d *drawing) addSketch(stroke *scene.Element, shape string, box scene.Box) *figure {
	key := stroke.Keys().ID
	d.addFigure(&scene.Element{ID: stroke.ID, Type: shape, Box: box, Fill: stroke.Fill, Dashed: stroke.Dashed, GroupIDs: stroke.GroupIDs}, key)
	f := d.byKey[key]
	f.sketched = true
	return f
}

// readLines makes connectors of plain lines. One with a head drawn at an end is as good as an arrow.
func (d *drawing) readLines() {
	var heads spatial.Index[*scene.Element]
	var lines []*scene.Element
	for _, e := range d.strokes {
		box := e.Bounds()
		switch {
		case d.iconOf[e] != nil:
		case longSide(box) <= headSize && min(box.Width, box.Height) > 3:
			heads.Add(box, e)
		case e.Type == scene.Line && len(e.Points) > 1:
			lines = append(lines, e)
		}
	}
	for _, e := range lines {
		c := d.addConnector(e)
		c.startHead = c.startHead || len(heads.Near(c.path[0], 6)) > 0
		c.endHead = c.endHead || len(heads.Near(c.path[len(c.path)-1], 6)) > 0
	}
}

// terminal returns the shape that a plain line runs into. A line along a shape's edge, such as a
// divider, or inside it, joins nothing.
func (d *drawing) terminal(end tip) *figure {
	for _, f := range d.near.Near(end.Point, touchReach) {
		whole := f.whole()
		if whole.isHollow() || f.gap(end.Point) > touchReach*0.75 {
			continue
		}
		leaves := f.gap(end.ahead(-longSide(f.bounds))) > 0 && f.gap(end.ahead(-touchReach)) > f.gap(end.Point)+5
		if leaves && min(f.gap(end.ahead(6)), f.gap(end.ahead(touchReach))) < -2 {
			return whole
		}
	}
	return nil
}
