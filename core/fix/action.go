package fix

import "boardwise/core/process"

// Kind names an action. Its comment says what Elements, Target and Text are.
type Kind string

// The kinds of action.
const (
	// AssignPerformer moves steps to the lane Target or, with none, to the lane called Text, which is drawn if need be.
	AssignPerformer Kind = "assign-performer"
	// BindArrow binds arrows to the shapes that they touch.
	BindArrow Kind = "bind-arrow"
	// AttachArrow takes an arrow's dangling end to Target.
	AttachArrow Kind = "attach-arrow"
	// AcceptTypes stores in shapes the types that were inferred for them.
	AcceptTypes Kind = "accept-types"
	// SetType makes shapes the nodeType Text, or automated steps if that is Automated.
	SetType Kind = "set-type"
	// SetConfidence gives shapes the confidence Text. "high" confirms them.
	SetConfidence Kind = "set-confidence"
	// SetAutomated marks steps as automated if Text is "true", else as done by a person.
	SetAutomated Kind = "set-automated"
	// SetLabel labels a shape, a lane or an arrow with Text.
	SetLabel Kind = "set-label"
	// AddBranch draws a decision's missing branch to Target or, with none, to a new end. Text is its condition.
	AddBranch Kind = "add-branch"
	// AddEvents gives each step an event before it if Text is "start", else after it.
	AddEvents Kind = "add-events"
	// Connect draws a flow from a node to Target. Target reads a document, or produces it if Text is
	// "produces"; a rule is put by Target.
	Connect Kind = "connect"
	// InsertAfter puts a step into the flow after Target.
	InsertAfter Kind = "insert-after"
	// Merge makes one of several steps, decisions, documents or roles. The first is kept.
	Merge Kind = "merge"
	// Split puts a node of the nodeType Text, a decision or a gateway, between a step and its flows out.
	Split Kind = "split"
	// Join puts a parallel join between a node and its flows in.
	Join Kind = "join"
	// Dissolve removes a join, so that its flows in lead straight on.
	Dissolve Kind = "dissolve"
	// Separate moves shapes to the nearest free places, wholly inside their lanes.
	Separate Kind = "separate"
	// Unsync clears the nodeId of shapes.
	Unsync Kind = "unsync"
	// FollowGraph removes the arrows among the elements, and draws Part.
	FollowGraph Kind = "follow-graph"
	// Sync changes the graph and not the board, so Apply refuses it: the page opens its Sync dialog.
	Sync Kind = "sync"
	// Delete removes elements, with their arrows.
	Delete Kind = "delete"
	// Waive accepts the finding of the rule Target on these elements, for the reason Text. An empty one withdraws it.
	Waive Kind = "waive"
	// Add draws a node of the process.Kind Target, or an "automated" step, labelled Text. It goes by the
	// element if one is given, joined to it, else near At.
	Add Kind = "add"
	// MoveLane swaps a lane, and what it holds, with its neighbour; Text is "up" or "down".
	MoveLane Kind = "move-lane"
	// RemoveLane removes a lane. What it holds goes to the lane Target or, with none, to "Unassigned".
	RemoveLane Kind = "remove-lane"
)

// Automated stands for an automated step where an action takes a type.
const Automated = "automated"

// Action is an edit that the analyst asks for, as data.
type Action struct {
	Kind     Kind     `json:"kind"`
	Elements []string `json:"elements"`
	Target   string   `json:"target,omitempty"`
	Text     string   `json:"text,omitempty"`
	At       *Place   `json:"at,omitempty"`
	// Part has nodes of the graph that the board lacks, and links among them and elements.
	Part *process.Process `json:"part,omitempty"`
}

// Place is a point on the canvas.
type Place struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Offer is an action that would remove a finding. It can be applied as it is, unless it asks for
// something that it has no default for.
type Offer struct {
	Action Action `json:"action"`
	Label  string `json:"label"`
	// AsksTarget lists the kinds of node, as process.Kind, among which the analyst may choose Target.
	AsksTarget []string `json:"asksTarget,omitempty"`
	// AsksText is the prompt for Text, if the analyst may type it.
	AsksText string `json:"asksText,omitempty"`
	// Sure says that it needs no judgement, so it may be applied to all findings of its kind at once.
	Sure bool `json:"sure,omitempty"`
}
