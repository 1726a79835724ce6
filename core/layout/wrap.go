package layout

import (
	"iter"
	"strings"
	"unicode"
)

// text wraps a label to a width, as Excalidraw's editor would, and measures it.
func (m Measurer) text(original string, size, width float64) Text {
	if original == "" {
		return Text{}
	}
	var lines []string
	for line := range strings.SplitSeq(original, "\n") {
		lines = m.wrap(lines, line, size, width)
	}
	t := Text{Original: original, Wrapped: strings.Join(lines, "\n"), Size: size}
	t.Box.Height = float64(len(lines)) * size * LineHeight
	for _, line := range lines {
		t.Box.Width = max(t.Box.Width, m(line, size))
	}
	return t
}

// wrap appends the lines that one paragraph breaks into.
func (m Measurer) wrap(lines []string, paragraph string, size, width float64) []string {
	if m(paragraph, size) <= width {
		return append(lines, paragraph)
	}
	line, end := "", 0
	for token := range tokens(paragraph) {
		end += len(token)
		if longer := paragraph[end-len(token)-len(line) : end]; strings.TrimSpace(token) == "" || m(longer, size) <= width {
			line = longer
			continue
		}
		if line != "" {
			lines = append(lines, strings.TrimRightFunc(line, unicode.IsSpace))
		}
		line = token
		if m(token, size) > width {
			lines, line = m.breakWord(lines, token, size, width)
		}
	}
	return append(lines, strings.TrimRightFunc(line, unicode.IsSpace))
}

// breakWord appends the full lines of a word that is wider than a line, and returns the rest.
func (m Measurer) breakWord(lines []string, word string, size, width float64) ([]string, string) {
	start, used := 0, 0.0
	for i, r := range word {
		advance := m(string(r), size)
		if used+advance > width && i > start {
			lines, start, used = append(lines, word[start:i]), i, 0
		}
		used += advance
	}
	return lines, word[start:]
}

// longestWord is the least width at which no word is broken.
func (m Measurer) longestWord(text string, size float64) float64 {
	longest := 0.0
	for token := range tokens(text) {
		longest = max(longest, m(token, size))
	}
	return longest
}

// tokens splits text wherever a line may break.
func tokens(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		start, previous := 0, rune(0)
		for i, r := range text {
			if i > 0 && mayBreak(previous, r) {
				if !yield(text[start:i]) {
					return
				}
				start = i
			}
			previous = r
		}
		yield(text[start:])
	}
}

const (
	opening = "<([{（［｛〈《「『【〔"
	closing = ">)]}.,:;!?…/）］｝〉》」』】〕。，、？！：；"
)

func mayBreak(before, after rune) bool {
	switch {
	case 'a' <= before && before <= 'z' && 'a' <= after && after <= 'z':
		return false
	case unicode.IsSpace(before) || unicode.IsSpace(after) || before == '-':
		return true
	case isIdeograph(after):
		return !strings.ContainsRune(opening, before)
	case isIdeograph(before):
		return after != '-' && !strings.ContainsRune(closing, after)
	default:
		return !unicode.IsLetter(after) && strings.ContainsRune(opening, after) && strings.ContainsRune(closing, before)
	}
}

func isIdeograph(r rune) bool {
	return r >= 0x1100 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul)
}
