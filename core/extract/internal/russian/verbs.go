package russian

import (
	"slices"
	"strings"

	"boardwise/core/extract/internal/lexicon"
	"boardwise/core/language"
)

// verb returns a word's reading as the verb of a clause: finite, an infinitive or a short participle.
func (x word) verb() (language.Reading, bool) {
	other := false
	for _, g := range x.readings {
		heads := g.Traits.Any(language.Finite|language.Infinitive|language.Imperative) || g.Traits.Has(language.Participle|language.ShortForm)
		if g.Tag != "VERB" && g.Tag != "AUX" || !heads {
			other = other || !g.Traits.Has(language.ShortForm)
			continue
		}
		if g.Lemma != x.Lemma && x.Tag == "VERB" && slices.ContainsFunc(x.readings, func(c language.Reading) bool { return c.Lemma == x.Lemma && c.Traits.Has(language.Finite) }) {
			continue // «пришли» is two verbs
		}
		if x.Tag == g.Tag || !other && !g.Traits.Has(language.Guessed) && (x.Tag != "NOUN" || !x.can("NOUN", 0)) {
			if slices.ContainsFunc(x.readings, func(c language.Reading) bool { return c.Lemma == g.Lemma && c.Traits.Has(language.Transitive) }) {
				g.Traits |= language.Transitive
			}
			return g, true
		}
	}
	return language.Reading{}, false
}

func (x word) isVerb() bool { _, ok := x.verb(); return ok }

func (x word) converb() bool {
	return x.Tag == "VERB" && x.can("VERB", language.Converb) && !x.isVerb()
}

// predicative reports whether a word can be what a clause says: a verb, «готов», «нет», «больше».
func (r *Reader) predicative(x word) bool {
	if x.isVerb() || x.is("нет", "есть", "нельзя", "можно") || r.lists["duty"].Has(x.low) {
		return true
	}
	return x.Tag != "NOUN" && x.can("ADJ", language.ShortForm) && (x.Tag == "ADJ" || r.polarity(x) != "")
}

func (r *Reader) predicate(w words) int {
	for i, x := range w {
		if r.predicative(x) {
			return i
		}
	}
	return -1
}

func (w words) hasVerb() bool {
	for _, x := range w {
		if x.isVerb() {
			return true
		}
	}
	return false
}

func (r *Reader) known(infinitive string, traits language.Traits) bool {
	for _, g := range r.pack.Readings(infinitive) {
		if g.Tag == "VERB" && g.Traits.Has(traits|language.Infinitive) && !g.Traits.Has(language.Guessed) {
			return true
		}
	}
	return false
}

// derive swaps a word's ending, the longest first, until the dictionary knows the verb that results.
func (r *Reader) derive(from string, endings lexicon.List, particle string, traits language.Traits) string {
	for i := range from {
		if !endings.Has(from[i:]) {
			continue
		}
		for ending := range strings.SplitSeq(endings[from[i:]], "|") {
			if verb := withParticle(from[:i]+ending, particle); r.known(verb, traits) {
				return verb
			}
		}
	}
	return ""
}

func withParticle(verb, particle string) string {
	if particle != "" && strings.HasSuffix(verb, "и") {
		return verb + "сь"
	}
	return verb + particle
}

// plainVerb returns an infinitive without its -ся, and whether it had one.
func plainVerb(infinitive string) (string, bool) {
	if plain, ok := strings.CutSuffix(infinitive, "ся"); ok {
		return plain, true
	}
	return strings.CutSuffix(infinitive, "сь")
}

// perfective returns the infinitive for a label, or the same verb if it has no pair.
func (r *Reader) perfective(infinitive string) string {
	pairs := r.lists["perfective"]
	plain, reflexive := plainVerb(infinitive)
	particle := ""
	if reflexive {
		particle = "ся"
	}
	switch {
	case pairs.Has(infinitive):
		return pairs[infinitive]
	case pairs.Has(plain) && r.known(withParticle(pairs[plain], particle), 0):
		return withParticle(pairs[plain], particle)
	case r.known(infinitive, language.Perfective) && !r.known(infinitive, language.Imperfective):
		return infinitive
	}
	if derived := r.derive(plain, r.lists["perfective-ending"], particle, language.Perfective); derived != "" {
		return derived
	}
	if strings.HasSuffix(infinitive, "ировать") && !r.known(infinitive, language.Perfective) {
		for _, prefix := range []string{"с", "про", "за", "от"} {
			if r.known(prefix+infinitive, language.Perfective) {
				return prefix + infinitive
			}
		}
	}
	return infinitive
}

// deed returns the verb behind a noun such as «проверка», or "".
func (r *Reader) deed(noun string) string {
	verb := r.lists["deverbal"][noun]
	if verb == "" && !r.lists["no-deed"].Has(noun) {
		verb = r.derive(noun, r.lists["deverbal-ending"], "", language.Transitive)
	}
	if verb == "" {
		return ""
	}
	return r.perfective(verb)
}

// passives makes the readings of a form in -ся that the dictionary lacks from those of its plain form.
func passives(plain []language.Reading) []language.Reading {
	var found []language.Reading
	for _, g := range plain {
		if g.Tag == "VERB" {
			found = append(found, language.Reading{Lemma: g.Lemma + "ся", Tag: g.Tag, Traits: g.Traits&^language.Transitive | language.Imperfective})
		}
	}
	return found
}
