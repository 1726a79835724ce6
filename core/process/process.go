// Package process is the one model in the middle. Documents and drawings both become a Process, and
// checks, layout and reports all start from one.
package process

// Kind says what a node stands for.
type Kind string

// The kinds of node.
const (
	Role     Kind = "role"
	Step     Kind = "step"
	Decision Kind = "decision"
	Gateway  Kind = "gateway" // a parallel split or join
	Event    Kind = "event"   // a start, an end, or a point where alternative paths meet
	Document Kind = "document"
	Rule     Kind = "rule"
	Note     Kind = "note"
)

// InFlow reports whether flow arrows join nodes of this kind.
func (k Kind) InFlow() bool { return k == Step || k == Decision || k == Gateway || k == Event }

// Confidence says how well the source supports a node. It is empty on what a person drew.
type Confidence string

// The levels of confidence.
const (
	High   Confidence = "high"   // stated in the source, or confirmed
	Medium Confidence = "medium" // inferred
	Low    Confidence = "low"    // the source does not say
)

// Source points back to the words that a node came from.
type Source struct {
	Document string `json:"document"`          // the file's name, without a path
	Page     int    `json:"page,omitempty"`    // from 1, where the format has pages
	Section  string `json:"section,omitempty"` // the nearest heading
	Clause   string `json:"clause,omitempty"`  // the clause's number, such as "3.2"
	Quote    string `json:"quote,omitempty"`   // the sentence, word for word
}

// Node is a role, a step or any other thing that a process is made of.
type Node struct {
	ID    string `json:"id"`
	Kind  Kind   `json:"kind"`
	Label string `json:"label,omitempty"` // for a rule, without the "BRQ: " that it gets on a board

	Automated  bool     `json:"automated,omitempty"`  // a step that a system performs
	Attributes []string `json:"attributes,omitempty"` // a document's fields

	Confidence Confidence `json:"confidence,omitempty"`
	Reason     string     `json:"reason,omitempty"` // why confidence is not high: what is missing and what was assumed
	Source     Source     `json:"source,omitzero"`

	GraphID string `json:"graphId,omitempty"` // the node's id in the knowledge graph, once synced
	Synced  bool   `json:"synced,omitempty"`
}

// LinkKind says what a link means, and so which kinds of node it joins.
type LinkKind string

// The kinds of link. All but flows and attachments run from the step, whichever way an arrow is drawn.
const (
	Flow        LinkKind = "flow"        // between nodes that are InFlow
	PerformedBy LinkKind = "performedBy" // to a role, from a step or another node that lies in its lane
	Reads       LinkKind = "reads"       // step to document
	Produces    LinkKind = "produces"    // step to document
	Modifies    LinkKind = "modifies"    // step to document
	AttachedTo  LinkKind = "attachedTo"  // rule or note to the node that it is about
)

// Link joins two nodes by their ids.
type Link struct {
	ID    string   `json:"id"` // the arrow's id on a board; empty where there is no arrow, or not yet
	Kind  LinkKind `json:"kind"`
	From  string   `json:"from"`
	To    string   `json:"to"`
	Label string   `json:"label,omitempty"` // a branch's condition
}

// Process is one or more flows with their roles, documents and rules. Nodes are in reading order.
// A step with no PerformedBy link has no performer: "Unassigned" is a lane on a board, never a Role.
type Process struct {
	Title    string `json:"title,omitempty"`
	Language string `json:"language,omitempty"` // of the labels: "en", "ru", or empty if unknown
	Nodes    []Node `json:"nodes"`
	Links    []Link `json:"links"`
}

// NodesOf returns the nodes of one kind, in order.
func (p *Process) NodesOf(kind Kind) []*Node {
	var nodes []*Node
	for i := range p.Nodes {
		if p.Nodes[i].Kind == kind {
			nodes = append(nodes, &p.Nodes[i])
		}
	}
	return nodes
}
