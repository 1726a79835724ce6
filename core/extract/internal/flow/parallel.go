package flow

import (
	"slices"

	"boardwise/core/extract/internal/refer"
	"boardwise/core/extract/internal/statement"
	"boardwise/core/process"
)

// task is one action of one item.
type task struct{ item, action int }

// parallelAt returns the strands of the parallel work that opens the items, and how many items it
// takes. Strands hold plain steps only, so each reaches the join exactly once.
func parallelAt(items []refer.Item) (strands [][]task, length int) {
	first := items[0]
	switch {
	case first.Timing == statement.Together && len(first.Actions) == 0:
		strands, length = listed(items)
	case first.Timing == statement.Together:
		strands, length = byActor(first), 1
	default:
		for length < len(items) && len(tasks(items, length)) > 0 &&
			(length == 0 || items[length].Timing == statement.Alongside && !opensBranch(items[length]) && !leaves(items[length-1])) {
			strands = append(strands, tasks(items, length))
			length++
		}
	}
	if len(strands) < 2 {
		return nil, 0
	}
	return strands, length
}

func tasks(items []refer.Item, index int) []task {
	var result []task
	for i, action := range items[index].Actions {
		if !action.Recap {
			result = append(result, task{index, i})
		}
	}
	return result
}

// listed makes a strand of each item in the list under the first.
func listed(items []refer.Item) (strands [][]task, length int) {
	unit := -1
	for length = 1; length < len(items) && items[length].Place.Depth > items[0].Place.Depth; length++ {
		item, own := items[length], tasks(items, length)
		switch {
		case opensBranch(item) || leaves(item):
			return strands, length
		case len(own) == 0:
		case len(strands) == 0 || item.Place.Unit != unit && item.Place.Lead == items[0].Sentence:
			strands, unit = append(strands, own), item.Place.Unit
		default:
			strands[len(strands)-1] = append(strands[len(strands)-1], own...)
		}
	}
	return strands, length
}

// byActor makes a strand of each actor's actions or, if there is one actor, of each action.
func byActor(item refer.Item) (strands [][]task) {
	all := tasks([]refer.Item{item}, 0)
	actor := func(t task) string { return item.Actions[t.action].Actor.Name }
	alone := !slices.ContainsFunc(all, func(t task) bool { return actor(t) != actor(all[0]) })
	for i, t := range all {
		if i == 0 || alone || actor(t) != actor(all[i-1]) {
			strands = append(strands, nil)
		}
		strands[len(strands)-1] = append(strands[len(strands)-1], t)
	}
	return strands
}

func (b *builder) parallel(items []refer.Item, strands [][]task, open []exit) []exit {
	// What is recalled with "after" comes ahead of the split, and with "before" behind the join.
	first := items[0]
	own := slices.IndexFunc(first.Actions, func(a statement.Action) bool { return !a.Recap })
	for i := range max(own, 0) {
		open = b.step(first, i, open)
	}
	for _, item := range items {
		b.begin(item) // a jump into one strand would leave the join waiting, so all lead to the split
	}
	split := b.advance(process.Gateway, "", items[0], open)
	var ends []exit
	for _, strand := range strands {
		open = []exit{{from: split}}
		for _, t := range strand {
			open = b.step(items[t.item], t.action, open)
		}
		ends = append(ends, open...)
	}
	for _, item := range items {
		b.noteRule(item, false)
	}
	last := items[len(items)-1]
	open = []exit{{from: b.advance(process.Gateway, "", last, ends)}}
	for i, action := range first.Actions {
		if action.Recap && i > own {
			open = b.step(first, i, open)
		}
	}
	return b.leave(last, open)
}
