package russian

import (
	"slices"
	"strings"

	"boardwise/core/extract/internal/statement"
	"boardwise/core/language"
)

// parts is a clause sorted out by case.
type parts struct {
	verb    string // a perfective infinitive
	actor   statement.Phrase
	object  group
	others  []group // in order, those after the verb first
	leading int     // how many of the others came after the verb
	voice   statement.Voice
	doubt   statement.Doubt
}

// sorter hands out a clause's groups one at a time.
type sorter struct {
	before, after []group
}

func take(groups *[]group, fits func(group) bool) group {
	i := slices.IndexFunc(*groups, fits)
	if i < 0 {
		return group{}
	}
	g := (*groups)[i]
	*groups = slices.Delete(*groups, i, i+1)
	return g
}

// either takes the first group that fits from one side, or else from the other.
func either(first, second *[]group, fits func(group) bool) group {
	if g := take(first, fits); !g.empty() {
		return g
	}
	return take(second, fits)
}

func (s *sorter) rest(p *parts) { p.others, p.leading = slices.Concat(s.after, s.before), len(s.after) }

// sort finds who does what in a clause. It fails where the clause tells of no deed.
func (r *Reader) sort(c clause, previous *parts) (parts, bool) {
	s := sorter{r.groups(c.before), r.groups(c.after)}
	for _, side := range []*[]group{&s.before, &s.after} {
		*side = slices.DeleteFunc(*side, func(g group) bool {
			object := side == &s.after && g.start == 0 && len(g.all) == 1 && g.bare(language.Accusative) && r.lists["time-as-object"].Has(g.head.Lemma)
			return r.lists["time"].Has(g.head.Lemma) && len(g.tail) == 0 && !object || g.head.Lemma == "образ"
		})
	}
	plain, reflexive := plainVerb(c.verb.Lemma)
	if p, ok := r.periphrasis(c, &s); ok {
		return p, !c.negated
	}
	if c.negated || r.lists["stative"].Has(c.verb.Lemma) || c.before.index("можно") >= 0 || slices.Concat(c.before, words{c.word}, c.after[:min(len(c.after), 2)]).has(r.lists["stative-phrase"]) {
		return parts{}, false
	}
	if c.verb.Traits.Has(language.ShortForm) {
		p := r.passive(c.verb.Lemma, &s, previous)
		return p, c.helped || !p.actor.Empty() && len(p.others) > 0
	}
	if reflexive && r.isPassive(c, plain, s, previous) {
		p := r.passive(plain, &s, previous)
		told := !p.object.empty() || !p.actor.Empty() || len(c.before) == 0 || slices.ContainsFunc(p.others, func(g group) bool { return g.bare(language.Dative) || g.after("о", "об", "в") })
		return p, told && !r.lists["stative"].Has(plain)
	}
	return r.active(c, &s, previous)
}

// periphrasis reads a deed that hides behind a verb of state: «подлежит регистрации», «уходит юристу».
func (r *Reader) periphrasis(c clause, s *sorter) (parts, bool) {
	if len(s.after) == 0 {
		return parts{}, false
	}
	first := s.after[0]
	deed := r.deed(first.head.Lemma)
	switch lemma := c.verb.Lemma; {
	case lemma == "подлежать" && deed != "":
		s.after = slices.Concat(r.groups(first.tail), s.after[1:])
		return r.passive(deed, s, nil), true
	case lemma == "подлежать" && r.lists["event"].Has(first.head.Lemma):
		return parts{verb: "провести", object: first.in(language.Dative), voice: statement.Passive}, true
	case r.lists["motion"].Has(lemma) && len(s.before) > 0 && !r.acts(s.before[0]) && slices.ContainsFunc(s.after, func(g group) bool {
		return r.lists["purpose"].Has(g.head.Lemma) || r.acts(g) && r.lists["motion"][lemma] != "purpose"
	}):
		p := r.passive("передать", s, nil)
		return p, !p.object.empty() && pronoun(p.object.head).Party == statement.Third
	case (lemma == "завершаться" || lemma == "заканчиваться") && first.bare(language.Instrumental), lemma == "начинаться" && first.after("с", "со"):
		s.after[0].prep = nil
		if deeds := r.deeds(s.after, parts{voice: statement.Passive}); len(deeds) > 0 {
			return deeds[0], true
		}
	}
	return parts{}, false
}

