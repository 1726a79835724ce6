package flow

import (
	"slices"

	"boardwise/core/extract/internal/refer"
	"boardwise/core/extract/internal/statement"
	"boardwise/core/message"
	"boardwise/core/process"
)

// ending is what, besides its own items, decides where a branch leads.
type ending struct {
	condition  *statement.Condition
	earlier    []step // the steps before the decision
	rivalled   bool   // another branch has steps of its own
	passedOver bool   // what follows starts from another branch
}

// cutRepeat takes from the end of a branch an action that is an earlier step done again, and returns that step.
func (b *builder) cutRepeat(body []item, condition *statement.Condition, earlier []step) (rest []item, target int, found bool) {
	at := len(body) - 1
	for at > 0 && !body[at].acts() {
		at--
	}
	it := body[at]
	if len(it.Actions) == 0 || it.leaves() && (it.Jump == nil || !it.Jump.Repeat) || b.inStrand || slices.ContainsFunc(body, item.opensBranch) {
		return body, 0, false
	}
	n := len(it.Actions) - 1
	action := it.Actions[n]
	for _, s := range slices.Backward(earlier) {
		again := action.Again && sameVerb(s.action, action) && (s.action.Object.Head == action.Object.Head || s.action.Actor.Name == action.Actor.Name && action.Use != statement.Passes)
		if again || toneOf(condition) == faulty && identical(s.action, action) {
			body[at] = it.part(0, n)
			return body, s.node, true
		}
	}
	return body, 0, false
}

// settle keeps a refusal from running on into what follows: it ends, or loops back after rework. It
// returns the exits that rejoin.
func (b *builder) settle(body []item, exits []exit, e ending) []exit {
	if len(exits) == 0 || b.inStrand || slices.ContainsFunc(body, func(it item) bool { return it.Jump != nil && it.Jump.Onward }) {
		return exits
	}
	// A decision within the branch has settled its own refusals.
	if inner := slices.IndexFunc(body, item.opensBranch); inner >= 0 {
		body = body[:inner]
	}
	actions, effect, tone, earlier := actionsOf(body), fate(body), toneOf(e.condition), e.earlier
	// Where the good case has its own steps, a branch that only reports the fault does not join them.
	reports := e.rivalled && tone == faulty && effect == statement.Proceeds && len(actions) > 0 && tells(actions[len(actions)-1])
	asks := e.rivalled && tone == faulty && slices.ContainsFunc(actions, func(a statement.Action) bool { return refer.Mentions("asking", a.Verb) })
	repeats := slices.ContainsFunc(body, func(it item) bool { return it.Jump != nil && it.Jump.Repeat || it.Until != nil && len(it.Actions) == 0 })
	target, found := 0, false
	switch {
	case len(earlier) == 0:
	case repeats && effect != statement.SendsBack:
		target, found = checkBefore(earlier, statement.Action{}), true
	case tone > neutral || effect == statement.Refuses || len(actions) == 0:
	case turnedDown(actions, tone) && !repeats:
	case effect != statement.Proceeds || actions[len(actions)-1].Again && tone < neutral:
		target, found = reworkTarget(actions, earlier)
	case asks, reports && tells(actions[0]) && actions[0].Actor.Name != actions[len(actions)-1].Actor.Name:
		target, found = checkBefore(earlier, statement.Action{}), true
	}
	if found {
		b.connect(exits, target)
		for _, open := range exits {
			if !repeats {
				b.doubt(open.from, process.Medium, "extract.loop-inferred", message.Args{"step": b.Nodes[target].Label})
			}
		}
		return nil
	}
	unread := e.rivalled && tone < neutral && len(actions) == 0
	if e.passedOver || reports || unread || closes(actions) || effect == statement.Refuses && tone <= neutral || tone == refused && effect != statement.Reworks && !overturns(actions) ||
		effect == statement.SendsBack && tone < neutral {
		b.finish(exits)
		return nil
	}
	return exits
}

// turnedDown reports whether work is returned as refused, with no word of correcting it.
func turnedDown(actions []statement.Action, t tone) bool {
	for _, a := range actions {
		if a.Again || a.Purpose != "" || a.Effect == statement.Reworks || a.Effect == statement.Resubmits {
			return false
		}
		if a.Effect == statement.Refuses {
			t = refused
		}
	}
	return t == refused
}

// closes reports whether the last of these actions puts an end to the case.
func closes(actions []statement.Action) bool {
	return slices.ContainsFunc(last(actions, 1), func(a statement.Action) bool {
		return refer.Mentions("closing", a.Verb) && refer.Listed("case-noun", a.Object.Head) != ""
	})
}

// overturns reports whether a branch gives a refused case another hearing.
func overturns(actions []statement.Action) bool {
	return slices.ContainsFunc(actions, func(a statement.Action) bool {
		return a.Checks && a.Effect == statement.Proceeds && a.Object.Kind == statement.Document
	})
}

