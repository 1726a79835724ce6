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
	bounds scene.Box
	label  string // line breaks kept

	parent   *figure   // the smallest shape that holds it
	children []*figure // the shapes that it holds directly
	partOf   *figure   // the figure whose label, icon or background it is
	captions []*figure // a container's own loose texts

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
	for f.partOf != nil {
		f = f.partOf
	}
	return f
}

type connector struct {
	*scene.Element
	path     []scene.Point
	label    string
	from, to *figure
}

// drawing is a scene part-way through recognition.
type drawing struct {
	elements   []*scene.Element
	figures    []*figure
	connectors []*connector
	byID       map[string]*figure // bound labels lead to their shapes
	boundLabel map[string]bool
	near       spatial.Index[*figure]
	typed      bool // some shape carries a nodeType
}

func newDrawing(elements []*scene.Element) *drawing {
	d := &drawing{elements: elements, byID: make(map[string]*figure, len(elements)), boundLabel: map[string]bool{}}
	arrows := map[string]*connector{}
	for _, e := range elements {
		switch e.Type {
		case scene.Rectangle, scene.Diamond, scene.Ellipse, scene.Frame, scene.Image:
			d.addFigure(e)
		case scene.Arrow:
			if arrows[e.ID] == nil {
				arrows[e.ID] = &connector{Element: e, path: e.Path()}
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
			shape.label, d.boundLabel[e.ID] = strings.TrimSpace(e.Text), true
			d.byID[e.ID] = cmp.Or(d.byID[e.ID], shape)
		case e.ContainerID != "" && arrow != nil:
			arrow.label, d.boundLabel[e.ID] = collapse(e.Text), true
		case strings.TrimSpace(e.Text) != "":
			d.addFigure(e)
		}
	}
	return d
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
		return f.bounds.Area() > inner.bounds.Area()/2
	}
	mayBeLane := !f.typed() || f.Data.NodeType == scene.TypeRole
	return mayBeLane && f.bounds.Area() > 1.5*inner.bounds.Area()
}

// placeLooseText makes the text lying on a shape its label.
func (d *drawing) placeLooseText() {
	for _, text := range d.figures {
		if text.isText() && !text.typed() && text.parent != nil && !strings.HasPrefix(text.label, scene.RulePrefix) {
			text.parent.captions = append(text.parent.captions, text)
		}
	}
	for _, shape := range d.figures {
		slices.SortStableFunc(shape.captions, readingOrder)
		if !shape.isContainer() && !shape.isLaneSized() {
			shape.absorbCaptions()
		}
	}
}

// isLaneSized tells an empty lane, whose texts are its own affair, from a step.
func (f *figure) isLaneSized() bool {
	return max(f.bounds.Width, f.bounds.Height) >= 600 && min(f.bounds.Width, f.bounds.Height) >= 120
}

func (f *figure) absorbCaptions() {
	var lines []string
	for _, text := range f.captions {
		text.partOf = f
		lines = append(lines, text.label)
	}
	f.label, f.captions = cmp.Or(f.label, strings.Join(lines, "\n")), nil
}

// readingOrder is by line, then from left to right.
func readingOrder(a, b *figure) int {
	const lineHeight = 10
	return cmp.Or(cmp.Compare(int(a.bounds.Y/lineHeight), int(b.bounds.Y/lineHeight)), cmp.Compare(a.bounds.X, b.bounds.X))
}

func collapse(text string) string { return strings.Join(strings.Fields(text), " ") }
