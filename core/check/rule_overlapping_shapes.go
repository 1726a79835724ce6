package check

import (
	"boardwise/core/fix"
	"boardwise/core/internal/spatial"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/scene"
)

var overlappingShapes = rule{"overlapping-shapes", Warning, func(p *pass) {
	var placed spatial.Index[string]
	placed.Grow(len(p.Nodes))
	for _, node := range p.nodes {
		if !node.Kind.InFlow() && node.Kind != process.Document {
			continue
		}
		box := node.solid()
		if under := placed.Touching(box); len(under) > 0 {
			p.report("message", message.Args{"name": p.name(node.ID), "other": p.name(under[0])}, node.ID, under[0])
			p.offer("separate", fix.Offer{Action: fix.Action{Kind: fix.Separate, Elements: []string{node.ID}}, Sure: true})
			continue // it is to move, so nothing lies on it
		}
		placed.Add(box, node.ID)
	}
}}

// solid is the part of a shape's box that it surely covers, less a margin for shapes that only touch.
func (node *drawn) solid() scene.Box {
	const margin, round = 4, 0.2
	box := node.shape.Box
	dx, dy := min(margin, box.Width/2), min(margin, box.Height/2)
	if node.Kind != process.Step && node.Kind != process.Document {
		dx, dy = round*box.Width, round*box.Height
	}
	return scene.Box{X: box.X + dx, Y: box.Y + dy, Width: box.Width - 2*dx, Height: box.Height - 2*dy}
}
