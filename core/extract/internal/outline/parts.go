package outline

import (
	"maps"
	"slices"

	"boardwise/core/document"
)

// partStarts finds the headings that each open a process of its own: several of the highest rank at
// which they name a process, or have their own purpose or main flow. Stages and roles do neither.
func (w *walker) partStarts() map[int]bool {
	byRank := map[int][]int{}
	for i, b := range w.blocks {
		if b.Kind == document.Heading && w.opensProcess(i) {
			byRank[b.Level] = append(byRank[b.Level], i)
		}
	}
	starts := map[int]bool{}
	for _, rank := range slices.Sorted(maps.Keys(byRank)) {
		if found := byRank[rank]; len(found) > 1 {
			for _, i := range found {
				starts[i] = true
			}
			break
		}
	}
	return starts
}

func (w *walker) opensProcess(at int) bool {
	h := w.blocks[at]
	if _, listed := w.standing(h.Text); listed || w.mentions("stage-heading", h.Text) || w.opens("extension-heading", h.Text) {
		return false
	}
	named := w.mentions("process-heading", h.Text)
	purpose, flow, listed := false, false, false
	for _, b := range w.blocks[at+1:] {
		if b.Kind == document.Heading && b.Level <= h.Level {
			break
		}
		if b.Kind == document.Item && !listed && isNumber(b.Number) {
			if listed = true; b.Level == 1 && b.Number != "1" {
				return false // it carries on the numbering of the section before
			}
		}
		label, _, _ := cutLabel(b.Text)
		if label == "" && wordCount(b.Text) <= longestCaption {
			label = b.Text
		}
		purpose = purpose || w.is("purpose-heading", label)
		flow = flow || w.is("flow-heading", label)
	}
	return named || flow && (purpose || h.Number == "") || purpose && listed && h.Level == 1
}
