package layout

import (
	"boardwise/core/process"
	"boardwise/core/scene"
)

// Fit sizes one node's shape round its label, with its top left corner at the origin.
func Fit(node *process.Node, measure Measurer) Shape {
	box, label := measure.shape(node.Kind, caption(node))
	if !isNote(node.Kind) {
		label.Box = centredOn(box.Center(), label.Box)
	}
	return Shape{Node: node, Box: box, Label: label}
}

// Wrap breaks a text into lines of at most this width, centred on a point.
func Wrap(text string, size, width float64, center scene.Point, measure Measurer) Text {
	wrapped := measure.text(text, size, width)
	wrapped.Box = centredOn(center, wrapped.Box)
	return wrapped
}

func centredOn(center scene.Point, size scene.Box) scene.Box {
	size.X, size.Y = center.X-size.Width/2, center.Y-size.Height/2
	return size
}
