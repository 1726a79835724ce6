package flow

import (
	"fmt"
	"slices"
	"strings"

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

// contrastedCases gives conditions to sentences that open alike: "For members, ... For guests, ...".
func contrastedCases(items []item) []item {
	for i := 0; i < len(items); i++ {
		preposition, _ := fronted(items[i])
		end := i + 1
		for ; preposition != "" && end < len(items) && items[end].Sentence == items[end-1].Sentence+1; end++ {
			if next, _ := fronted(items[end]); next != preposition {
				break
			}
		}
		if end-i < 2 {
			continue
		}
		subject := statement.Phrase{Lemmas: []string{fmt.Sprint("(case)", i)}}
		for n := i; n < end; n++ {
			_, phrase := fronted(items[n])
			items[n].Condition = &statement.Condition{Subject: subject, Predicate: phrase, Holds: true, Question: phrase + "?", Value: phrase}
		}
		i = end - 1
	}
	return items
}

// fronted returns the preposition and the short phrase that open a sentence with no condition.
func fronted(it item) (preposition, phrase string) {
	const longest = 5
	if it.opensBranch() || len(it.Actions) == 0 {
		return "", ""
	}
	opening, _, _ := strings.Cut(it.Place.Source.Quote, ",")
	words := strings.Fields(opening)
	if at := slices.IndexFunc(words, func(word string) bool {
		return strings.EqualFold(word, it.Actions[0].Actor.Text) || refer.Listed("subject-pronoun", word) != ""
	}); at >= 0 {
		words = words[:at]
	}
	if len(words) < 2 || len(words) > longest || refer.Listed("case-preposition", lexicon.Fold(words[0])) == "" {
		return "", ""
	}
	rest := slices.DeleteFunc(slices.Clone(words[1:]), func(word string) bool { return refer.Listed("article", word) != "" })
	if len(rest) == 0 {
		return "", ""
	}
	return words[0], refer.Capital(strings.Join(rest, " "))
}

// siftedCases gives a condition to a refusal of some among many: "Entries that come late are rejected".
func siftedCases(items []item) []item {
	for i, it := range items {
		if i == 0 || it.opensBranch() || items[i-1].opensBranch() || len(it.Actions) == 0 {
			continue
		}
		action := it.Actions[0]
		if action.Voice != statement.Passive || action.Effect == statement.Proceeds || action.Recap {
			continue
		}
		words := strings.Fields(strings.ReplaceAll(it.Place.Source.Quote, ",", ""))
		verb := slices.IndexFunc(words, func(word string) bool { return refer.Shared(action.Verb, word) > 0 })
		if verb < 0 {
			verb = slices.IndexFunc(words, func(word string) bool { return refer.Listed("passive-auxiliary", word) != "" })
		}
		for verb > 0 && refer.Listed("passive-auxiliary", words[verb-1]) != "" {
			verb--
		}
		if subject := strings.Join(words[:max(verb, 0)], " "); verb > 2 && refer.Mentions("relative", subject) &&
			refer.Shared(action.Object.Head, strings.Join(words[:2], " ")) > 0 {
			items[i].Condition = &statement.Condition{
				Subject: action.Object, Predicate: subject, Holds: true, Polar: true, Adverse: true, Question: label(subject, "", "") + "?",
			}
		}
	}
	return items
}
