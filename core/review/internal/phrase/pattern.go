package phrase

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Pattern is for phrases that a list of Cues cannot hold: those with gaps, or tied to an end of the text.
// It matches whole words, whatever their case.
type Pattern struct{ compiled func() *regexp.Regexp }

// Matching takes the alternatives of a regular expression in which * is any ending.
func Matching(alternatives ...string) Pattern {
	return Pattern{sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?:^| )(` + strings.ReplaceAll(strings.Join(alternatives, "|"), "*", `\S*`) + `)(?: |$)`)
	})}
}

// Find returns the first of the phrases in a text, or "".
func (p Pattern) Find(text string) string {
	if match := p.compiled().FindStringSubmatch(strings.Join(Words(text), " ")); match != nil {
		return match[1]
	}
	return ""
}

// In reports whether a text has one of the phrases.
func (p Pattern) In(text string) bool { return p.Find(text) != "" }

// Opens reports whether a label, or a part of it after "and", begins with one of the phrases.
func (p Pattern) Opens(label string) bool {
	words := Words(label)
	for i := range words {
		if i > 0 && !slices.Contains([]string{"and", "or", "и", "или"}, words[i-1]) {
			continue
		}
		if at := p.compiled().FindStringIndex(strings.Join(words[i:], " ")); at != nil && at[0] == 0 {
			return true
		}
	}
	return false
}
