package flow

import (
	"regexp"
	"slices"
	"strings"

	"boardwise/core/extract/internal/lexicon"
	"boardwise/core/extract/internal/refer"
	"boardwise/core/extract/internal/statement"
)

// reference matches a word and the number after it: "step 3.2", "paragraph (b)(1)", "п. 8".
var reference = regexp.MustCompile(`(\pL+)\.?\s*(\d+(?:\.\d+)*(?:\(\w{1,3}\))*|(?:\(\w{1,3}\))+)`)

// heedCues acts on wording that bears on the flow only because of where its sentence stands: in a
// branch, behind parallel work, or at the very start.
func heedCues(items []item) []item {
	for from, to := 0, 0; from < len(items); from = to {
		for to < len(items) && items[to].Sentence == items[from].Sentence {
			to++
		}
		sentence, before := items[from:to], last(items[:from], lookAhead)
		first, quote := &items[from], items[from].Place.Source.Quote
		if refer.Mentions("joining", quote) &&
			slices.ContainsFunc(before, func(it item) bool {
				return it.Timing == statement.Alongside || it.Timing == statement.Together ||
					slices.ContainsFunc(it.Actions, func(a statement.Action) bool { return a.While })
			}) {
			if first.Timing != statement.Together || len(first.Actions) == 1 {
				first.Timing = statement.Finally
			}
		}
		inBranch := slices.ContainsFunc(sentence, item.opensBranch) ||
			from > 0 && items[from-1].opensBranch() && items[from-1].Place.Unit == first.Place.Unit
		if inBranch {
			closeBranch(sentence)
		}
	}
	return items
}

// closeBranch finds in a sentence of a branch the refusal, the end or the return that it tells of.
func closeBranch(sentence []item) {
	cases := 0
	for _, it := range sentence {
		if it.opensBranch() {
			cases++
		}
		for i, action := range it.Actions {
			if action.Effect == statement.Proceeds && declines(action, it.Place.Source.Quote) {
				it.Actions[i].Effect = statement.Refuses
			}
		}
	}
	if cases > 1 || slices.ContainsFunc(sentence, item.leaves) {
		return
	}
	final := &sentence[len(sentence)-1]
	quote := final.Place.Source.Quote
	if refer.Mentions("ending", quote) {
		final.End = true
	} else if clause := clauseNamed(quote); clause != "" && refer.Mentions("repeating", quote) {
		final.Jump = &statement.Jump{Clause: clause}
	}
}

func declines(a statement.Action, quote string) bool {
	return refer.Mentions("declining", a.Verb) || a.Use == statement.Passes && refer.Mentions("declining", a.Verb+" "+a.Object.Text) ||
		refer.Mentions("advising", a.Verb) && refer.Mentions("against", quote)
}

// clauseNamed returns the clause that a sentence names in its last few words, or "".
func clauseNamed(quote string) string {
	for _, at := range slices.Backward(reference.FindAllStringSubmatchIndex(quote, -1)) {
		if refer.Listed("clause-name", lexicon.Fold(quote[at[2]:at[3]])) != "" && len(strings.Fields(quote[at[1]:])) <= lookAhead {
			return quote[at[4]:at[5]]
		}
	}
	return ""
}

// triggers reports whether a condition is worded as an event: "whenever a parcel arrives".
func triggers(it item) bool {
	words := lexicon.Words(it.Place.Source.Quote)
	return len(words) > 0 && refer.Listed("trigger", words[0]) != ""
}
