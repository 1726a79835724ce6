package recognize

import (
	"cmp"
	"slices"
	"strings"

	"boardwise/core/internal/spatial"
	"boardwise/core/process"
	"boardwise/core/scene"
)

// figure is a shape, frame, image or loose text: anything that might be a node.
type figure struct {
	*scene.Element
	key    scene.Key
	bounds scene.Box
	label  string // line breaks kept

	parent   *figure   // the smallest shape that holds it
	children []*figure // the shapes that it holds directly
	partOf   *figure   // the figure whose label, icon or background it is
	captions []*figure // a container's own loose texts

	withBands, withFlow memo

	extent    *scene.Box // round the group that it stands for, if any
	targets   []*figure  // what the arrows bound to an untyped figure lead to
	bound     bool       // an arrow is bound to it
	captioned bool       // its label lies outside it
	sketched  bool       // it is drawn with lines
	inLegend  bool

	in, out     int        // arrows that join it to another figure
	labelsArrow *connector // the arrow whose label this loose text is
	kind        process.Kind
	area        scene.Box // a lane's whole extent, header included

	name   string  // the label on one line
	node   *figure // the first drawing of the node that it stands for, if any
	place  int     // among the nodes of the board
	placed bool    // an arrow gives its role or subject
}

// memo keeps an answer that takes a look at all of a container's content.
type memo struct{ known, yes bool }

func (m *memo) of(ask func() bool) bool {
	if !m.known {
		*m = memo{true, ask()}
	}
	return m.yes
}

func (f *figure) typed() bool       { return f.Data.NodeType != "" }
func (f *figure) isText() bool      { return f.Type == scene.Text }
func (f *figure) connected() bool   { return f.in+f.out > 0 }
func (f *figure) isContainer() bool { return len(f.children) > 0 || f.Type == scene.Frame }

// isBoundTo reports whether a bound arrow joins two untyped figures, either way round.
func (f *figure) isBoundTo(other *figure) bool {
	return f.bound && other.bound && (slices.Contains(f.targets, other) || slices.Contains(other.targets, f))
}

// whole is the figure that this one is a part of, or itself.
func (f *figure) whole() *figure {
	for f != nil && f.partOf != nil {
		f = f.partOf
	}
	return f
}

// outline is the box round the figure and all that is grouped with it.
func (f *figure) outline() scene.Box {
	if f.extent != nil {
		return *f.extent
	}
	return f.bounds
}

// gap is how far a point lies outside the figure and all that is grouped with it.
func (f *figure) gap(p scene.Point) float64 {
	if f.extent != nil {
		return (&scene.Element{Box: *f.extent}).Gap(p)
	}
	return f.Gap(p)
}

// drawing is a scene part-way through recognition.
type drawing struct {
	elements   []*scene.Element
	figures    []*figure
	connectors []*connector
	implied    []*connector               // flows that several strokes draw together
	strokes    []*scene.Element           // open lines and freehand
	iconOf     map[*scene.Element]*figure // the picture that a stroke is part of
	rules      []scene.Box                // lines that join nothing
	byKey      []*figure                  // bound labels lead to their shapes
	boundLabel []bool                     // by key
	near       spatial.Index[*figure]
	typed      bool     // some shape carries a nodeType
	spare      []figure // allocated together
}

func newDrawing(s *scene.Scene) *drawing {
	d := &drawing{elements: s.Elements(), iconOf: map[*scene.Element]*figure{},
		byKey: make([]*figure, s.KeyCount()), boundLabel: make([]bool, s.KeyCount())}
	arrowCount, figureCount := 0, 0
	for _, e := range d.elements {
		if e.Type == scene.Arrow {
			arrowCount++
		} else if e.ContainerID == "" {
			figureCount++
		}
	}
	d.figures, d.connectors = make([]*figure, 0, figureCount), make([]*connector, 0, arrowCount)
	d.near.Grow(figureCount)

	arrows, arrowByKey := make([]connector, 0, arrowCount), make([]*connector, s.KeyCount())
	for _, e := range d.elements {
		switch key := e.Keys().ID; e.Type {
		case scene.Rectangle, scene.Diamond, scene.Ellipse, scene.Frame, scene.Image:
			d.addFigure(e, key)
		case scene.Line, "freedraw":
			if !d.addOutline(e) {
				d.strokes = append(d.strokes, e)
			}
		case scene.Arrow:
			if arrowByKey[key] == nil {
				arrows = append(arrows, connectorOf(e))
				arrowByKey[key] = &arrows[len(arrows)-1]
				d.connectors = append(d.connectors, arrowByKey[key])
			}
		}
	}
	d.addTexts(arrowByKey)
	d.noteBindings()
	return d
}

