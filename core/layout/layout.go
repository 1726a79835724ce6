// Package layout turns a process into geometry: lanes, shapes and square arrows.
//
// Shapes are put in the cells of a grid. Arrows then take the cheapest of a few dozen simple routes
// along its rows, its columns and the gutters between them, and arrows that share a line are spread
// over parallel tracks. Only then do rows and columns get their sizes, so there is always room.
package layout

import (
	"boardwise/core/process"
	"boardwise/core/scene"
)

// Measurer returns the width of one line of text at a font size.
type Measurer func(line string, size float64) float64

// LineHeight is the height of a line of text, as a multiple of its font size.
const LineHeight = 1.25

// Text is a label, wrapped and placed. It is the zero value where there is no label.
type Text struct {
	Original string
	Wrapped  string
	Size     float64
	Box      scene.Box
}

// Lane is a role's band. Role is nil for the lane of steps that nobody performs.
type Lane struct {
	Role  *process.Node
	Box   scene.Box
	Label Text
}

// Shape is one drawing of a node. A document may have several; a rule or note is only its label.
type Shape struct {
	Node  *process.Node
	Box   scene.Box
	Label Text
	About string // the id of the node that a rule or note is attached to
}

// Arrow is one drawing of a link. From and To index the diagram's shapes, the way the arrow points.
type Arrow struct {
	Link     *process.Link
	From, To int
	Points   []scene.Point
	Label    Text // centred where Excalidraw puts it: on the middle point, or the middle segment
}

// Diagram is a process laid out. Shapes are in the order of the nodes, with repeated documents last.
type Diagram struct {
	Lanes  []Lane
	Shapes []Shape
	Arrows []Arrow
	Bounds scene.Box
}

// Flow lays a process out from left to right through stacked lanes, the first of which starts at y = 0.
// It accepts any graph. A step lies in the lane of its first performer; what belongs to no step lies
// below the lanes; a link with a missing end, or between the wrong kinds of node, gets no arrow.
func Flow(p *process.Process, measure Measurer) Diagram {
	g := newGraph(p, measure)
	g.assignLanes()
	cells := placeFlow(g)
	placeSatellites(g, cells)
	lines := newLattice(g)
	routeArrows(g, lines)
	assignTracks(g, lines)
	diagram := realize(g, lines)
	placeArrowLabels(g, &diagram)
	return diagram
}
