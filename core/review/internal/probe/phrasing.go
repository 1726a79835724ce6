package probe

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// phrasing is a set of English and Russian phrases, matched as whole words whatever their case.
type phrasing struct{ pattern func() *regexp.Regexp }

// phrased takes the alternatives of a regular expression in which * is any ending.
func phrased(alternatives ...string) phrasing {
	return phrasing{sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?:^| )(` + strings.ReplaceAll(strings.Join(alternatives, "|"), "*", `\S*`) + `)(?: |$)`)
	})}
}

// find returns the first of the phrases in a text, or "".
func (f phrasing) find(text string) string {
	if match := f.pattern().FindStringSubmatch(strings.Join(lowerWords(text), " ")); match != nil {
		return match[1]
	}
	return ""
}

func (f phrasing) in(text string) bool { return f.find(text) != "" }

// opens reports whether a label, or a part of it after "and", begins with one of the phrases.
func (f phrasing) opens(label string) bool {
	words := lowerWords(label)
	for i := range words {
		if i > 0 && !slices.Contains([]string{"and", "or", "и", "или"}, words[i-1]) {
			continue
		}
		if at := f.pattern().FindStringIndex(strings.Join(words[i:], " ")); at != nil && at[0] == 0 {
			return true
		}
	}
	return false
}

func splitWords(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func lowerWords(text string) []string {
	return splitWords(strings.ReplaceAll(strings.ToLower(text), "ё", "е"))
}

var (
	articles     = setOf(strings.Fields("a an the each every all his her their its s"))
	prepositions = setOf(strings.Fields("of to for in into on at by with from against via per as and or " +
		"в во на к ко с со из от для о об по у за при через и или"))
	inflections = strings.Fields("ами ями ого его ому ему ыми ими ием иям иях ией ую юю ая яя ое ее ые ие ый ий ой ей ом ем ам ям ах ях ов ев ых их " +
		"ия ию ии а я у ю ы и е о ь ies ing ed es s e y")
)

// rootOf cuts a word's inflection, which is enough to match labels without a language pack.
func rootOf(word string) string {
	const shortest = 3
	for _, ending := range inflections {
		if root, cut := strings.CutSuffix(word, ending); cut && utf8.RuneCountInString(root) >= shortest && !strings.HasSuffix(word, "ss") {
			return root
		}
	}
	return word
}

// rootsOf returns the roots of the words that carry a text's meaning.
func rootsOf(text string) (roots []string) {
	for i, word := range lowerWords(text) {
		// After a name, "A" tells Team A from Team B.
		if isMark := i > 0 && word == "a" && strings.HasSuffix(text, " A"); isMark || !articles[word] && !prepositions[word] {
			roots = append(roots, rootOf(word))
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
		figures = append(figures, strings.Join(splitWords(figure), ""))
	}
	return figures
}
