package russian

import (
	"slices"
	"strings"

	"boardwise/core/extract/internal/statement"
	"boardwise/core/language"
)

// actions reads the deeds of a run whose asides are gone. Timed says that it had a deadline.
func (r *Reader) actions(w words, timed bool) []statement.Action {
	var sorted []parts
	var kept []clause
	var previous *parts
	clauses := r.clauses(w)
	for i, c := range clauses {
		if i > 0 && c.verb.Traits.Any(language.Infinitive|language.ShortForm) && c.lead == c.verb.Traits {
			before := clauses[i-1]
			if len(c.link) == 0 || len(before.after) == 0 && before.lead == before.verb.Traits && before.verb.Traits.Has(language.ThirdPerson) && c.verb.Traits.Has(language.Infinitive) {
				clauses[i].negated = before.negated || r.lists["stative"].Has(before.verb.Lemma)
				continue // it completes the verb before: «просит уточнить адрес»
			}
			c.may, c.helped, c.negated = before.may, before.helped, c.negated || before.negated || before.before.has(r.lists["stative-phrase"]) || before.before.index("можно") >= 0
			clauses[i] = c
		}
		if next := i + 1; next < len(clauses) && len(clauses[next].link) == 0 && clauses[next].verb.Traits.Has(language.Infinitive) {
			c.after = slices.Concat(c.after, words{clauses[next].word}, clauses[next].after)
		}
		if next := i + 1; next < len(clauses) && len(clauses[next].link) == 0 && c.lead.Has(language.Infinitive) && clauses[next].verb.Traits.Has(language.Finite) {
			continue // it is the subject of the next: «менять их не придётся»
		}
		p, ok := r.sort(c, previous)
		if !ok {
			if subject := r.subject(c, &sorter{before: r.groups(c.before)}); !subject.empty() {
				previous = &parts{actor: r.performer(subject)}
			}
			continue
		}
		if previous = &p; timed && p.voice == statement.Passive && p.actor.Empty() && (c.duty || r.carriesDeed(p) && slices.ContainsFunc(c.before, word.noun) || c.after.at(0).is("не")) {
			continue // it sets the time for a step told elsewhere
		}
		sorted, kept = append(sorted, p), append(kept, c)
	}
	shareObjects(sorted, kept)
	var actions []statement.Action
	for i, p := range sorted {
		c := kept[i]
		for j, deed := range r.unpack(p) {
			a := r.action(deed, slices.Concat(c.before, c.after))
			r.qualify(&a, c)
			if deed.doubt == statement.WeakVerb && a.Object.Empty() {
				continue // standing oversight: «осуществляет контроль за соблюдением»
			}
			if a.Or = j == 0 && c.link.index("или", "либо") >= 0 && len(actions) > 0; a.Or && len(kept[i-1].after) == 0 && a.Effect == statement.Proceeds {
				actions[len(actions)-1].Verb += " или " + deed.verb // two ways to do one thing
			} else if a.Or && a.Use == statement.Passes && a.Effect == statement.Proceeds && actions[len(actions)-1].Use == statement.Passes {
				continue // another way to hand over the same thing
			} else if !r.lists["placeholder"].Has(deed.object.head.Lemma) || len(deed.object.tail) > 0 {
				actions = append(actions, a)
			}
		}
	}
	return actions
}

// shareObjects gives a verb with nothing of its own its neighbour's object: «проверяет и подписывает акт».
func shareObjects(sorted []parts, clauses []clause) {
	for i := len(sorted) - 2; i >= 0; i-- {
		if p, next := &sorted[i], sorted[i+1]; p.object.empty() && p.leading == 0 && !slices.ContainsFunc(p.others, func(g group) bool { return g.pronoun() && g.bare(language.Dative) }) && !slices.ContainsFunc(clauses[i].after, func(x word) bool { return x.noun() || x.modifier() }) && !next.object.pronoun() && next.actor.Name == p.actor.Name {
			p.object = next.object
		}
	}
	for i := 1; i < len(sorted); i++ {
		transitive := clauses[i].verb.Traits.Has(language.Transitive) && !clauses[i].after.hasVerb()
		if p := &sorted[i]; p.object.empty() && transitive && !slices.ContainsFunc(p.others, func(g group) bool { return g.after("о", "об") }) {
			p.object = sorted[i-1].object
		}
	}
}

