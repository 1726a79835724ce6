package english

import (
	"slices"

	"boardwise/core/extract/internal/statement"
)

// link gives each clause the subject, voice and standing that it takes from the others.
func (r reader) link(clauses []*clause) []*clause {
	var linked []*clause
	var waiting span // a subject whose verb comes after a relative clause
	mainSeen := false
	for i, c := range clauses {
		var previous *clause
		if len(linked) > 0 {
			previous = linked[len(linked)-1]
		}
		if c.lead.marked("otherwise", "contrary") {
			mainSeen = false
		}
		verdict := slices.ContainsFunc(clauses[i+1:], func(later *clause) bool {
			verb, _ := r.phrasal(later)
			return later.passive && len(later.subject) == 0 && (r.lists["refuses"].Has(verb) || r.lists["sends-back"].Has(verb))
		})
		more := slices.ContainsFunc(clauses[i+1:], func(later *clause) bool {
			return later.form == finite && later.mark == "" && len(later.subject) == 0 && !later.lead.says("and")
		})
		switch {
		case c.form == verbless:
		case c.mark == "opening-relative", c.mark == "" && len(c.subject) > 0 && (c.form == participle || c.form == gerund || c.form == infinitive) && more && !r.lists["control"].Has(headOf(c.subject).Lemma):
			waiting, c.mark = c.subject, "modifier"
			if verdict || c.form == finite && r.tests(c) {
				c.mark = "if" // "orders that exceed the limit are escalated"
				if len(c.owned) > 0 {
					c.subject = c.owned
				}
			}
		case len(waiting) > 0 && c.mark == "" && len(c.subject) == 0 && (c.form == finite || c.form == bare) && !c.lead.says("and", "or"):
			c.subject, c.form, waiting = waiting, finite, nil
		case previous != nil && c.mark == "" && r.handsOver(previous, c):
			continue
		case previous != nil && r.controls(previous, c):
			takeOver(previous, c, r.lists["control"][r.controller(previous).Lemma])
			continue
		case c.mark == "" && c.headless && len(c.subject) > 0 && len(clauses) > 1 && !c.rest.at(0).opensPhrase() && (previous == nil || previous.mark != "if"):
			c.mark = "modifier"
		case previous != nil:
			r.attach(c, linked, mainSeen)
		case c.mark == "" && (c.form == infinitive || len(clauses) > 1 && c.form != finite && c.form != bare && len(c.subject) == 0 && (clauses[1].lead.says(",") || c.lead.last().is(ADP))):
			c.mark = "modifier"
			if c.group[0].says("having") || c.lead.says("on", "following") {
				c.mark = "after"
			}
		}
		if c.form == participle && len(c.subject) > 0 && c.rest.at(0).opensPhrase() {
			c.form, c.passive = finite, false // a past tense
		}
		if c.mark != "" && !c.continues {
			c.leading = !mainSeen || c.lead.says("and", "but", "or", ":", "-", "–", "—") || c.lead.says(",") && startsMain(clauses[i+1:])
			mainSeen = mainSeen && !c.leading
		}
		mainSeen = mainSeen || c.mark == ""
		linked = append(linked, c)
	}
	return linked
}

// startsMain reports whether a main clause follows with no conjunction before it.
func startsMain(later []*clause) bool {
	for _, c := range later {
		if c.mark == "" && (c.form == finite || c.form == bare) && !c.lead.says("and", "or", "but") && !c.lead.marked("otherwise", "contrary") {
			return true
		}
	}
	return false
}

// controller returns the word that may hand its subject on: "needs", "is responsible", "the next step is".
func (r reader) controller(c *clause) *word {
	rest := c.rest.without(func(w *word) bool { return w.is(ADV|LINK|DET) || w.says("on") })
	switch {
	case len(rest) == 0 && c.copular() && len(c.subject) > 0 && r.lists["control"].Has(headOf(c.subject).Lemma):
		return headOf(c.subject)
	case len(rest) == 0:
		return &c.verb
	case len(rest) == 1 && (c.copular() || c.verb.Lemma == "have" || rest[0].says("sure")):
		return &rest[0]
	}
	return outside
}

func (r reader) controls(previous, c *clause) bool {
	if c.mark != "" || len(c.subject) > 0 || c.lead.says(",", "and", "or", "in order to") || c.form != infinitive && c.form != gerund || previous.form == verbless {
		return false
	}
	lemma := r.controller(previous).Lemma
	if r.lists["asks"].Has(lemma) && !previous.passive && lemma != "require" || lemma == "be" && previous.mark != "" {
		return false
	}
	return r.lists["control"].Has(lemma)
}

