package recognize

import (
	"slices"
	"strings"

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
	remark    bool // a broken line ties it to a step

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
