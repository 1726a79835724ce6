package draw

import (
	"encoding/json"

	"boardwise/core/internal/excalifont"
	"boardwise/core/layout"
	"boardwise/core/process"
	"boardwise/core/scene"
)

// Pen draws single elements onto a board that is already there. Each method returns the element
// first and then its label, under ids that this pen has not given before.
type Pen struct{ c *canvas }

// NewPen returns a pen. Its Origin and Layout are not used.
func NewPen(options Options) *Pen { return &Pen{newCanvas(options)} }

func (p *Pen) stroke(origin scene.Point, draw func()) []json.RawMessage {
	p.c.origin, p.c.elements = origin, nil
	draw()
	return p.c.result().Elements
}

// Node draws any node but a role, with its top left corner at a point.
func (p *Pen) Node(node *process.Node, at scene.Point) []json.RawMessage {
	return p.stroke(at, func() { p.c.shape(layout.Fit(node, excalifont.Width)) })
}

// Lane draws a role's lane.
func (p *Pen) Lane(role *process.Node, box scene.Box) []json.RawMessage {
	const size, width, padding = 16, 190, 5
	label := layout.Wrap(role.Label, size, width, scene.Point{}, excalifont.Width)
	label.Box.X, label.Box.Y = box.X+padding, box.Y+padding
	return p.stroke(scene.Point{}, func() { p.c.lane(layout.Lane{Role: role, Box: box, Label: label}, nil) })
}

// Arrow draws a link between two elements. The caller lists it in their boundElements.
func (p *Pen) Arrow(arrow layout.Arrow, from, to *scene.Element) []json.RawMessage {
	return p.stroke(scene.Point{}, func() { p.c.arrow(arrow, &element{ID: from.ID, Box: from.Box}, &element{ID: to.ID, Box: to.Box}) })
}

// Label binds a text to an element. The caller lists it in the element's boundElements.
func (p *Pen) Label(text layout.Text, containerID string) []json.RawMessage {
	id, _ := p.c.nextID("label")
	return p.stroke(scene.Point{}, func() { p.c.label(id, text, &element{ID: containerID}) })
}
