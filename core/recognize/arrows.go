package recognize

import (
	"math"
	"slices"

	"boardwise/core/scene"
)

const (
	touchReach = 20 // an unbound end this close to a shape is attached to it
	aimReach   = 70 // and so is one that points at an untyped shape from this far
	staleReach = 80 // a binding to a shape further off than this may be out of date
	hugReach   = 14 // a text this close under or over a shape belongs with it
)

// connector is an arrow, or a line that may serve as one.
type connector struct {
	*scene.Element
	path               []scene.Point
	label              string
	from, to           *figure
	startHead, endHead bool

	tailLost, headLost bool       // the end is bound to an element that is gone
	indirect           bool       // an end reaches its shape by way of something else
	spent              bool       // it is a piece of another connector
	lead               *connector // the piece that comes before it
}

func (d *drawing) addConnector(e *scene.Element) *connector {
	c := d.spareConnectors.next()
	c.Element, c.path, c.startHead, c.endHead = e, e.PathIn(d.sparePoints.take(len(e.Points))[:0]), e.StartHead, e.EndHead
	d.connectors = append(d.connectors, c)
	return c
}

func (c *connector) isLine() bool      { return c.Type == scene.Line }
func (c *connector) joins() bool       { return c.from != nil && c.to != nil }
func (c *connector) isReversed() bool  { return c.startHead && !c.endHead }
func (c *connector) tail() scene.Point { return tipOf(c.path, c.isReversed()).Point }
func (c *connector) head() scene.Point { return tipOf(c.path, !c.isReversed()).Point }

// isLoose reports whether an end is unbound where Excalidraw could bind it.
func (c *connector) isLoose() bool {
	return c.joins() && !c.isLine() && !c.indirect && (c.StartID == "" || c.EndID == "") && !c.from.sketched && !c.to.sketched
}

func (d *drawing) attachArrows() {
	for _, c := range d.connectors {
		start, end := d.boundEnds(c)
		d.attachEnds(c, start, end)
		c.tailLost, c.headLost = c.StartID != "" && start == nil, c.EndID != "" && end == nil
		if c.isReversed() {
			c.from, c.to, c.tailLost, c.headLost = c.to, c.from, c.headLost, c.tailLost
		}
	}
	d.followJunctions()
	for _, c := range d.connectors {
		if !c.isWire() && !c.spent {
			d.extendEnds(c)
		}
	}
	d.bridgeAnswers()
	d.settleConnectors()
	d.dropLeaders()
}

func (d *drawing) attachEnds(c *connector, from, to *figure) {
	if len(c.path) == 0 || c.isPlainlyBound(from, to) {
		c.from, c.to = from.whole(), to.whole()
		return
	}
	start, end := tipOf(c.path, false), tipOf(c.path, true)
	if c.isLine() && c.isWire() {
		c.from, c.to = d.terminal(start), d.terminal(end)
		return
	}
	c.from, c.to = d.attach(c.StartID, from, start), d.attach(c.EndID, to, end)
	if c.from == c.to && c.from != nil && (c.StartID != c.EndID || c.StartID == "" && len(c.path) == 2) {
		c.loosenSelfLoop()
	}
	c.from, c.to = d.behindCaption(c.from, c.to, start), d.behindCaption(c.to, c.from, end)
}

// isPlainlyBound reports whether an arrow is bound to two typed shapes, so that its path has nothing to add.
func (c *connector) isPlainlyBound(from, to *figure) bool {
	isPlain := func(f *figure) bool { return f != nil && f.typed() && !f.isHollow() }
	return !c.isLine() && c.StartID != "" && c.EndID != "" && from != to && isPlain(from) && isPlain(to)
}

// loosenSelfLoop frees the unbound end of a stub too short to leave the shape that it starts from.
func (c *connector) loosenSelfLoop() {
	switch {
	case c.EndID == "" && (c.StartID != "" || c.from.gap(c.path[0]) <= c.from.gap(c.path[len(c.path)-1])):
		c.to = nil
	case c.StartID == "":
		c.from = nil
	}
}

// extendEnds attaches the ends that stop short of the shape that they point at.
func (d *drawing) extendEnds(c *connector) {
	if len(c.path) < 2 {
		return
	}
	if c.from == nil && !c.tailLost {
		c.from = d.aimedAt(tipOf(c.path, c.isReversed()), c.to, true)
	}
	if c.to == nil && !c.headLost {
		c.to = d.aimedAt(tipOf(c.path, !c.isReversed()), c.from, true)
	}
}

