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

var closingQuote = map[string]string{"«": "»", `"`: `"`, "“": "”", "„": "“"}

// analyze returns a text's words. A title in quotes is one word, and a full stop is no word at all.
func (r *Reader) analyze(text string) words {
	var w words
	tokens := r.pack.Analyze(text)
	tokens = tokens[:min(len(tokens), longestSentence)]
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		next := word{text: t.Text, low: lexicon.Fold(t.Text), first: len(w) == 0, glued: i > 0 && tokens[i-1].End == t.Start}
		next.Reading = language.Reading{Lemma: t.Lemma, Tag: t.Tag, Traits: t.Traits}
		closing := slices.IndexFunc(tokens[i+1:], func(u language.Token) bool { return u.Text == closingQuote[t.Text] })
		switch {
		case closing > 0 && i+closing+2 < len(tokens)+min(i, 1):
			i += closing + 1
			next.text, next.quoted = text[t.Start:tokens[i].End], true
			next.low = lexicon.Fold(text[t.End:tokens[i].Start])
			next.Reading = language.Reading{Lemma: next.low, Tag: "X"}
		case t.Text == "." && len(w) > 0 && i+1 < len(tokens):
			w[len(w)-1].text += "."
			continue
		case t.Text == ":" && next.glued && w.last().numeric() && i+1 < len(tokens) && tokens[i+1].Start == t.End:
			i++
			w[len(w)-1].text += ":" + tokens[i].Text
			continue
		case strings.Trim(t.Text, `.!…«»"“”`) == "":
			continue
		case strings.Trim(t.Text, "-–—→>") == "":
			next.low, next.Tag = "—", "PUNCT"
		default:
			next.low = strings.TrimSuffix(next.low, ".")
			r.lookUp(&next)
		}
		w = append(w, next)
	}
	return w
}

// lookUp adds the dictionary's readings, and holds the analyser's choice to them where it knows the word.
func (r *Reader) lookUp(x *word) {
	if !strings.ContainsFunc(x.low, isCyrillic) || x.numeric() || x.abbreviation() && !r.lists["role"].Has(x.low) && utf8.RuneCountInString(x.low) <= longestAbbreviation {
		x.Lemma = x.low
		return
	}
	x.readings = r.pack.Readings(x.low)
	if plain, ok := strings.CutSuffix(x.low, "тся"); ok && (len(x.readings) == 0 || x.readings[0].Traits.Has(language.Guessed)) {
		x.readings = passives(r.pack.Readings(plain + "т"))
	}
	// Surnames and rare senses would otherwise make people of common nouns.
	if len(x.readings) > 0 && x.readings[0].Tag != "PROPN" && (x.first || !x.capitalized()) {
		x.readings = slices.DeleteFunc(slices.Clone(x.readings), func(g language.Reading) bool { return g.Tag == "PROPN" })
	}
	r.preferPerson(x)
	if len(x.readings) > 0 && !slices.ContainsFunc(x.readings, func(g language.Reading) bool { return g.Tag == x.Tag && g.Lemma == x.Lemma }) {
		x.Reading = x.readings[0]
	}
}

// preferPerson settles whether a noun is a person where the dictionary has both, as for «клиент», or only guesses.
func (r *Reader) preferPerson(x *word) {
	person, ok := x.as("NOUN", language.Animate)
	if !ok {
		return
	}
	agentive := hasEnding(person.Lemma, r.lists["agent-ending"])
	if person.Traits.Has(language.Guessed) && !agentive && !x.capitalized() {
		x.readings, x.Traits = slices.Clone(x.readings), x.Traits&^language.Animate
		for i := range x.readings {
			if x.readings[i].Traits &^= language.Animate; x.readings[i].Traits.Has(language.Nominative) && !x.readings[i].Traits.Has(language.Feminine|language.Singular) {
				x.readings[i].Traits |= language.Accusative
			}
		}
		return
	}
	if !r.lists["role"].Has(person.Lemma) && (!agentive || r.lists["device"].Has(person.Lemma) || r.lists["system"].Has(person.Lemma)) {
		return
	}
	x.readings = slices.DeleteFunc(slices.Clone(x.readings), func(g language.Reading) bool {
		return g.Lemma == person.Lemma && !g.Traits.Has(language.Animate)
	})
	x.Traits |= language.Animate
}

func hasEnding(lemma string, endings lexicon.List) bool {
	for i := range lemma {
		if endings.Has(lemma[i:]) {
			return true
		}
	}
	return false
}

func isCyrillic(c rune) bool { return unicode.Is(unicode.Cyrillic, c) }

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
	const longestEntry = 6
	phrase := ""
	for i, x := range w[:min(len(w), longestEntry)] {
		if i > 0 && x.is(",") {
			continue
		}
		if phrase += x.low; list.Has(phrase) {
			length, value = i+1, list[phrase]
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
	if x.opaque() || x.Tag == "PROPN" || !x.first && !x.abbreviation() && x.Traits.Has(language.Guessed) {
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
