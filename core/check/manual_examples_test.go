package check

import bt "boardwise/core/internal/boardtest"

// example is a board, and what to see in it.
type example struct {
	shows string
	board *bt.Board
}

func clerk() *bt.Board {
	return firstStep().Step("b", "Pack goods", 540, 70)
}

func chain() *bt.Board { return clerk().Chain("a", "b") }

func three() *bt.Board { return chain().Step("c", "Send bill", 840, 70) }

func twoLanes() *bt.Board { return chain().Lane("porter", "Porter", 200) }

// asking has a decision with one branch drawn, and room for the other.
func asking() *bt.Board {
	return clerk().Set("clerk", bt.Fields{"height": 400.0}).Set("b", bt.Fields{"x": 760.0}).Decision("d", "In stock?", 520, 40).
		Chain("a", "d").Arrow("d", "b", "Yes")
}

func answered(condition string) *bt.Board {
	return asking().Step("c", "Order more", 760, 280).Arrow("d", "c", condition).Chain("c", "b")
}

func waiting() *bt.Board {
	return asking().Set("b", bt.Fields{"x": 1300.0}).Step("c", "Order more", 760, 280).Step("w", "Wait a day", 1020, 280).Arrow("d", "c", "No").Chain("c", "w")
}

func gateway(b *bt.Board, id string, x, y float64) *bt.Board {
	return b.Shape(id, "diamond", "+", x, y, 60, 60).Data(id, bt.Fields{"nodeType": "Gateway"})
}

func event(b *bt.Board, id, label string, x, y float64) *bt.Board {
	return b.Shape(id, "ellipse", label, x, y, 80, 60).Data(id, bt.Fields{"nodeType": "Event"})
}

func choice() *bt.Board {
	return asking().Step("c", "Order more", 760, 280).Arrow("d", "c", "No").Step("e", "Send bill", 1260, 70)
}

func parallel() *bt.Board {
	b := clerk().Set("clerk", bt.Fields{"height": 400.0}).Set("b", bt.Fields{"x": 660.0}).Step("c", "Print label", 660, 280).Step("e", "Send parcel", 1160, 70)
	return gateway(b, "split", 520, 70).Chain("a", "split", "b").Chain("split", "c")
}

func joined() *bt.Board {
	return gateway(parallel(), "join", 980, 70).Chain("b", "join", "e").Chain("c", "join")
}

func withBill() *bt.Board { return three().Chain("b", "c").Document("bill", "Bill", 1140, 75) }

func rated(confidence string) *bt.Board {
	return chain().Data("b", bt.Fields{"confidence": confidence})
}

func synced(second string) *bt.Board {
	return chain().Data("a", bt.Fields{"nodeId": "BP-001-S01"}).Data("b", bt.Fields{"nodeId": second})
}

func manualGraph() *graph {
	return clerksGraph().step("S01", "Take order", "ROL-01").step("S02", "Pack goods", "ROL-01").link("S01 NEXT_STEP S02")
}

func inGraph(b *bt.Board) *bt.Board {
	return stamped(b, "clerk", "ROL-01", "a", "BP-001-S01", "b", "BP-001-S02")
}

func firstStep() *bt.Board {
	return bt.New().Lane("clerk", "Clerk", 0).Step("a", "Take order", 240, 70)
}

func mindMap() *bt.Board {
	b := bt.New().Shape("hub", "ellipse", "Marketing", 400, 300, 160, 80)
	for i, topic := range []string{"Brand", "Prices", "Channels", "Audience", "Budget", "Partners", "Events"} {
		b.Shape(topic, "ellipse", topic, []float64{0, 400, 800, 0, 800, 100, 700}[i], []float64{0, 0, 0, 300, 300, 600, 600}[i], 160, 80).Chain("hub", topic)
	}
	return b
}

