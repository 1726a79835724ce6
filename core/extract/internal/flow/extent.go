package flow

import (
	"slices"

	"boardwise/core/extract/internal/refer"
	"boardwise/core/extract/internal/statement"
)

// standing is a branch's place among the cases of its decision.
type standing int

const (
	firstCase standing = iota
	laterCase
	survivor // all the others end or loop back, so what follows is its sequel anyway
)

func standingOf(branches []branch, opener item) standing {
	if len(branches) == 1 {
		return firstCase
	}
	for _, items := range branches {
		if len(items) == 0 || same(items[0].Condition, opener.Condition) {
			continue
		}
		if !items[len(items)-1].leaves() && fate(items) == statement.Proceeds {
			return laterCase
		}
	}
	if toneOf(opener.Condition) < neutral || fate([]item{opener}) != statement.Proceeds {
		return laterCase
	}
	return survivor
}

// extent returns how many items belong to the branch that the first opens, whatever follows them.
func extent(items []item, place standing) int {
	first, nestedDecision := items[0], false
	for n := 1; n < len(items); n++ {
		it, previous := items[n], items[n-1]
		nested := it.Place.Depth > first.Place.Depth && (first.Place.Depth > 0 || it.Place.Lead >= first.Sentence)
		switch {
		case it.Place.Extension != first.Place.Extension:
			return n
		case first.Place.Extension != "" && first.Place.Source.Clause == first.Place.Extension && (nested || !it.opensBranch()):
		case nested && !nestedDecision && it.opensBranch() && (it.Otherwise || opposite(first.Condition, it.Condition)):
			return n
		case nested:
			nestedDecision = nestedDecision || it.Condition != nil
		case it.continues && !previous.leaves():
		case it.choice && !first.choice && it.Sentence == first.Sentence:
		case place != survivor && !previous.leaves() && dependsOn(it, previous, first):
			_, length := decisionAt(items[n:min(len(items), n+lookAhead)])
			n += max(length, 1) - 1
		case it.opensBranch() || previous.leaves():
			return n
		case it.Sentence == first.Sentence:
		case first.choice && !it.leaves() && it.Place.Unit == first.Place.Unit && fate(items[:1]) == statement.Proceeds:
			return n
		case leadsAway(items[n:], first), place != survivor && rejoinsLater(items[n:]):
		case !followsOn(last(items[:n], lookAhead), it, first, place):
			return n
		}
	}
	return len(items)
}

// dependsOn reports whether an item's condition can only arise within the branch before it: it is
// about what the branch has just made, or it is the bad outcome of the branch's own check.
func dependsOn(it, previous, opener item) bool {
	c := it.Condition
	if c == nil || it.Otherwise || len(previous.Actions) == 0 || it.Place.Unit != previous.Place.Unit ||
		same(opener.Condition, c) || opposite(opener.Condition, c) || rival(opener.Condition, c) {
		return false
	}
	action := previous.Actions[len(previous.Actions)-1]
	if action.Checks && toneOf(c) < neutral && toneOf(opener.Condition) == neutral {
		return true
	}
	return action.Use == statement.Makes && refer.Shared(action.Object.Head, c.Question) > 0 && toneOf(opener.Condition) >= neutral &&
		(opener.Condition == nil || refer.Shared(action.Object.Head, opener.Condition.Question) == 0)
}

// rejoinsLater reports whether the text says, a little further on, where the cases meet: "in both cases".
func rejoinsLater(items []item) bool {
	for i, it := range items[:min(len(items), lookAhead+1)] {
		if refer.Mentions("rejoining", it.Place.Source.Quote) {
			return i > 0
		}
		if it.opensBranch() {
			break
		}
	}
	return false
}

// leadsAway reports whether the next few items come to a return or an early end that has no condition
// of its own. They must belong to the branch before them, or the process could never get past.
func leadsAway(items []item, opener item) bool {
	for i, it := range items[:min(len(items), lookAhead)] {
		if it.opensBranch() || it.Place.Extension != opener.Place.Extension || it.Place.Source.Section != opener.Place.Source.Section || it.Timing == statement.Finally {
			break
		}
		if it.Jump != nil && !it.Jump.Onward || it.End && toneOf(opener.Condition) < neutral && len(actionsOf(items[i+1:min(len(items), i+1+lookAhead)])) > 0 {
			return true
		}
		if toneOf(opener.Condition) < neutral && slices.ContainsFunc(it.Actions, func(a statement.Action) bool { return a.Again || a.Effect == statement.Resubmits }) {
			return true
		}
	}
	return false
}

// followsOn reports whether an item with no condition of its own carries on the branch before it.
func followsOn(before []item, it, opener item, place standing) bool {
	previous, effect := before[len(before)-1], fate(before)
	sameUnit := it.Place.Unit == previous.Place.Unit
	if len(it.Actions) == 0 {
		return sameUnit || it.acts() && effect != statement.Proceeds
	}
	next := it.Actions[0]
	switch {
	case it.Timing == statement.Alongside:
		return sameUnit
	case (next.Effect == statement.Reworks || next.Effect == statement.Resubmits || next.Again) && (effect != statement.Proceeds || toneOf(opener.Condition) < neutral):
		return effect != statement.Refuses || sameUnit
	case it.Timing == statement.Finally || refer.Mentions("rejoining", it.Place.Source.Quote):
		return false
	case sameUnit && it.listed():
		return true
	case sameUnit && it.leaves() && (effect != statement.Proceeds || it.Jump != nil):
		return true
	case !sameUnit:
		return false
	}
	done := actionsOf(before)
	// What a later case makes, the earlier may have made too.
	return place != survivor && answers(done, next, effect) || place == firstCase && effect == statement.Proceeds && takesOver(done[len(done)-1], next)
}

// takesOver reports whether an action works on what the one before it made.
func takesOver(made, next statement.Action) bool {
	return made.Use == statement.Makes && !made.Object.Empty() && made.Object.Head == next.Object.Head
}

// answers reports whether an action is the reply to a branch's last: its actor was just called upon,
// or it tells someone of a refusal.
func answers(done []statement.Action, next statement.Action, effect statement.Effect) bool {
	if len(done) == 0 {
		return true
	}
	latest := done[len(done)-1]
	if effect == statement.Refuses {
		return latest.Effect == statement.Refuses && tells(next) && next.Object.Kind == statement.Person
	}
	called := latest.Recipient
	if called.Empty() && latest.Object.Kind == statement.Person {
		called = latest.Object
	}
	return len(called.Lemmas) > 0 && refer.Within(called, next.Actor) ||
		refer.Shared(next.Actor.Name, latest.Detail) > 0
}

// tells reports whether an action only passes word or papers to someone.
func tells(a statement.Action) bool {
	return a.Use == statement.Passes || a.Object.Kind == statement.Person || !a.Recipient.Empty()
}