func (d *drawing) addTexts(arrowByKey []*connector) {
	for _, e := range d.elements {
		if e.Type != scene.Text {
			continue
		}
		key, container := e.Keys().ID, e.Keys().Container
		switch shape, arrow := d.byKey[container], arrowByKey[container]; {
		case e.ContainerID != "" && shape != nil:
			shape.label, d.boundLabel[key] = cmp.Or(strings.TrimSpace(e.Text), shape.label), true
			d.byKey[key] = cmp.Or(d.byKey[key], shape)
		case e.ContainerID != "" && arrow != nil:
			arrow.label, d.boundLabel[key] = collapse(e.Text), true
		case strings.TrimSpace(e.Text) != "":
			d.addFigure(e, key)
		}
	}
}

// boundEnds returns the figures that a connector's start and end are bound to.
func (d *drawing) boundEnds(c *connector) (start, end *figure) {
	return d.byKey[c.Keys().Start], d.byKey[c.Keys().End]
}

func (d *drawing) noteBindings() {
	for _, c := range d.connectors {
		from, to := d.boundEnds(c)
		if from != nil {
			if from.bound = true; !from.typed() {
				from.targets = append(from.targets, to)
			}
		}
		if to != nil {
			to.bound = true
		}
	}
}

// addFigure passes over a repeated id: labels and arrows can only mean its first holder.
func (d *drawing) addFigure(e *scene.Element, key scene.Key) {
	if d.byKey[key] != nil {
		return
	}
	if len(d.spare) == 0 {
		d.spare = make([]figure, 64)
	}
	f := &d.spare[0]
	f.Element, f.key, f.bounds, f.label = e, key, e.Bounds(), strings.TrimSpace(e.Text)
	f.area = f.bounds
	d.spare, d.figures, d.byKey[key] = d.spare[1:], append(d.figures, f), f
	d.near.Add(f.bounds, f)
	d.typed = d.typed || f.typed()
}

// nest finds the shape that holds each figure. A shape may stick out of its lane a little.
func (d *drawing) nest() {
	var boxes spatial.Index[*figure] // on a typed board, just the lanes
	for _, f := range d.figures {
		if f.mayHoldShapes() {
			boxes.Add(f.bounds, f)
		}
	}
	var outers []*figure
	for _, f := range d.figures {
		center, holders := f.bounds.Center(), &boxes
		if f.isText() {
			holders = &d.near
		}
		outers = holders.AppendTouching(outers[:0], boxAt(center))
		for _, outer := range outers {
			if outer.canHold(f) && (f.parent == nil || outer.bounds.Area() < f.parent.bounds.Area()) && outer.Gap(center) <= 0 {
				f.parent = outer
			}
		}
		if f.parent != nil && !f.isText() {
			f.parent.children = append(f.parent.children, f)
		}
	}
}

func (f *figure) mayHoldShapes() bool {
	return !f.isText() && (!f.typed() || f.Data.NodeType == scene.TypeRole)
}

func (f *figure) canHold(inner *figure) bool {
	if f == inner || f.isText() {
		return false
	}
	if inner.isText() {
		return f.bounds.Area() > inner.bounds.Area()/2 && !f.highlights(inner)
	}
	return f.mayHoldShapes() && f.bounds.Area() > 1.5*inner.bounds.Area()
}

// highlights reports whether the figure is drawn round some lines of a long text.
func (f *figure) highlights(text *figure) bool {
	return text.isText() && strings.Count(text.label, "\n") >= bodyLines && text.bounds.Height > 1.4*f.bounds.Height &&
		sharedArea(f.bounds, text.bounds) > 0.6*f.bounds.Area()
}

// isLaneSized tells an empty lane, whose texts are its own affair, from a step.
func (f *figure) isLaneSized() bool {
	return !f.isText() && longSide(f.bounds) >= 600 && min(f.bounds.Width, f.bounds.Height) >= 120
}
