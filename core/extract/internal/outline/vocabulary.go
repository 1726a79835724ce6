package outline

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"boardwise/core/extract/internal/lexicon"
)

// vocabulary answers questions about wording from a language's lists.
type vocabulary struct {
	lists lexicon.Lexicon
	known bool // the language has lists
}

func newVocabulary(language string) vocabulary {
	return vocabulary{lexicon.For(language), language != ""}
}

func (v vocabulary) mentions(list, text string) bool { return v.lists[list].In(text) }

func (v vocabulary) opens(list, text string) bool { return v.lists[list].Opens(text) }

func (v vocabulary) is(list, text string) bool {
	return v.lists[list].Has(strings.Join(lexicon.Words(text), " "))
}

// closing returns how many of a text's last words are an entry of the list.
func (v vocabulary) closing(list, text string) int {
	const longest = 6
	words := lexicon.Words(text)
	for n := min(len(words), longest); n > 0; n-- {
		if v.lists[list].Has(strings.Join(words[len(words)-n:], " ")) {
			return n
		}
	}
	return 0
}

var headingLists = []struct {
	name     string
	standing Standing
}{{"aside-heading", Mute}, {"rule-heading", Binding}, {"background-heading", Background}, {"flow-heading", Body}, {"extension-heading", Body}}

// standing classifies a heading or a label. It must be made of listed phrases, or open with one and a
// link: "Purpose and scope" and "Purpose of the audit", but not "Scope the project".
func (v vocabulary) standing(text string) (standing Standing, listed bool) {
	standing = Mute
	text, _, _ = strings.Cut(text, " (")
	for words := lexicon.Words(text); len(words) > 0; {
		length, found := 0, Mute
		for _, list := range headingLists {
			if n, _ := v.lists[list.name].Match(words); n > length {
				length, found = n, list.standing
			}
		}
		switch {
		case length > 0 && found == Body && listed && v.lists["heading-filler"].Has(words[0]):
		case length > 0:
			standing, listed = min(standing, found), true
		case listed && standing != Body && v.lists["aside-link"].Has(words[0]):
			return standing, true
		case v.lists["heading-filler"].Has(words[0]):
			length = 1
		default:
			return Body, false
		}
		words = words[length:]
	}
	if !listed {
		return Body, false
	}
	return standing, true
}

func wordCount(text string) int { return len(strings.Fields(text)) }

func isNumber(text string) bool {
	return strings.ContainsFunc(text, unicode.IsDigit) && strings.Trim(text, "0123456789.)") == ""
}

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

// bare is a text without the punctuation that closes it.
func bare(text string) string { return strings.TrimRight(text, " .;,:") }

// mostly reports whether more than half of the texts pass a test. A sample of a long list decides.
func mostly(texts []string, test func(string) bool) bool {
	const sample = 12
	texts = slices.Clone(texts[:min(len(texts), sample)])
	all := len(texts)
	return 2*len(slices.DeleteFunc(texts, test)) < all
}