func (r *Reader) qualify(a *statement.Action, c clause) {
	switch {
	case c.may:
		a.Doubt = statement.Hedged
	case r.lists["weak"].Has(c.verb.Lemma) && r.perfective(c.verb.Lemma) == strings.ToLower(a.Verb):
		a.Doubt = statement.WeakVerb
	}
	if at := slices.IndexFunc(c.after, word.isVerb); at >= 0 {
		a.Object, a.Detail = statement.Phrase{}, c.after.trimmed().cut(longestLabel-2).String()
	}
}

func (r *Reader) action(p parts, w words) statement.Action {
	if p.object.pronoun() {
		p.object = r.antecedent(p)
	}
	p.object.paper = r.isPaper(p) || r.isIssued(p)
	a := statement.Action{Actor: p.actor, Verb: capitalize(p.verb), Object: r.phrase(p.object), Voice: p.voice, Doubt: p.doubt}
	a.Automated = slices.ContainsFunc(w, func(x word) bool { return strings.HasPrefix(x.low, "автоматическ") })
	a.Again = w.has(r.lists["again"])
	for _, g := range p.others {
		toward := g.bare(language.Dative) || g.after("в", "во", "на", "к") && g.cases.Any(language.Accusative|language.Dative)
		switch purpose := r.lists["purpose"][g.head.Lemma]; {
		case purpose != "" && g.after("на", "для"):
			a.Purpose = capitalize(purpose)
			if owner := r.group(g.tail); r.acts(owner) && a.Recipient.Empty() {
				a.Recipient = r.phrase(owner)
			}
		case toward && a.Recipient.Empty() && r.kind(g) == statement.Person:
			a.Recipient = r.phrase(g.in(language.Dative | language.Accusative))
		}
	}
	a.Detail = r.detail(p, longestLabel-len(strings.Fields(p.verb+" "+a.Object.Text)))
	if strings.HasPrefix(a.Detail, ",") {
		a.Object.Text, a.Detail = a.Object.Text+a.Detail, ""
	}
	r.classify(&a, p, w)
	r.documents(&a, p)
	return a
}

// antecedent finds what a pronoun stands for earlier in its own clause: «при поступлении заявки регистрирует её».
func (r *Reader) antecedent(p parts) group {
	for _, g := range slices.Backward(p.others[p.leading:]) {
		inner := r.group(g.tail).in(language.Genitive)
		it := pronoun(p.object.head)
		if len(g.prep) > 0 && !inner.empty() && !r.acts(inner) && it.Plural == inner.plural() && (it.Plural || (it.Gender == statement.Feminine) == inner.head.Traits.Has(language.Feminine)) {
			return inner
		}
	}
	return p.object
}

// isPaper reports whether an object that no list knows is written or signed, as only a document is.
func (r *Reader) isPaper(p parts) bool {
	g := p.object
	_, inner := r.document(g)
	return r.lists["writes"].Has(p.verb) && !g.empty() && !inner && !r.acts(g) && !r.lists["vague-document"].Has(g.head.Lemma) && !r.lists["part-of-paper"].Has(g.head.Lemma)
}

// isIssued reports whether a noun of several senses is a document here: «оформляет направление в стационар».
func (r *Reader) isIssued(p parts) bool {
	return slices.Contains([]string{"оформить", "выписать", "выдать"}, p.verb) && r.lists["issued"].Has(p.object.head.Lemma)
}

