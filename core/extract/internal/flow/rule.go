package flow

import (
	"slices"

	"boardwise/core/extract/internal/lexicon"
	"boardwise/core/extract/internal/refer"
	"boardwise/core/process"
)

// rule waits until all steps are known.
type rule struct {
	item    refer.Item
	latest  int  // index of the latest step when it was met
	ownStep bool // that step came from the same statement
}

func (b *builder) noteRule(item refer.Item, ownStep bool) {
	if item.Rule != "" {
		b.rules = append(b.rules, rule{item, max(0, len(b.steps)-1), ownStep})
	}
}

func (b *builder) attachRules() {
	for _, r := range b.rules {
		node := b.add(process.Rule, r.item.Rule, r.item.Sentence, r.item.Place.Source)
		b.link(process.AttachedTo, node, b.subjectOf(r), "")
	}
}

// subjectOf returns the step in a rule's own clause, or else the nearby step with most of its words.
func (b *builder) subjectOf(r rule) int {
	best := b.steps[r.latest].node
	if clause := r.item.Place.Source.Clause; r.ownStep || clause != "" && clause == b.Nodes[best].Source.Clause {
		return best
	}
	words := roots(r.item.Rule)
	shared := func(node int) int {
		return len(slices.DeleteFunc(roots(b.Nodes[node].Label), func(root string) bool { return !slices.Contains(words, root) }))
	}
	most := shared(best)
	for _, s := range b.steps[max(0, r.latest-lookBack):min(len(b.steps), r.latest+lookBack)] {
		if count := shared(s.node); count > most {
			best, most = s.node, count
		}
	}
	return best
}

// roots returns how a text's longer words begin, which joins "approve" with "approval".
func roots(text string) []string {
	const length = 5
	var result []string
	for _, word := range lexicon.Words(text) {
		if letters := []rune(word); len(letters) >= length {
			result = append(result, string(letters[:length]))
		}
	}
	return result
}
