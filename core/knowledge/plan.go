package knowledge

import (
	"fmt"
	"time"

	"boardwise/core/message"
	"boardwise/core/recognize"
	"boardwise/core/scene"
)

// Request says where a board is to go, and what may be overwritten.
type Request struct {
	Board string `json:"board"` // its name, without the extension
	// Process and Group are each an id, a name, or empty.
	Process string `json:"process"`
	Group   string `json:"group"`
	Force   bool   `json:"force"` // overwrite what changed in the graph
	Prune   bool   `json:"prune"` // remove the steps and attributes that were deleted from the board
	// LastSynced dates the last sync of shapes that have no base: those that another tool synced, and deleted ones.
	LastSynced time.Time    `json:"lastSynced"`
	Lang       message.Lang `json:"lang"`
}

// Plan is what a sync would do. Changes are those made once any conflicts are overruled.
type Plan struct {
	// Process and Group are empty for a board with no steps.
	Process   Target   `json:"process"`
	Group     Target   `json:"group"`
	Changes   []Change `json:"changes"`
	Conflicts []Change `json:"conflicts"`
	// Left stays in the graph though it is not on the board. The action is "remove" where Prune would
	// remove it, else "keep".
	Left []Change `json:"left"`
	// Digest covers the changes and conflicts but no new id, so a preview stays valid when someone
	// else takes one.
	Digest string `json:"digest"`
	Marks  []Mark `json:"marks"`
	Writes Writes `json:"-"`

	forced bool
}

// Target is the process or the group that a board goes into.
type Target struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	New  bool   `json:"new"`
}

// Change is one line of a plan.
type Change struct {
	Action string `json:"action"` // create, reuse, rename, retype, link, unlink, remove, update or keep
	// Kind is "group", "process", "attribute", or a kind of node or link of package process.
	Kind     string   `json:"kind"`
	NodeID   string   `json:"nodeId"`
	Elements []string `json:"elements"`
	Message  string   `json:"message"`
}

// Blocked reports whether conflicts stop the sync. There are then no writes and no marks.
func (p *Plan) Blocked() bool { return len(p.Conflicts) > 0 && !p.forced }

// PlanSync works out what makes the graph agree with a board. New ids hold only as long as nobody else
// writes, so a plan that is to be applied is made in the transaction that applies it.
func PlanSync(board *scene.Scene, r Request, read Reader) (*Plan, error) {
	recognized := recognize.Scene(board)
	projected := project(recognized)
	if err := refusal(recognized, projected, r); err != nil {
		return nil, err
	}
	graph, bases := newKnownGraph(read), basesOf(board, projected)
	depths := map[string]int{}
	for depth, element := range board.Elements() {
		depths[element.ID] = depth
	}
	for {
		s := &planner{
			Request: r, board: projected, bases: bases, depths: depths, graph: graph, pairOf: map[string]*pairing{}, claimed: map[Ref]*pairing{},
			plan: &Plan{Changes: []Change{}, Conflicts: []Change{}, Left: []Change{}, Marks: []Mark{}, forced: r.Force},
		}
		if err := s.run(); err != nil {
			return nil, err
		}
		// A step or an attribute that has lost its parent is in no answer so far, yet holds its id.
		known := len(graph.nodes)
		if err := graph.load(Query{IDs: s.ids.allotted}); err != nil {
			return nil, err
		}
		if len(graph.nodes) == known {
			return s.plan, nil
		}
	}
}

func refusal(board *recognize.Board, projected *projection, r Request) error {
	steps, unnamed := 0, 0
	for _, it := range projected.items {
		if it.label == LabelStep {
			steps++
		}
		if it.Label == "" {
			unnamed++
		}
	}
	args := message.Args{"board": r.Board, "count": unnamed}
	switch {
	case len(projected.items) == 0:
		return message.Fail("sync.nothing", args)
	case board.NotAProcess && steps > 0 && r.Process == "" && !projected.hasIDs():
		return message.Fail("sync.not-a-process", args)
	case unnamed > 0:
		return message.Fail("sync.unnamed", args)
	}
	return nil
}

// planner is one plan in the making.
type planner struct {
	Request
	board  *projection
	bases  map[string]*scene.Base // by item
	depths map[string]int         // each element's place, from the back
	graph  *knownGraph
	ids    *idCounter
	plan   *Plan

	pairs   []*pairing
	steps   []*pairing          // in flow order
	pairOf  map[string]*pairing // by item
	claimed map[Ref]*pairing
	dropped map[Ref]bool // the steps that were deleted from the board
	// restoring says that the board's own process is gone from the graph.
	restoring bool
	digested  []string
}

func (s *planner) run() error {
	for _, stage := range []func() error{s.chooseTargets, s.match} {
		if err := stage(); err != nil {
			return err
		}
	}
	s.planTargets()
	s.planDropped()
	for _, pair := range s.pairs {
		s.planNode(pair)
		s.planAttributes(pair)
	}
	s.planOrder(s.planLinks())
	s.planParticipants()
	s.plan.Digest = fingerprint(s.digested)
	if s.plan.Blocked() {
		s.plan.Writes = Writes{}
	} else {
		s.mark()
	}
	return nil
}

// subject is what a line of the plan is about.
type subject struct {
	kind, id string
	isNew    bool
	elements []string
}

func (s *planner) line(action string, about subject, key string, args message.Args) Change {
	return Change{
		Action: action, Kind: about.kind, NodeID: about.id, Elements: append([]string{}, about.elements...),
		Message: s.Lang.Text("sync."+key, args),
	}
}

func (s *planner) digest(about subject, key string, args message.Args) {
	if about.isNew {
		about.id = ""
	}
	s.digested = append(s.digested, fmt.Sprint(about, key, args))
}

func (s *planner) change(action string, about subject, key string, args message.Args) {
	s.digest(about, key, args)
	s.plan.Changes = append(s.plan.Changes, s.line(action, about, key, args))
}

// conflict takes the action that Force would allow.
func (s *planner) conflict(action string, about subject, key string, args message.Args) {
	s.digest(about, "conflict."+key, args)
	s.plan.Conflicts = append(s.plan.Conflicts, s.line(action, about, "conflict."+key, args))
}

func (s *planner) leave(action string, about subject, key string, args message.Args) {
	s.plan.Left = append(s.plan.Left, s.line(action, about, "left."+key, args))
}

// phrase is a message inside another. It is an error because those are worded in the outer one's language.
func phrase(key string, args message.Args) error { return message.Fail("sync."+key, args) }

func (s *planner) put(ref Ref, properties map[string]any) {
	s.plan.Writes.Put = append(s.plan.Writes.Put, Node{ref, properties})
}

func (s *planner) link(link Link) { s.plan.Writes.Link = append(s.plan.Writes.Link, link) }

func (s *planner) unlink(link Link) {
	bare := Link{Type: link.Type, From: link.From, To: link.To}
	if label, ok := link.Properties["label"]; ok {
		bare.Properties = map[string]any{"label": label}
	}
	s.plan.Writes.Unlink = append(s.plan.Writes.Unlink, bare)
}
