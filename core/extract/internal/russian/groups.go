package russian

import (
	"slices"
	"strings"

	"boardwise/core/language"
)

// group is a noun with the words that hang on it, and the preposition before it.
type group struct {
	prep      words
	modifiers words
	head      word
	tail      words           // genitives and names: «отдела кадров»
	topic     words           // «о закрытии смены», «по продажам»
	agent     words           // of a deed: «после подписания директором»
	cases     language.Traits // those that all its words allow
	all       words           // as written, without the preposition
	link      string          // the conjunction or mark just before it
	start     int
	follows   bool // it may be one more genitive of the prepositional phrase before
	paper     bool // its verb shows it to be a document
}

func (g group) empty() bool                     { return len(g.all) == 0 }
func (g group) bare(cases language.Traits) bool { return len(g.prep) == 0 && g.cases.Any(cases) }
func (g group) pronoun() bool                   { return g.head.personal() }
func (g group) plural() bool                    { return g.head.Traits.Has(language.Plural) }
func (g group) end() int                        { return g.start + len(g.prep) + len(g.all) }
func (g group) written() words                  { return slices.Concat(g.prep, g.all) }
func (g group) after(prepositions ...string) bool {
	return len(g.prep) == 1 && g.prep[0].is(prepositions...)
}

func adjectival(g language.Reading) bool {
	return g.Traits.Any(language.Cases) && (g.Tag == "ADJ" || g.Tag == "DET" || g.Traits.Has(language.Participle))
}

func nominal(g language.Reading) bool { return g.Tag == "NOUN" || g.Tag == "PROPN" }

func (x word) modifier() bool {
	return slices.ContainsFunc(x.readings, adjectival) && !x.isVerb() && !x.personal()
}

func (x word) noun() bool {
	return x.opaque() || slices.ContainsFunc(x.readings, nominal) && !x.isVerb() && !x.preposition() && !x.conjunction() &&
		!slices.Contains([]string{"ADV", "PART", "SCONJ", "CCONJ", "PRON", "NUM"}, x.Tag)
}

func (x word) participle() bool {
	return x.modifier() && x.can("VERB", language.Participle) && x.Tag != "NOUN"
}

// pronounCases gives the personal pronouns, which the dictionary tags in several ways.
var pronounCases = func() map[string]language.Traits {
	cases := map[string]language.Traits{}
	for which, forms := range map[language.Traits][]string{
		language.Nominative:   {"я", "мы", "вы", "ты", "он", "она", "оно", "они"},
		language.Accusative:   {"меня", "нас", "вас", "его", "ее", "их", "него", "нее", "них", "это"},
		language.Dative:       {"мне", "нам", "вам", "ему", "ей", "им", "нему", "ней", "себе"},
		language.Instrumental: {"мной", "нами", "вами", "ими", "ею", "ним", "ними", "нем"},
	} {
		for _, form := range forms {
			cases[form] = which
		}
	}
	return cases
}()

func (x word) personal() bool { return pronounCases[x.low] != 0 && !x.abbreviation() }

func agree(adjective, noun language.Traits) bool {
	if adjective&noun&language.Cases == 0 || noun.Any(language.Numbers) && adjective&noun&language.Numbers == 0 {
		return false
	}
	return noun.Has(language.Plural) || !adjective.Any(language.Genders) || !noun.Any(language.Genders) || adjective&noun&language.Genders != 0
}

// agreeing returns the readings of a head that every modifier agrees with.
func agreeing(modifiers words, head word, kind func(language.Reading) bool) []language.Reading {
	var found []language.Reading
	for _, g := range head.readings {
		if kind(g) && !slices.ContainsFunc(modifiers, func(m word) bool {
			return m.modifier() && !slices.ContainsFunc(m.readings, func(a language.Reading) bool { return adjectival(a) && agree(a.Traits, g.Traits) })
		}) {
			found = append(found, g)
		}
	}
	return found
}

