package russian

import (
	"slices"
	"strings"

	"boardwise/core/extract/internal/lexicon"
	"boardwise/core/extract/internal/statement"
	"boardwise/core/language"
)

func (r *Reader) named(g group) bool {
	x := g.head
	return x.capitalized() && !x.opaque() && x.Traits.Has(language.Animate) && (x.Tag == "PROPN" || x.Traits.Has(language.Name))
}

// acts reports whether a group names someone or something that can perform a step.
func (r *Reader) acts(g group) bool {
	kind := r.kind(g)
	return kind == statement.Person || kind == statement.System
}

func (r *Reader) kind(g group) statement.Kind {
	lemma := g.head.Lemma
	first, last, _ := strings.Cut(lemma, "-")
	switch {
	case g.empty() || g.pronoun():
		return statement.Thing
	case r.lists["system"].Has(lemma), r.lists["system"].Has(last):
		return statement.System
	case g.paper:
		return statement.Document
	case r.lists["document"].Has(lemma), r.lists["document"].Has(g.head.low), r.lists["document"].Has(first):
		if r.lists["vague-document"].Has(lemma) && (len(g.tail)+len(g.topic) == 0 || lemma == "отказ" || g.tail.at(0).quoted && lemma == "сообщение") && len(r.epithets(g)) == 0 || slices.ContainsFunc(slices.Concat(g.modifiers, g.tail, g.topic), func(x word) bool {
			return slices.Contains(strings.Split(r.lists["not-a-paper"][x.Lemma], "|"), lemma)
		}) {
			return statement.Thing
		}
		return statement.Document
	case r.lists["role"].Has(lemma), g.head.heads(), r.lists["role"].Has(last), g.head.Traits.Has(language.Animate) && nominal(g.head.Reading):
		return statement.Person
	}
	return statement.Thing
}

// epithets returns the modifiers that are part of a name: not «этот», «два» or «подписанный».
func (r *Reader) epithets(g group) words {
	return slices.DeleteFunc(slices.Clone(g.modifiers), func(x word) bool {
		if r.lists["role"].Has(x.Lemma) || x.conjunction() || x.participle() && r.lists["role"].Has(g.head.Lemma) && !g.head.Traits.Has(language.Animate) && !r.lists["filler"].Has(x.Lemma) {
			return false
		}
		return !x.modifier() || x.Tag == "DET" || r.lists["filler"].Has(x.Lemma) || r.lists["passing-epithet"].Has(x.Lemma) ||
			x.can("VERB", language.Participle|language.Passive|language.Past) && !strings.HasPrefix(x.low, "уполномоч") && !strings.HasPrefix(x.low, "мотивирован")
	})
}

// inflect puts a head and its modifiers in a case and a number.
func (r *Reader) inflect(modifiers words, head word, want language.Traits) words {
	result := append(slices.Clone(modifiers), head)
	if head.opaque() || slices.ContainsFunc(modifiers, word.number) {
		return result
	}
	gender := head.Traits & language.Genders
	if want.Has(language.Plural) {
		gender = 0
	}
	headWant := want
	if !nominal(head.Reading) {
		headWant |= gender
	} else if want.Has(language.Accusative) && head.Traits.Has(language.Animate) && (gender == 0 || !strings.HasSuffix(head.Lemma, "а") && !strings.HasSuffix(head.Lemma, "я") && gender == language.Masculine) {
		headWant ^= language.Accusative | language.Genitive
	}
	if !head.Traits.Has(want) && !r.respell(&result[len(modifiers)], head.Tag, headWant) {
		if want.Has(language.Singular) {
			return r.inflect(modifiers, head, want&^language.Singular|language.Plural)
		}
		return result
	}
	// Outside the feminine singular, an adjective's accusative is that of another case.
	if want.Has(language.Accusative) && gender != language.Feminine {
		if want ^= language.Accusative | language.Nominative; head.Traits.Has(language.Animate) && gender != language.Neuter {
			want ^= language.Nominative | language.Genitive
		}
	}
	for i, x := range modifiers {
		if at := slices.IndexFunc(x.readings, adjectival); at >= 0 && !x.can(x.readings[at].Tag, want|gender) {
			r.respell(&result[i], x.readings[at].Tag, want|gender)
		}
	}
	return result
}

func (r *Reader) respell(x *word, tag string, want language.Traits) bool {
	if x.can(tag, want) {
		return true
	}
	form := r.pack.Inflect(x.low, tag, want)
	if tag == "NOUN" && want == language.Nominative|language.Singular && form != "" && lexicon.Fold(form) != x.Lemma {
		form = x.Lemma // the form belongs to two words
	}
	if form == "" {
		return false
	}
	if form = x.spelling(form, want); lexicon.Fold(form) != x.low {
		if x.text = form; x.Tag == "PROPN" || x.Traits.Has(language.Name) {
			x.text = capitalize(form)
		}
	}
	return true
}

func (g group) number() language.Traits {
	if g.plural() {
		return language.Plural
	}
	return language.Singular
}