// attach returns the figure at an arrow's end, or nil if the end dangles.
func (d *drawing) attach(boundID string, bound *figure, end tip) *figure {
	switch {
	case boundID == "":
		return d.touched(end)
	case bound == nil:
		return nil
	case bound.ID == boundID && bound.isHollow() && bound.Gap(end.Point) <= -touchReach:
		// Excalidraw binds an end that is let go anywhere inside a filled lane.
		if inner := d.touched(end); inner != nil || bound.typed() || bound.isBand() || bound.isLaneSized() || bound.Type == scene.Frame {
			return inner
		}
	case !bound.whole().typed() && bound.whole().gap(end.Point) > staleReach:
		if other := d.touched(end); other != nil && !other.isText() && !other.isHollow() {
			return other
		}
	}
	return bound.whole()
}

// isHollow reports whether only the figure's border stands for it, and not the space inside.
func (f *figure) isHollow() bool { return f.isContainer() || f.isLaneSized() }

// touched returns the figure nearest to an unbound end. Shapes come before loose text, which may
// be the arrow's own label, and both before the box that holds them.
func (d *drawing) touched(end tip) *figure {
	var best *figure
	bestScore := math.Inf(1)
	for _, f := range d.near.Near(end.Point, touchReach) {
		gap, handicap := max(f.gap(end.Point), 0), 0.0
		switch {
		case f.Data.NodeType == scene.TypeAnnotation, f.Data.NodeType == scene.TypeRole && f.isHollow():
			continue
		case f.isHollow():
			gap, handicap = math.Abs(f.gap(end.Point)), 2*touchReach
		case f.whole().isText():
			if f.liesBeside(end) {
				continue
			}
			handicap = touchReach
		}
		if gap <= touchReach && gap+handicap < bestScore {
			best, bestScore = f.whole(), gap+handicap
		}
	}
	if best != nil && best.isHollow() {
		// The end is only crossing a border on its way to a step.
		if inner := d.aimedAt(end, best, false); inner != nil && inner.parent == best && (best.isBand() || inner.bound) {
			return inner
		}
	}
	return best
}

// liesBeside reports whether a text runs along a stroke's last stretch instead of facing its end.
func (f *figure) liesBeside(end tip) bool {
	return end.leadOf(f.bounds.Center()) < 0 && f.gap(end.Point) > 0 && f.gap(end.ahead(touchReach)) > f.gap(end.Point)
}

// aimedAt returns the first untyped figure in a narrow cone ahead of an end.
func (d *drawing) aimedAt(end tip, not *figure, takesText bool) *figure {
	candidates := slices.DeleteFunc(d.near.Near(end.ahead(aimReach/2), aimReach), func(f *figure) bool {
		whole := f.whole()
		return whole == not || whole.typed() || whole.isText() && (!takesText || not == nil || answers.is(whole.label) || !whole.bound && !not.isText()) ||
			whole.isHollow() && (whole.gap(end.Point) < 0 || whole.isContainer())
	})
	for length := 5.0; length <= aimReach; length += 5 {
		for _, f := range candidates {
			if f.gap(end.ahead(length)) <= length/4 {
				return f.whole()
			}
		}
	}
	return nil
}

// behindCaption returns the shape that an end is meant for when a caption is in the way: the
// arrow's own label, or a remark that hugs the shape.
func (d *drawing) behindCaption(f, otherEnd *figure, end tip) *figure {
	if f == nil || !f.isText() || f.typed() || f.extent != nil {
		return f
	}
	if end.leadOf(f.bounds.Center()) < 0 || answers.is(f.label) && otherEnd != nil && otherEnd.Type != scene.Diamond {
		if shape := d.aimedAt(end, otherEnd, false); shape != nil {
			return shape
		}
	}
	for _, near := range d.near.Touching(f.bounds.Grown(hugReach)) {
		shape, center := near.whole(), f.bounds.Center()
		if !shape.isText() && !shape.isHollow() && shape != otherEnd && shape.bounds.X < center.X && center.X < shape.bounds.Right() {
			return shape
		}
	}
	return f
}
