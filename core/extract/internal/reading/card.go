package reading

import (
	"slices"
	"strings"
	"unicode"

	"boardwise/core/extract/internal/lexicon"
	"boardwise/core/extract/internal/outline"
	"boardwise/core/extract/internal/refer"
	"boardwise/core/extract/internal/statement"
)

// applyCards gives a card's inputs and deadline to the first step that it covers, and its outputs to
// the last that is done in every case.
func (r *Reading) applyCards(items []refer.Item) []refer.Item {
	type span struct{ first, last int }
	var cards []*outline.Card
	spans, taken := map[*outline.Card]*span{}, map[string]bool{}
	for i, item := range items {
		if item.Place.Aside || len(item.Actions) == 0 {
			continue
		}
		for card := item.Place.Card; card != nil; card = card.Parent {
			if spans[card] == nil {
				spans[card], cards = &span{i, i}, append(cards, card)
				for _, input := range card.Inputs {
					taken[lexicon.Fold(input)] = true
				}
			} else if item.Condition == nil && !item.Otherwise {
				spans[card].last = i
			}
		}
	}
	extra := map[int][]refer.Item{}
	for _, card := range cards {
		first, last := &items[spans[card].first], &items[spans[card].last]
		reads, makes := &first.Actions[0], &last.Actions[len(last.Actions)-1]
		reads.Inputs = append(reads.Inputs, r.documents(card.Listed, nil)...)
		reads.Inputs = append(reads.Inputs, r.documents(card.Inputs, taken)...)
		makes.Outputs = append(makes.Outputs, r.documents(card.Outputs, taken)...)
		if r.isDeadline(card.Deadline) {
			rule := *first
			rule.Statement = statement.Statement{Rule: card.Deadline}
			if first.Rule == "" {
				first.Rule = card.Deadline
			} else {
				extra[spans[card].first] = append(extra[spans[card].first], rule)
			}
		}
	}
	var all []refer.Item
	for i, item := range items {
		all = append(append(all, item), extra[i]...)
	}
	return all
}

// documents keeps the entries that name a document, or that some step is said to take in.
func (r *Reading) documents(entries []string, taken map[string]bool) []statement.Phrase {
	const longestName = 10
	var found []statement.Phrase
	for _, entry := range entries {
		if len(strings.Fields(entry)) > longestName {
			continue
		}
		name := r.reader.Noun(entry)
		if name.Kind == statement.Thing && taken[lexicon.Fold(entry)] {
			name.Kind = statement.Document
		}
		if name.Kind == statement.Document && len(name.Lemmas) > 0 {
			found = append(found, name)
		}
	}
	return found
}

// isDeadline is false of "as needed" and "after step 2", which bind nobody to a time.
func (r *Reading) isDeadline(text string) bool {
	words := lexicon.Words(text)
	if slices.ContainsFunc(words, r.lists["time-word"].Has) {
		return true
	}
	return strings.ContainsFunc(text, unicode.IsDigit) && !slices.ContainsFunc(words, r.lists["step-word"].Has)
}
