package russian

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"boardwise/core/extract/internal/lexicon"
	"boardwise/core/language"
)

var closingQuote = map[string]string{"«": "»", `"`: `"`, "“": "”", "„": "“"}

// analyze returns a text's words. A title in quotes is one word, and a full stop is no word at all.
func (r *Reader) analyze(text string) words {
	var w words
	tokens := r.pack.Tag(text).Tokens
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
		case initial(t, tokens[i+1:]):
			if before := len(w) - 1; before >= 0 && w[before].capitalized() && !w[before].Traits.Has(language.Name) && hasEnding(w[before].low, r.lists["surname-ending"]) {
				w[before].Tag = "PROPN"
				r.readSurname(&w[before])
			}
			if i+1 < len(tokens) && tokens[i+1].Text == "." {
				i++
			}
			continue
		case t.Text == "." && len(w) > 0 && i+1 < len(tokens):
			w[len(w)-1].text += "."
			continue
		case t.Text == ":" && next.glued && strings.ContainsFunc(w.last().low, unicode.IsDigit) && i+1 < len(tokens) && tokens[i+1].Start == t.End:
			i++
			w[len(w)-1].text += ":" + tokens[i].Text
			continue
		case strings.Trim(t.Text, `.!…«»"“”`) == "":
			continue
		case strings.Trim(t.Text, "-–—→>") == "":
			next.low, next.Tag = "—", "PUNCT"
		default:
			next.low = strings.TrimSuffix(next.low, ".")
			if r.shouted(next) {
				next.text = strings.ToLower(next.text)
			}
			r.lookUp(&next)
		}
		w = append(w, next)
	}
	return w
}

// lookUp adds the dictionary's readings, and holds the analyser's choice to them where it knows the word.
func (r *Reader) lookUp(x *word) {
	if !strings.ContainsFunc(x.low, isCyrillic) || strings.ContainsFunc(x.low, unicode.IsDigit) && (x.numeric() || x.capitalized()) || x.abbreviation() && !r.lists["role"].Has(x.low) && utf8.RuneCountInString(x.low) <= longestAbbreviation {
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
	r.preferListed(x)
	r.preferPerson(x)
	if len(x.readings) > 0 && !slices.ContainsFunc(x.readings, func(g language.Reading) bool { return g.Tag == x.Tag && g.Lemma == x.Lemma }) {
		x.Reading = x.readings[0]
	}
	r.readSurname(x)
}

var caseNames = map[rune]language.Traits{
	'N': language.Nominative, 'G': language.Genitive | language.Accusative, 'D': language.Dative, 'I': language.Instrumental,
}

// readSurname reads a surname or a patronymic by its ending, since the dictionary has few of them.
func (r *Reader) readSurname(x *word) {
	if x.Tag != "PROPN" && !x.Traits.Has(language.Guessed) && !x.can("NOUN", language.Name) || !x.capitalized() || x.abbreviation() || r.lists["role"].Has(x.Lemma) {
		return
	}
	if x.can("NOUN", language.Name|language.Singular) {
		x.Traits |= language.Name | language.Animate
		return
	}
	for i := range x.low {
		cases := r.lists["surname-ending"][x.low[i:]]
		if i == 0 || cases == "" {
			continue
		}
		x.readings = nil
		for _, letter := range cases {
			traits := caseNames[letter] | language.Singular | language.Animate | language.Name
			x.readings = append(x.readings, language.Reading{Lemma: x.low, Tag: "PROPN", Traits: traits})
		}
		x.Reading = x.readings[0]
		return
	}
}

// initial reports whether a token is the «И» or «И.И» of a name, given the token after it.
func initial(t language.Token, rest []language.Token) bool {
	letters := []rune(strings.ReplaceAll(t.Text, ".", ""))
	dotted := strings.Contains(t.Text, ".")
	return t.Text == strings.ToUpper(t.Text) && len(letters) > 0 && isCyrillic(letters[0]) &&
		(len(letters) == 2 && dotted || len(letters) == 1 && (dotted || len(rest) > 0 && rest[0].Text == "."))
}

// preferListed drops unlikely readings: «графики» is a schedule, and an unknown noun is nothing but a noun.
func (r *Reader) preferListed(x *word) {
	listed := func(g language.Reading) bool {
		return g.Tag == "NOUN" && (r.lists["document"].Has(g.Lemma) || r.lists["role"].Has(g.Lemma))
	}
	known, guessed := slices.ContainsFunc(x.readings, listed), x.Tag == "NOUN" && x.can("NOUN", language.Guessed)
	if !known && !guessed {
		return
	}
	x.readings = slices.DeleteFunc(slices.Clone(x.readings), func(g language.Reading) bool {
		return known && g.Tag == "NOUN" && !listed(g) || guessed && g.Tag != "NOUN"
	})
}

// preferPerson settles whether a noun is a person where the dictionary has both, as for «клиент», or only guesses.
func (r *Reader) preferPerson(x *word) {
	person, ok := x.as("NOUN", language.Animate)
	if !ok {
		r.guessPerson(x)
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

// guessPerson takes an unknown noun for a post if it is built like one: «андеррайтер».
func (r *Reader) guessPerson(x *word) {
	guess, ok := x.as("NOUN", language.Guessed)
	if !ok || !hasEnding(guess.Lemma, r.lists["agent-ending"]) || r.lists["system"].Has(guess.Lemma) || !x.can("NOUN", language.Instrumental) && !x.can("NOUN", language.Dative) {
		return
	}
	x.readings, x.Traits = slices.Clone(x.readings), x.Traits|language.Animate
	for i := range x.readings {
		x.readings[i].Traits |= language.Animate
	}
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
