package recognize

import (
	"cmp"
	"strings"

	"boardwise/core/internal/spatial"
	"boardwise/core/process"
	"boardwise/core/scene"
)

// figure is a shape, frame, image or loose text: anything that might be a node.
type figure struct {
	*scene.Element
	bounds scene.Box
	label  string // line breaks kept

	parent   *figure   // the smallest shape that holds it
	children []*figure // the shapes that it holds directly
	partOf   *figure   // the figure whose label, icon or background it is
	captions []*figure // a container's own loose texts

	extent    *scene.Box // round the group that it stands for, if any
	targets   []*figure  // what the arrows bound to it lead to
	bound     bool       // an arrow is bound to it
	captioned bool       // its label lies outside it
	sketched  bool       // it is drawn with lines
	inLegend  bool

	in, out     int        // arrows that join it to another figure
	labelsArrow *connector // the arrow whose label this loose text is
	kind        process.Kind
	area        scene.Box // a lane's whole extent, header included
}

func (f *figure) typed() bool       { return f.Data.NodeType != "" }
func (f *figure) isText() bool      { return f.Type == scene.Text }
func (f *figure) connected() bool   { return f.in+f.out > 0 }
func (f *figure) isContainer() bool { return len(f.children) > 0 || f.Type == scene.Frame }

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
	boundPairs map[[2]*figure]bool        // the two ends of each bound arrow, both ways round
	byID       map[string]*figure         // bound labels lead to their shapes
	boundLabel map[string]bool
	near       spatial.Index[*figure]
	typed      bool // some shape carries a nodeType
}

func newDrawing(elements []*scene.Element) *drawing {
	d := &drawing{elements: elements, byID: make(map[string]*figure, len(elements)), boundLabel: map[string]bool{},
		iconOf: map[*scene.Element]*figure{}, boundPairs: map[[2]*figure]bool{}}
	arrows := map[string]*connector{}
	for _, e := range elements {
		switch e.Type {
		case scene.Rectangle, scene.Diamond, scene.Ellipse, scene.Frame, scene.Image:
			d.addFigure(e)
		case scene.Line, "freedraw":
			if !d.addOutline(e) {
				d.strokes = append(d.strokes, e)
			}
		case scene.Arrow:
			if arrows[e.ID] == nil {
				arrows[e.ID] = newConnector(e)
				d.connectors = append(d.connectors, arrows[e.ID])
			}
		}
	}
	for _, e := range elements {
		if e.Type != scene.Text {
			continue
		}
		switch shape, arrow := d.byID[e.ContainerID], arrows[e.ContainerID]; {
		case e.ContainerID != "" && shape != nil:
			shape.label, d.boundLabel[e.ID] = cmp.Or(strings.TrimSpace(e.Text), shape.label), true
			d.byID[e.ID] = cmp.Or(d.byID[e.ID], shape)
		case e.ContainerID != "" && arrow != nil:
			arrow.label, d.boundLabel[e.ID] = collapse(e.Text), true
		case strings.TrimSpace(e.Text) != "":
			d.addFigure(e)
		}
	}
	d.noteBindings()
	return d
}

func (d *drawing) noteBindings() {
	for _, c := range d.connectors {
		from, to := d.byID[c.StartID], d.byID[c.EndID]
		if from != nil {
			from.bound, from.targets = true, append(from.targets, to)
		}
		if to != nil {
			to.bound = true
		}
		d.boundPairs[[2]*figure{from, to}], d.boundPairs[[2]*figure{to, from}] = true, true
	}
}

// addFigure passes over a repeated id: labels and arrows can only mean its first holder.
func (d *drawing) addFigure(e *scene.Element) {
	if d.byID[e.ID] != nil {
		return
	}
	f := &figure{Element: e, bounds: e.Bounds(), label: strings.TrimSpace(e.Text)}
	f.area = f.bounds
	d.figures, d.byID[e.ID] = append(d.figures, f), f
	d.near.Add(f.bounds, f)
	d.typed = d.typed || f.typed()
}

// nest finds the shape that holds each figure. A shape may stick out of its lane a little.
func (d *drawing) nest() {
	for _, f := range d.figures {
		center := f.bounds.Center()
		for _, outer := range d.near.Near(center, 0) {
			if outer.canHold(f) && outer.Gap(center) <= 0 && (f.parent == nil || outer.bounds.Area() < f.parent.bounds.Area()) {
				f.parent = outer
			}
		}
		if f.parent != nil && !f.isText() {
			f.parent.children = append(f.parent.children, f)
		}
	}
}

func (f *figure) canHold(inner *figure) bool {
	if f == inner || f.isText() {
		return false
	}
	if inner.isText() {
		return f.bounds.Area() > inner.bounds.Area()/2 && !f.highlights(inner)
	}
	mayBeLane := !f.typed() || f.Data.NodeType == scene.TypeRole
	return mayBeLane && f.bounds.Area() > 1.5*inner.bounds.Area()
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