func (r *Reader) isPassive(c clause, plain string, s sorter, previous *parts) bool {
	if c.verb.Traits.Any(language.FirstPerson|language.SecondPerson|language.Imperative) || !r.known(plain, language.Transitive) && plain != "отказывать" {
		return false
	}
	if !r.lists["reflexive"].Has(c.verb.Lemma) {
		return c.word.can("VERB", language.Imperfective)
	}
	for _, g := range slices.Concat(s.before, s.after) {
		if g.bare(language.Nominative) {
			return !r.acts(g) && (!g.pronoun() || previous != nil && previous.voice == statement.Passive)
		}
	}
	return previous != nil && previous.voice == statement.Passive || len(s.before) > 0 && s.before[0].bare(language.Dative)
}

func (r *Reader) passive(verb string, s *sorter, previous *parts) parts {
	p := parts{verb: r.perfective(verb), voice: statement.Passive}
	agent := either(&s.after, &s.before, func(g group) bool {
		return g.bare(language.Instrumental) && !g.cases.Any(language.Dative) && (r.acts(g) || g.pronoun()) && (g.head.Lemma != "курьер" || !strings.HasSuffix(p.verb, "править"))
	})
	p.object = either(&s.before, &s.after, func(g group) bool { return g.bare(language.Nominative) && !g.listed() }).in(language.Nominative)
	if agent.empty() && !r.lists["passes"].Has(p.verb) {
		agent = take(&s.after, func(g group) bool {
			return g.bare(language.Instrumental) && (r.acts(g) || g.head.abbreviation() && g.start == 0)
		})
	}
	p.actor = r.performer(agent.in(language.Instrumental))
	if previous != nil && previous.voice == statement.Passive && p.object.empty() {
		if p.object = previous.object; p.actor.Empty() {
			p.actor = previous.actor
		}
	}
	s.rest(&p)
	return p
}

func (r *Reader) active(c clause, s *sorter, previous *parts) (parts, bool) {
	p := parts{verb: r.perfective(c.verb.Lemma)}
	subject := r.subject(c, s)
	leading := len(s.before)
	if c.verb.Traits.Has(language.Transitive) {
		p.object = r.object(s)
	}
	fronted := len(s.before) < leading
	p.actor = r.performer(subject)
	if subject.empty() {
		// A thing that does something is a state of affairs: «срок истекает», «заявка приходит».
		thing := slices.IndexFunc(s.before, func(g group) bool { return g.bare(language.Nominative) && !g.pronoun() })
		if c.lead.Any(language.ThirdPerson|language.Past) && (thing >= 0 || p.object.empty() && len(s.after) > 0 && s.after[0].bare(language.Nominative)) {
			return p, false
		}
		if previous == nil && c.lead.Has(language.Past) && p.object.empty() {
			return p, false
		}
		if fronted && previous == nil && c.lead.Has(language.Singular) && !c.lead.Has(language.FirstPerson) && p.object.cases.Any(language.Nominative) {
			return p, false
		}
		if r.unsaidActor(c, &p, previous); p.voice == statement.Passive && p.actor.Empty() {
			p.actor = r.phrase(take(&s.before, func(g group) bool {
				return g.after("в", "на") && g.cases.Any(language.Prepositional) && r.kind(g) == statement.Person // «в кассе выдают»
			}))
		}
	}
	s.rest(&p)
	return p, true
}

func (r *Reader) unsaidActor(c clause, p *parts, previous *parts) {
	switch {
	case c.lead.Has(language.FirstPerson):
		p.actor = statement.Phrase{Pronoun: true, Kind: statement.Person, Party: statement.Speaker, Plural: c.lead.Has(language.Plural)}
	case previous != nil && (previous.voice != statement.Passive || c.lead.Has(language.Plural) && !previous.actor.Empty()) && (!c.lead.Has(language.Plural|language.ThirdPerson) || previous.actor.Party != statement.Speaker):
		p.actor, p.voice = previous.actor, previous.voice
	case c.lead.Has(language.Plural) && c.lead.Any(language.ThirdPerson|language.Past):
		p.voice = statement.Passive // «заявку проверяют» names nobody
	default:
		p.voice = statement.Imperative
	}
}

