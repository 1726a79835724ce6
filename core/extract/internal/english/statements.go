package english

import (
	"slices"
	"strings"

	"boardwise/core/extract/internal/statement"
)

// cases groups clauses into the cases that they tell apart.
func (r reader) cases(clauses []*clause) [][]*clause {
	var groups [][]*clause
	start, told := 0, false
	for i, c := range clauses {
		if c.mark == "when" && (c.continues && i > 0 && clauses[i-1].mark == "if" || !c.continues && r.tests(c)) {
			c.mark = "if"
		}
		if i+1 < len(clauses) && clauses[i+1].lead.says("in which case") && c.mark == "" && c.mood == "may" && !c.continues && !c.whole.says("either") {
			c.mark, c.leading = "if", true // "it may be rejected, in which case"
			c.group = c.group.without(func(w *word) bool { return r.lists["auxiliary"][w.low] == "may" })
			c.mood = ""
		}
		turns := c.lead.marked("otherwise", "contrary", "same", "former", "latter") || c.group.marked("otherwise") || c.lead.says("whereas") || isConditional(c.mark) && c.leading && !c.continues
		// In "does A, and does B if C" only B depends on C.
		guarded := c.mark == "" && i+1 < len(clauses) && isConditional(clauses[i+1].mark) && !clauses[i+1].leading && (!c.continues || len(clauses[i-1].rest) > 0)
		// What is recalled ahead of a condition happens whether or not it is met.
		recalls := i > start && (clauses[start].mark == "after" || clauses[start].mark == "when") && clauses[start].form == finite && !slices.ContainsFunc(clauses[start:i], func(e *clause) bool { return isConditional(e.mark) })
		if (told || recalls) && (turns || guarded) {
			groups, start, told = append(groups, clauses[start:i]), i, false
		}
		told = told || c.mark == ""
	}
	return append(groups, clauses[start:])
}

// statement reads the clauses of one case.
func (r reader) statement(clauses []*clause) statement.Statement {
	said := statement.Statement{Rule: r.rule(clauses)}
	var earlier, later []statement.Action
	main := make([]statement.Action, 0, len(clauses))
	beside := false
	for i, c := range clauses {
		r.place(&said, c, len(main) > 0)
		if c.verb.says("followed") && c.rest.at(0).says("by") && (c.mark == "" || c.mark == "modifier") {
			if deeds := r.sequence(c); len(deeds) > 0 {
				main = append(main, deeds...)
				continue
			}
		}
		switch c.mark {
		case "if", "unless", "case":
			if said.Condition == nil || said.Condition.Back != 0 {
				said.Condition = r.condition(completed(c, clauses[i+1:]))
			} else if c.continues {
				r.extend(said.Condition, c)
			}
		case "until":
			if c.form != verbless && said.Until == nil {
				said.Until = r.condition(c)
			}
		case "after", "when":
			if recalled := r.recalled(c, clauses, i); !c.leading && len(main) > 1 {
				main = slices.Insert(main, len(main)-1, recalled...)
			} else if c.leading && len(main) > 0 {
				main = append(main, recalled...)
			} else {
				earlier = append(earlier, recalled...)
			}
			if c.leading && (c.subject.says("and", "both", "all", "everything") || c.continues) && (c.copular() || r.lists["ends"].Has(c.verb.Lemma) || c.verb.Lemma == "do") {
				said.Timing = statement.Finally
			}
		case "before":
			if !r.hasDeadline(c.whole) && !r.hasDeadline(clauses[max(0, i-1)].rest) {
				later = append(later, r.recalled(c, clauses, i)...)
			}
		case "while":
			// "While X is checking" recalls work that is under way; "while X checks" tells of new work.
			if a, ok := r.action(c, clauses[i+1:]); ok && (!c.leading || !c.verb.gerund() && !c.passive) {
				a.While = !c.continues && !c.leading
				main, beside = append(main, a), c.leading
			} else if c.leading {
				said.Timing = statement.Alongside
			}
		case "":
			known := len(main)
			if main = r.addMain(&said, main, c, clauses[i+1:]); beside && len(main) > known {
				main[known].While, beside = true, false
			}
		}
	}
	if said.Rule != "" && len(main) == 0 && said.Jump == nil {
		earlier, later = nil, nil
	}
	if said.Timing == statement.Alongside && len(main) != 1 && said.With == "" && !clauses[0].lead.marked("parallel", "while") && !slices.ContainsFunc(main, func(a statement.Action) bool { return a.While }) {
		said.Timing = statement.Together // "both are done in parallel"
	}
	said.Actions = append(slices.Insert(main, 0, earlier...), later...)
	return said
}

