package phrase

import (
	"slices"
	"strings"
	"unicode/utf8"

	"boardwise/core/internal/lists"
)

// Cues are phrases to look for, by their first letter. A word that ends in "*" may go on with any letters.
type Cues map[rune][][]string

// Any makes cues of a list with commas.
func Any(list string) Cues {
	cues := Cues{}
	for cue := range strings.SplitSeq(list, ",") {
		words := strings.Fields(cue)
		cues[initial(words[0])] = append(cues[initial(words[0])], words)
	}
	return cues
}

func initial(word string) rune {
	letter, _ := utf8.DecodeRuneInString(word)
	return letter
}

// Has reports whether the text has one of the cues.
func (words Text) Has(c Cues) bool {
	for i := range words {
		if c.at(words, i) > 0 {
			return true
		}
	}
	return false
}

// After returns the words that follow the first cue.
func (words Text) After(c Cues) string {
	for i := range words {
		if n := c.at(words, i); n > 0 {
			return strings.Join(lists.Map(words[i+n:], func(t token) string { return t.word }), " ")
		}
	}
	return ""
}

// In reports whether any of the texts has a cue.
func (c Cues) In(texts ...string) bool {
	return slices.ContainsFunc(texts, func(text string) bool { return Read(text).Has(c) })
}

// Opens reports whether the text starts with a cue.
func (c Cues) Opens(text string) bool { return c.at(Read(text), 0) > 0 }

// Find returns the first cue as the text spells it, or "".
func (c Cues) Find(text string) string {
	words := Read(text)
	for i := range words {
		if n := c.at(words, i); n > 0 {
			return text[words[i].start:words[i+n-1].end]
		}
	}
	return ""
}

// at is the length of the longest cue that starts at a word.
func (c Cues) at(words Text, i int) (longest int) {
	if i < 0 || i >= len(words) {
		return 0
	}
	for _, cue := range c[initial(words[i].word)] {
		if i+len(cue) <= len(words) && slices.EqualFunc(cue, words[i:i+len(cue)], matches) {
			longest = max(longest, len(cue))
		}
	}
	return longest
}

// before is the length of the longest cue that ends just before a word.
func (c Cues) before(words Text, i int) int {
	for n := min(i, 5); n > 0; n-- {
		if c.at(words[:i], i-n) == n {
			return n
		}
	}
	return 0
}

func matches(cue string, t token) bool {
	if stem, isStem := strings.CutSuffix(cue, "*"); isStem {
		return strings.HasPrefix(t.word, stem)
	}
	return cue == t.word
}
