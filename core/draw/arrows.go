package draw

import (
	"boardwise/core/layout"
	"boardwise/core/process"
	"boardwise/core/scene"
)

const bindingGap = 5

func (c *canvas) arrow(arrow layout.Arrow, from, to *element) {
	start, end := arrow.Points[0], arrow.Points[len(arrow.Points)-1]
	var extent scene.Box
	points := make([][2]float64, len(arrow.Points))
	for i, p := range arrow.Points {
		points[i] = [2]float64{round(p.X - start.X), round(p.Y - start.Y)}
		extent = extent.Union(scene.Box{X: points[i][0], Y: points[i][1]})
	}
	id, labelID := c.nextID("arrow")
	e := c.add(id, "arrow", scene.Box{X: start.X, Y: start.Y, Width: extent.Width, Height: extent.Height})
	e.arrowFields = &arrowFields{Points: points, StartBinding: c.binding(from, start), EndBinding: c.binding(to, end)}
	if arrow.Link.Kind != process.Flow {
		e.StrokeStyle, e.StrokeWidth = "dashed", 1
	}
	if arrow.Link.Kind == process.Modifies {
		e.StartArrowhead = "arrow"
	}
	from.BoundElements = append(from.BoundElements, bound{id, "arrow"})
	if to != from {
		to.BoundElements = append(to.BoundElements, bound{id, "arrow"})
	}
	c.label(labelID, arrow.Label, e)
}

// binding fixes an arrow's end to a point given in parts of the shape's width and height.
func (c *canvas) binding(shape *element, end scene.Point) binding {
	return binding{ElementID: shape.ID, FixedPoint: [2]float64{
		round((end.X + c.origin.X - shape.X) / shape.Width),
		round((end.Y + c.origin.Y - shape.Y) / shape.Height),
	}}
}
