package edit

import (
	"cmp"
	"encoding/json"
	"slices"

	"boardwise/core/layout"
	"boardwise/core/process"
	"boardwise/core/recognize"
	"boardwise/core/scene"
)

// Connect draws an arrow the way that it is to point, and returns its id, or "" if an end is missing.
func (e *Editor) Connect(from, to string, kind process.LinkKind, label string) string {
	if e.elements[from] == nil || e.elements[to] == nil {
		return ""
	}
	id := e.Add(e.drawArrow(from, to, "", kind, label))
	e.list(from, id, scene.Arrow)
	e.list(to, id, scene.Arrow)
	return id
}

func (e *Editor) drawArrow(from, to, replaced string, kind process.LinkKind, label string) []json.RawMessage {
	start, end := e.elements[from], e.elements[to]
	points := e.route(start, end, replaced)
	return e.pen.Arrow(layout.Arrow{Link: &process.Link{Kind: kind}, Points: points, Label: arrowLabel(label, labelSize, points)}, start, end)
}

// Rewire gives an arrow these ends and a fresh square route. Its looks and its label stay.
func (e *Editor) Rewire(id, start, end string) {
	arrow := e.elements[id]
	if arrow == nil || e.elements[start] == nil || e.elements[end] == nil {
		return
	}
	var fresh Fields
	_ = json.Unmarshal(e.drawArrow(start, end, id, process.Flow, "")[0], &fresh)
	route := Fields{"fixedSegments": nil}
	for _, name := range []string{"x", "y", "width", "height", "angle", "points", "startBinding", "endBinding", "elbowed", "roundness"} {
		route[name] = fresh[name]
	}
	e.Set(id, route)
	for _, was := range []string{arrow.StartID, arrow.EndID} {
		if was != start && was != end {
			e.list(was, id, "")
		}
	}
	for _, now := range []string{start, end} {
		if now != arrow.StartID && now != arrow.EndID {
			e.list(now, id, scene.Arrow)
		}
	}
	if label := e.labelOf(id); label != nil {
		e.SetLabel(id, label.Text)
	}
}

// ends returns what an arrow starts and ends at, whether it is bound there or only touches.
func (e *Editor) ends(arrow *scene.Element) (start, end string) {
	if at := slices.IndexFunc(e.Board.Arrows, func(a recognize.Arrow) bool { return a.ID == arrow.ID }); at >= 0 && e.changed[arrow.ID] == nil {
		if start, end = e.Board.Arrows[at].From, e.Board.Arrows[at].To; arrow.StartHead && !arrow.EndHead {
			return end, start
		}
		return start, end
	}
	return arrow.StartID, arrow.EndID
}

// Bind binds an arrow's ends to what they touch, and leaves its course alone.
func (e *Editor) Bind(id string) {
	arrow := e.elements[id]
	if arrow == nil || len(arrow.Points) == 0 {
		return
	}
	start, end := e.ends(arrow)
	path := arrow.Path()
	bind := func(field, bound, touched string, tip scene.Point) {
		if shape := e.elements[touched]; bound == "" && shape != nil {
			fixed := []float64{round((tip.X - shape.X) / max(shape.Width, 1)), round((tip.Y - shape.Y) / max(shape.Height, 1))}
			e.Set(id, Fields{field: Fields{"elementId": touched, "focus": 0, "gap": round(max(1, shape.Gap(tip))), "fixedPoint": fixed}})
			e.list(touched, id, scene.Arrow)
		}
	}
	bind("startBinding", arrow.StartID, start, path[0])
	bind("endBinding", arrow.EndID, end, path[len(path)-1])
}

// Redirect moves the end of an arrow that is at one element, or that dangles if from is "", to another.
func (e *Editor) Redirect(id, from, to string) {
	if arrow := e.elements[id]; arrow != nil {
		if start, end := e.ends(arrow); end == from {
			e.Rewire(id, start, to)
		} else {
			e.Rewire(id, to, end)
		}
	}
}

// rerouteAround gives new routes to the arrows at elements that have moved or grown, unless they moved too.
func (e *Editor) rerouteAround(moved map[string]bool) {
	for _, arrow := range e.where(func(o *scene.Element) bool { return o.Type == scene.Arrow && !moved[o.ID] }) {
		if start, end := e.ends(arrow); moved[start] || moved[end] {
			e.Rewire(arrow.ID, start, end)
		}
	}
}

// farDocument is the distance past which a document is drawn again rather than reached by an arrow.
const farDocument = 320

// LinkDocument joins a step to the nearest drawing of a document, or to a repeat of it if all are far.
func (e *Editor) LinkDocument(step string, document *process.Node, kind process.LinkKind) string {
	drawings := e.where(func(o *scene.Element) bool {
		return o.ID == document.ID || o.Data.Boardwise != nil && o.Data.Boardwise.SameAs == document.ID
	})
	if e.elements[step] == nil || drawings == nil {
		return ""
	}
	gap := func(o *scene.Element) float64 { return o.Distance(e.elements[step].Box) }
	nearest := slices.MinFunc(drawings, func(a, b *scene.Element) int { return cmp.Compare(gap(a), gap(b)) })
	drawing := nearest.ID
	inUse := e.where(func(o *scene.Element) bool { return o.StartID == drawing || o.EndID == drawing }) != nil
	if gap(nearest) > farDocument && inUse {
		drawing = e.AddNode(document, step, e.LaneOf(step))
		e.SetData(drawing, nil, Fields{"sameAs": document.ID})
	}
	if kind == process.Reads {
		return e.Connect(drawing, step, kind, "")
	}
	return e.Connect(step, drawing, kind, "")
}

// Disconnect removes an arrow, and with it a repeat of a document that it alone served.
func (e *Editor) Disconnect(id string) {
	arrow := e.elements[id]
	if arrow == nil {
		return
	}
	e.Remove(id)
	for _, end := range []*scene.Element{e.elements[arrow.StartID], e.elements[arrow.EndID]} {
		isRepeat := end != nil && end.Data.Boardwise != nil && e.elements[end.Data.Boardwise.SameAs] != nil
		if isRepeat && e.where(func(o *scene.Element) bool { return o.StartID == end.ID || o.EndID == end.ID }) == nil {
			e.Remove(end.ID)
		}
	}
}
