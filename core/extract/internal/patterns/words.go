package patterns

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"boardwise/core/extract/internal/lexicon"
)

// words is a run of tokens, as written and folded.
type words struct{ raw, low []string }

var token = regexp.MustCompile(`[$€£]?\d+(?:[.,]\d+)*(?:%|[\pL-]*)|[\pL\d]+(?:[-'’/&][\pL\d]+)*|[,;:()—–]`)

func tokenize(text string) words {
	w := words{raw: token.FindAllString(text, -1)}
	for _, word := range w.raw {
		w.low = append(w.low, lexicon.Fold(word))
	}
	return w
}

func (w words) len() int         { return len(w.low) }
func (w words) from(i int) words { i = min(i, w.len()); return words{w.raw[i:], w.low[i:]} }
func (w words) to(i int) words   { return words{w.raw[:i], w.low[:i]} }
func (w words) text() string     { return strings.ReplaceAll(strings.Join(w.raw, " "), " ,", ",") }

// at returns a folded word, or "" outside the run.
func (w words) at(i int) string {
	if i < 0 || i >= w.len() {
		return ""
	}
	return w.low[i]
}

func (w words) plus(more words) words {
	return words{slices.Concat(w.raw, more.raw), slices.Concat(w.low, more.low)}
}

func (w words) has(list lexicon.List) bool { at, _ := list.Find(w.low); return at >= 0 }

// cut splits around the first listed phrase.
func (w words) cut(list lexicon.List) (before, after words, found bool) {
	if at, n := list.Find(w.low); at >= 0 {
		return w.to(at), w.from(at + n), true
	}
	return w, words{}, false
}

// drop removes the first listed phrase.
func (w words) drop(list lexicon.List) (rest words, found bool) {
	before, after, found := w.cut(list)
	return before.plus(after), found
}

// skip removes listed phrases and punctuation from the front, and reports whether a phrase went.
func (w words) skip(list lexicon.List) (rest words, found bool) {
	for {
		n, _ := list.Match(w.low)
		if n == 0 && !isPunctuation(w.at(0)) {
			return w, found
		}
		w, found = w.from(max(n, 1)), found || n > 0
	}
}

func isPunctuation(word string) bool { return word != "" && strings.Trim(word, ",;:()—–") == "" }

func isNumber(word string) bool { return strings.ContainsAny(word, "0123456789") }

func capitalize(word string) string {
	first, size := utf8.DecodeRuneInString(word)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + word[size:]
}

// uncapitalize leaves an abbreviation as it is.
func uncapitalize(word string) string {
	if _, size := utf8.DecodeRuneInString(word); strings.ContainsFunc(word[size:], unicode.IsUpper) {
		return word
	}
	return strings.ToLower(word)
}

func isCapitalized(word string) bool { return word != strings.ToLower(word) }
