package check

import (
	"slices"
	"sync"

	"boardwise/core/check/internal/soundness"
	"boardwise/core/process"
)

// flowFaults finds each kind of fault once, when a rule first asks for it.
type flowFaults struct {
	process     *process.Process
	loops       func() []soundness.Fault
	unreachable func() []soundness.Fault
	runs        func() soundness.Runs
	earlyReads  func() (faults []soundness.Fault, unproven []string)
}

func newFlowFaults(p *process.Process, index *process.Index) *flowFaults {
	flows := sync.OnceValue(func() soundness.Flows { return soundness.FlowsOf(p) })
	return &flowFaults{
		process:     p,
		loops:       sync.OnceValue(func() []soundness.Fault { return flows().EndlessLoops() }),
		unreachable: sync.OnceValue(func() []soundness.Fault { return flows().Unreachable() }),
		runs:        sync.OnceValue(func() soundness.Runs { return flows().Play() }),
		earlyReads:  sync.OnceValues(func() ([]soundness.Fault, []string) { return flows().EarlyReads(index) }),
	}
}

// holdFor reports whether another process has the same faults, as they depend on nothing but its structure.
func (f *flowFaults) holdFor(p *process.Process) bool {
	if len(p.Nodes) != len(f.process.Nodes) {
		return false
	}
	for i := range p.Nodes {
		if was, now := &f.process.Nodes[i], &p.Nodes[i]; was.ID != now.ID || was.Kind != now.Kind {
			return false
		}
	}
	return slices.Equal(f.process.Links, p.Links)
}