// handsOver deals with frames in which a noun phrase stands between the two verbs, and reports
// whether the clause was one.
func (r reader) handsOver(outer, c *clause) bool {
	rest, verb := outer.rest.without(func(w *word) bool { return w.is(ADV | LINK) }), outer.verb.Lemma
	duty := rest.find(func(w *word) bool { return w.says("responsibility", "duty", "job", "task") })
	subject, mood := outer.subject, ""
	switch infinitival := c.form == infinitive && !c.lead.says(",", "and", "or"); {
	case infinitival && outer.copular() && outer.subject.says("it") && duty >= 0 && rest.at(duty+1).says("of"):
		subject, mood = rest[duty+2:], "duty"
	case infinitival && outer.copular() && outer.subject.says("it") && rest.at(duty-1).is(POSS):
		subject, mood = rest[:duty-1], "duty"
	case infinitival && !outer.passive && (verb == "allow" || verb == "enable" || verb == "require" || verb == "prompt" && r.aboutProcess(subject)) && len(rest) > 0 && extent(rest) == len(rest):
		subject, mood = rest, r.lists["control"][verb]
	case infinitival && !outer.passive && (verb == "work" || verb == "coordinate" || verb == "collaborate") && rest.at(0).says("with"):
	case infinitival && verb == "check" && len(rest) == 0:
		c.verb, c.rest = outer.verb, c.rest.without(func(w *word) bool { return w.says("sure") }) // "checks to make sure"
	case c.form == participle && (verb == "have" || verb == "get") && len(c.lead) == 0 && len(rest) > 0 && extent(rest) == len(rest) && c.rest.says("by"):
		subject = rest // "has the contract signed by the vendor"
	case c.form == gerund && r.aboutProcess(subject) && (r.lists["goes"].Has(verb) || r.lists["ends"].Has(verb)) && rest.at(0).says("with") && len(rest) > 1:
		subject = rest[1:]
	default:
		return false
	}
	outer.subject, outer.rest = subject, nil
	takeOver(outer, c, mood)
	return true
}

// takeOver puts a controlled verb in the place of the verb that controls it.
func takeOver(outer, inner *clause, mood string) {
	if head := headOf(outer.subject); outer.copular() && len(outer.rest) == 0 && head.says("step", "task", "phase", "stage", "activity", "action", "thing", "job") ||
		head.says("process", "procedure", "workflow") || head.says("it") && outer.copular() {
		if owner := *outer.subject.at(0); owner.says("your") {
			owner.Tag, owner.low = PRON, "you"
			outer.subject = span{owner}
		} else {
			outer.subject = nil
		}
	}
	if mood == "duty" || mood == "may" {
		outer.mood = mood
	}
	outer.whole = slices.Concat(outer.whole, inner.whole)
	outer.group = slices.Concat(outer.group, outer.rest, inner.lead, inner.group)
	outer.verb, outer.rest, outer.passive = inner.verb, inner.rest, inner.passive
	outer.negated = outer.negated || inner.negated
}

// attach settles what a clause is to those before it.
func (r reader) attach(c *clause, earlier []*clause, mainSeen bool) {
	previous := earlier[len(earlier)-1]
	conjoined := c.lead.find(func(w *word) bool { return w.is(CCONJ) }) >= 0
	parted := conjoined || c.lead.says(",", ":", "—", "–") || c.lead.marked("then", "otherwise", "contrary")
	switch {
	case c.mark == "that" && previous.mark == "" && frames(previous):
		c.mark, previous.verb.Tag, previous.verb.Lemma = "", AUX, "have"
	case c.mark == "relative":
		r.relate(c, previous)
	case c.mark == "if" && !parted && previous.mark != "if" && (r.lists["checks"].Has(previous.verb.Lemma) || previous.verb.says("ask", "asks", "declare", "indicate", "indicates")) && (len(previous.rest) == 0 || previous.verb.Lemma == "ask"):
		c.mark = "whether"
	case c.mark != "":
	case len(c.subject) > 0 && !parted && mainSeen:
		c.mark = "that"
	case len(c.subject) > 0:
		if conjoined && previous.mark != "" && previous.form != verbless && (!mainSeen || !c.lead.says(",") && (previous.mark == "that" || previous.mark == "whether") && c.copular()) {
			opener := earlier[max(0, slices.IndexFunc(earlier, func(e *clause) bool { return e.leading }))]
			if mainSeen {
				opener = previous
			}
			c.mark, c.continues, c.leading = opener.mark, true, opener.leading
		}
	case !parted && (mainSeen || c.form != bare), !conjoined && c.form != finite && c.form != bare && !sameForm(previous, c):
		c.mark = "modifier"
	case !conjoined && !mainSeen && c.form != participle && c.form != gerund && (c.form == bare || c.verb.thirdPerson() || c.mood != ""):
		// A command after its condition, unless the subject is shared: "checks it and, if so, signs it".
		for _, e := range earlier {
			if e.mark == "" && e.passive == c.passive && sameForm(e, c) {
				c.subject = e.subject
			}
		}
	case c.lead.marked("otherwise", "contrary") && c.form == bare && (previous.mood == "" || previous.passive):
	default:
		coordinate(c, earlier)
	}
}