// completed returns a clause with the infinitive or the "that" clause that finishes it.
func completed(c *clause, later []*clause) *clause {
	whole := *c
	for _, next := range later {
		if next.mark != "that" && (next.mark != "modifier" || next.form == finite) || next.lead.says(",") {
			break
		}
		whole.rest = slices.Concat(whole.rest, next.whole)
	}
	return &whole
}

// place notes the words of a clause that set its statement in the flow.
func (r reader) place(said *statement.Statement, c *clause, acted bool) {
	front := view(c.lead, c.group)
	if back := pointer(front); back != nil && said.Condition == nil {
		said.Condition = back
	}
	said.Otherwise = said.Otherwise || front.marked("otherwise") && !c.group.says("stated", "specified", "agreed", "noted")
	said.Otherwise = said.Otherwise || c.mark == "" && !acted && said.Condition == nil && remainder(c)
	said.Duty = said.Duty || c.mark == "" && (c.mood == "duty" || c.copular() && c.rest.says("responsible", "accountable"))
	if with := r.alongside(c.whole); with != "" {
		said.With = with
	}
	switch t := timing(c); {
	case t == statement.Alongside && (!acted || !c.lead.marked("parallel")):
		said.Timing = t
	case said.Timing == statement.Next && !acted && said.Condition == nil && t != statement.Alongside:
		said.Timing = t
	}
}

// remainder reports whether a clause is about the cases left over: "all others", "for all other orders".
func remainder(c *clause) bool {
	subject := c.subject[:chunk(c.subject)]
	return len(c.subject) == 2 && (subject.last().says("others", "remainder", "rest") || c.subject[1].says("else")) || c.lead.at(0).says("for") && c.lead.says("other")
}

// addMain adds what a main clause says: an end, a jump or an action.
func (r reader) addMain(said *statement.Statement, main []statement.Action, c *clause, later []*clause) []statement.Action {
	// "The process starts with the receipt of an order."
	if (r.aboutProcess(c.subject) || c.verb.Lemma == "start" || c.verb.Lemma == "begin") && c.rest.at(0).says("with", "by", "upon", "on") {
		if a, ok := r.nominal(c.rest[1:], true); ok {
			if actor, acts := r.performer(c.subject); acts && a.Actor.Empty() && actor.Kind == statement.Person {
				a.Actor = actor
			}
			said.End = r.ends(c)
			return append(main, a)
		}
	}
	if r.ends(c) {
		said.End = !slices.ContainsFunc(later, func(next *clause) bool { return next.or })
		return main
	}
	if jump, only := r.jump(c); jump != nil {
		if said.Jump = jump; only {
			return main
		}
	}
	a, ok := r.action(c, later)
	if !ok {
		a, ok = r.required(c)
	}
	if !ok || r.limitsOnly(c, a) {
		return main
	}
	if limit := c.subject.from(extent(c.subject)); said.Condition == nil && limit.has(r.lists["limit"]) && limit.find((*word).digits) >= 0 {
		said.Condition = r.condition(&clause{subject: c.subject[:extent(c.subject)], rest: limit}) // "orders over 500 are signed"
	}
	if n := chunk(c.subject); said.Condition == nil && n == 1 && c.subject[0].thirdPerson() && c.subject.at(1).says("with") && r.lists["fault"].Has(headOf(c.subject).Lemma) {
		said.Condition = r.condition(&clause{subject: c.subject[:1], rest: c.subject[1:]}) // "forms with errors go back"
	}
	if n := chunk(c.subject); said.Condition == nil && c.passive && n > 1 && c.subject[0].is(ADJ) && strings.HasPrefix(r.polarRoot(c.subject[0].low), "-") && a.Effect != statement.Proceeds {
		said.Condition = r.condition(&clause{subject: c.subject[1:n], rest: c.subject[:1]}) // "incomplete forms are returned"
	}
	// "It must be sent within two days" may only set the time of a step told already.
	a.Recap = c.passive && a.Actor.Empty() && c.mood == "duty" && said.Condition == nil && r.hasDeadline(c.whole)
	a.Or = a.Or && len(main) > 0
	a.While = len(main) > 0 && c.lead.marked("parallel")
	// "It is checked and signed by the clerk" names the actor of both.
	for i := len(main) - 1; i >= 0 && c.continues && c.passive && main[i].Voice == statement.Passive && main[i].Actor.Empty() && main[i].Recipient.Empty(); i-- {
		main[i].Actor = a.Actor
	}
	return append(main, r.alternatives(a, c)...)
}

