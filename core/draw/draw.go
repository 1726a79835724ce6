// Package draw turns processes into Excalidraw elements.
package draw

import (
	"bytes"
	"encoding/json"
	"strconv"
	"strings"
	"time"

	"boardwise/core/internal/excalifont"
	"boardwise/core/layout"
	"boardwise/core/process"
	"boardwise/core/scene"
)

// Options says where and when elements are drawn.
type Options struct {
	Origin   scene.Point // added to every position; zero on a new board
	IDPrefix string      // opens every id, to keep clear of those already on a board
	Now      time.Time
	Layout   Layout
	Source   string // the id of the import's record
}

// Layout names a way to arrange a process. The zero value is Flow.
type Layout string

// The layouts.
const (
	Flow Layout = "flow"
	Grid Layout = "grid"
)

// Result is a drawing.
type Result struct {
	Elements []json.RawMessage // in stacking order
	IDs      map[string]string // from a node's id to its element's; for a repeated document, the first
}

const (
	firstSeed  = 100001
	titleSize  = 28
	titleGap   = 16
	diagramGap = 100
)

// Elements lays the processes out and draws them. Several are stacked, each under its title.
// Node ids must be unique across the processes.
func Elements(processes []*process.Process, options Options) Result {
	c := newCanvas(options)
	arrange := layout.Flow
	if options.Layout == Grid {
		arrange = layout.Grid
	}
	for _, p := range processes {
		diagram := arrange(annotated(p), excalifont.Width)
		if len(processes) > 1 {
			c.title(p.Title, diagram.Bounds.X)
		}
		c.diagram(p, diagram)
		c.origin.Y += diagram.Bounds.Bottom() + diagramGap
	}
	return c.result()
}

func newCanvas(options Options) *canvas {
	return &canvas{options: options, origin: options.Origin, counts: map[string]int{}, ids: map[string]string{}}
}

func (c *canvas) result() Result {
	result := Result{Elements: make([]json.RawMessage, len(c.elements)), IDs: c.ids}
	var w encoder
	for i, e := range c.elements {
		result.Elements[i] = bytes.Clone(w.element(e))
	}
	return result
}

// canvas collects elements and numbers them.
type canvas struct {
	options  Options
	origin   scene.Point // of the diagram being drawn
	elements []*element
	counts   map[string]int
	ids      map[string]string
}

// nextID returns the next id of a family, such as "step-3", and that of its label, "step-text-3".
func (c *canvas) nextID(family string) (id, labelID string) {
	stem, number := c.options.IDPrefix+family, strconv.Itoa(c.counts[family])
	c.counts[family]++
	return stem + "-" + number, stem + "-text-" + number
}

func (c *canvas) add(id, kind string, box scene.Box) *element {
	box.X, box.Y = box.X+c.origin.X, box.Y+c.origin.Y
	e := &element{
		ID: id, Type: kind, Box: scene.Box{X: round(box.X), Y: round(box.Y), Width: round(box.Width), Height: round(box.Height)},
		StrokeColor: scene.StrokeInk, BackgroundColor: "transparent", StrokeWidth: 2, StrokeStyle: "solid", Opacity: 100,
		Seed: firstSeed + len(c.elements), Updated: max(c.options.Now.UnixMilli(), 1),
	}
	c.elements = append(c.elements, e)
	return e
}

func (c *canvas) title(title string, x float64) {
	title = strings.Join(strings.Fields(title), " ")
	if title == "" {
		return
	}
	box := scene.Box{X: x, Width: excalifont.Width(title, titleSize), Height: titleSize * layout.LineHeight}
	id, _ := c.nextID("title")
	c.text(id, layout.Text{Original: title, Wrapped: title, Size: titleSize, Box: box})
	c.origin.Y += box.Height + titleGap
}

func (c *canvas) diagram(p *process.Process, d layout.Diagram) {
	for _, lane := range d.Lanes {
		c.lane(lane, p)
	}
	shapes := make([]*element, len(d.Shapes))
	first := make(map[string]string, len(d.Shapes))
	for i, shape := range d.Shapes {
		shapes[i] = c.shape(shape)
		if id, repeated := first[shape.Node.ID]; repeated {
			shapes[i].CustomData.Boardwise.SameAs = id
		} else {
			first[shape.Node.ID] = shapes[i].ID
		}
	}
	for _, node := range p.Nodes {
		if id, drawn := first[node.ID]; drawn {
			c.ids[node.ID] = id
		}
	}
	for i, shape := range d.Shapes {
		shapes[i].CustomData.Boardwise.AttachedTo = c.ids[shape.About]
	}
	for _, arrow := range d.Arrows {
		c.arrow(arrow, shapes[arrow.From], shapes[arrow.To])
	}
}
