package outline

import (
	"strings"

	"boardwise/core/document"
	"boardwise/core/extract/internal/lexicon"
)

// Language returns the language that a document is in, or "" if it has no word lists.
// The alphabet picks a language, unless its neighbours' common words outnumber its own.
func Language(doc *document.Document) string {
	var words []string
	for _, block := range doc.Blocks {
		words = append(words, lexicon.Words(block.Text)...)
		for _, row := range block.Rows {
			words = append(words, lexicon.Words(strings.Join(row, " "))...)
		}
	}
	for _, language := range lexicon.Languages {
		lists := lexicon.For(language)
		var spelt, common, foreign int
		for _, word := range words {
			if !strings.ContainsFunc(word, func(r rune) bool { return !lists["letter"].Has(string(r)) }) {
				spelt++
			}
			if lists["common"].Has(word) {
				common++
			}
			if lists["foreign"].Has(word) {
				foreign++
			}
		}
		if 2*spelt > len(words) && foreign <= common {
			return language
		}
	}
	return ""
}
