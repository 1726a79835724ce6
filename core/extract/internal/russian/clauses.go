package russian

import (
	"slices"

	"boardwise/core/extract/internal/statement"
	"boardwise/core/language"
)

// clause is a verb with the words on either side of it.
type clause struct {
	before, after words
	link          words // the marks and conjunctions that join it to the clause before
	verb          language.Reading
	lead          language.Traits // of the verb that agrees with the subject: «должен» in «должен подписать»
	duty, helped  bool            // helped: by «быть»
	negated, may  bool
}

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

// clauses parts a run at its verbs.
func (r *Reader) clauses(w words) []clause {
	var found []clause
	start := 0
	for i := 0; i < len(w); i++ {
		verb, ok := w[i].verb()
		if !ok || r.helps(w, i) {
			continue
		}
		c := clause{verb: verb, lead: verb.Traits, before: w[start:i]}
		if len(found) > 0 {
			from, to := r.joint(c.before)
			found[len(found)-1].after, c.link, c.before = c.before[:from], c.before[from:to], c.before[to:]
		}
		r.readHelpers(&c)
		c.after, start = w[i+1:], i+1
		found = append(found, c)
	}
	return found
}

// helps reports whether a verb only leads up to another: «должен быть», «начинает собирать».
func (r *Reader) helps(w words, i int) bool {
	verb, _ := w[i].verb()
	if verb.Lemma != "быть" && !r.lists["duty"].Has(w[i].low) && !w[i:].opens(r.lists["permission"]) &&
		!r.lists["phase"].Has(verb.Lemma) && !r.lists["phase"].Has(r.perfective(verb.Lemma)) {
		return false
	}
	for _, x := range w[i+1:] {
		if next, ok := x.verb(); ok {
			return next.Traits.Any(language.Infinitive | language.ShortForm)
		}
	}
	return false
}

func (r *Reader) readHelpers(c *clause) {
	c.negated = c.before.last().is("не")
	for i, x := range slices.Backward(c.before) {
		helper, isVerb := x.verb()
		duty, may := r.lists["duty"].Has(x.low), c.before[i:].opens(r.lists["permission"])
		if !isVerb && !duty && !may {
			continue
		}
		c.duty, c.may, c.helped = c.duty || duty, c.may || may, c.helped || helper.Lemma == "быть"
		c.negated = c.negated || c.before.at(i-1).is("не")
		if c.lead = helper.Traits; !isVerb {
			c.lead = x.Traits & language.Numbers
		}
		if duty && !x.Traits.Has(language.Plural) && !x.is("должен", "должна", "обязан", "обязана") {
			c.lead = 0
		}
	}
}

// joint finds the marks and conjunctions at which one clause ends and the next begins.
func (r *Reader) joint(between words) (from, to int) {
	best, strongest := len(between), 0
	for i, x := range between {
		strength := 0
		switch _, opener := between[i:].match(r.lists["opener"]); {
		case x.is(";", "а", "но", "—", ":") && !between.at(i+1).is("также"), opener == "then":
			strength = 4
		case (x.is(",") || x.conjunction()) && len(r.groups(between[i+1:])) == 0:
			strength = 3
		case x.is(","):
			strength = 2
		case x.conjunction() || x.is("|"):
			strength = 1
		}
		if strength > 0 && strength >= strongest {
			best, strongest = i, strength
		}
	}
	from, to = best, best
	for between.at(from-1).mark() || between.at(from-1).conjunction() {
		from--
	}
	for between.at(to).mark() || between.at(to).conjunction() {
		to++
	}
	return from, to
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
			return r.lists["time"].Has(g.head.Lemma) && len(g.tail) == 0 || g.head.Lemma == "образ"
		})
	}
	plain, reflexive := plainVerb(c.verb.Lemma)
	if c.negated || r.lists["stative"].Has(c.verb.Lemma) {
		return parts{}, false
	}
	if c.verb.Traits.Has(language.ShortForm) {
		p := r.passive(c.verb.Lemma, &s, previous)
		return p, c.helped || !p.actor.Empty() && len(p.others) > 0
	}
	if reflexive && r.isPassive(c, plain, s, previous) {
		return r.passive(plain, &s, previous), !r.lists["stative"].Has(plain)
	}
	return r.active(c, &s, previous)
}

func (r *Reader) isPassive(c clause, plain string, s sorter, previous *parts) bool {
	if c.verb.Traits.Any(language.FirstPerson|language.SecondPerson|language.Imperative) || !r.known(plain, language.Transitive) && plain != "отказывать" {
		return false
	}
	if !r.lists["reflexive"].Has(c.verb.Lemma) {
		return c.verb.Traits.Has(language.Imperfective) || !c.verb.Traits.Has(language.Infinitive)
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
		return g.bare(language.Instrumental) && !g.cases.Any(language.Dative) && (r.acts(g) || g.pronoun())
	})
	p.object = either(&s.before, &s.after, func(g group) bool { return g.bare(language.Nominative) }).in(language.Nominative)
	if agent.empty() && !r.lists["passes"].Has(p.verb) {
		agent = take(&s.after, func(g group) bool { return g.bare(language.Instrumental) && (r.acts(g) || g.head.abbreviation()) })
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
		if fronted && previous == nil && c.lead.Has(language.Singular) && !c.lead.Has(language.FirstPerson) && p.object.cases.Any(language.Nominative) {
			return p, false
		}
		r.unsaidActor(c, &p, previous)
	}
	s.rest(&p)
	return p, true
}

func (r *Reader) unsaidActor(c clause, p *parts, previous *parts) {
	switch {
	case c.lead.Has(language.FirstPerson):
		p.actor = statement.Phrase{Pronoun: true, Kind: statement.Person, Party: statement.Speaker, Plural: c.lead.Has(language.Plural)}
	case previous != nil && previous.voice != statement.Passive && (!c.lead.Has(language.Plural|language.ThirdPerson) || previous.actor.Party != statement.Speaker):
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
	if g := take(&s.before, fits); !g.empty() || wanted == language.Dative {
		return g.in(wanted)
	}
	fronted := slices.ContainsFunc(s.before, func(g group) bool { return g.bare(language.Accusative) })
	transitive := c.verb.Traits.Has(language.Transitive)
	if g := take(&s.after, func(g group) bool { return fits(g) && (fronted || !transitive || !g.cases.Any(language.Accusative)) }); !g.empty() {
		return g.in(wanted)
	}
	// An unknown name is taken for a performer where it stands as the subject of a deed.
	objectFollows := slices.ContainsFunc(s.after, func(g group) bool { return g.bare(language.Accusative) })
	return take(&s.before, func(g group) bool {
		name := g.head.opaque() || g.head.Traits.Has(language.Guessed) || g.head.Tag == "PROPN"
		return g.bare(wanted) && name && r.kind(g) != statement.Document && (objectFollows || !transitive) && c.lead.Any(language.ThirdPerson|language.Past)
	}).in(wanted)
}

func (r *Reader) object(s *sorter) group {
	fits := func(g group) bool { return g.bare(language.Accusative) }
	g := take(&s.after, func(g group) bool { return fits(g) && (!g.cases.Any(language.Dative) || !r.acts(g)) })
	if g.empty() {
		g = either(&s.after, &s.before, fits)
	}
	return g.in(language.Accusative)
}