func (r *Reader) subject(c clause, s *sorter) group {
	wanted := language.Nominative
	switch {
	case c.lead.Has(language.Imperative) && !c.lead.Has(language.ThirdPerson), c.lead.Has(language.Infinitive):
		return group{}
	case c.duty && c.lead == 0 && !slices.ContainsFunc(s.before, func(g group) bool { return g.bare(language.Nominative) && r.acts(g) }):
		wanted = language.Dative // «кассиру необходимо»
	}
	fits := func(g group) bool {
		if !g.bare(wanted) || g.pronoun() {
			return g.bare(wanted)
		}
		plural := g.in(wanted).plural()
		return r.acts(g) && !c.lead.Any(language.FirstPerson|language.SecondPerson) && (!plural || !c.lead.Has(language.Singular))
	}
	// «Приложение проверяет модератор»: a person who is the object would not be in the nominative.
	if c.verb.Traits.Has(language.Transitive|language.ThirdPerson) && len(s.after) > 0 && len(s.before) > 0 && s.before[0].bare(language.Accusative) && r.kind(s.before[0]) == statement.System {
		if g := s.after[0]; fits(g) && r.kind(g) == statement.Person && g.head.low == g.head.Lemma && hasEnding(g.head.Lemma, r.lists["agent-ending"]) {
			return take(&s.after, fits).in(wanted)
		}
	}
	if g := take(&s.before, fits); !g.empty() || wanted == language.Dative {
		return g.in(wanted)
	}
	fronted := slices.ContainsFunc(s.before, func(g group) bool {
		return g.bare(language.Accusative) && (!g.cases.Any(language.Nominative) || !hasEnding(g.head.Lemma, r.lists["agent-ending"]) || !r.couldAct(g))
	})
	transitive := c.verb.Traits.Has(language.Transitive)
	if g := take(&s.after, func(g group) bool { return fits(g) && (fronted || !transitive || !g.cases.Any(language.Accusative)) }); !g.empty() {
		return g.in(wanted)
	}
	// An unknown name is taken for a performer where it stands as the subject of a deed.
	objectFollows := slices.ContainsFunc(s.after, func(g group) bool { return g.bare(language.Accusative) })
	return take(&s.before, func(g group) bool {
		name := g.head.opaque() || g.head.Traits.Has(language.Guessed) || g.head.Tag == "PROPN" || g.head.can("NOUN", language.Animate) ||
			objectFollows && r.couldAct(g) && !r.lists["also-of-things"].Has(r.perfective(c.verb.Lemma)) && !c.after.at(0).number()
		return g.bare(wanted) && name && r.kind(g) != statement.Document && (objectFollows || !transitive) && c.lead.Any(language.ThirdPerson|language.Past)
	}).in(wanted)
}

// couldAct reports whether a thing that no list knows is concrete enough to be a machine or a unit.
func (r *Reader) couldAct(g group) bool {
	lemma := g.head.Lemma
	return r.deed(lemma) == "" && !hasEnding(lemma, r.lists["abstract-ending"]) &&
		!slices.ContainsFunc([]string{"no-deed", "process", "wrapper", "part-of-paper", "no-performer", "fault", "document"}, func(list string) bool { return r.lists[list].Has(lemma) })
}

func (r *Reader) object(s *sorter) group {
	fits := func(g group) bool { return g.bare(language.Accusative) && !g.listed() }
	g := take(&s.after, func(g group) bool { return fits(g) && (!g.cases.Any(language.Dative) || !r.acts(g)) })
	if g.empty() {
		g = either(&s.after, &s.before, fits)
	}
	for i := 0; g.empty() && i < len(s.after); i++ {
		s.after[i], g = r.splitRecipient(s.after[i], language.Accusative)
	}
	return g.in(language.Accusative)
}

// splitRecipient parts «заявителю документы», where the thing given looked like the recipient's genitive.
func (r *Reader) splitRecipient(g group, cases language.Traits) (recipient, thing group) {
	thing = r.group(slices.Concat(g.tail, g.topic))
	if !g.bare(language.Dative) || !r.acts(g) && g.cases != language.Dative || !thing.cases.Any(cases) || r.acts(thing) || thing.head.opaque() {
		return g, group{}
	}
	return r.core(g.all), thing
}
