package outline

import (
	"strings"

	"boardwise/core/document"
	"boardwise/core/extract/internal/lexicon"
)

// Language returns the language that a document is in, or "" if it has no word lists.
// The alphabet picks a language, unless its neighbours' common words outnumber its own.
func Language(doc *document.Document) string {
	counts, total := map[string]int{}, 0
	count := func(text string) {
		for _, word := range lexicon.Words(text) {
			counts[word]++
			total++
		}
	}
	for _, block := range doc.Blocks {
		count(block.Text)
		for _, row := range block.Rows {
			count(strings.Join(row, " "))
		}
	}
	for _, language := range lexicon.Languages {
		lists := lexicon.For(language)
		var spelt, common, foreign int
		for word, times := range counts {
			if !strings.ContainsFunc(word, func(r rune) bool { return !lists["letter"].Has(string(r)) }) {
				spelt += times
			}
			if lists["common"].Has(word) {
				common += times
			}
			if lists["foreign"].Has(word) {
				foreign += times
			}
		}
		if 2*spelt > total && foreign <= common {
			return language
		}
	}
	return ""
}
