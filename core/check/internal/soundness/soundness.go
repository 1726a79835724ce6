// Package soundness finds the faults of flow in a process.
//
// A gateway waits for all its flows in and fires all its flows out. Any other node runs once for each
// token, and passes it along one of its flows out. The exception is a step whose branches meet at a
// join: it starts those together. Several starts behave like the branches of such a step.
package soundness

// Fault is a place where the flow goes wrong.
type Fault struct {
	// Nodes are the ids of the nodes concerned, the chief one first.
	Nodes []string
	// Path is the ids of the nodes and arrows that lead to the fault, in order.
	Path []string
	// Cause is the id of the split of a double run, of the node that a join waits for, of a document's
	// producer, or of the node that probably comes before an unreachable one. It may be empty.
	Cause string
	// Document is the id of what is read too early.
	Document string
	// Lap says that a double run comes of a loop that passes the split again.
	Lap bool
	// Mendable says that the fault goes if the chief node stops waiting for all its flows in (a
	// deadlock) or starts to (a double run).
	Mendable bool
}

// budget is the work that a check may still do, in units of about one visit to a node.
type budget int

const fullBudget budget = 20_000_000

func (b *budget) spend(work int) bool {
	*b -= budget(work)
	return *b > 0
}

// Runs is what may go wrong among parallel branches.
type Runs struct {
	Deadlocks, DoubleRuns []Fault
	// Unproven has a start of each flow that was too intricate to be explored in full.
	Unproven []string
}

// Play explores the runs of each flow.
func (flows Flows) Play() (runs Runs) {
	work, spare := fullBudget, fullBudget
	for _, f := range flows {
		if !f.hasGateway() {
			continue
		}
		f.findOptions(&work)
		g := play(f, &work)
		if work <= 0 {
			runs.Unproven = append(runs.Unproven, f.firstStart())
		}
		for _, stall := range g.stalls {
			if !g.followsDoubleRun(stall.node) {
				stall.Mendable = len(f.out[stall.node]) < 2 && f.mends(stall.node, &spare)
				runs.Deadlocks = append(runs.Deadlocks, stall.Fault)
			}
		}
		for _, clash := range g.clashes {
			clash.Mendable = !clash.Lap && !f.waits[clash.node] && f.mends(clash.node, &spare)
			runs.DoubleRuns = append(runs.DoubleRuns, clash.Fault)
		}
	}
	return runs
}

// mends tries the flow with a merge made a join, or a join made a merge.
func (f *flow) mends(node int, work *budget) bool {
	f.waits[node] = !f.waits[node]
	g := play(f, work)
	f.waits[node] = !f.waits[node]
	for _, fault := range append(g.stalls, g.clashes...) {
		if fault.node == node {
			return false
		}
	}
	return *work > 0
}
