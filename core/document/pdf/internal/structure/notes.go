package structure

import (
	"math"
	"slices"
	"sort"
	"strings"
	"unicode"

	"boardwise/core/document/pdf/internal/content"
)

var (
	powers = map[string]string{"2": "²", "3": "³"}
	units  = []string{"m", "cm", "mm", "km", "ft", "м", "см", "мм", "км"}
)

// settleScripts drops raised note marks, and brings other raised or lowered text to its line.
func settleScripts(painted []content.Word) []word {
	words := make([]word, 0, len(painted))
	noted := false
	for i, w := range painted {
		if w.Text == "" {
			continue
		}
		if last := len(words) - 1; last >= 0 && scriptOf(w, words[last].Word, w.Left-words[last].Right) {
			host := &words[last]
			switch raised := w.Baseline < host.Baseline; {
			case raised && powers[w.Text] != "" && slices.Contains(units, strings.TrimLeft(host.Text, "(0123456789")):
				w.Text = powers[w.Text]
			case raised && noteMark(w.Text) && strings.TrimFunc(host.Text, unicode.IsDigit) == "":
				w.Text = "^" + w.Text
			case raised && noteMark(w.Text):
				host.Right, host.Spaced = w.Right, host.Spaced || w.Spaced
				continue
			}
			w.Baseline, w.Size = host.Baseline, host.Size
		} else if i+1 < len(painted) && w.Baseline < painted[i+1].Baseline &&
			scriptOf(w, painted[i+1], (painted[i+1].Left-w.Right)/2) && noteMark(w.Text) {
			noted = true
			continue
		}
		words, noted = append(words, word{Word: w, order: i, note: noted}), false
	}
	return words
}

func scriptOf(w, host content.Word, gap float64) bool {
	shift := math.Abs(w.Baseline - host.Baseline)
	return w.Size < 0.88*host.Size && shift > 0.12*host.Size && shift < 0.65*host.Size && math.Abs(gap) < 0.35*host.Size
}

func noteMark(text string) bool {
	return len(text) <= 8 && (strings.Trim(text, "0123456789*∗†‡,[])") == "" || strings.Trim(text, "ivx") == "")
}

// splitFootnotes takes the notes off the foot of a page, where they would cut a paragraph in two.
func (s *sheet) splitFootnotes(size float64) (body, notes []line) {
	lines := s.lines
	start, small := len(lines), true
	for i := len(lines) - 1; i > 0 && lines[i].table == nil && lines[i].size < size*1.05; i-- {
		small = small && lines[i].size < size*0.95
		first := lines[i].words[0]
		if small && first.note || (first.note || noteMark(first.Text)) && s.separated(&lines[i-1], &lines[i]) {
			start = i
		}
	}
	for i := start; i < len(lines); i++ {
		if words := lines[i].words; len(words) > 1 && !words[0].note && noteMark(words[0].Text) && (i == start || lines[i].tabbed()) {
			words[1].note = true
			lines[i] = newLine(words[1:])
		}
	}
	return lines[:start], lines[start:]
}

// separated looks for the short rule above a page's footnotes.
func (s *sheet) separated(above, note *line) bool {
	i := sort.Search(len(s.levels), func(i int) bool { return s.levels[i].at > note.baseline-2*note.size })
	if i == len(s.levels) || note.baseline < s.height/2 {
		return false
	}
	rule := s.levels[i]
	return rule.at < note.baseline-0.5*note.size && rule.at > above.bottom()+0.25*above.size &&
		rule.from < note.left+2 && rule.to-rule.from > 0.1*s.width && rule.to-rule.from < 0.35*s.width
}
