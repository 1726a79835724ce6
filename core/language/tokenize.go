package language

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

var clitics = []string{"n't", "'s", "'re", "'ve", "'ll", "'d", "'m"}

func tokenize(sentence string) []Token {
	tokens := make([]Token, 0, strings.Count(sentence, " ")+4) // and a few marks
	add := func(start, end int) {
		tokens = append(tokens, Token{Text: sentence[start:end], Start: start, End: end})
	}
	for start := 0; start < len(sentence); {
		r, size := utf8.DecodeRuneInString(sentence[start:])
		end := start + size
		switch {
		case unicode.IsSpace(r):
		case isWordPart(r):
			end = start + wordLength(sentence[start:])
			cut := end - cliticLength(sentence[start:end])
			if add(start, cut); cut < end {
				add(cut, end)
			}
		default:
			for (r == '.' || r == '-') && end < len(sentence) && sentence[end] == byte(r) {
				end++
			}
			add(start, end)
		}
		start = end
	}
	return tokens
}

func isWordPart(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) }

// wordLength takes in the marks that lie inside a word, a number or an address.
func wordLength(text string) int {
	if strings.HasPrefix(text, "http://") || strings.HasPrefix(text, "https://") {
		address, _, _ := strings.Cut(text, " ")
		return len(strings.TrimRight(address, ".,;:)"))
	}
	var before rune
	for i, r := range text {
		if !isWordPart(r) {
			after, _ := utf8.DecodeRuneInString(text[min(len(text), i+utf8.RuneLen(r)):])
			inNumber := strings.ContainsRune(",:/", r) && unicode.IsDigit(before) && unicode.IsDigit(after)
			inWord := strings.ContainsRune("-‑'’@_&", r) || r == '.' && (!unicode.IsUpper(after) || unicode.IsUpper(before))
			if r == '.' && isInitials(text[:i]) && !isWordPart(after) {
				return i + 1
			}
			if r == utf8.RuneError || !isWordPart(after) || !inNumber && !inWord {
				return i
			}
		}
		before = r
	}
	return len(text)
}

// isInitials is true of "e.g" and "т.е", whose closing dot is their own.
func isInitials(text string) bool {
	letters := []rune(text[:min(len(text), 16)])
	return len(letters) >= 3 && len(letters) <= 5 && letters[len(letters)-2] == '.' && unicode.IsLetter(letters[len(letters)-1])
}

func cliticLength(word string) int {
	if strings.EqualFold(word, "cannot") {
		return len("not")
	}
	if !strings.ContainsAny(word, "'’") {
		return 0
	}
	for _, clitic := range clitics {
		for _, spelt := range []string{clitic, strings.Replace(clitic, "'", "’", 1)} {
			if len(word) > len(spelt) && strings.EqualFold(word[len(word)-len(spelt):], spelt) {
				return len(spelt)
			}
		}
	}
	return 0
}