// reworkTarget picks where a loop returns. Work sent back goes to its recipient's own step. Corrected
// work goes to whoever found the fault, unless they corrected it themselves.
func reworkTarget(actions []statement.Action, earlier []step) (node int, found bool) {
	final, checker := actions[len(actions)-1], earlier[len(earlier)-1].action.Actor.Name
	if final.Again && final.Effect != statement.Resubmits {
		for i, s := range slices.Backward(earlier[:len(earlier)-1]) {
			if sameVerb(s.action, final) && !s.action.Checks {
				return earlier[i+1].node, true
			}
		}
	}
	for _, action := range slices.Backward(actions) {
		switch action.Effect {
		case statement.SendsBack:
			if final.Actor.Name != action.Actor.Name && final.Effect != statement.SendsBack {
				return checkBefore(earlier, action), true // the recipient has already had a turn
			}
			return returnTarget(action, earlier)
		case statement.Reworks:
			if action.Actor.Name == checker && len(actions) == 1 && !action.Again {
				return 0, false
			}
			return checkBefore(earlier, action), true
		case statement.Resubmits:
			return checkBefore(earlier, action), true
		case statement.Proceeds, statement.Refuses:
		}
	}
	return checkBefore(earlier, final), final.Checks
}

// returnTarget finds the step in which the recipient of returned work made it, or last had it.
func returnTarget(action statement.Action, earlier []step) (node int, found bool) {
	theirs := func(s step) bool {
		if action.Recipient.Empty() {
			return s.action.Actor.Name != action.Actor.Name && s.action.Object.Head == action.Object.Head
		}
		return s.action.Actor.Name == action.Recipient.Name
	}
	for i, s := range slices.Backward(earlier) {
		if !theirs(s) {
			continue
		}
		found = action.Purpose != "" || i == 0
		for n := i; n >= 0 && theirs(earlier[n]); n-- {
			had := earlier[n].action
			if had.Use == statement.Makes && had.Object.Head == action.Object.Head {
				return earlier[n].node, true
			}
			found = found || had.Use == statement.Makes || had.Object.Head == action.Object.Head
		}
		return s.node, found
	}
	return checkBefore(earlier, action), action.Purpose != ""
}

// checkBefore returns the step in which whoever acted last looked at the work.
func checkBefore(earlier []step, rework statement.Action) int {
	at := len(earlier) - 1
	checker, best := earlier[at].action.Actor.Name, at
	for i := at; i >= 0 && earlier[i].action.Actor.Name == checker; i-- {
		action := earlier[i].action
		sameThing := action.Object.Head == rework.Object.Head && action.Use == statement.Takes
		if sameThing && action.Checks {
			return earlier[i].node
		}
		if (sameThing || action.Checks) && !earlier[best].action.Checks && (best == at || action.Checks) {
			best = i
		}
	}
	return earlier[best].node
}

// until closes a loop over the steps from the given one on.
func (b *builder) until(it item, from int, open []exit) []exit {
	for from < len(b.steps)-1 && b.steps[from].action.Recap {
		from++
	}
	if it.Until == nil || it.Until.Question == "" || len(open) == 0 || len(b.steps) == 0 || len(b.steps)-from == 1 {
		return open // one step that goes on for a while needs no arrow
	}
	if from < len(b.steps) && it.Jump == nil && !slices.ContainsFunc(it.Actions, func(a statement.Action) bool { return a.Checks || a.Again }) {
		return open
	}
	if from == len(b.steps) {
		if b.depth > 0 {
			return open // the branch that it is in loops back
		}
		for from--; from > 0 && b.madeFrom[b.steps[from-1].node] == b.madeFrom[b.steps[from].node]; {
			from--
		}
	}
	node := b.advance(process.Decision, it.Until.Question, it, open)
	b.connect([]exit{{node, b.answer(!it.Until.Holds)}}, b.steps[from].node)
	return []exit{{node, b.answer(it.Until.Holds)}}
}

// stepNamed returns the step that some words fit best, by its label or its performer. Of equals, it
// takes the latest before the jump.
func (b *builder) stepNamed(j jump) (node int, found bool) {
	most, from := 0, max(0, j.after-lookBack)
	for i, s := range b.steps[from:min(len(b.steps), j.after+lookBack)] {
		score := 3*refer.Shared(j.Step, s.action.Verb) + 2*refer.Shared(j.Step, b.Nodes[s.node].Label) + 2*refer.Shared(j.Step, s.action.Actor.Name)
		if slices.ContainsFunc(j.open, func(e exit) bool { return e.from == s.node }) {
			continue
		}
		if score > most || score == most && score > 0 && from+i < j.after {
			node, most = s.node, score
		}
	}
	return node, most > 0
}
