package flow

import (
	"slices"

	"boardwise/core/extract/internal/lexicon"
	"boardwise/core/extract/internal/refer"
	"boardwise/core/extract/internal/statement"
)

// dropRepeats removes the actions that only mention a step again, or say too little to be one.
func dropRepeats(items []item) []item {
	done := make([]statement.Action, 0, actionCount(items))
	unbranched := 0 // how many of the latest actions follow one another with no decision between
	for i, it := range items {
		if it.opensBranch() || i > 0 && items[i-1].opensBranch() {
			unbranched = 0
		}
		kept := &items[i]
		first := len(done)
		kept.Bases = nil
		for n, action := range it.Actions {
			switch {
			case action.Recap && !isNews(it, n, last(done, lookBack), actionsOf(items[i+1:min(len(items), i+1+lookAhead)])):
				kept.recalled = append(kept.recalled, action)
			case hollow(action) && !it.opensBranch():
			case !action.Or && !action.Again && slices.ContainsFunc(last(done, min(unbranched, 2)), func(a statement.Action) bool { return identical(a, action) }):
			default:
				done, kept.Bases, unbranched = append(done, action), append(kept.Bases, it.Bases[n]), unbranched+1
			}
		}
		kept.Actions = slices.Clip(done[first:])
	}
	return items
}

func actionCount(items []item) (count int) {
	for i := range items {
		count += len(items[i].Actions)
	}
	return count
}

// hollow reports whether an action is a doubtful verb and nothing more, which would say nothing as a step.
func hollow(a statement.Action) bool {
	return (a.Doubt != statement.Sure || a.Recap) && !a.Or && a.Effect == statement.Proceeds &&
		a.Object.Empty() && a.Detail == "" && a.Whether == nil && len(lexicon.Words(a.Verb)) == 1
}

// isNews reports whether an action told as a point in time is a step that is told nowhere else.
func isNews(it item, index int, done, ahead []statement.Action) bool {
	action := it.Actions[index]
	told := func(a statement.Action) bool { return !a.Recap && alike(a, action) }
	closing := index > 0 && !it.Actions[index-1].Recap // "before X", which may be told in full later
	switch {
	case slices.ContainsFunc(done, func(a statement.Action) bool { return alike(a, action) }),
		closing && slices.ContainsFunc(ahead, told),
		refer.Mentions("finishing", action.Verb) && (action.Actor.Empty() || action.Object.Kind != statement.Document):
		return false
	case len(done) == 0:
		return !action.Actor.Empty() || !it.listed()
	case refer.Mentions("receiving", action.Verb):
		return !it.listed() && !action.Actor.Empty()
	}
	return !action.Actor.Empty() || !it.listed() && !action.Object.Empty()
}

// alike reports whether two actions may be one step in different words.
func alike(a, b statement.Action) bool {
	if !sameVerb(a, b) {
		return b.Object.Kind != statement.Document && refer.Shared(a.Verb, b.Object.Head) > 0 ||
			a.Object.Kind != statement.Document && refer.Shared(b.Verb, a.Object.Text) > 0
	}
	return a.Object.Head == b.Object.Head || a.Object.Empty() || b.Object.Empty() || b.Actor.Empty() || a.Actor.Name == b.Actor.Name
}

func sameVerb(a, b statement.Action) bool {
	x, y := lexicon.FirstWord(a.Verb), lexicon.FirstWord(b.Verb)
	return x != "" && y != "" && refer.Kin(x, y)
}

func identical(a, b statement.Action) bool {
	return a.Verb == b.Verb && a.Object.Text == b.Object.Text && a.Detail == b.Detail &&
		a.Actor.Name == b.Actor.Name && a.Recipient.Name == b.Recipient.Name
}
