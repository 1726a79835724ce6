package probe

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"boardwise/core/internal/lists"
	"boardwise/core/review/internal/phrase"
)

var (
	articles     = lists.Set(strings.Fields("a an the each every all his her their its s"))
	prepositions = lists.Set(strings.Fields("of to for in into on at by with from against via per as and or " +
		"в во на к ко с со из от для о об по у за при через и или"))
)

// rootsOf returns the roots of the words that carry a text's meaning.
func rootsOf(text string) (roots []string) {
	for i, word := range phrase.Words(text) {
		// After a name, "A" tells Team A from Team B.
		if isMark := i > 0 && word == "a" && strings.HasSuffix(text, " A"); isMark || !articles[word] && !prepositions[word] {
			roots = append(roots, phrase.Root(word))
		}
	}
	return roots
}

// gist is the same for texts that differ only in case, inflection and small words.
func gist(text string) string { return strings.Join(rootsOf(text), " ") }

// echo is the share of a label's words that a text has too.
func echo(label, text string) float64 {
	const compared = 4
	start := func(root string) string { return string([]rune(root)[:min(compared, utf8.RuneCountInString(root))]) }
	known, roots, found := map[string]bool{}, rootsOf(label), 0
	for _, root := range rootsOf(text) {
		known[start(root)] = true
	}
	for _, root := range roots {
		if known[start(root)] {
			found++
		}
	}
	return float64(found) / float64(max(1, len(roots)))
}

var (
	figurePattern  = regexp.MustCompile(`\d{1,3}(?:[ ,\x{a0}\x{202f}]\d{3})+|\d+(?:[.,]\d+)?`)
	counterPattern = regexp.MustCompile(` \(\d+\)$`) // tells the steps of one name apart
)

// figuresOf returns a text's numbers, however their thousands are spaced.
func figuresOf(text string) (figures []string) {
	for _, figure := range figurePattern.FindAllString(counterPattern.ReplaceAllString(text, ""), -1) {
		figures = append(figures, strings.Join(phrase.Split(figure), ""))
	}
	return figures
}
