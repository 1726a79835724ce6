package outline

import (
	"maps"
	"slices"
	"strconv"

	"boardwise/core/document"
	"boardwise/core/extract/internal/lexicon"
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
	if !slices.ContainsFunc(slices.Collect(maps.Values(byRank)), func(found []int) bool { return len(found) > 1 }) {
		byRank = w.unrelatedLists()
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

// unrelatedLists finds, by rank, the headings over numbered lists that each start afresh. Stages of one
// process do that too, so no list may share a word of any weight with the one before.
func (w *walker) unrelatedLists() map[int][]int {
	const fewestSteps = 3
	byRank, related, before := map[int][]int{}, map[int]bool{}, map[int]map[string]bool{}
	for at, h := range w.blocks {
		if h.Kind != document.Heading {
			continue
		}
		stems, steps := map[string]bool{}, 0
		for _, b := range w.blocks[at+1:] {
			if b.Kind == document.Heading {
				break
			}
			if b.Number == strconv.Itoa(steps+1) {
				steps++
			}
			for _, word := range lexicon.Words(b.Text) {
				if letters := []rune(word); len(letters) >= stemLength && !w.lists["common"].Has(word) {
					stems[string(letters[:stemLength])] = true
				}
			}
		}
		if _, listed := w.standing(h.Text); steps < fewestSteps || listed || w.mentions("stage-heading", h.Text) || w.judge.IsRole(h.Text) {
			continue
		}
		for stem := range stems {
			related[h.Level] = related[h.Level] || before[h.Level][stem]
		}
		byRank[h.Level], before[h.Level] = append(byRank[h.Level], at), stems
	}
	maps.DeleteFunc(byRank, func(rank int, _ []int) bool { return related[rank] })
	return byRank
}

// stemLength is how many letters two forms of a word are taken to share.
const stemLength = 5
