// Package bpmn writes a board as BPMN 2.0 XML, with the positions that it has on the board.
package bpmn

import (
	"boardwise/core/internal/edit"
	"boardwise/core/internal/spatial"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/recognize"
	"boardwise/core/scene"
)

// Write returns the board as a BPMN file. The name is that of its pools.
func Write(name string, board *recognize.Board, drawing *scene.Scene, lang message.Lang) []byte {
	m := newModel(board, drawing, lang)
	m.readShapes()
	m.readEdges()
	m.listFields()
	m.enlarge()
	m.formPools(name)
	m.resizeShapes()
	m.routeEdges()
	for _, p := range m.pools {
		m.assignLanes(p)
		m.addImpliedEvents(p)
	}
	m.placeAnnotations()
	m.placeLabels()
	m.framePools()
	return m.write(name)
}

// model is a board on its way to BPMN.
type model struct {
	board     *recognize.Board
	index     *process.Index
	elements  map[string]*scene.Element
	lang      message.Lang
	labelLang message.Lang

	shapes    []*shape
	byElement map[string]*shape
	edges     []*edge
	lanes     []*lane
	pools     []*pool

	ids   identifiers
	taken spatial.Index[*scene.Box] // what added events and labels keep clear of
}

func newModel(board *recognize.Board, drawing *scene.Scene, lang message.Lang) *model {
	m := &model{
		board: board, index: board.Index(), lang: lang, labelLang: edit.Language(board, lang),
		elements: map[string]*scene.Element{}, byElement: map[string]*shape{}, ids: identifiers{},
	}
	for _, e := range drawing.Elements() {
		m.elements[e.ID] = e
	}
	return m
}

// shape is a task, a gateway, an event, an annotation or one drawing of a data object.
type shape struct {
	id      string
	node    *process.Node
	drawn   scene.Box // on the board
	box     scene.Box
	label   scene.Box // empty unless the name stands outside
	implied bool      // an event that the board does not have
	diagram int
	pool    *pool
	lane    *lane
	edges   []*edge
	in, out []*edge // sequence flows
}

func (s *shape) is(kind process.Kind) bool { return s.node.Kind == kind }
func (s *shape) inFlow() bool              { return s.node.Kind.InFlow() }
func (s *shape) isGateway() bool           { return s.is(process.Decision) || s.is(process.Gateway) }
func (s *shape) isAnnotation() bool        { return !s.inFlow() && !s.is(process.Document) }

// The kinds of edge, by their names in BPMN.
const (
	sequenceFlow = "sequenceFlow"
	dataInput    = "dataInputAssociation"
	dataOutput   = "dataOutputAssociation"
	association  = "association"
)

type edge struct {
	id, tag, name string
	from, to      *shape
	drawn         bool // the board has an arrow for it
	points        []scene.Point
	label         scene.Box
}

type lane struct {
	id   string
	role *process.Node // nil where nobody is assigned
	box  scene.Box
}

// pool is one diagram. It is drawn only if it has a flow.
type pool struct {
	id, processID, name string
	box                 scene.Box
	down                bool // its lanes run down
	tiled               bool // its lanes follow one another, and so can fill it
	lanes               []*lane
	shapes              []*shape
	edges               []*edge
}
