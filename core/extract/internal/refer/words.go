package refer

import (
	"slices"

	"boardwise/core/extract/internal/lexicon"
)

// Listed returns a folded word's value in the list of this name, or "". No two languages share a
// script, so the language need not be known.
func Listed(list, word string) string {
	for _, language := range lexicon.Languages {
		if value := lexicon.For(language)[list][word]; value != "" {
			return value
		}
	}
	return ""
}

// Mentions reports whether a text has an entry of the list.
func Mentions(list, text string) bool {
	return slices.ContainsFunc(lexicon.Languages, func(language string) bool { return lexicon.For(language)[list].In(text) })
}

// Kin reports whether two folded words differ only in their endings, as "approve" and "approval" do.
func Kin(a, b string) bool {
	const shortestStem, longestEnding, longStem = 4, 3, 7
	x, y := []rune(a), []rune(b)
	same, shorter := 0, min(len(x), len(y))
	for same < shorter && x[same] == y[same] {
		same++
	}
	return a == b || same >= longStem || same >= shortestStem && same >= shorter-longestEnding
}

// Shared counts the words of one text that have kin in another, leaving out very short ones.
func Shared(text, other string) int {
	const shortest = 3
	count, others := 0, lexicon.Words(other)
	for _, word := range lexicon.Words(text) {
		if len([]rune(word)) >= shortest && slices.ContainsFunc(others, func(o string) bool { return Kin(word, o) }) {
			count++
		}
	}
	return count
}

// Outcome returns what a folded word tells of a case, going by its longest listed beginning: "granted",
// "refused", "sound", "faulty" or "".
func Outcome(word string) string {
	const shortestStem = 4
	letters := []rune(word)
	for n := len(letters); n >= min(len(letters), shortestStem) && n > 0; n-- {
		if value := Listed("outcome", string(letters[:n])); value != "" {
			return value
		}
	}
	return ""
}

// Qualified reports whether a noun phrase opens with an adjective of outcome, as "rejected claims" does
// and "rejection letter" does not.
func Qualified(text string) bool {
	words := lexicon.Words(text)
	if len(words) < 2 || Outcome(words[0]) == "" {
		return false
	}
	letters := []rune(words[0])
	for n := 2; n < len(letters); n++ {
		if Listed("adjective-ending", string(letters[n:])) != "" {
			return true
		}
	}
	return false
}