// spelt returns a whole group in a case, without the words that only point.
func (r *Reader) spelt(g group, want language.Traits) words {
	modifiers := slices.DeleteFunc(slices.Clone(g.modifiers), func(x word) bool { return r.lists["filler"].Has(x.Lemma) || x.personal() })
	return slices.Concat(r.inflect(modifiers, g.head, want|g.number()), g.tail, g.topic)
}

func (r *Reader) phrase(g group) statement.Phrase {
	if g.empty() {
		return statement.Phrase{}
	}
	if g.pronoun() {
		return pronoun(g.head)
	}
	p := statement.Phrase{Kind: r.kind(g), Head: g.head.Lemma, Plural: g.plural(), Gender: gender(g.head.Traits), Proper: r.named(g)}
	p.Text = r.spelt(g, language.Accusative).cut(longestObject).String()
	number := g.number()
	if p.Kind != statement.Thing && g.head.Lemma != "кадр" {
		number = language.Singular
	}
	name := slices.Concat(r.inflect(r.epithets(g), g.head, language.Nominative|number), r.nameTail(g, p))
	if at := name.index(","); at >= 0 {
		name[at+1] = r.inflect(name[at+1:at+2], g.head, language.Nominative|number)[0]
	} else {
		name = name.cut(longestName)
	}
	for _, x := range name {
		if !x.preposition() && !x.conjunction() && !x.mark() {
			p.Lemmas = append(p.Lemmas, x.Lemma)
		}
	}
	p.Name = capitalize(name.String())
	return p
}

// nameTail leaves out a post's holder, and the person that a document belongs to.
func (r *Reader) nameTail(g group, p statement.Phrase) words {
	for i := range g.tail {
		next := r.core(g.tail[i:])
		holder := p.Kind == statement.Person && !p.Proper && r.named(next)
		if holder || g.tail[i].is("№") || r.lists["filler"].Has(g.tail[i].Lemma) || p.Kind == statement.Document && r.acts(next) && next.head.Traits.Has(language.Animate) && (len(next.all) > 1 || !next.in(language.Genitive).plural()) {
			return slices.Concat(g.tail[:i], g.topic)
		}
	}
	if unit := r.core(g.tail).in(language.Genitive); p.Kind == statement.Person && g.plural() && unit.plural() && r.lists["role"].Has(unit.head.Lemma) {
		return slices.Concat(r.inflect(unit.modifiers, unit.head, language.Genitive|language.Singular), g.tail[len(unit.all):], g.topic)
	}
	return slices.Concat(g.tail, g.topic)
}

// performer is the phrase of a group that is known to act, whatever the dictionary makes of it.
func (r *Reader) performer(g group) statement.Phrase {
	p := r.phrase(g)
	switch {
	case p.Empty() || p.Pronoun || r.acts(g):
	case strings.ContainsFunc(g.head.low, isCyrillic):
		p.Kind = statement.Person
	default:
		p.Kind = statement.System
	}
	return p
}

func gender(traits language.Traits) statement.Gender {
	switch traits & language.Genders {
	case language.Masculine:
		return statement.Masculine
	case language.Feminine:
		return statement.Feminine
	case language.Neuter:
		return statement.Neuter
	}
	return 0
}

func pronoun(x word) statement.Phrase {
	p := statement.Phrase{Pronoun: true, Plural: x.is("они", "их", "им", "ими", "них", "мы", "нам", "нас")}
	switch {
	case x.is("я", "мы", "мне", "нам", "меня", "нас", "мной", "нами"):
		p.Kind, p.Party = statement.Person, statement.Speaker
	case x.is("вы", "вам", "вас", "вами", "ты"):
		p.Kind, p.Party = statement.Person, statement.Addressee
	case x.is("она", "ее", "ей", "ею"):
		p.Gender = statement.Feminine
	case x.is("он"):
		p.Gender = statement.Masculine
	}
	return p
}

// document returns the document that a group names, itself or in its tail: «копию договора».
func (r *Reader) document(g group) (statement.Phrase, bool) {
	for rest := slices.Concat(g.tail, g.topic); r.kind(g) != statement.Document; rest = rest[1:] {
		if len(rest) <= len(g.topic) && !rest.at(0).noun() || r.acts(g) {
			return statement.Phrase{}, false
		}
		if inner := r.group(rest).in(language.Genitive); r.kind(inner) == statement.Document {
			g = inner
		}
	}
	return r.phrase(g), true
}

// mentions returns the documents that a run names in full and says something of.
func (r *Reader) mentions(w words) []statement.Phrase {
	var found []statement.Phrase
	for _, g := range r.groups(w) {
		if g.bare(language.Nominative) && r.kind(g) == statement.Document && w.hasVerb() && !g.modifiers.hasLemma(r.lists["filler"]) {
			if p := r.phrase(g); len(p.Lemmas) > 1 {
				found = append(found, p)
			}
		}
	}
	return found
}
