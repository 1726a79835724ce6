package flow

import (
	"slices"

	"boardwise/core/extract/internal/refer"
	"boardwise/core/extract/internal/statement"
)

const (
	lookAhead = 4  // items that may stand between a branch and its opposite
	deepest   = 16 // decisions within decisions
)

// branch is the items done in one case. The first has the condition, or says "otherwise".
type branch []refer.Item

func opensBranch(item refer.Item) bool { return item.Condition != nil || item.Otherwise }

func leaves(item refer.Item) bool { return item.Jump != nil || item.End }

func acts(item refer.Item) bool { return len(item.Actions) > 0 || leaves(item) }

// decisionAt returns the branches of the decision that opens the items, and how many items they take.
func decisionAt(items []refer.Item) (branches []branch, length int) {
	if items[0].Condition == nil {
		return nil, 0
	}
	for {
		rest := items[length:]
		end, more := extent(rest), false
		if !complete(branches, rest[0]) {
			end, more = alternativeAfter(rest, end)
		}
		branches, length = append(branches, rest[:end]), length+end
		if !more {
			break
		}
	}
	if !slices.ContainsFunc(items[:length], acts) {
		return nil, 0
	}
	return branches, length
}

// complete reports whether the branch that this item opens is the last that there can be.
func complete(before []branch, opener refer.Item) bool {
	return len(before) > 0 && (opener.Otherwise && !sameSubject(before[0][0].Condition, opener.Condition) ||
		opposite(before[0][0].Condition, opener.Condition))
}

// extent returns how many items belong to the branch that the first opens, going by the text's
// structure alone.
func extent(items []refer.Item) int {
	first, nestedDecision := items[0], false
	for n := 1; n < len(items); n++ {
		item, previous := items[n], items[n-1]
		nested := item.Place.Depth > first.Place.Depth && (first.Place.Depth > 0 || item.Place.Lead >= first.Sentence)
		switch {
		case nested && !nestedDecision && alternative(first, item):
			return n
		case nested:
			nestedDecision = nestedDecision || item.Condition != nil
		case opensBranch(item) || leaves(previous):
			return n
		case item.Sentence == first.Sentence:
		case item.Place.Unit == first.Place.Unit && first.Place.Depth > 0 && fate(items[max(0, n-lookAhead):n]) == statement.Proceeds:
		case !followsOn(items[max(0, n-lookAhead):n], item):
			return n
		}
	}
	return len(items)
}

// followsOn reports whether an item only makes sense as the sequel of a refusal or a return.
func followsOn(before []refer.Item, item refer.Item) bool {
	previous, effect := before[len(before)-1], fate(before)
	sameUnit := item.Place.Unit == previous.Place.Unit
	if len(item.Actions) == 0 {
		return sameUnit || leaves(item) && effect != statement.Proceeds
	}
	if effect == statement.Proceeds {
		return false
	}
	next := item.Actions[0].Effect
	return next == statement.Reworks || next == statement.Resubmits || sameUnit && (leaves(item) || item.Place.Depth > 0)
}

// fate returns the last effect on the flow among the items' actions.
func fate(items []refer.Item) statement.Effect {
	effect := statement.Proceeds
	for _, item := range items {
		for _, action := range item.Actions {
			if action.Effect != statement.Proceeds {
				effect = action.Effect
			}
		}
	}
	return effect
}

// alternativeAfter looks for the next branch at or soon after the end of the first. What stands
// between two branches belongs to the earlier.
func alternativeAfter(items []refer.Item, end int) (at int, found bool) {
	for n := end; n < min(len(items), end+lookAhead+1); n++ {
		if !opensBranch(items[n]) {
			continue
		}
		near := n == end || items[n].Otherwise || opposite(items[0].Condition, items[n].Condition)
		if near && alternative(items[0], items[n]) {
			return n, true
		}
		break
	}
	return end, false
}

func alternative(first, item refer.Item) bool {
	a, b := first.Condition, item.Condition
	return item.Otherwise || opposite(a, b) || sameSubject(a, b) && !a.Polar && !b.Polar && a.Predicate != b.Predicate
}

func opposite(a, b *statement.Condition) bool {
	return a != nil && b != nil && a.Predicate == b.Predicate && a.Negative != b.Negative &&
		(refer.Within(a.Subject, b.Subject) || refer.Within(b.Subject, a.Subject))
}

func sameSubject(a, b *statement.Condition) bool {
	return a != nil && b != nil && !a.Subject.Empty() && refer.Key(a.Subject) == refer.Key(b.Subject)
}
