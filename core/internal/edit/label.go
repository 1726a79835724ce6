package edit

import (
	"cmp"
	"math"
	"strings"

	"boardwise/core/internal/excalifont"
	"boardwise/core/layout"
	"boardwise/core/scene"
)

const (
	labelSize       = 14
	textPadding     = 5
	arrowLabelWidth = 11 * labelSize
	noteWidth       = 200
)

func (e *Editor) labelOf(id string) *scene.Element {
	if found := e.where(func(o *scene.Element) bool { return o.Type == scene.Text && o.ContainerID == id }); id != "" && found != nil {
		return found[0]
	}
	return nil
}

// SetLabel rewords a text, or the label of a shape or an arrow. A shape grows to hold it.
func (e *Editor) SetLabel(id, text string) {
	element, label := e.elements[id], e.labelOf(id)
	switch {
	case element == nil:
		return
	case element.Type == scene.Frame:
		e.Set(id, Fields{"name": text})
		return
	case element.Type == scene.Text:
		wrapped := layout.Wrap(text, cmp.Or(element.FontSize, labelSize), max(element.Width, noteWidth), scene.Point{}, excalifont.Width)
		wrapped.Box.X, wrapped.Box.Y, wrapped.Box.Width = element.X, element.Y, math.Ceil(wrapped.Box.Width)+2
		e.setText(id, wrapped)
		return
	case label == nil && e.isLane(id) && e.Board.LabelElements[id] != nil:
		e.SetLabel(e.Board.LabelElements[id][0], text)
		return
	}
	for _, loose := range e.Board.LabelElements[id] {
		e.Remove(loose)
	}
	if text == "" {
		if label != nil {
			e.Remove(label.ID)
		}
		return
	}
	size := float64(labelSize)
	if label != nil {
		size = cmp.Or(label.FontSize, size)
	} else if from := e.labelOf(element.StartID); from != nil {
		size = cmp.Or(from.FontSize, size) // a branch is lettered like its decision
	}
	wrapped := e.fit(element, text, size)
	if label == nil {
		e.list(id, e.Add(e.pen.Label(wrapped, id)), scene.Text)
	} else {
		e.setText(label.ID, wrapped)
	}
}

// Rename is SetLabel that keeps a document's attributes.
func (e *Editor) Rename(id, name string) {
	if label := e.labelOf(id); label != nil && !strings.Contains(name, scene.AttributeDivider) {
		if _, attributes, has := strings.Cut(label.Text, scene.AttributeDivider); has {
			name += scene.AttributeDivider + attributes
		}
	}
	e.SetLabel(id, name)
}

// Reshape makes a shape another type, with its label and its arrows fitted to that.
func (e *Editor) Reshape(id, shape string) {
	if element := e.elements[id]; element == nil || element.Type == shape {
		return
	}
	e.Set(id, Fields{"type": shape, "roundness": nil})
	if label := e.labelOf(id); label != nil {
		e.SetLabel(id, label.Text)
	}
	e.rerouteAround(map[string]bool{id: true})
}

func (e *Editor) setText(id string, text layout.Text) {
	e.Set(id, Fields{
		"text": text.Wrapped, "originalText": text.Original,
		"x": round(text.Box.X), "y": round(text.Box.Y), "width": round(text.Box.Width), "height": round(text.Box.Height),
	})
}

// fit wraps and places a label as Excalidraw would in this container.
func (e *Editor) fit(container *scene.Element, text string, size float64) layout.Text {
	if container.Type == scene.Arrow {
		return arrowLabel(text, size, container.Path())
	}
	usable := cmp.Or(map[string]float64{scene.Ellipse: math.Sqrt2 / 2, scene.Diamond: 0.5}[container.Type], 1)
	wrapped := layout.Wrap(text, size, math.Round(container.Width*usable)-2*textPadding, container.Center(), excalifont.Width)
	if e.isLane(container.ID) {
		wrapped.Box.X, wrapped.Box.Y = container.X+textPadding, container.Y+textPadding
	} else if needed := math.Ceil((wrapped.Box.Height + 2*textPadding) / usable); needed > container.Height {
		e.Set(container.ID, Fields{"y": round(container.Center().Y - needed/2), "height": needed})
		e.rerouteAround(map[string]bool{container.ID: true})
	}
	return wrapped
}

// arrowLabel lies on the middle point or the middle segment, where Excalidraw puts it.
func arrowLabel(text string, size float64, path []scene.Point) layout.Text {
	var middle scene.Point
	if len(path) > 0 {
		a, b := path[(len(path)-1)/2], path[len(path)/2]
		middle = scene.Point{X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2}
	}
	return layout.Wrap(text, size, arrowLabelWidth, middle, excalifont.Width)
}

func round(value float64) float64 { return math.Round(value*1e4) / 1e4 }
