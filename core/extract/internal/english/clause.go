package english

import (
	"slices"
)

// form is how a clause's verb is inflected. Coordinated verbs agree in it.
type form int

const (
	finite     form = iota
	bare            // a command, or the second verb after a modal
	infinitive      // with "to"
	gerund
	participle
	verbless // "if necessary", "in case of damage"
)

// clause is a verb with the words that belong to it.
type clause struct {
	lead    span // what comes before the subject: conjunctions, markers, adverbials
	subject span
	group   span // auxiliaries, adverbs and the verb
	rest    span
	whole   span
	owned   span // what follows "whose" in the subject

	verb      word
	form      form
	mark      string // the kind of subordinate clause; "" for a main one
	mood      string // "duty", "will" or "may"
	passive   bool
	negated   bool
	or        bool // an alternative to the clause before
	continues bool // coordinated with an earlier clause, whose mark it shares
	headless  bool // part of a subject whose own verb is still to come
	aside     bool // a relative clause read as a main one, with no comma before it
	leading   bool // subordinate, and ahead of its main clause
}

func (c *clause) copular() bool { return c.verb.Lemma == "be" }

// clauses cuts a sentence at its verbs and settles how the pieces depend on each other.
func (r reader) clauses(s span) []*clause {
	var found []*clause
	from := 0
	for i := 0; i < len(s); i++ {
		if !s[i].is(VERB | AUX) {
			continue
		}
		c, end := r.verbGroup(s, i)
		gap := s[from:i]
		cut := 0
		if len(found) > 0 {
			previous := found[len(found)-1]
			cut = r.boundary(gap, previous, c)
			previous.rest = gap[:cut]
		}
		found = append(found, r.open(c, gap[cut:])...)
		c.headless = c.mark == "opening-relative" || c.mark == "" && len(c.subject) > 0 && (c.form == participle || c.form == gerund) ||
			len(found) > 1 && found[len(found)-2].headless && (c.form != finite && c.form != bare || c.mark == "that")
		from, i = end, end-1
	}
	if len(found) == 0 {
		return r.verblessConditions(s)
	}
	last := found[len(found)-1]
	last.rest = s[from:]
	if at := last.rest.find(isConditionMark); at >= 0 && (at > 0 || !r.lists["checks"].Has(last.verb.Lemma)) {
		found = append(found, r.verblessConditions(last.rest[at:])...)
		last.rest = last.rest[:at]
	}
	for _, c := range found {
		c.whole = slices.Concat(c.lead, c.subject, c.group, c.rest)
	}
	return r.link(found)
}

func isConditionMark(w *word) bool { return w.mark == "if" || w.mark == "unless" || w.mark == "case" }

// verbGroup reads the auxiliaries and the verb that start at i, and returns where they end.
func (r reader) verbGroup(s span, i int) (*clause, int) {
	c, end := &clause{}, i
	var aside span
	for s[end].is(AUX) {
		next := r.skipAdverbs(s, end+1)
		if s.at(next).is(TO) && s[end].says("must", "should", "shall") {
			next++
		}
		if s.at(next).says(",") && r.lists["auxiliary"][s[end].low] == "duty" {
			if n := s.from(next + 1).find(func(w *word) bool { return w.says(",") }); n >= 0 && s.at(next+n+2).is(VERB) {
				aside = s[next : next+n+2]
				next += n + 2 // "shall, within two days, send"
			}
		}
		if !s.at(next).is(VERB|AUX) || r.lists["auxiliary"][s[end].low] == "be" && s[next].thirdPerson() {
			break
		}
		end = next
	}
	if s[end].Lemma == "get" && s.at(end+1).is(VERB) && s[end+1].past() {
		end, c.passive = end+1, true
	}
	c.group, c.verb = s[i:end+1], s[end]
	verbs := c.group.without(func(w *word) bool { return len(aside) > 0 && w.index > aside[0].index && w.index < aside.last().index })
	for _, w := range verbs {
		switch helper := r.lists["auxiliary"][w.low]; {
		case !w.is(AUX):
		case w.index == c.verb.index && (helper == "be" || helper == "have" || helper == "do"):
			c.verb.Lemma = helper
		case helper == "be":
			c.passive = !c.verb.gerund() && c.verb.is(VERB)
		case helper != "have" && helper != "do":
			c.mood = helper
		}
	}
	c.negated = verbs.has(r.lists["not"]) || s.at(i-1).says("never", "not") || c.verb.is(AUX) && s[end+1:r.skipAdverbs(s, end+1)].has(r.lists["not"])
	switch first := s[i]; {
	case before(s, i).is(TO):
		c.form = infinitive
	case first.says("being", "having") || first.is(VERB) && first.gerund():
		c.form = gerund
	case first.is(VERB) && first.past():
		c.form, c.passive = participle, true
	case first.says("be") || first.is(VERB) && first.bare():
		c.form = bare
	}
	return c, end + 1
}