// core reads the modifiers and the noun that open the words. An adjective with no noun is its own head.
func (r *Reader) core(w words) group {
	var best group
	for i, x := range w[:min(len(w), longestName)] {
		modifiers, counted := w[:i], slices.ContainsFunc(w[:i], word.number)
		readings := agreeing(modifiers, x, nominal)
		if counted || !x.noun() {
			readings = nil
		}
		switch {
		case best.head.heads() && x.can("NOUN", language.Instrumental) && !x.Traits.Has(language.Animate) && !r.lists["governing-body"].Has(x.Lemma):
			return best // «управляющим филиалом» only looks like an adjective with its noun
		case x.opaque() || counted && x.noun() && !x.modifier():
			if !best.empty() && x.opaque() && (best.head.can("NOUN", 0) || best.head.heads()) {
				return best
			}
			g := group{modifiers: modifiers, head: x, cases: language.Cases, all: w[:i+1]}
			if counted {
				g.cases = language.Nominative | language.Accusative | language.Genitive
				if modifiers[0].is("обеих", "обоих", "двух", "трех") {
					g.cases = language.Genitive | language.Prepositional
				}
			}
			return g
		case len(readings) > 0:
			if best = headed(w[:i+1], readings); !x.modifier() {
				return best
			}
		case x.modifier():
			if readings = agreeing(modifiers, x, adjectival); len(readings) == 0 && !counted {
				return best
			}
			if len(readings) > 0 && (r.lists["role"].Has(x.Lemma) || x.heads() || r.lists["adjective-noun"].Has(x.Lemma) || x.Tag == "NOUN" || r.lists["document"].Has(x.low)) {
				best = headed(w[:i+1], readings)
			}
		case x.number(), x.is("его", "ее", "их") && i == 0, x.is("и", "или") && w.at(i-1).modifier() && w.at(i+1).modifier() && best.empty():
		default:
			return best
		}
	}
	return best
}

func headed(all words, readings []language.Reading) group {
	g := group{modifiers: all[:len(all)-1], head: all.last(), all: all}
	chosen := slices.IndexFunc(readings, func(c language.Reading) bool {
		const form = language.Cases | language.Numbers
		return c.Lemma == g.head.Lemma && c.Traits&form == g.head.Traits&form
	})
	g.head.Reading, g.head.readings = readings[max(chosen, 0)], readings
	for _, reading := range readings {
		g.cases |= reading.Traits & language.Cases
	}
	return g
}

// in settles an ambiguous head, such as «заявки», once its case is known.
func (g group) in(cases language.Traits) group {
	if !g.head.Traits.Any(cases) {
		if i := slices.IndexFunc(g.head.readings, func(c language.Reading) bool { return c.Traits.Any(cases) }); i >= 0 {
			g.head.Reading = g.head.readings[i]
		}
	}
	return g
}

// group reads the noun group that opens the words; it is empty if there is none.
func (r *Reader) group(w words) group {
	g := r.core(w)
	if first := w.at(0); first.personal() && (g.empty() || !g.cases.Any(language.Accusative) && g.cases != language.Genitive && r.deed(g.head.Lemma) == "" || r.acts(g) || g.head.opaque()) {
		return group{head: first, cases: pronounCases[first.low], all: w[:1]}
	}
	if g.empty() {
		return g
	}
	end := r.tailEnd(w, len(g.all), g)
	g.tail, g.all = w[len(g.all):end], w[:end]
	start, charged := end+1, w.at(end).is(",") && w[end+1:].charged()
	if charged {
		start += 2
	}
	if topic := r.core(w[min(start, len(w)):]); !topic.empty() && (charged || r.takesTopic(g, w[end:], topic)) {
		topicEnd := r.tailEnd(w, start+len(topic.all), topic)
		g.topic, g.all = w[end:topicEnd], w[:topicEnd]
	}
	return g
}

func (r *Reader) tailEnd(w words, end int, owner group) int {
	for end < len(w) {
		next := r.core(w[end:])
		switch {
		case w[end].is("№") && end+1 < len(w):
			end += 2
		case next.empty() || w[end].number() && !w[end].can("NUM", language.Genitive) || w[end].personal() && !next.bare(language.Genitive):
			return end
		case r.named(next) && r.acts(owner) && owner.cases&next.cases != 0, r.completes(owner, next, w[end+len(next.all):]):
			end += len(next.all)
		default:
			return end
		}
	}
	return end
}

