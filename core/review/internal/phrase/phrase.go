// Package phrase reads English and Russian with no language pack: words and their stems, cues, time limits
// and thresholds.
package phrase

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// InWord reports whether a character can be part of a word.
func InWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) }

// Split returns a text's words as they are written.
func Split(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !InWord(r) })
}

// Words returns a text's words in lower case.
func Words(text string) []string { return Split(fold(text)) }

func fold(text string) string { return strings.ReplaceAll(strings.ToLower(text), "ё", "е") }

// token is a word in lower case, a number or a sign, with its place in the text.
type token struct {
	word       string
	start, end int
}

// Text is a text that is read once, for many cues to be looked for in it.
type Text []token

// Read finds the words, numbers and signs of a text.
func Read(text string) (all Text) {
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
		all = append(all, token{fold(text[at:end]), at, end})
		at = end
	}
	return all
}