// alternatives makes two actions of one with a choice of objects: "either select A or B", or
// with two performers: "A and B review it in parallel".
func (r reader) alternatives(a statement.Action, c *clause) []statement.Action {
	if n := extent(c.subject); !c.passive && c.subject.at(n).says("and") && c.whole.marked("parallel") {
		if actor, acts := r.performer(c.subject[n+1:]); acts {
			second := a
			second.Actor = actor
			return []statement.Action{a, second}
		}
	}
	rest := c.rest.from(r.skipAdverbs(c.rest, 0))
	n := extent(rest)
	var other statement.Phrase
	if !c.passive && n > 0 && rest.at(n).says("or") && c.whole.says("either") {
		other, _ = r.phrase(rest.from(n + 1))
	}
	if other.Empty() {
		return []statement.Action{a}
	}
	a.Detail, a.Inputs = "", nil
	second := a
	second.Object, second.Or = other, true
	return []statement.Action{a, second}
}

// recalled reads a clause that tells of an action as a point in time.
func (r reader) recalled(c *clause, clauses []*clause, at int) []statement.Action {
	a, ok := r.action(c, clauses[at+1:])
	if c.form == verbless {
		a, ok = r.nominal(c.rest, false)
	}
	if !ok || c.group.says("want", "wants", "wish", "wishes", "intends") || (c.form == gerund || r.lists["ends"].Has(c.verb.Lemma)) && a.Object.Empty() && a.Detail == "" || r.aboutProcess(c.subject) || c.passive && a.Actor.Empty() && r.lists["vague-verb"].Has(c.verb.Lemma) {
		return nil
	}
	// These only tell the time: "before starting work", "once the load has left".
	if subject, _ := r.phrase(c.subject); a.Object.Name == "Work" && c.verb.says("starting", "beginning", "commencing") ||
		a.Doubt == statement.WeakVerb && !c.passive && subject.Kind == statement.Thing && len(subject.Lemmas) > 0 {
		return nil
	}
	if c.passive && len(c.subject) == 0 && c.form != verbless {
		a.Object = statement.Phrase{Pronoun: true} // "once approved"
	}
	if c.leading {
		clauses = clauses[at:]
	}
	if main := slices.IndexFunc(clauses, func(m *clause) bool { return m.mark == "" }); main >= 0 && a.Actor.Empty() && !clauses[main].passive && (c.form == gerund && !c.passive || a.Verb == "Receive" && c.form == verbless) {
		if actor, acts := r.performer(clauses[main].subject); acts {
			a.Actor, a.Voice = actor, statement.Active
		}
	}
	a.Recap, a.Or = true, false
	return []statement.Action{a}
}
