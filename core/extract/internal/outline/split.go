package outline

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"boardwise/core/extract/internal/lexicon"
)

// split cuts a block's text into sentences.
func split(text string, abbreviations lexicon.List) []string {
	var sentences []string
	words, start := strings.Fields(text), 0
	for i, word := range words {
		if i+1 == len(words) || endsSentence(word, words[i+1], abbreviations) {
			sentences = append(sentences, strings.Join(words[start:i+1], " "))
			start = i + 1
		}
	}
	return sentences
}

func endsSentence(word, next string, abbreviations lexicon.List) bool {
	word = strings.TrimRight(word, `)"”»`)
	bare := strings.TrimRight(word, ".!?")
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(next, `("“«`))
	return bare != word && unicode.IsUpper(first) && !abbreviations.Has(lexicon.Fold(strings.TrimLeft(bare, "(")))
}
