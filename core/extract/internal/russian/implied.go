package russian

import (
	"slices"
	"strings"

	"boardwise/core/extract/internal/statement"
	"boardwise/core/language"
)

// impliedCondition reads a condition that has no «если», from a segment ahead of the main verb.
func (r *Reader) impliedCondition(segments []segment) *statement.Condition {
	if !mainWords(segments).hasVerb() {
		return nil
	}
	for i, s := range segments {
		before := mainWords(segments[:i])
		if before.hasVerb() {
			break
		}
		var tested words
		switch s.role {
		case earlier:
			tested = r.noticed(s.words)
		case aside:
			tested = r.singledOut(r.lastGroup(before), s.words)
		case relative:
			tested = r.failing(r.lastGroup(before), s.words)
		default:
		}
		if len(tested) > 0 {
			segments[i].role = conditional
			return r.condition(tested)
		}
	}
	return nil
}

// noticed reads «обнаружив течь» and «когда сумма превышает лимит», which test something rather than tell a time.
func (r *Reader) noticed(w words) words {
	if w.at(0).converb() {
		if found := r.group(w[1:]).in(language.Accusative); r.lists["noticing"].Has(w[0].Lemma) && r.lists["fault"].Has(found.head.Lemma) {
			return slices.Concat(r.analyze("есть"), r.spelt(found, language.Nominative))
		}
		return nil
	}
	if slices.ContainsFunc(w, func(x word) bool { return strings.HasSuffix(r.polarity(x), "more") }) {
		return w
	}
	return nil
}

// singledOut turns «участник, не прошедший отбор» into «участник не прошёл отбор».
func (r *Reader) singledOut(noun group, w words) words {
	if noun.empty() || len(noun.prep) > 0 || !w.at(0).is("не", "успешно") || !w.at(1).participle() {
		return nil
	}
	participle, _ := w[1].as("VERB", language.Participle)
	verb := r.predicateOf(participle.Lemma, participle.Traits, noun)
	if verb == "" {
		return nil
	}
	negation := ""
	if w[0].is("не") {
		negation = "не"
	}
	rest := w[2:]
	if object := r.group(rest); object.bare(language.Genitive) && !participle.Traits.Has(language.Passive) && r.known(participle.Lemma, language.Transitive) {
		rest = slices.Concat(r.spelt(object.in(language.Genitive), language.Accusative), rest[len(object.all):]) // the question has no «не» to take a genitive
	}
	subject := r.inflect(nil, noun.head, language.Nominative|noun.number())
	return r.analyze(strings.Join([]string{subject.String(), negation, verb, rest.String()}, " "))
}

// predicateOf returns the form of a verb that says of a noun what a participle with these traits does.
func (r *Reader) predicateOf(infinitive string, participle language.Traits, noun group) string {
	want := noun.number()
	if !noun.plural() && participle.Has(language.Past) {
		want |= noun.head.Traits & language.Genders
	}
	switch {
	case participle.Has(language.Passive):
		want |= language.Participle | language.Passive | language.ShortForm
	case participle.Has(language.Past):
		want |= language.Finite | language.Past
	default:
		want |= language.Finite | language.ThirdPerson
	}
	return r.pack.Inflect(infinitive, "VERB", want)
}

// failing reads «заявки, срок в которых не указан» as «срок не указан».
func (r *Reader) failing(noun group, w words) words {
	at := slices.IndexFunc(w, func(x word) bool { return x.Lemma == "который" })
	if noun.empty() || len(noun.prep) > 0 || at < 0 || !w.at(r.predicate(w)-1).is("не") || w.has(r.lists["permission"]) {
		return nil
	}
	switch {
	case at == 0 && w[0].can(w[0].Tag, language.Nominative):
		return slices.Concat(r.inflect(nil, noun.head, language.Nominative|noun.number()), w[1:])
	case w.at(at - 1).preposition():
		return w.without(at-1, at+1)
	}
	return w.without(at, at+1)
}

// finding words «выявлении дефекта» as «выявлен дефект», and any other circumstance as a bare noun.
func (r *Reader) finding(w words) words {
	verb := r.lists["finding"][w[0].Lemma]
	rest := slices.DeleteFunc(slices.Clone(w[1:]), word.personal)
	if found := r.core(rest).in(language.Genitive); verb != "" && found.cases.Any(language.Genitive) {
		traits := language.Past
		if r.known(verb, language.Transitive) {
			traits |= language.Passive
		}
		if form := r.predicateOf(verb, traits, found); form != "" {
			return r.analyze(form + " " + r.nominative(rest).String())
		}
	}
	return r.nominative(w)
}

// takeSequel takes «с последующим оформлением акта» out of a run, and returns the deeds that it names.
func (r *Reader) takeSequel(w words) (words, []statement.Action) {
	at := w.index("последующим", "последующей", "дальнейшим", "дальнейшей")
	if at < 0 || !w.at(at-1).is("с") || w[at:].hasVerb() {
		return w, nil
	}
	sequel := slices.DeleteFunc(slices.Clone(w[at+1:]), word.personal)
	var actions []statement.Action
	frame := parts{voice: statement.Passive}
	if agent := r.core(sequel[min(1, len(sequel)):]); agent.cases == language.Instrumental && r.acts(agent) {
		frame.actor, sequel = r.performer(agent), sequel.without(1, 1+len(agent.all))
	}
	for _, p := range r.deeds(r.groups(sequel), frame) {
		a := r.action(p, sequel)
		a.Object.Pronoun = a.Object.Empty()
		actions = append(actions, a)
	}
	if len(actions) == 0 {
		return w, nil
	}
	return w[:at-1], actions
}

// assigned reads «Ответственным за отправку счетов является бухгалтер».
func (r *Reader) assigned(w words) []statement.Action {
	at := r.predicate(w)
	if !w.charged() || at < 2 || w[at].Lemma != "являться" || !r.acts(r.group(w[at+1:])) {
		return nil
	}
	var actions []statement.Action
	for _, p := range r.deeds(r.groups(w[2:at]), parts{actor: r.performer(r.group(w[at+1:]).in(language.Nominative))}) {
		if p.doubt = statement.Embedded; r.lists["passes"].Has(p.verb) || r.kind(p.object) == statement.Document {
			actions = append(actions, r.action(p, w))
		}
	}
	return actions
}

// enclosures returns the documents of «к которому прилагаются справка и выписка».
func (r *Reader) enclosures(w words) []statement.Phrase {
	at := slices.IndexFunc(w, func(x word) bool { return x.Lemma == "прилагаться" })
	if at < 0 {
		return nil
	}
	var found []statement.Phrase
	for _, g := range r.groups(w[at+1:]) {
		if g.bare(language.Nominative) {
			if p, ok := r.document(g.in(language.Nominative)); ok {
				found = append(found, p)
			}
		}
	}
	return found
}
