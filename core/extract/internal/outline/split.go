package outline

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"boardwise/core/extract/internal/lexicon"
)

const (
	closers = `)]"”»’'`
	openers = `(["“«‘'`
	// longestBracket is the most words that an open bracket holds together, as it may never close.
	longestBracket = 25
)

// split cuts a block's text into sentences.
func (v vocabulary) split(text string) []string {
	var sentences []string
	words, start, open, openedAt := strings.Fields(text), 0, 0, 0
	for i, word := range words {
		if open == 0 {
			openedAt = i
		}
		open = max(0, open+strings.Count(word, "(")+strings.Count(word, "«")-strings.Count(word, ")")-strings.Count(word, "»"))
		if i-openedAt > longestBracket {
			open = 0
		}
		if i+1 == len(words) || open == 0 && v.endsSentence(words[start:i+1], words[i+1]) {
			sentences = append(sentences, strings.Join(words[start:i+1], " "))
			start = i + 1
		}
	}
	return sentences
}

func (v vocabulary) endsSentence(words []string, next string) bool {
	word := strings.TrimRight(words[len(words)-1], closers)
	stem := strings.TrimRight(word, ".!?…")
	if stem == word {
		return false
	}
	stem = strings.TrimLeft(stem, openers)
	first := firstRune(strings.TrimLeft(next, openers))
	switch folded := lexicon.Fold(stem); {
	case !strings.HasSuffix(word, "."):
		return unicode.IsUpper(first) || strings.HasSuffix(words[len(words)-1], "?") && unicode.IsLetter(first)
	case isInitials(stem):
		return v.endsAtInitials(words, next)
	case v.lists["abbreviation"].Has(folded), len(words) == 1 && (strings.ContainsAny(word, "0123456789") || strings.Trim(stem, "IVX") == ""):
		return false
	case v.lists["closing-abbreviation"].Has(folded):
		return unicode.IsUpper(first) && (folded != "г" || len(words) > 1 && isNumber(words[len(words)-2]))
	case unicode.IsLower(first):
		// Careless notes start sentences in lower case; a short word may be an unlisted abbreviation.
		return utf8.RuneCountInString(stem) > 5 && !strings.Contains(stem, ".") && !strings.HasSuffix(word, "..") && first < utf8.RuneSelf
	}
	return unicode.IsUpper(first) || unicode.IsDigit(first)
}

// endsAtInitials tells "in Annex B. The clerk" and "Иванов И. И. Затем" from "J. Smith".
func (v vocabulary) endsAtInitials(words []string, next string) bool {
	if !unicode.IsUpper(firstRune(next)) || isInitials(bare(next)) {
		return false
	}
	return v.is("sentence-opener", next) || len(words) > 1 && v.is("lettered", words[len(words)-2])
}

func isInitials(stem string) bool {
	for part := range strings.SplitSeq(stem, ".") {
		if utf8.RuneCountInString(part) != 1 || !unicode.IsUpper(firstRune(part)) {
			return false
		}
	}
	return true
}