// manual has each rule's reason, a board that raises it and one that does not.
var manual = map[string]struct {
	reason       string
	wrong, right example
}{
	"not-a-process": {"The rules of a process mean nothing on a mind map or a domain model, so all other findings are held back.",
		example{"topics round a hub", mindMap()}, example{"steps in order", chain()}},
	"isolated-step": {"Nothing says when a step with no flow in or out is done. A link to a document or a role is no flow. A board's only step is let be.",
		example{"nothing leads to or from the bill", three()}, example{"it has its place", three().Chain("b", "c")}},
	"endless-loop": {"A case that enters a loop with no way out never ends. A rework loop with an exit is normal.",
		example{"ordering and waiting go on for ever", waiting().Chain("w", "c")}, example{"the decision lets it out", waiting().Chain("w", "d")}},
	"deadlock": {"A parallel join waits for all its flows in, so it waits for ever if only one of them can arrive.",
		example{"a join after a decision", gateway(choice(), "join", 1080, 70).Chain("b", "join", "e").Chain("c", "join")}, example{"the branches simply meet", choice().Chain("b", "e").Chain("c", "e")}},
	"unreachable-step": {"A step that no start leads to is never done, though it is connected.",
		example{"the start does not lead to the bill", event(three(), "start", "Start", 100, 70).Chain("start", "a").Chain("c", "b")},
		example{"it leads to every step", event(three(), "start", "Start", 100, 70).Chain("start", "a").Chain("b", "c")}},
	"duplicate-node-id": {"Two different things under one `nodeId` would overwrite each other in the graph. Repeats of a document or a role may share one.",
		example{"both steps are BP-001-S01", synced("BP-001-S01")}, example{"each has its own id", synced("BP-001-S02")}},
	"broken-flow": {"One set of lanes shows one process, so a gap in it usually means a forgotten hand-over.",
		example{"two pieces", three().Step("e", "Post bill", 1140, 70).Chain("c", "e")}, example{"one flow", three().Step("e", "Post bill", 1140, 70).Chain("b", "c", "e")}},
	"decision-branches": {"A decision with fewer than two branches hides what happens on the other answer, which is where processes go wrong.",
		example{"only Yes", asking()}, example{"both answers", answered("No")}},
	"double-run": {"Parallel branches that meet without a join each run what follows, so it is done twice.",
		example{"the parcel is sent twice", parallel().Chain("b", "e").Chain("c", "e")}, example{"a join waits for both", joined()}},
	"read-before-produced": {"If the process makes a document, no path may need it sooner. A step that reads and produces it only revises it.",
		example{"packing needs a bill that comes later", withBill().Chain("c", "bill", "b")}, example{"made first, read after", withBill().Chain("b", "bill", "c")}},
	"missing-performer": {"Work that is nobody's does not get done. A board with no roles gets one finding for all its steps.",
		example{"a step outside every lane", chain().Set("b", bt.Fields{"y": 300.0})}, example{"in the clerk's lane", chain()}},
	"unconnected-document": {"A document that no step reads or produces is either not needed or points to a missing step. A board of entities alone gets one finding.",
		example{"nobody makes the bill", withBill()}, example{"a step produces it", withBill().Chain("c", "bill")}},
	"duplicate-name": {"Readers cannot tell namesakes apart, nor refer to one. Case and spacing are ignored, names are compared within a diagram, and repeats of a document do not count.",
		example{"two steps with one name", chain().Step("c", "Take  order", 840, 70).Chain("b", "c")}, example{"each has its own", three().Chain("b", "c")}},
	"unlabelled-branch": {"Without its condition, nobody knows when a branch is taken.", example{"a bare branch", answered("")}, example{"both are labelled", answered("No")}},
	"duplicate-branch":  {"With one condition on two branches, either may be taken.", example{"Yes twice", answered("yes")}, example{"Yes and No", answered("No")}},
	"empty-label":       {"A step, decision, document or role with no name says nothing.", example{"a blank step", chain().Delete("b-text")}, example{"it is named", chain()}},
	"duplicate-flow": {"A second arrow between the same two nodes adds nothing, and often lies hidden under the first. Two answers of a decision may share a target.",
		example{"the arrow twice", chain().Chain("a", "b-text")}, example{"once", chain()}},
	"overlapping-shapes": {"A shape that lies on another hides it, and arrows seem to belong to both.",
		example{"one step half covers the other", chain().Set("b", bt.Fields{"x": 340.0})}, example{"they stand apart", chain()}},
	"straddles-lanes": {"A step on the line between two lanes leaves its performer in doubt. It counts as in the lane that holds its centre.",
		example{"on the line between clerk and porter", twoLanes().Set("b", bt.Fields{"y": 175.0})}, example{"wholly in the porter's lane", twoLanes().Set("b", bt.Fields{"y": 270.0})}},
	"low-confidence": {"The document left something out, and only the client can supply it.", example{"a red outline", rated("low")}, example{"confirmed", rated("high")}},
	"unclassified-shape": {"A rectangle or diamond with no type takes no part in the checks. On a board with no typed shapes such decoration is passed over. Shapes whose type was inferred share one info finding.",
		example{"a plain box beside the flow", chain().Shape("box", "rectangle", "Call back", 840, 70, 200, 60)}, example{"it is a typed step", three().Chain("b", "c")}},
	"dangling-arrow": {"An arrow with a free end looks like a link but is none. So is one let go on the empty inside of a lane.",
		example{"an arrow that stops short", three().Stroke("x", 745, 100, 790, 100)}, example{"it reaches the step", three().Chain("b", "c")}},
	"loose-arrow": {"An arrow that only touches its shapes is read as a link, but stays behind when they move.",
		example{"the arrow only touches", clerk().Stroke("x", 445, 100, 535, 100)}, example{"it is bound", chain()}},
	"implicit-split": {"Several flows out of a step may mean one of them or all.",
		example{"two flows out of one step", three().Chain("a", "c").Chain("b", "c")}, example{"a decision says which", answered("No")}},
	"no-incoming": {"A second step with no flow in is often a forgotten arrow. One start is normal.",
		example{"two steps begin", three().Set("c", bt.Fields{"x": 940.0}).Chain("c", "b")}, example{"one does", three().Chain("b", "c")}},
	"no-outgoing": {"A second step with no flow out is often a forgotten arrow. One end is normal.",
		example{"two steps lead nowhere", asking().Step("c", "Order more", 760, 280).Arrow("d", "c", "No")}, example{"one does", answered("No")}},
	"empty-lane": {"A role with no step is either not needed, or its work is missing.",
		example{"the porter's lane is empty", twoLanes()}, example{"the porter packs", twoLanes().Set("b", bt.Fields{"y": 270.0})}},
	"unattached-rule": {"A rule governs the step that it lies by, within 120 px, or is joined to.",
		example{"a rule far from any step", chain().Text("r", "BRQ: Within a day", 1200, 20)}, example{"under its step", chain().Text("r", "BRQ: Within a day", 540, 140)}},
	"similar-roles": {"Two spellings of one role split its work over two lanes.",
		example{"Clerk and Clerks", chain().Lane("twin", "Clerks", 200).Set("b", bt.Fields{"y": 270.0})}, example{"Clerk and Porter", twoLanes().Set("b", bt.Fields{"y": 270.0})}},
	"missing-in-graph": {"The shape says that it is synced, but no node has its id: it was deleted, or the board was synced with another graph. Its links are not compared.",
		example{"a step synced as `BP-001-S03`", stamped(inGraph(three().Chain("b", "c")), "c", "BP-001-S03")}, example{"it is marked as not synced", inGraph(three().Chain("b", "c"))}},
	"name-mismatch": {"One side was renamed since the last sync. Spacing does not count, nor does case in the name of a role or a document.",
		example{"renamed on the board", inGraph(firstStep().Step("b", "Wrap goods", 540, 70).Chain("a", "b"))}, example{"as in the graph", inGraph(chain())}},
	"type-mismatch": {"The node is another kind of thing than the shape, or one side has it automated and the other done by a person. A step with no stereotype may be either.",
		example{"a decision on the board", inGraph(firstStep().Decision("b", "Pack goods", 540, 40).Chain("a", "b"))}, example{"a step, as in the graph", inGraph(chain())}},
	"link-mismatch": {"A flow, a performer or the use of a document is on one side only, or a branch has another condition on each. A rewired arrow is one finding.",
		example{"the arrow was turned round", inGraph(clerk().Chain("b", "a"))}, example{"as in the graph", inGraph(chain())}},
	"not-on-board": {"The step was deleted from the board, or added to the graph by someone else. The finding points at its neighbours.",
		example{"the second step is gone", stamped(firstStep(), "clerk", "ROL-01", "a", "BP-001-S01")}, example{"both are there", inGraph(chain())}},
	"medium-confidence": {"Import inferred this rather than read it, so it wants a look.", example{"an orange outline", rated("medium")}, example{"confirmed", rated("high")}},
}
