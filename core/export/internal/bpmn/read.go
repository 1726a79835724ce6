package bpmn

import (
	"cmp"
	"slices"

	"boardwise/core/process"
	"boardwise/core/recognize"
)

func (m *model) readShapes() {
	for i := range m.board.Nodes {
		node := &m.board.Nodes[i]
		drawn := m.board.Shapes[node.ID]
		if node.Kind == process.Role && m.isLane(node) {
			m.lanes = append(m.lanes, &lane{id: m.ids.make("Lane", node.ID), role: node, box: drawn.Box})
			continue
		}
		m.addShape(node.ID, &shape{node: node, drawn: drawn.Box, diagram: drawn.Diagram})
		for _, id := range drawn.Repeats {
			m.addShape(id, &shape{node: node, drawn: m.elements[id].Bounds()})
		}
	}
}

// isLane tells a lane from a role that is drawn as a figure beside its steps, which becomes an annotation.
func (m *model) isLane(role *process.Node) bool {
	drawn, links := m.board.Shapes[role.ID], m.index.In(role.ID, process.PerformedBy)
	holds := func(link *process.Link) bool { return drawn.Box.Holds(m.board.Shapes[link.From].Box.Center()) }
	byArrow := func(link *process.Link) bool { return link.ID != "" }
	return slices.ContainsFunc(links, holds) || drawn.Diagram != 0 && !slices.ContainsFunc(links, byArrow)
}

func (m *model) addShape(element string, s *shape) {
	prefix := "Annotation"
	switch {
	case s.is(process.Step):
		prefix = "Task"
	case s.isGateway():
		prefix = "Gateway"
	case s.is(process.Event):
		prefix = "Event"
	case s.is(process.Document):
		prefix = "Data"
	}
	s.id, s.box = m.ids.make(prefix, element), s.drawn
	m.shapes, m.byElement[element] = append(m.shapes, s), s
}

func (m *model) readEdges() {
	arrows := make(map[string]recognize.Arrow, len(m.board.Arrows))
	for _, arrow := range m.board.Arrows {
		arrows[arrow.ID] = arrow
	}
	for _, link := range m.board.Links {
		from, to := m.byElement[link.From], m.drawingOf(link.To, arrows[link.ID])
		if from == nil || to == nil {
			continue
		}
		switch link.Kind {
		case process.Flow:
			m.addEdge(sequenceFlow, link, from, to)
		case process.AttachedTo, process.PerformedBy:
			m.addEdge(association, link, to, from)
		case process.Reads, process.Produces, process.Modifies:
			m.addAccess(link, from, to)
		}
	}
}

// drawingOf returns the one of a node's drawings that an arrow touches.
func (m *model) drawingOf(id string, arrow recognize.Arrow) *shape {
	for _, end := range []string{arrow.To, arrow.From} {
		if s := m.byElement[end]; s != nil && s.node.ID == id {
			return s
		}
	}
	return m.byElement[id]
}

func (m *model) addAccess(link process.Link, user, document *shape) {
	if !user.is(process.Step) { // only a task can both take and give data
		m.addEdge(association, link, user, document)
		return
	}
	if link.Kind != process.Produces {
		m.addEdge(dataInput, link, document, user)
	}
	if link.Kind != process.Reads {
		m.addEdge(dataOutput, link, user, document)
	}
}

func (m *model) addEdge(tag string, link process.Link, from, to *shape) *edge {
	e, prefix := &edge{tag: tag, from: from, to: to}, "Association"
	if tag == sequenceFlow {
		e.name, prefix = link.Label, "Flow"
		from.out, to.in = append(from.out, e), append(to.in, e)
	}
	if arrow := m.elements[link.ID]; link.ID != "" && arrow != nil {
		e.points, e.drawn = simplified(arrow.Path()), true
	}
	e.id = m.ids.make(prefix, cmp.Or(link.ID, link.From))
	m.edges, from.edges, to.edges = append(m.edges, e), append(from.edges, e), append(to.edges, e)
	return e
}