// open parts the words before a verb into lead and subject. A verbless condition among them
// becomes a clause of its own, ahead of this one.
func (r reader) open(c *clause, s span) []*clause {
	var found []*clause
	i := 0
	for i < len(s) && (!s[i].opensPhrase() && !s[i].says("there") || r.timeAdverbial(s[i:])) {
		w := &s[i]
		comma := s[i:].find(func(w *word) bool { return w.says(",", ":") })
		if w.is(MARK) && comma == 1 && s.from(i+2).says(",") && w.mark != "example" {
			comma = -1 // "if, after review, the"
		}
		n := 1
		switch {
		case w.is(MARK) && (comma > 1 || w.mark == "case" || w.says("upon") && c.form != gerund) || r.opensCase(s[i:]):
			if n = comma; n < 0 {
				n = 1 + extent(s[i+1:])
			}
			found = append(found, &clause{lead: s[:i+1], rest: s[i+1 : i+n], form: verbless, mark: markOrCase(w)})
			s, i, n = s[i+n:], 0, 0
		case w.is(MARK) && (w.mark == "after" || w.mark == "before" || w.mark == "if") && r.phraseStarts(s[i+1:]) > 1 && !s[i:].says("and", "or") && c.form != gerund:
			n = 1 + extent(s[i+1:])
			found = append(found, &clause{lead: s[:i+1], rest: s[i+1 : i+n], form: verbless, mark: w.mark})
			s, i, n = s[i+n:], 0, 0
		case w.is(MARK):
			c.mark = w.mark
		case (w.is(ADP) || w.opensPhrase()) && comma > 0:
			n = comma
		case w.is(ADP) || w.opensPhrase():
			if n += extent(s[i+1:]); i+n == len(s) && n > 3 && c.form == finite {
				n = max(2, lastIndex(s[i:], func(w *word) bool { return w.is(DET) }))
			}
		}
		i += n
	}
	c.lead, c.subject = s[:min(i, len(s))], s.from(i)
	for c.subject.last().is(ADV|LINK|TO|PUNCT) && !c.subject.last().says("there") {
		c.group = slices.Concat(span{*c.subject.last()}, c.group)
		c.subject = c.subject[:len(c.subject)-1]
	}
	if at := c.subject.find(func(w *word) bool { return w.mark == "relative" || w.mark == "that" }); at >= 0 {
		c.mark = "opening-relative"
		if c.subject[at].says("whose") {
			c.owned = c.subject[at+1:]
		}
		c.subject = c.subject[:at].trimmed()
	}
	c.or = c.lead.says("or")
	if c.form == bare && len(c.subject) > 0 {
		c.form = finite
	}
	return append(found, c)
}

func markOrCase(w *word) string {
	if w.mark == "" {
		return "case"
	}
	return w.mark
}

// opensCase reports whether the words open with "for orders over 500," or "for urgent orders,".
func (r reader) opensCase(s span) bool {
	phrase := s.until(func(w *word) bool { return w.says(",") })
	kind := phrase.at(1).is(ADJ) && !phrase.at(1).says("more", "further", "additional", "best") && chunk(phrase[1:]) == len(phrase)-1 && phrase.last().thirdPerson()
	if s[0].says("with") && len(phrase) < len(s) {
		return chunk(phrase[1:]) == len(phrase)-1 && phrase.at(len(phrase)-2).is(ADJ) && r.lists["finding"].Has(phrase.last().Lemma)
	}
	return s[0].says("for") && !phrase.says("other") && len(phrase) < len(s) && (kind || phrase.has(r.lists["limit"]) && phrase.find((*word).digits) >= 0)
}

// timeAdverbial reports whether the words open with a time, as in "Every Monday the clerk".
func (r reader) timeAdverbial(s span) bool {
	n := extent(s)
	if n == 0 || n == len(s) {
		return false
	}
	timed := r.lists["time"].Has(s[n-1].Lemma) || s[0].says("every", "each", "next", "last") && s[n].says("the", "a", "an", "we", "i")
	return timed && (s[n].says(",", "before", "after", "later", "prior to") || s[n].is(DET|PRON))
}

func (r reader) verblessConditions(s span) []*clause {
	at := r.skipAdverbs(s, 0)
	if !isConditionMark(s.at(at)) || len(s.from(at+1).trimmed()) == 0 {
		return nil
	}
	rest := s[at+1:].until(func(w *word) bool { return w.says(",", ":") })
	return []*clause{{lead: s[:at+1], rest: rest.trimmed(), whole: s, form: verbless, mark: s[at].mark}}
}
