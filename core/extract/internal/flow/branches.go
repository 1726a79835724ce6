package flow

import (
	"slices"

	"boardwise/core/extract/internal/refer"
	"boardwise/core/extract/internal/statement"
)

const (
	lookAhead = 4  // items that may stand between a branch and another value of its subject
	farAhead  = 12 // items that may stand between a branch and its opposite
	deepest   = 16 // decisions within decisions
)

// branch is the items done in one case. The first has the condition, or says "otherwise".
type branch []item

// decisionAt returns the branches of the decision that opens the items, and how many items they take.
func decisionAt(items []item) (branches []branch, length int) {
	if items[0].Condition == nil {
		return nil, 0
	}
	for more := true; more; {
		rest := items[length:]
		current := resumed(branches, rest[0])
		if current < 0 {
			current, branches = len(branches), append(branches, nil)
		}
		var end int
		end, more = nextCase(branches, rest)
		body := slices.Clone(rest[:end])
		if len(branches[current]) > 0 {
			body[0].Condition, body[0].Otherwise = nil, false
		}
		branches[current], length = append(branches[current], body...), length+end
	}
	if !slices.ContainsFunc(items[:length], item.acts) {
		return nil, 0
	}
	return branches, length
}

// resumed returns the branch that an item takes up again, or -1.
func resumed(branches []branch, it item) int {
	return slices.IndexFunc(branches, func(b branch) bool { return len(b) > 0 && same(b[0].Condition, it.Condition) })
}

// nextCase returns where the branch that opens the items ends, and whether another case of the same
// decision begins there. What stands between two cases belongs to the earlier.
func nextCase(branches []branch, items []item) (end int, found bool) {
	var openers []item
	for _, b := range branches {
		if len(b) == 0 {
			b = items
		}
		openers = append(openers, b[0])
	}
	end = extent(items, len(openers) == 1)
	first, crossed := openers[0], false
	for n := end; n < min(len(items), end+farAhead); n++ {
		it := items[n]
		if it.Place.Extension != first.Place.Extension || it.Place.Source.Section != first.Place.Source.Section && n > end+1 {
			break
		}
		if !it.opensBranch() {
			if it.Timing == statement.Finally && len(it.recalled) == 0 && it.listed() {
				break
			}
			continue
		}
		again := slices.ContainsFunc(openers, func(o item) bool { return same(o.Condition, it.Condition) })
		switch {
		case again && (n == end || first.choice && !crossed):
			return n, true
		case again:
			return end, false
		case exhausted(openers):
			return end, false
		case alternative(openers, it, n-end, crossed):
			return n, true
		}
		crossed = true
	}
	return end, false
}

// exhausted reports whether these cases leave room for no other.
func exhausted(openers []item) bool {
	first, latest := openers[0], openers[len(openers)-1]
	return len(openers) > 1 && (latest.Otherwise && !rival(first.Condition, latest.Condition) ||
		opposite(first.Condition, latest.Condition) && numbers(first.Condition.Question) == 0 && !ternary(first.Condition))
}

// ternary reports whether a verdict may have a third outcome, such as a request for changes.
func ternary(c *statement.Condition) bool { return toneOf(c) == granted || toneOf(c) == refused }

// alternative reports whether an item opens another case of a decision, given how many items stand
// between and whether another decision is among them.
func alternative(openers []item, it item, gap int, crossed bool) bool {
	c := it.Condition
	if it.Otherwise && !crossed {
		return !openers[0].choice
	}
	return slices.ContainsFunc(openers, func(o item) bool {
		if len(openers) > 1 && opposite(openers[0].Condition, openers[1].Condition) && numbers(openers[0].Condition.Question) == 0 {
			return gap == 0 && (toneOf(c) == faulty || toneOf(c) == neutral && fate([]item{it}) > statement.Refuses) && it.Place.Depth == o.Place.Depth
		}
		near := !crossed && (gap == 0 || gap <= lookAhead && it.Place.Unit == o.Place.Unit)
		return opposite(o.Condition, c) && (!crossed || len(openers) == 1) || near && rival(o.Condition, c) ||
			!crossed && gap == 0 && contrary(o.Condition, c) && (len(openers) == 1 || toneOf(c) > neutral) && !rechecked(o, it)
	})
}

// rechecked reports whether a later condition is about something that the earlier branch brought up.
func rechecked(opener, it item) bool {
	if toneOf(opener.Condition) < neutral {
		return false
	}
	return slices.ContainsFunc(opener.Actions, func(a statement.Action) bool {
		return (a.Checks || a.Object.Head != "" && a.Object.Head == it.Condition.Subject.Head) && !related(opener.Condition, it.Condition) || a.Whether != nil
	})
}

// extent returns how many items belong to the branch that the first opens, whatever follows them.
func extent(items []item, firstCase bool) int {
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
		case it.opensBranch() || previous.leaves():
			return n
		case it.Sentence == first.Sentence:
		case first.choice && !it.leaves() && it.Place.Unit == first.Place.Unit && fate(items[:1]) == statement.Proceeds:
			return n
		case leadsAway(items[n:], first):
		case !followsOn(last(items[:n], lookAhead), it, first, firstCase):
			return n
		}
	}
	return len(items)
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
func followsOn(before []item, it, opener item, firstCase bool) bool {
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
	case it.Timing == statement.Finally:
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
	return answers(done, next, effect) || firstCase && effect == statement.Proceeds && takesOver(done[len(done)-1], next)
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
		refer.Mentions("asking", latest.Verb) && refer.Shared(next.Actor.Name, latest.Detail) > 0
}

// tells reports whether an action only passes word or papers to someone.
func tells(a statement.Action) bool {
	return a.Use == statement.Passes || a.Object.Kind == statement.Person || !a.Recipient.Empty()
}
