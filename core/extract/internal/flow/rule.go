package flow

import (
	"boardwise/core/extract/internal/lexicon"
	"boardwise/core/extract/internal/refer"
	"boardwise/core/process"
)

// rule waits until all steps are known.
type rule struct {
	item    item
	step    int  // index of its own step, or else of the latest when it was met
	ownStep bool // that step came from the same statement
}

// noteRule takes an item's rule, given how many steps there were before the item.
func (b *builder) noteRule(it item, before int) {
	if it.Rule == "" {
		return
	}
	r := rule{item: it, step: max(0, len(b.steps)-1), ownStep: len(b.steps) > before}
	for i := len(b.steps) - 1; i >= before; i-- {
		if !b.steps[i].action.Recap {
			r.step = i
		}
	}
	b.rules = append(b.rules, r)
}

// attachRules draws each rule once, though the same deadline may be set for several steps.
func (b *builder) attachRules() {
	type placing struct {
		text string
		step int
	}
	placed, stated := map[placing]bool{}, map[string]bool{}
	for _, r := range b.rules {
		text, subject := lexicon.Fold(r.item.Rule), b.subjectOf(r)
		if placed[placing{text, subject}] || stated[text] && !r.ownStep && !r.item.listed() {
			continue
		}
		placed[placing{text, subject}], stated[text] = true, true
		b.link(process.AttachedTo, b.add(process.Rule, r.item.Rule, r.item.Sentence, r.item.Place.Source), subject, "")
	}
}

// subjectOf returns the step in a rule's own clause, or else the nearby step with most of its words.
func (b *builder) subjectOf(r rule) int {
	best := b.steps[r.step].node
	if clause := r.item.Place.Source.Clause; r.ownStep || clause != "" && clause == b.Nodes[best].Source.Clause {
		return best
	}
	most := refer.Shared(b.Nodes[best].Label, r.item.Rule)
	for _, s := range b.steps[max(0, r.step-lookBack):min(len(b.steps), r.step+lookBack)] {
		if count := refer.Shared(b.Nodes[s.node].Label, r.item.Rule); count > most {
			best, most = s.node, count
		}
	}
	return best
}
