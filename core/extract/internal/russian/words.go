package russian

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"boardwise/core/extract/internal/lexicon"
	"boardwise/core/language"
)

// word is a token with the reading that the analyser chose, and all that the dictionary allows.
type word struct {
	language.Reading
	text, low string
	readings  []language.Reading
	glued     bool // no space comes before it
	first     bool // it opens the sentence, so its capital says nothing
	quoted    bool // a whole «title»
}

// words is a run of a sentence.
type words []word

// gap stands where an aside was taken out.
var gap = word{low: "|", Reading: language.Reading{Tag: "PUNCT"}}

// as returns the likeliest reading with this tag and all these traits.
func (x word) as(tag string, traits language.Traits) (language.Reading, bool) {
	for _, g := range x.readings {
		if g.Tag == tag && g.Traits.Has(traits) {
			return g, true
		}
	}
	return language.Reading{}, false
}

func (x word) can(tag string, traits language.Traits) bool { _, ok := x.as(tag, traits); return ok }
func (x word) is(forms ...string) bool                     { return slices.Contains(forms, x.low) }
func (x word) mark() bool                                  { return x.is(",", ";", ":", "—", "(", ")", "?", "|") }
func (x word) conjunction() bool                           { return x.is("и", "или", "либо", "а", "но", "и/или") }
func (x word) capitalized() bool                           { return x.text != strings.ToLower(x.text) }

func (x word) preposition() bool {
	return x.Tag == "ADP" || len(x.readings) > 0 && x.readings[0].Tag == "ADP"
}

func (x word) numeric() bool {
	return !x.quoted && x.low != "" && unicode.IsDigit(rune(x.low[0])) && !strings.HasPrefix(x.low, "1с")
}

func (x word) number() bool { return x.numeric() || x.Tag == "NUM" }

func (x word) abbreviation() bool {
	return utf8.RuneCountInString(x.low) > 1 && x.capitalized() && x.text == strings.ToUpper(x.text)
}

// opaque reports whether a word is a name that does not decline: a title, an abbreviation, a foreign word.
func (x word) opaque() bool {
	return x.quoted || len(x.readings) == 0 && !x.numeric() && strings.ContainsFunc(x.low, unicode.IsLetter)
}

// at returns a word, or the zero word outside the run.
func (w words) at(i int) word {
	if i < 0 || i >= len(w) {
		return word{}
	}
	return w[i]
}

func (w words) last() word { return w.at(len(w) - 1) }

func (w words) index(forms ...string) int {
	return slices.IndexFunc(w, func(x word) bool { return x.is(forms...) })
}

func (w words) without(from, to int) words { return slices.Concat(w[:from], w[to:]) }

// match returns the length and value of the longest entry that opens the words, commas within it aside.
func (w words) match(list lexicon.List) (length int, value string) {
	const longestEntry = 7
	phrase := ""
	for i, x := range w[:min(len(w), longestEntry)] {
		if i > 0 && x.is(",") {
			continue
		}
		phrase += x.low
		found, leads := list[phrase]
		if !leads {
			break
		}
		if found != "" {
			length, value = i+1, found
		}
		phrase += " "
	}
	return length, value
}

func (w words) opens(list lexicon.List) bool { n, _ := w.match(list); return n > 0 }

func (w words) find(list lexicon.List) (at, length int) {
	for i := range w {
		if n, _ := w[i:].match(list); n > 0 {
			return i, n
		}
	}
	return -1, 0
}

func (w words) has(list lexicon.List) bool { at, _ := w.find(list); return at >= 0 }

func (w words) hasLemma(list lexicon.List) bool {
	return slices.ContainsFunc(w, func(x word) bool { return list.Has(x.Lemma) })
}

// trimmed drops marks and conjunctions from both ends.
func (w words) trimmed() words {
	for w.at(0).mark() || w.at(0).conjunction() {
		w = w[1:]
	}
	for w.last().mark() || w.last().conjunction() {
		w = w[:len(w)-1]
	}
	return w
}

// cut keeps the first words, and does not end on one that needs another after it.
func (w words) cut(most int) words {
	if len(w) <= most {
		return w
	}
	w = w[:most]
	for len(w) > 1 && (w.last().preposition() || w.last().conjunction() || w.last().mark() || w.last().modifier()) {
		w = w[:len(w)-1]
	}
	return w
}

func (w words) String() string {
	var text strings.Builder
	for i, x := range w {
		if x.text == "" {
			continue
		}
		if i > 0 && !x.is(",", ";", ":", ")", "%") && (!x.glued || x.low != "/" && !w[i-1].is("/", "(", "№")) {
			text.WriteByte(' ')
		}
		text.WriteString(x.plain())
	}
	return strings.TrimSpace(text.String())
}

// plain is a word as it stands inside a label: only names keep their capitals.
func (x word) plain() string {
	if x.opaque() || x.Tag == "PROPN" || x.Traits.Has(language.Name) || !x.first && !x.abbreviation() && x.Traits.Has(language.Guessed) {
		return x.text
	}
	if _, size := utf8.DecodeRuneInString(x.text); x.abbreviation() && len(x.text) <= size*longestAbbreviation ||
		!x.abbreviation() && strings.ContainsFunc(x.text[size:], unicode.IsUpper) {
		return x.text
	}
	return strings.ToLower(x.text)
}

func capitalize(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
