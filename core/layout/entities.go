package layout

import (
	"math"
	"strings"

	"boardwise/core/process"
	"boardwise/core/scene"
)

const (
	entityColumns   = 3
	entityLeft      = 20
	entityPitch     = 220
	entityRowGap    = 40
	entityWidth     = 180
	wideEntityWidth = 200 // for labels that would wrap; it leaves a gap to the next column
	entityHeight    = 50
	attributeHeight = 20
)

// Entities sets documents out in three columns, with no lanes and no arrows.
func Entities(nodes []process.Node, measure Measurer) Diagram {
	var d Diagram
	top := 0.0
	for i := range nodes {
		if i > 0 && i%entityColumns == 0 {
			top = d.Bounds.Bottom() + entityRowGap
		}
		box := scene.Box{X: float64(entityLeft + i%entityColumns*entityPitch), Y: top, Width: entityWidth}
		shape := Entity(caption(&nodes[i]), box, labelSize, measure)
		if shape.Label.Wrapped != shape.Label.Original {
			box.Width = wideEntityWidth
			shape = Entity(caption(&nodes[i]), box, labelSize, measure)
		}
		shape.Node = &nodes[i]
		if d.Shapes = append(d.Shapes, shape); i == 0 {
			d.Bounds = shape.Box
		}
		d.Bounds = d.Bounds.Union(shape.Box)
	}
	return d
}

// Entity grows a rectangle downwards to hold a name, a divider and attributes. A wrapped line counts as
// one more attribute.
func Entity(label string, box scene.Box, size float64, measure Measurer) Shape {
	text := measure.text(label, size, box.Width-2*textPadding)
	attributes := float64(strings.Count(text.Wrapped, "\n") - 1)
	box.Height = max(box.Height, entityHeight+attributeHeight*attributes, math.Ceil(text.Box.Height)+2*textPadding)
	text.Box.X, text.Box.Y = box.Center().X-text.Box.Width/2, box.Center().Y-text.Box.Height/2
	return Shape{Box: box, Label: text}
}
