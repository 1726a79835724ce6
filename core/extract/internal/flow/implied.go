package flow

import (
	"boardwise/core/extract/internal/lexicon"
	"boardwise/core/extract/internal/refer"
	"boardwise/core/extract/internal/statement"
)

// impliedCases gives a condition to a sentence that puts it in an adjective: "Incomplete forms are
// returned", or "Minor faults are repaired" ahead of "For major faults".
func impliedCases(items []item) []item {
	for i, it := range items {
		if i == 0 || it.opensBranch() || len(it.Actions) == 0 || items[i-1].opensBranch() && toneOf(items[i-1].Condition) < neutral {
			continue
		}
		action := it.Actions[0]
		words := lexicon.Words(action.Object.Text)
		if len(words) < 2 || action.Recap || action.Voice != statement.Passive && action.Effect == statement.Proceeds {
			continue
		}
		c := statement.Condition{
			Subject: action.Object, Predicate: words[0], Holds: true,
			Question: refer.Capital(label(action.Object.Text, "", "")) + "?", Value: refer.Capital(words[0]),
		}
		contrasted := i+1 < len(items) && items[i+1].Condition != nil && len(words) == 2 &&
			len(lexicon.Words(items[i+1].Condition.Question)) == 2 && refer.Shared(words[1], items[i+1].Condition.Question) > 0 && rival(&c, items[i+1].Condition)
		if contrasted || refer.Qualified(action.Object.Text) && tones[refer.Outcome(words[0])] < neutral && fate(items[i-1:i]) == statement.Proceeds {
			items[i].Condition = &c
		}
	}
	return items
}
