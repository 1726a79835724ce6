package recognize

import (
	"cmp"
	"strings"

	"boardwise/core/internal/spatial"
	"boardwise/core/scene"
)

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
	typed      bool // some shape carries a nodeType

	spareFigures    batch[figure]
	spareConnectors batch[connector]
	sparePoints     batch[scene.Point]
}

// batch hands out values that were allocated together.
type batch[T any] []T

func (b *batch[T]) next() *T { return &b.take(1)[0] }

func (b *batch[T]) take(n int) []T {
	if len(*b) < n {
		*b = make([]T, max(n, 128))
	}
	values := (*b)[:n:n]
	*b = (*b)[n:]
	return values
}

func newDrawing(s *scene.Scene) *drawing {
	d := &drawing{elements: s.Elements(), iconOf: map[*scene.Element]*figure{},
		byKey: make([]*figure, s.KeyCount()), boundLabel: make([]bool, s.KeyCount())}
	d.figures, d.connectors = make([]*figure, 0, len(d.elements)/3), make([]*connector, 0, len(d.elements)/2)
	d.near.Grow(cap(d.figures))
	texts, arrowByKey := make([]*scene.Element, 0, len(d.elements)/2), make([]*connector, s.KeyCount())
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
				arrowByKey[key] = d.addConnector(e)
			}
		case scene.Text:
			texts = append(texts, e)
		}
	}
	d.addTexts(texts, arrowByKey)
	d.noteBindings()
	return d
}

func (d *drawing) addTexts(texts []*scene.Element, arrowByKey []*connector) {
	for _, e := range texts {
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
	f := d.spareFigures.next()
	f.Element, f.key, f.bounds, f.label = e, key, e.Bounds(), strings.TrimSpace(e.Text)
	f.area = f.bounds
	d.figures, d.byKey[key] = append(d.figures, f), f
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
