package report

import (
	"boardwise/core/process"
	"boardwise/core/recognize"
)

// Model is the process that was read from a board.
type Model struct {
	Steps     []Step `json:"steps"`
	Decisions []Node `json:"decisions"`
	Roles     []Node `json:"roles"`
	Documents []Node `json:"documents"`
	Events    []Node `json:"events"`
	Gateways  []Node `json:"gateways"`
	Rules     []Node `json:"rules"`
	Flows     []Flow `json:"flows"`
}

// Node is an element of the process. Its id is that of its shape.
type Node struct {
	ID         string             `json:"id"`
	Label      string             `json:"label"`
	Confidence process.Confidence `json:"confidence,omitempty"`
	Inferred   bool               `json:"inferred,omitempty"` // its type was read from how it is drawn
	Attributes []string           `json:"attributes,omitempty"`
	Source     process.Source     `json:"source,omitzero"`
}

// Step is a node with the labels of its roles and documents.
type Step struct {
	Node
	Performers []string `json:"performers"`
	Automated  bool     `json:"automated"`
	Reads      []string `json:"reads,omitempty"`
	Produces   []string `json:"produces,omitempty"`
	Modifies   []string `json:"modifies,omitempty"`
}

// Flow is a flow arrow.
type Flow struct {
	ID    string `json:"id"`
	From  string `json:"from"`
	To    string `json:"to"`
	Label string `json:"label"`
}

// ModelOf lists a board's process.
func ModelOf(board *recognize.Board) Model {
	nodes := func(kind process.Kind) []Node {
		list := []Node{}
		for _, n := range board.NodesOf(kind) {
			list = append(list, Node{n.ID, n.Label, n.Confidence, board.Shapes[n.ID].Inferred, n.Attributes, n.Source})
		}
		return list
	}
	m := Model{
		Steps: []Step{}, Decisions: nodes(process.Decision), Roles: nodes(process.Role), Documents: nodes(process.Document),
		Events: nodes(process.Event), Gateways: nodes(process.Gateway), Rules: nodes(process.Rule), Flows: []Flow{},
	}
	index := board.Index()
	for _, node := range nodes(process.Step) {
		m.Steps = append(m.Steps, Step{
			Node:       node,
			Performers: index.Performers(node.ID),
			Automated:  index.Node(node.ID).Automated,
			Reads:      index.Targets(node.ID, process.Reads),
			Produces:   index.Targets(node.ID, process.Produces),
			Modifies:   index.Targets(node.ID, process.Modifies),
		})
	}
	for _, link := range board.Links {
		if link.Kind == process.Flow {
			m.Flows = append(m.Flows, Flow{link.ID, link.From, link.To, link.Label})
		}
	}
	return m
}
