package bpmn

import (
	"slices"

	"boardwise/core/internal/prose"
	"boardwise/core/message"
	"boardwise/core/process"
)

// writer writes children in the order that the BPMN schema demands.
type writer struct {
	xmlWriter
	*model
}

func (m *model) write(name string) []byte {
	if len(m.pools) == 0 {
		m.pools = []*pool{{processID: "Process_1", name: name}}
	}
	w := &writer{model: m}
	w.WriteString(`<?xml version="1.0" encoding="UTF-8"?>` + "\n")
	w.element("bpmn:definitions", w.definitions,
		"xmlns:bpmn", "http://www.omg.org/spec/BPMN/20100524/MODEL",
		"xmlns:bpmndi", "http://www.omg.org/spec/BPMN/20100524/DI",
		"xmlns:dc", "http://www.omg.org/spec/DD/20100524/DC",
		"xmlns:di", "http://www.omg.org/spec/DD/20100524/DI",
		"xmlns:xsi", "http://www.w3.org/2001/XMLSchema-instance",
		"id", "Definitions_1", "name", name, "targetNamespace", "urn:boardwise:bpmn", "exporter", "Boardwise")
	return w.Bytes()
}

func (w *writer) definitions() {
	root := w.pools[0].processID
	if w.pools[0].isDrawn() {
		root = "Collaboration_1"
		w.element("bpmn:collaboration", func() {
			for _, p := range w.pools {
				w.element("bpmn:participant", nil, "id", p.id, "name", p.name, "processRef", p.processID)
			}
		}, "id", root)
	}
	for _, p := range w.pools {
		w.element("bpmn:process", func() { w.process(p) }, "id", p.processID, "name", p.name, "isExecutable", "false")
	}
	w.diagram(root)
}

func (w *writer) process(p *pool) {
	if len(p.lanes) > 0 {
		w.element("bpmn:laneSet", func() { w.laneSet(p) }, "id", "Lanes_"+p.processID)
	}
	objects := map[*process.Node]string{}
	for _, s := range p.shapes {
		switch {
		case s.inFlow():
			w.element("bpmn:"+s.tag(), func() { w.flowNode(s) }, "id", s.id, "name", s.name())
		case s.is(process.Document):
			if objects[s.node] == "" {
				objects[s.node] = "Object_" + s.id
				w.element("bpmn:dataObject", nil, "id", objects[s.node], "name", s.name())
			}
			w.element("bpmn:dataObjectReference", func() { w.documentation(s.node) }, "id", s.id, "name", s.name(), "dataObjectRef", objects[s.node])
		}
	}
	w.connections(p, sequenceFlow)
	for _, s := range p.shapes {
		if s.isAnnotation() {
			w.element("bpmn:textAnnotation", func() {
				w.documentation(s.node)
				w.text("bpmn:text", s.name())
			}, "id", s.id)
		}
	}
	w.connections(p, association)
}

func (w *writer) laneSet(p *pool) {
	members := map[*lane][]string{}
	for _, s := range p.shapes {
		members[s.lane] = append(members[s.lane], s.id)
	}
	for _, l := range p.lanes {
		role := l.role
		if role == nil {
			role = &process.Node{Label: w.labelLang.Text("draw.unassigned", nil)}
		}
		w.element("bpmn:lane", func() {
			w.documentation(role)
			for _, id := range members[l] {
				w.text("bpmn:flowNodeRef", id)
			}
		}, "id", l.id, "name", role.Label)
	}
}

// tag is the BPMN element of a shape in the flow.
func (s *shape) tag() string {
	switch {
	case s.is(process.Decision):
		return "exclusiveGateway"
	case s.is(process.Gateway):
		return "parallelGateway"
	case s.node.Automated:
		return "serviceTask"
	case s.is(process.Step):
		return "userTask"
	case len(s.in) == 0:
		return "startEvent"
	case len(s.out) == 0:
		return "endEvent"
	default:
		return "intermediateThrowEvent"
	}
}

// name leaves out the mark that a gateway has on the board, as BPMN draws its own.
func (s *shape) name() string {
	if s.isGateway() && s.node.Label == "+" {
		return ""
	}
	return s.node.Label
}

func (w *writer) flowNode(s *shape) {
	if s.implied {
		w.text("bpmn:documentation", w.lang.Text("bpmn.added", nil))
	}
	w.documentation(s.node)
	for _, e := range s.in {
		w.text("bpmn:incoming", e.id)
	}
	for _, e := range s.out {
		w.text("bpmn:outgoing", e.id)
	}
	// An input needs a target in the task. BPMN editors know a property of this name as a stand-in.
	target := "Input_" + s.id
	if slices.ContainsFunc(s.edges, func(e *edge) bool { return e.tag == dataInput }) {
		w.element("bpmn:property", nil, "id", target, "name", "__targetRef_placeholder")
	}
	for _, e := range s.edges {
		if e.tag == dataInput {
			w.element("bpmn:"+e.tag, func() {
				w.text("bpmn:sourceRef", e.from.id)
				w.text("bpmn:targetRef", target)
			}, "id", e.id)
		}
	}
	for _, e := range s.edges {
		if e.tag == dataOutput {
			w.element("bpmn:"+e.tag, func() { w.text("bpmn:targetRef", e.to.id) }, "id", e.id)
		}
	}
}

func (w *writer) connections(p *pool, tag string) {
	for _, e := range p.edges {
		if e.tag != tag {
			continue
		}
		w.element("bpmn:"+tag, func() {
			if len(e.from.out) > 1 && (e.from.is(process.Decision) || e.from.is(process.Step)) {
				w.text("bpmn:conditionExpression", e.name, "xsi:type", "bpmn:tFormalExpression")
			}
		}, "id", e.id, "name", e.name, "sourceRef", e.from.id, "targetRef", e.to.id)
	}
}

// documentation says where a node comes from, and what was assumed.
func (w *writer) documentation(node *process.Node) {
	source := node.Source
	page := ""
	if source.Page > 0 {
		page = w.lang.Text("report.page", message.Args{"page": source.Page})
	}
	place := prose.Join(", ", source.Document, source.Section, w.worded("report.clause", "clause", source.Clause), page)
	w.text("bpmn:documentation", prose.Join("\n",
		source.Quote,
		w.worded("bpmn.source", "source", place),
		w.worded("bpmn.inferred", "reason", node.Reason)))
}

// worded returns a message round a value, or nothing if there is no value.
func (w *writer) worded(key, name, value string) string {
	if value == "" {
		return ""
	}
	return w.lang.Text(key, message.Args{name: value})
}
