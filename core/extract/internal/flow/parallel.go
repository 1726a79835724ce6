package flow

import (
	"slices"

	"boardwise/core/extract/internal/statement"
	"boardwise/core/process"
)

// fork is parallel work. No strand ends or jumps, so each reaches the join exactly once.
type fork struct {
	before, after []item // what the same sentences put ahead of the split and behind the join
	strands       [][]item
}

// parallelAt returns the parallel work that opens the items, and how many items it takes.
func parallelAt(items []item) (f fork, length int) {
	first := items[0]
	switch {
	case first.opensBranch():
	case announces(first):
		f.before = items[:1]
		if f.strands, length = listedStrands(items); len(f.strands) == 0 {
			f.strands, length = toldStrands(items)
		}
	case first.Timing == statement.Together && len(first.Actions) > 1:
		f.strands, length = byActor(first, true), 1
	default:
		f.strands, length = sideBySide(items)
	}
	if len(f.strands) < 2 {
		return fork{}, 0
	}
	f.lift()
	return f, length
}

// announces reports whether an item only says that parallel work follows.
func announces(it item) bool {
	return (it.Timing == statement.Together || it.Timing == statement.Alongside && it.With == "") &&
		!slices.ContainsFunc(it.Actions, func(a statement.Action) bool { return !a.Recap })
}

// toldStrands makes a strand of each actor's work in the sentences after the first item. Unless the
// text marks the join, there are two.
func toldStrands(items []item) (strands [][]item, length int) {
	actor, pair := "", 0
	for length = 1; length < min(len(items), farAhead); length++ {
		it := items[length]
		if it.Timing == statement.Finally || len(it.recalled) > 0 {
			return strands, length
		}
		if len(it.Actions) == 0 || it.opensBranch() || it.Place.Unit != items[0].Place.Unit || items[length-1].leaves() {
			break
		}
		for _, part := range byActor(it, false) {
			if name := part[0].Actions[0].Actor.Name; len(strands) == 0 || name != actor || it.Timing == statement.Alongside {
				strands, actor = append(strands, nil), name
			}
			strands[len(strands)-1] = append(strands[len(strands)-1], part...)
		}
		if pair == 0 && len(strands) >= 2 {
			pair = length + 1
		}
	}
	if pair > 0 && pair < length {
		return toldStrands(items[:pair])
	}
	return strands, length
}

// lift takes out of the strands what is not parallel: an opening "after X", and a closing jump or end.
func (f *fork) lift() {
	for i := range f.strands {
		f.strands[i] = slices.Clone(f.strands[i])
		for n := range f.strands[i] {
			it := &f.strands[i][n]
			if it.leaves() {
				closing := it.opening()
				closing.Condition, closing.Otherwise, closing.Jump, closing.End = nil, false, it.Jump, it.End
				f.after = append(f.after, closing)
			}
			it.Timing, it.Jump, it.End = statement.Next, nil, false
		}
	}
	first := f.strands[0][0]
	if own := slices.IndexFunc(first.Actions, func(a statement.Action) bool { return !a.Recap }); own > 0 {
		f.before, f.strands[0][0] = append(slices.Clone(f.before), first.part(0, own)), first.part(own, len(first.Actions))
	}
}

// contained reports whether the flow is sure to come out at the end of an item.
func contained(it item) bool {
	return !it.opensBranch() || !it.leaves() && fate([]item{it}) == statement.Proceeds
}

// sideBySide makes strands of the first item and of those marked as running alongside it.
func sideBySide(items []item) (strands [][]item, length int) {
	if len(items[0].Actions) == 0 {
		return nil, 0
	}
	for length < len(items) && (length == 0 || items[length].Timing == statement.Alongside && len(items[length].Actions) > 0 && contained(items[length]) && !items[length-1].leaves()) {
		end := length + strandLength(items[length:], strands)
		strands, length = append(strands, items[length:end]), end
	}
	return strands, length
}

