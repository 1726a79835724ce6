package draw

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"
	"strings"

	"boardwise/core/internal/excalifont"
	"boardwise/core/layout"
	"boardwise/core/process"
	"boardwise/core/scene"
)

// Entities draws documents with their attributes as a grid.
func Entities(nodes []process.Node, options Options) Result {
	c := newCanvas(options)
	c.diagram(&process.Process{Nodes: nodes}, layout.Entities(nodes, excalifont.Width))
	return c.result()
}

// AddAttributes returns the elements that change when lines are added to the label of a document, which
// is a bound text. The shape grows downwards; if that would cover something, what lies below moves down.
func AddAttributes(elements []*scene.Element, shape, label *scene.Element, attributes []string) []json.RawMessage {
	const defaultSize = 14
	separator := scene.AttributeDivider
	if strings.Contains(label.Text, separator) {
		separator = "\n"
	}
	text := strings.TrimRight(label.Text, "\n") + separator + strings.Join(attributes, "\n")
	// Excalidraw lets a label fill only this part of a shape's width and height.
	usable := cmp.Or(map[string]float64{scene.Ellipse: math.Sqrt2 / 2, scene.Diamond: 0.5}[shape.Type], 1)
	inside := scene.Box{Width: shape.Width * usable, Height: shape.Height * usable}
	fitted := layout.Entity(text, inside, cmp.Or(label.FontSize, defaultSize), excalifont.Width)
	grown, words := shape.Box, fitted.Label.Box
	grown.Height = max(shape.Height, round(fitted.Box.Height/usable))
	changed := []json.RawMessage{
		shape.With(map[string]any{"height": grown.Height}),
		label.With(map[string]any{
			"text": fitted.Label.Wrapped, "originalText": text, "width": round(words.Width), "height": round(words.Height),
			"x": round(grown.Center().X - words.Width/2), "y": round(grown.Center().Y - words.Height/2),
		}),
	}
	if growth := grown.Height - shape.Height; growth > 0 && isHemmedIn(elements, shape, growth) {
		changed = append(changed, makeRoom(elements, shape, growth)...)
	}
	return changed
}

func isHemmedIn(elements []*scene.Element, shape *scene.Element, growth float64) bool {
	const margin = 10
	taken := scene.Box{X: shape.X, Y: shape.Bottom(), Width: shape.Width, Height: growth + margin}
	return slices.ContainsFunc(elements, func(e *scene.Element) bool {
		box := e.Bounds()
		hasRoom := surrounds(e, shape) && box.Bottom() >= taken.Bottom()
		return e != shape && e.ContainerID != shape.ID && !hasRoom && box.Grown(1).Overlaps(taken)
	})
}

func surrounds(e, shape *scene.Element) bool {
	return len(e.Points) == 0 && e.Bounds().Holds(shape.Center()) && e.Bounds().Bottom() >= shape.Bottom()
}

// makeRoom opens a gap across the board under a shape. Lanes and arrows that cross the gap are stretched.
func makeRoom(elements []*scene.Element, shape *scene.Element, growth float64) []json.RawMessage {
	cut := shape.Bottom() - 1
	byID := make(map[string]*scene.Element, len(elements))
	for _, e := range elements {
		byID[e.ID] = e
	}
	drop := func(y float64) float64 {
		if y >= cut {
			return growth
		}
		return 0
	}
	// An arrow's end goes with the shape that it is bound to.
	endDrop := func(id string, y float64) float64 {
		if bound := byID[id]; bound != nil && bound != shape {
			y = bound.Y
		}
		return drop(y)
	}
	var changed []json.RawMessage
	for _, e := range elements {
		top := e.Y
		if container := byID[e.ContainerID]; container != nil && len(container.Points) == 0 {
			top = container.Y
		}
		switch {
		case e == shape || e.ContainerID == shape.ID:
		case len(e.Points) > 1 && e.Angle == 0 && (e.Type == scene.Arrow || e.Type == scene.Line):
			if fields := stretched(e, drop, endDrop); fields != nil {
				changed = append(changed, e.With(fields))
			}
		case top >= cut:
			changed = append(changed, e.With(map[string]any{"y": round(e.Y + growth)}))
		case surrounds(e, shape) && (e.Type == scene.Rectangle || e.Type == scene.Frame):
			changed = append(changed, e.With(map[string]any{"height": round(e.Height + growth)}))
		}
	}
	return changed
}

// stretched returns a line's new geometry, or nil if none of its points moves.
func stretched(e *scene.Element, drop func(y float64) float64, endDrop func(id string, y float64) float64) map[string]any {
	path := e.Path()
	start, end := path[0], path[len(path)-1]
	points, moved := make([][2]float64, len(path)), false
	startDrop := endDrop(e.StartID, start.Y)
	var extent scene.Box
	for i, p := range path {
		shift := drop(p.Y)
		switch { // a level segment stays level
		case i == 0 || i == 1 && i < len(path)-1 && p.Y == start.Y:
			shift = startDrop
		case i == len(path)-1 || i == len(path)-2 && p.Y == end.Y:
			shift = endDrop(e.EndID, end.Y)
		}
		moved = moved || shift > 0
		points[i] = [2]float64{e.Points[i].X, round(e.Points[i].Y + shift - startDrop)}
		extent = extent.Union(scene.Box{Y: points[i][1]})
	}
	if !moved {
		return nil
	}
	return map[string]any{"y": round(e.Y + startDrop), "height": round(extent.Height), "points": points}
}
