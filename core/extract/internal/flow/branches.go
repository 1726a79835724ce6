package flow

import (
	"slices"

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
	end = extent(items, standingOf(branches, items[0]))
	first, crossed, unanswered := openers[0], false, 0 // conditions between that an "otherwise" may belong to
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
		case it.Otherwise && n == end && len(openers) == 2 && antonyms(first.Condition, openers[1].Condition) && it.Place.Depth == first.Place.Depth:
			return n, true
		case exhausted(openers):
			return end, false
		case alternative(openers, it, n-end, crossed), it.Otherwise && crossed && unanswered == 0 && len(openers) == 1:
			return n, true
		case it.Condition != nil:
			unanswered++
		default:
			unanswered--
		}
		crossed = true
	}
	return end, false
}

// antonyms reports whether two conditions leave room between them, as "high" and "low" do.
func antonyms(a, b *statement.Condition) bool { return opposite(a, b) && a.Holds && b.Holds }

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