// detail keeps the groups that say to whom, where or about what, as far as there is room.
func (r *Reader) detail(p parts, room int) string {
	var kept words
	most, joined := 1, !p.object.empty()
	if p.object.empty() || p.object.pronoun() || len(p.object.all) == 1 || len(p.others) > 1 && p.others[1].bare(language.Dative) {
		most = 2
	}
	for i, g := range p.others {
		text := g.written()
		joined = joined && i < p.leading && len(g.prep) == 0 && g.link != "" && g.link != "|" && g.cases&p.object.cases != 0 && g.head.Traits&language.Animate == p.object.head.Traits&language.Animate
		switch {
		case g.pronoun() && g.link == "," && i < p.leading:
			return kept.String() // an afterthought: «…, с ним накладную»
		case joined:
			text = slices.Concat(words{{text: g.link, low: g.link}}, r.spelt(g.in(p.object.head.Traits&language.Cases), language.Accusative))
		case i >= p.leading && !g.bare(language.Dative), g.pronoun(), g.prep.opens(r.lists["aside-preposition"]):
			continue
		case r.dangles(g):
			return kept.String()
		case g.link != "" && i < p.leading && (len(kept) > 0 || !p.object.empty() || g.listed()), most == 0:
			if len(kept) > 0 || !p.object.empty() {
				return kept.String()
			}
			continue
		default:
			most--
		}
		if len(kept) == 0 && p.object.empty() {
			text = text.cut(room)
		}
		if len(kept)+len(text) > room {
			break
		}
		kept = append(kept, text...)
	}
	return kept.String()
}

// dangles reports whether a group says nothing without the name or number that followed it: «в разделе».
func (r *Reader) dangles(g group) bool {
	last := g.all.last()
	return len(g.prep) > 0 && (r.lists["needs-complement"].Has(last.Lemma) || r.lists["needs-complement"].Has(last.low)) && (len(g.tail) > 0 || len(r.epithets(g)) == 0)
}

func (r *Reader) classify(a *statement.Action, p parts, w words) {
	verb, _, _ := strings.Cut(p.verb, " ")
	is := func(list string) bool { return r.lists[list].Has(verb) }
	refusal := slices.ContainsFunc(w, func(x word) bool { return x.Lemma == "отказ" || x.Lemma == "отклонение" })
	faults := r.lists["correction"].Has(p.object.head.Lemma) || p.object.head.Lemma == "изменение" && is("records")
	switch {
	case is("refuses"), refusal && w.index("или", "либо") < 0 && !is("checks"):
		a.Effect = statement.Refuses
	case r.lists["reworks"].Has(strings.ToLower(a.Purpose)), is("sends-back") && p.object.head.Lemma != "деньга" && (a.Object.Kind == statement.Document || a.Object.Pronoun || w.hasLemma(r.lists["fault"])),
		is("passes") && w.index("обратно", "назад") >= 0:
		a.Effect = statement.SendsBack
	case is("passes") && a.Again:
		a.Effect = statement.Resubmits
	case is("reworks") || faults:
		a.Effect = statement.Reworks
	}
	switch {
	case is("makes"), verb == "принять" && p.object.head.Lemma == "решение":
		a.Use = statement.Makes
	case is("passes"):
		a.Use = statement.Passes
	}
	a.Checks = is("checks") || w.index("проверку", "проверка") >= 0 && r.carriesDeed(p)
}

// documents finds those that a deed draws on or writes in, other than its object.
func (r *Reader) documents(a *statement.Action, p parts) {
	add := func(g group, made bool) {
		if found, ok := r.document(g); ok && made {
			a.Outputs = append(a.Outputs, found)
		} else if ok {
			a.Inputs = append(a.Inputs, found)
		}
	}
	if a.Object.Kind != statement.Document {
		add(p.object, a.Use == statement.Makes && r.lists["wrapper"].Has(p.object.head.Lemma))
	}
	for _, g := range p.others {
		if g.after("под", "за", "без", "для") || len(g.prep) == 0 && g.cases == language.Instrumental && r.lists["passes"].Has(p.verb) {
			continue
		}
		written := g.after("в", "во") && r.lists["records"].Has(p.verb) || g.bare(language.Instrumental) && a.Use == statement.Makes
		add(g, written || a.Use == statement.Makes && len(g.prep) == 0 && g.link != "")
	}
}