// completes reports whether a noun is a genitive that hangs on the one before, and not the next part of the clause.
func (r *Reader) completes(owner, next group, rest words) bool {
	if next.head.opaque() {
		// «После проверки ОТК выдаёт акт»: with no other subject in sight, the abbreviation is the subject.
		return next.head.quoted || !rest.at(0).isVerb() || owner.cases.Any(language.Nominative) && owner.head.Traits.Any(language.Nominative|language.Accusative)
	}
	if !next.cases.Any(language.Genitive) {
		return next.cases.Any(language.Instrumental) && owner.head.heads()
	}
	if next.cases.Any(language.Dative) && r.acts(next) && !r.acts(owner) && owner.cases.Any(language.Accusative) {
		return !next.head.Traits.Has(language.Dative)
	}
	verb, before := rest.at(0).verb()
	if before && !owner.cases.Any(language.Nominative) && verb.Traits.Any(language.Numbers) {
		return !slices.ContainsFunc(next.head.readings, func(c language.Reading) bool {
			return c.Traits.Has(language.Nominative|verb.Traits&language.Numbers) && next.head.Traits.Has(language.Nominative)
		})
	}
	return true
}

// takesTopic reports whether a prepositional phrase is part of a name: «заявка на отпуск», «менеджер по продажам».
func (r *Reader) takesTopic(g group, w words, topic group) bool {
	document := r.lists["document"].Has(g.head.Lemma) || len(g.tail) > 0 && r.lists["document"].Has(g.tail.last().Lemma)
	switch lemma := topic.head.Lemma; {
	case w[0].is("о", "об"):
		return !r.acts(g)
	case w[0].is("на"):
		return document && topic.cases.Any(language.Accusative) && !r.acts(topic) && !r.lists["purpose"].Has(lemma) && !r.lists["topic-stop"].Has(lemma)
	case w[0].is("по"):
		return r.acts(g) && !w.opens(r.lists["aside-preposition"]) && !r.lists["topic-stop"].Has(lemma) && !r.lists["document"].Has(lemma)
	case w[0].is("за"):
		return g.head.Lemma == "ответственный"
	}
	return false
}

// groups reads all the noun groups of a run in order.
func (r *Reader) groups(w words) []group {
	var found []group
	link := ""
	for i := 0; i < len(w); {
		n, _ := w[i:].match(r.lists["aside-preposition"])
		if n == 0 && w[i].preposition() {
			n = 1
		}
		g := r.group(w[i+n:])
		if n > 0 && g.pronoun() && w[i+n].is("его", "ее", "их") && !r.group(w[i+n+1:]).empty() {
			g = r.group(w[i+n+1:])
			n++
		}
		if g.empty() {
			if w[i].mark() || w[i].conjunction() {
				link = w[i].low
			} else if link == "а" && w[i].is("также") {
				link = "и"
			}
			i += max(n, 1)
			continue
		}
		if w[i].is("после") && w.at(i+n+len(g.all)).is("его", "ее", "их") {
			g.all = w[i+n : i+n+len(g.all)+1]
		}
		if agent := r.group(w[i+n+len(g.all):]); w[i].is("после", "до", "перед") && r.deed(g.head.Lemma) != "" && agent.cases == language.Instrumental && r.acts(agent) {
			g.agent, g.all = agent.all, w[i+n:i+n+len(g.all)+len(agent.all)]
		}
		g.prep, g.start, g.link, g.follows = w[i:i+n], i, link, len(found) > 0 && len(found[len(found)-1].prep) > 0 && g.cases.Any(language.Genitive)
		found, link, i = append(found, g), "", g.end()
	}
	return found
}

// heads reports whether a word is a post that takes the instrumental: «заведующий складом».
func (x word) heads() bool {
	return strings.HasPrefix(x.low, "заведующ") || strings.HasPrefix(x.low, "управляющ")
}

// listed reports whether a group is joined by a conjunction to the one before, and so shares its part.
func (g group) listed() bool {
	return g.start > 0 && (g.link == "," && g.follows || g.link == "и" || g.link == "или" || g.link == "либо")
}

// charged reports whether a run opens with «ответственный за».
func (w words) charged() bool {
	return w.at(0).Lemma == "ответственный" && w.at(1).is("за")
}

func (r *Reader) lastGroup(w words) group {
	if groups := r.groups(w); len(groups) > 0 {
		return groups[len(groups)-1]
	}
	return group{}
}
