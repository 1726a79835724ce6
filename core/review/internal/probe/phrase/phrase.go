// Package phrase finds cue words, time limits and thresholds in English and Russian, with no language pack.
package phrase

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// token is a word in lower case, a number or a sign, with its place in the text.
type token struct {
	word       string
	start, end int
}

type tokens []token

func tokenize(text string) (all tokens) {
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		end := at + size
		switch {
		case isDigit(text, at):
			end = numberEnd(text, at)
		case unicode.IsLetter(r):
			end = len(text) - len(strings.TrimLeftFunc(text[at:], unicode.IsLetter))
		case (r == '<' || r == '>') && strings.HasPrefix(text[end:], "="):
			end++
		case !strings.ContainsRune("<>≤≥$£€₽%", r):
			at = end
			continue
		}
		all = append(all, token{strings.ReplaceAll(strings.ToLower(text[at:end]), "ё", "е"), at, end})
		at = end
	}
	return all
}

// Cues are phrases to look for. A word that ends in "*" is a stem.
type Cues [][]string

// Any makes cues of a list with commas.
func Any(list string) (cues Cues) {
	for cue := range strings.SplitSeq(list, ",") {
		cues = append(cues, strings.Fields(cue))
	}
	return cues
}

// In reports whether any of the texts has a cue.
func (c Cues) In(texts ...string) bool {
	return slices.ContainsFunc(texts, func(text string) bool { return c.Find(text) != "" })
}

// Opens reports whether the text starts with a cue.
func (c Cues) Opens(text string) bool { return c.at(tokenize(text), 0) > 0 }

// Find returns the first cue as the text spells it, or "".
func (c Cues) Find(text string) string {
	words := tokenize(text)
	for i := range words {
		if n := c.at(words, i); n > 0 {
			return text[words[i].start:words[i+n-1].end]
		}
	}
	return ""
}

// at is the length of the longest cue that starts at a word.
func (c Cues) at(words tokens, i int) (longest int) {
	for _, cue := range c {
		if i >= 0 && i+len(cue) <= len(words) && slices.EqualFunc(cue, words[i:i+len(cue)], matches) {
			longest = max(longest, len(cue))
		}
	}
	return longest
}

// before is the length of the longest cue that ends just before a word.
func (c Cues) before(words tokens, i int) int {
	for n := min(i, 5); n > 0; n-- {
		if c.at(words[:i], i-n) == n {
			return n
		}
	}
	return 0
}

func (c Cues) among(words tokens) bool {
	for i := range words {
		if c.at(words, i) > 0 {
			return true
		}
	}
	return false
}

func matches(cue string, t token) bool {
	if stem, isStem := strings.CutSuffix(cue, "*"); isStem {
		return strings.HasPrefix(t.word, stem)
	}
	return cue == t.word
}

// Stems returns the words that carry meaning, cut so that most inflections of one word are equal.
func Stems(text string) (stems []string) {
	for _, t := range tokenize(text) {
		word := []rune(strings.TrimRight(t.word, "seаеийоуыьюя"))
		if utf8.RuneCountInString(t.word) > 3 && len(word) > 2 {
			stems = append(stems, string(word[:min(len(word), 5)]))
		}
	}
	return stems
}
