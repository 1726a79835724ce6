package russian

import (
	"slices"
	"strings"

	"boardwise/core/extract/internal/lexicon"
	"boardwise/core/language"
)

// spelling writes a word's new form as its author would: with «ё» only where the text had one.
func (x word) spelling(form string, want language.Traits) string {
	form = lexicon.Fold(form)
	// Where the dictionary has both «путевый» and «путевой», the stressed ending is the one in use.
	if stem, ok := strings.CutSuffix(form, "ый"); ok && slices.ContainsFunc(x.readings, func(g language.Reading) bool { return g.Lemma == stem+"ой" }) {
		form = stem + "ой"
	}
	written := strings.ToLower(x.text)
	at := strings.Index(written, "ё")
	// The stress moves between «колёса» and «колесо».
	moves := x.Tag == "NOUN" && !x.Traits.Has(language.Masculine) && !x.Traits.Has(want&language.Numbers)
	if at < 0 || moves {
		return form
	}
	if rest, ok := strings.CutPrefix(form, written[:at]+"е"); ok && rest != "" {
		return written[:at] + "ё" + rest
	}
	return form
}

// shouted reports whether a word in capitals is a declined noun, as in «ДЕЖУРНЫЙ ЭТАЖА», and so no abbreviation.
func (r *Reader) shouted(x word) bool {
	if !x.abbreviation() || len(x.low) < len("цеха") {
		return false
	}
	readings := r.pack.Readings(x.low)
	return len(readings) > 0 && readings[0].Tag == "NOUN" && !readings[0].Traits.Has(language.Guessed) && readings[0].Lemma != x.low
}