// frames reports whether a clause only introduces the next: "it is essential that", "we recommend that".
func frames(c *clause) bool {
	advises := slices.Contains([]string{"recommend", "suggest", "ask", "expect", "require"}, c.verb.Lemma) && len(c.rest) == 0
	reminds := c.form == bare && (c.verb.Lemma == "remember" || c.verb.Lemma == "note") && len(c.rest) == 0
	return reminds || c.subject.says("we", "it") && advises || c.subject.says("it") && (c.verb.Lemma == "happen" || c.rest.says("possible", "important", "essential", "mandatory"))
}

func sameForm(a, b *clause) bool {
	return a.verb.past() == b.verb.past() && a.verb.gerund() == b.verb.gerund() && a.verb.thirdPerson() == b.verb.thirdPerson()
}

// coordinate joins a clause with no subject to the verb that it agrees with, trusting the parse
// only where the forms agree too.
func coordinate(c *clause, earlier []*clause) {
	var partner *clause
	for _, e := range slices.Backward(earlier) {
		agrees := sameForm(e, c) && (c.form != infinitive || e.form == infinitive)
		if c.form == finite {
			agrees = e.form == finite && (len(c.group) > 1 || e.group.find((*word).thirdPerson) >= 0 || e.passive)
		}
		if !agrees || e.form == verbless || e.aside && c.lead.says(",") {
			continue
		}
		if partner == nil || partner.mark != "" && e.mark == "" && (partner.mark == "that" || partner.mark == "whether" || c.lead.says(",", "then") || e.verb.index == c.verb.parsed().Head) && !partner.copularPair(c) {
			partner = e
		}
		if e.mark == "" || e.leading {
			break
		}
	}
	if partner == nil {
		partner = earlier[len(earlier)-1]
	}
	c.subject, c.mark, c.leading, c.continues = partner.subject, partner.mark, partner.leading, true
	if c.form != finite {
		c.passive = partner.passive && (c.verb.past() || c.verb.bare() && !c.rest.at(0).opensPhrase()) || c.passive && c.form == bare
		c.form, c.mood = partner.form, partner.mood
		c.negated = c.negated || partner.negated && !c.lead.says("but")
	}
}

// copularPair reports whether both clauses only describe: "is complete and is signed".
func (c *clause) copularPair(other *clause) bool {
	return (c.copular() || c.passive) && (other.copular() || other.passive) && c.mark != "modifier"
}

// relate makes a main clause of a relative one that carries the story on: "to the clerk, who signs it".
func (r reader) relate(c, previous *clause) {
	c.mark = "modifier"
	if previous.mark != "" {
		return
	}
	if c.lead.says("whose") {
		if c.lead.says(",") && c.copular() && len(c.rest) == 0 && headOf(c.subject).says("job", "task", "duty", "role", "responsibility") {
			c.subject, c.mark = previous.rest.from(lastIndex(previous.rest, func(w *word) bool { return w.is(ADP) })+1), ""
		}
		return
	}
	if len(c.subject) > 0 {
		// "a draft, which the director signs"
		if actor, acts := r.performer(c.subject); acts && !actor.Pronoun && !c.passive && c.lead.says(",") && c.lead.says("which") {
			c.mark = ""
			if !c.lead.at(len(c.lead)-2).is(ADP) && !c.rest.at(0).opensPhrase() && !c.rest.at(0).is(TO) {
				c.rest = slices.Concat(span{pronounIt()}, c.rest)
			}
		}
		return
	}
	if len(previous.rest) == 0 && previous.passive && c.lead.says("who") {
		c.subject, c.mark = previous.subject, "" // "an expert is called, who tests it"
		return
	}
	if r.ends(c) {
		c.mark = ""
		return
	}
	for i := range slices.Backward(previous.rest) {
		if !startsPhrase(previous.rest, i) {
			continue
		}
		p, acts := r.performer(previous.rest[i:])
		person := acts && p.Kind != statement.Document
		if c.lead.says("who") && !person || c.lead.says("which") && person && c.passive && r.lists["vague-verb"].Has(c.verb.Lemma) || previous.rest.at(i-1).says("of") && !person {
			continue
		}
		onward := c.lead.says(",") || c.group.marked("then") || c.lead.marked("then")
		if person && !c.passive && (onward || c.lead.says("who") && previous.rest.at(i-1).says("to", "by")) || onward && c.passive {
			c.subject, c.mark, c.aside = previous.rest[i:], "", !onward
		}
		return
	}
}
