package russian

import (
	"slices"

	"boardwise/core/language"
)

// clause is a verb with the words on either side of it.
type clause struct {
	before, after words
	link          words // the marks and conjunctions that join it to the clause before
	verb          language.Reading
	word          word
	lead          language.Traits // of the verb that agrees with the subject: «должен» in «должен подписать»
	duty, helped  bool            // helped: by «быть»
	negated, may  bool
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
		c := clause{verb: verb, word: w[i], lead: verb.Traits, before: w[start:i]}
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
		case x.conjunction() && len(r.groups(between[i+1:])) == 0:
			strength = 5
		case x.is(";", "а", "но", "—", ":") && !between.at(i+1).is("также"), opener == "then":
			strength = 4
		case x.is(",") && len(r.groups(between[i+1:])) == 0:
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
