// Package recognize reads the process in a scene, from the types that shapes carry or, where they
// carry none, from how they are drawn.
package recognize

import (
	"boardwise/core/process"
	"boardwise/core/scene"
)

// Board is a scene's process, with what checks need to know of how it is drawn.
// A node's id is that of its element.
type Board struct {
	process.Process
	// Shapes has an entry for each node.
	Shapes map[string]*Shape
	// NodeShapes are the same shapes, in the order of the nodes.
	NodeShapes []Shape
	Arrows     []Arrow
	// Items are all the elements that are not themselves labels, from back to front.
	Items []Item
	// Unclassified are the rectangles and diamonds of a typed board whose meaning is unknown.
	Unclassified []*scene.Element
	// NotAProcess says that the board is something else, such as a domain model or a mind map.
	NotAProcess bool
	// GraphIDs has the nodeId of every element, read as a node or not.
	GraphIDs map[string]bool
	// Waivers has the reasons for accepting findings, by element id and then by rule.
	Waivers map[string]map[string]string
	// LabelElements has the ids of the loose texts that label a shape or an arrow, by its id, in reading order.
	LabelElements map[string][]string
	// Parts has the ids of all that is drawn as part of a node, by its id: loose labels, icons, strokes.
	Parts map[string][]string

	labels map[string]string
	ends   []int32 // the places of the nodes at each link's two ends
}

// Index builds the index of the board's process.
func (b *Board) Index() *process.Index { return b.IndexGuessing(b.ends) }

// Item is an element with what was read of it.
type Item struct {
	Element *scene.Element
	Label   string
	// Node and Arrow are its places in the board's lists, or -1.
	Node, Arrow int32
}

// Labels has the words of every item, by element id. The first call builds it.
func (b *Board) Labels() map[string]string {
	if b.labels == nil {
		b.labels = make(map[string]string, len(b.Items))
		for _, item := range b.Items {
			b.labels[item.Element.ID] = item.Label
		}
	}
	return b.labels
}

// Shape is how a node is drawn.
type Shape struct {
	Box      scene.Box
	Repeats  []string // ids of further drawings of the same document
	Inferred bool     // the element has no nodeType
	// Diagram numbers the set of lanes that the node belongs to, from 1. It is 0 away from any lane.
	Diagram int
	// PerformerNote is the id of the note that names a step's further performers.
	PerformerNote string
}

// Arrow is an arrow, turned to point the way its head does. A plain line that joins two shapes is one too.
type Arrow struct {
	ID       string
	From, To string // the ids of the elements at its ends; empty where an end dangles
	Box      scene.Box
	Loose    bool // an end touches its shape without being bound to it
}

// Scene recognises a board.
func Scene(s *scene.Scene) *Board {
	d := newDrawing(s)
	d.nest()
	d.placeLooseText()
	d.mergeOverlays()
	d.mergeGroups()
	d.mergeHeadings()
	d.captionIcons()
	d.readLines()
	d.attachArrows()
	d.setLegendsAside()
	d.classify()
	d.findLanes()
	d.enterBoxes()
	if !d.typed {
		d.findStraySteps()
	}
	d.labelArrows()
	return d.board()
}
