package processtest

import (
	"pgregory.net/rapid"

	"boardwise/core/process"
)

// exit is a flow that has a source but no target yet.
type exit struct{ from, label string }

type procedure struct {
	builder
	roles, documents, steps []string
	role                    string // of the last step
	budget                  int    // steps still to add
}

// Procedure generates a process such as a document describes: one connected flow with nested decisions,
// loops, parallel work, documents and rules. Branches are labelled, and a few steps have no performer.
// It has at least leastSteps steps, and goes a little over mostSteps where open branches need it.
func Procedure(leastSteps, mostSteps int) *rapid.Generator[*process.Process] {
	return rapid.Custom(func(t *rapid.T) *process.Process {
		b := &procedure{builder: newBuilder(t)}
		b.budget = b.number(leastSteps, mostSteps)
		for range b.number(1, 5) {
			b.roles = append(b.roles, b.node(process.Role, 3))
		}
		b.role = b.roles[0]
		exits := b.step(nil)
		for b.budget > 0 {
			exits = b.block(exits, 0)
		}
		if len(exits) > 1 || exits[0].label != "" {
			b.follow(exits, process.Event, 1)
		}
		return b.p
	})
}

func (b *procedure) follow(exits []exit, kind process.Kind, mostWords int) string {
	id := b.node(kind, mostWords)
	for _, e := range exits {
		b.link(process.Flow, e.from, id, e.label)
	}
	return id
}

func (b *procedure) block(exits []exit, depth int) []exit {
	if depth > 2 || b.budget <= 0 {
		return b.step(exits)
	}
	switch b.number(0, 9) {
	case 7, 8:
		return b.decision(exits, depth+1)
	case 9:
		return b.parallel(exits, depth+1)
	default:
		return b.step(exits)
	}
}

func (b *procedure) sequence(from exit, depth int) []exit {
	exits := b.step([]exit{from})
	for range b.number(0, 1) {
		exits = b.block(exits, depth)
	}
	return exits
}

func (b *procedure) step(exits []exit) []exit {
	id := b.follow(exits, process.Step, 7)
	b.steps, b.budget = append(b.steps, id), b.budget-1
	if b.oneIn(2) {
		b.role = pick(b.builder, b.roles)
	}
	if !b.oneIn(25) {
		b.link(process.PerformedBy, id, b.role, "")
	}
	if len(b.documents) > 0 && b.oneIn(3) {
		b.link(process.Reads, id, pick(b.builder, b.documents), "")
	}
	if b.oneIn(4) {
		b.documents = append(b.documents, b.node(process.Document, 3))
		b.link(process.Produces, id, b.documents[len(b.documents)-1], "")
	}
	for i := 0; i < 3 && b.oneIn(6); i++ {
		b.link(process.AttachedTo, b.node(process.Rule, 14), id, "")
	}
	return []exit{{from: id}}
}

func (b *procedure) decision(exits []exit, depth int) []exit {
	id := b.follow(exits, process.Decision, 3)
	exits = b.sequence(exit{id, b.words(1)}, depth)
	for range pick(b.builder, []int{1, 1, 1, 1, 2, 3}) {
		branch := exit{id, b.words(3)}
		switch b.number(0, 4) {
		case 0:
			exits = append(exits, branch)
		case 1:
			b.link(process.Flow, id, pick(b.builder, b.steps[max(0, len(b.steps)-8):]), branch.label)
		case 2:
			b.follow([]exit{branch}, process.Event, 1)
		default:
			exits = append(exits, b.sequence(branch, depth)...)
		}
	}
	return exits
}

func (b *procedure) parallel(exits []exit, depth int) []exit {
	split := b.follow(exits, process.Gateway, 1)
	exits = nil
	for range b.number(2, 3) {
		exits = append(exits, b.sequence(exit{from: split}, depth)...)
	}
	return []exit{{from: b.follow(exits, process.Gateway, 1)}}
}
