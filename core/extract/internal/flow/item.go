package flow

import (
	"slices"

	"boardwise/core/extract/internal/refer"
	"boardwise/core/extract/internal/statement"
)

// item is a statement made ready for assembly: its actions follow one another, and all are steps.
type item struct {
	refer.Item
	recalled  []statement.Action // earlier steps that it names as its starting point
	continues bool               // it says that it is in the case just told: "in this case"
	choice    bool               // its condition stands for one of several alternative actions
}

func (it item) opensBranch() bool { return it.Condition != nil || it.Otherwise }

func (it item) leaves() bool { return it.Jump != nil || it.End }

func (it item) acts() bool { return len(it.Actions) > 0 || it.leaves() || it.Until != nil }

// listed reports whether the item is in a list, a table or a numbered clause, rather than in prose.
func (it item) listed() bool { return it.Place.Depth > 0 || it.Place.Source.Clause != "" }

// part returns an item with some of this one's actions. What opens a statement stays with its first
// part, and what closes it with its last.
func (it item) part(from, to int) item {
	whole := len(it.Actions)
	it.Actions, it.Bases = it.Actions[from:to], it.Bases[from:to]
	if from > 0 {
		it.Condition, it.Otherwise, it.Timing, it.recalled, it.With = nil, false, statement.Next, nil, ""
		it.Rule, it.Mentions, it.continues = "", nil, false
	}
	if to < whole {
		it.Jump, it.End, it.Until = nil, false, nil
	}
	return it
}

// opening returns the item with nothing done in it, as the head of a branch.
func (it item) opening() item {
	it.Actions, it.Bases, it.Jump, it.End, it.Until, it.Rule = nil, nil, nil, false, nil, ""
	return it
}

func actionsOf(items []item) []statement.Action {
	var actions []statement.Action
	for _, it := range items {
		actions = append(actions, it.Actions...)
	}
	return actions
}

// fate returns the last effect on the flow among the items' actions.
func fate(items []item) statement.Effect {
	for i := len(items) - 1; i >= 0; i-- {
		for _, action := range slices.Backward(items[i].Actions) {
			if action.Effect != statement.Proceeds {
				return action.Effect
			}
		}
	}
	return statement.Proceeds
}

func last[T any](list []T, n int) []T { return list[max(0, len(list)-n):] }

// prepare turns statements into items, so that assembly meets one way of saying each thing.
func (b *builder) prepare(statements []refer.Item) []item {
	items := make([]item, 0, len(statements))
	for _, it := range heedCues(siftedCases(contrastedCases(impliedCases(dropRepeats(placeExtensions(statements)))))) {
		for _, strand := range splitAtWhile(it) {
			items = append(items, b.splitChoice(strand)...)
		}
	}
	items = postpone(b.resolveCases(items))
	markAlongside(items)
	return items
}

// placeExtensions moves each extension of a use case to just behind the step that it branches from.
func placeExtensions(statements []refer.Item) []item {
	ends := map[string]int{}
	for i, s := range statements {
		clause := s.Place.Source.Clause
		if end, seen := ends[clause]; s.Place.Extension == "" && clause != "" && (!seen || end == i-1) {
			ends[clause] = i
		}
	}
	behind := make([][]int, len(statements))
	for i := range statements {
		at := i
		if end, found := ends[statements[i].Place.Extends]; found && end < i {
			at = end
		}
		behind[at] = append(behind[at], i)
	}
	items := make([]item, len(statements))
	for place, i := range slices.Concat(behind...) {
		it := &items[place]
		if it.Item = statements[i]; len(it.Bases) != len(it.Actions) {
			it.Bases = make([]refer.Basis, len(it.Actions))
		}
	}
	return items
}

// splitAtWhile gives each strand of "A while B" an item of its own.
func splitAtWhile(it item) []item {
	var parts []item
	from := 0
	for i := 1; i <= len(it.Actions); i++ {
		if i < len(it.Actions) && !it.Actions[i].While {
			continue
		}
		part := it.part(from, i)
		if from > 0 {
			part.Timing = statement.Alongside
		} else if part.Timing == statement.Together && i < len(it.Actions) {
			part.Timing = statement.Next
		}
		parts, from = append(parts, part), i
	}
	if parts == nil {
		return []item{it}
	}
	return parts
}

// postpone puts the action in "before it is sent, X checks it" behind the outcomes of the check.
func postpone(items []item) []item {
	result := make([]item, 0, len(items))
	for i := 0; i < len(items); i++ {
		it, end := items[i], i+1
		for end < len(items) && items[end].opensBranch() && items[end].Place.Unit == it.Place.Unit {
			end++
		}
		n := len(it.Actions) - 1
		if n < 1 || !it.Actions[n].Recap || it.Actions[n-1].Recap || end == i+1 || it.opensBranch() {
			result = append(result, it)
			continue
		}
		later := it.part(n, n+1)
		later.Timing = statement.Finally
		result, i = append(append(append(result, it.part(0, n)), items[i+1:end]...), later), end-1
	}
	return result
}

// markAlongside turns "in parallel with clause 5" into a mark on the later of the two.
func markAlongside(items []item) {
	for i, it := range items {
		if it.With == "" {
			continue
		}
		ahead := items[i+1 : min(len(items), i+lookAhead)]
		at := slices.IndexFunc(ahead, func(other item) bool { return other.Place.Source.Clause == it.With && other.acts() })
		if items[i].Timing = statement.Alongside; at >= 0 {
			items[i].Timing, ahead[at].Timing = statement.Next, statement.Alongside
		}
	}
}
