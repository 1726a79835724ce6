package structure

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"boardwise/core/document/internal/marker"
	"boardwise/core/document/internal/outline"
	"boardwise/core/document/pdf/internal/content"
)

type word struct {
	content.Word
	order int  // of painting
	note  bool // a footnote's mark came before it
}

// line is the words on one baseline, or a whole table, whose baseline is then its top.
type line struct {
	words                       []word
	text                        string
	left, right, baseline, size float64
	bold                        bool
	table                       *table
}

func sortLines(lines []line) {
	slices.SortStableFunc(lines, func(a, b line) int { return cmp.Compare(a.baseline, b.baseline) })
}

// gather sorts words into lines, in place.
func gather(words []word) []line {
	if !ordered(words, func(w *word) float64 { return w.Baseline }) {
		slices.SortFunc(words, func(a, b word) int { return cmp.Or(cmp.Compare(a.Baseline, b.Baseline), a.order-b.order) })
	}
	var lines []line
	for len(words) > 0 {
		n := 1
		for n < len(words) && words[n].Baseline-words[0].Baseline <= 0.35*min(words[0].Size, words[n].Size) {
			n++
		}
		if !ordered(words[:n], func(w *word) float64 { return w.Left }) {
			slices.SortStableFunc(words[:n], func(a, b word) int { return cmp.Compare(a.Left, b.Left) })
		}
		lines, words = append(lines, newLine(slices.CompactFunc(words[:n:n], overprinted))), words[n:]
	}
	return lines
}

// ordered spares the sorting of words that were painted in reading order, as most are.
func ordered(words []word, place func(*word) float64) bool {
	for i := 1; i < len(words); i++ {
		if place(&words[i]) < place(&words[i-1]) {
			return false
		}
	}
	return true
}

// overprinted is true of a word painted twice to look bold.
func overprinted(a, b word) bool {
	return math.Abs(a.Left-b.Left) < 0.1*a.Size && a.Text == b.Text
}

func newLine(words []word) line {
	l := line{words: words, left: words[0].Left, right: words[0].Right, bold: true}
	var text strings.Builder
	text.Grow(len(words) * 12)
	longest, lettered := -1, false
	for i := range words {
		w := &words[i]
		if i > 0 && (words[i-1].Spaced || math.Abs(w.Left-words[i-1].Right) > 0.12*w.Size || i == 1 && words[0].Text == "•") {
			text.WriteByte(' ')
		}
		text.WriteString(w.Text)
		l.right = max(l.right, w.Right)
		if len(w.Text) > longest && (i == 0 || w.Text != "•") || i == 1 && words[0].Text == "•" {
			longest, l.size, l.baseline = len(w.Text), w.Size, w.Baseline
		}
		if l.bold && strings.ContainsFunc(w.Text, unicode.IsLetter) {
			l.bold, lettered = w.Bold, true
		}
	}
	l.text, l.bold = text.String(), l.bold && (lettered || words[0].Bold)
	return l
}

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

func (l *line) lower() bool { return unicode.IsLower(firstRune(l.text)) }

// runsInto is true where a sentence plainly goes on in the next line.
func (l *line) runsInto(next *line) bool {
	step := next.baseline - l.baseline
	if len(l.words) < 3 || !next.lower() || step < 0.8*l.size || step > 2.6*l.size || outline.Closed(l.text) {
		return false
	}
	_, _, marked := marker.Parse(next.text)
	return !marked
}

// pieces cuts the line at the gaps that are wider than so many ems, and half as wide again after a space.
func (l *line) pieces(ems float64) [][]word {
	var all [][]word
	start := 0
	for i := 1; i <= len(l.words); i++ {
		widest := ems * l.size
		if l.words[i-1].Spaced {
			widest *= 1.5
		}
		if i == len(l.words) || l.words[i].Left-l.words[i-1].Right > widest {
			all, start = append(all, l.words[start:i:i]), i
		}
	}
	return all
}

// isMarker is true of a bullet or a number on its own.
func isMarker(text string) bool {
	_, rest, ok := marker.Parse(text + " X")
	return ok && rest == "X"
}

// tabbed is true where the first word stands off from the rest, as a list's marker does.
func (l *line) tabbed() bool {
	if len(l.words) < 2 {
		return false
	}
	gap := l.words[1].Left - l.words[0].Right
	if len(l.words) == 2 {
		return gap > 0.6*l.size
	}
	return gap > l.words[2].Left-l.words[1].Right+0.15*l.size
}