// strandLength returns how many items carry on the first one's work, given the strands so far.
func strandLength(items []item, strands [][]item) int {
	first, cases := items[0], 0
	actor := first.Actions[len(first.Actions)-1].Actor.Name
	own := len(strands) > 0 && strands[0][0].Actions[0].Actor.Name != actor
	n := 1
	for ; n < min(len(items), farAhead); n++ {
		it := items[n]
		sameUnit := it.Place.Unit == first.Place.Unit
		if it.Timing == statement.Alongside || it.Timing == statement.Finally || len(it.recalled) > 0 || !contained(it) || items[n-1].leaves() {
			break
		}
		if it.opensBranch() && sameUnit && toneOf(it.Condition) != granted && (len(strands) == 0 || it.listed()) {
			cases++
			continue
		}
		stays := sameUnit && !it.opensBranch() && (it.listed() && len(strands) == 0 || own && len(it.Actions) > 0 && it.Actions[0].Actor.Name == actor)
		if !stays && (it.acts() || it.opensBranch() || it.Timing == statement.Together) {
			break
		}
	}
	if own && len(actionsOf(items[n:min(len(items), n+lookAhead)])) == 0 && !first.listed() {
		return 1 // with nothing to mark the join, the rest of the text is not all one strand
	}
	if cases == 1 && !first.listed() {
		return 1 // "If so, A. Meanwhile B" is parallel work within the branch
	}
	return n
}

// listedStrands makes a strand of each item in the list under the first.
func listedStrands(items []item) (strands [][]item, length int) {
	unit := -1
	for length = 1; length < len(items) && items[length].Place.Depth > items[0].Place.Depth && contained(items[length]); length++ {
		it := items[length]
		if len(strands) == 0 || it.Place.Unit != unit && it.Place.Depth == items[1].Place.Depth && len(actionsOf(strands[len(strands)-1])) > 0 {
			strands, unit = append(strands, nil), it.Place.Unit
		}
		strands[len(strands)-1] = append(strands[len(strands)-1], it)
	}
	if n := len(strands) - 1; n > 0 && len(actionsOf(strands[n])) == 0 {
		return strands[:n], length - len(strands[n])
	}
	return strands, length
}

// byActor makes a strand of each actor's actions or, if need be and there is one actor, of each action.
func byActor(it item, mustSplit bool) (strands [][]item) {
	own := max(0, slices.IndexFunc(it.Actions, func(a statement.Action) bool { return !a.Recap }))
	alone := mustSplit && !slices.ContainsFunc(it.Actions[own:], func(a statement.Action) bool { return a.Actor.Name != it.Actions[own].Actor.Name })
	from := 0
	for i := own + 1; i <= len(it.Actions); i++ {
		if i == len(it.Actions) || alone || it.Actions[i].Actor.Name != it.Actions[i-1].Actor.Name {
			strands, from = append(strands, []item{it.part(from, i)}), i
		}
	}
	return strands
}

func (b *builder) parallel(f fork, open []exit, nesting int) []exit {
	for _, it := range f.before {
		open = b.plain(it, open)
	}
	all := slices.Concat(f.strands...)
	for _, it := range all {
		b.begin(it) // a jump into one strand would leave the join waiting, so all lead to the split
	}
	split, from, outer := b.advance(process.Gateway, "", all[0], open), len(b.steps), b.inStrand
	b.inStrand, b.splits = true, append(b.splits, split)
	var ends []exit
	for _, strand := range f.strands {
		exits := b.sequence(strand, []exit{{from: split}}, nesting+1)
		if len(exits) > 1 { // only one of a decision's branches comes, and the join must not wait for the others
			exits = []exit{{from: b.advance(process.Event, b.Labels.Text("extract.merge", nil), strand[len(strand)-1], exits)}}
		}
		ends = append(ends, exits...)
	}
	b.inStrand = outer
	for _, s := range b.steps[from:] {
		b.entries[s.node] = split
	}
	open = []exit{{from: b.advance(process.Gateway, "", all[len(all)-1], ends)}}
	for _, it := range last(f.after, 1) {
		open = b.leave(it, open)
	}
	return open
}
