package patterns

import (
	"slices"
	"strings"

	"boardwise/core/extract/internal/statement"
)

// timedActions reads the main clause with any "after" or "before" clause, in the order of events.
func (r reader) timedActions(w words) []statement.Action {
	for _, marker := range []string{"after", "before"} {
		main, rest, found := w.cut(r.lists[marker])
		if !found {
			continue
		}
		end := rest.len()
		if main.len() == 0 {
			end = r.boundary(rest)
		}
		recalled := r.actions(rest.to(end))
		if main.len() > 0 && len(recalled) == 0 {
			break
		}
		recalled = slices.DeleteFunc(recalled, func(a statement.Action) bool { return a.Actor.Empty() })
		for i := range recalled {
			recalled[i].Recap = true
		}
		if marker == "after" {
			return append(recalled, r.actions(main.plus(rest.from(end)))...)
		}
		return append(r.actions(main.plus(rest.from(end))), recalled...)
	}
	return r.actions(w)
}

// actions reads clauses that are joined by commas and conjunctions.
func (r reader) actions(w words) []statement.Action {
	var clauses []clause
	var subject words // parted from its verb by an aside: "The clerk, on receipt, signs"
	for start, end := 0, 0; start < w.len(); start = end + 1 {
		end = r.clauseEnd(w, start)
		part, _ := w.to(end).from(start).skip(r.lists["opener"])
		part, handsOn := part.skip(r.lists["who"])
		var previous *clause
		if len(clauses) > 0 {
			previous = &clauses[len(clauses)-1]
		}
		if c, ok := r.clause(part, previous); ok && (previous == nil || !r.lists["subordinator"].Has(part.at(0))) {
			if handsOn && previous != nil {
				c.actor = tokenize(r.recipient(previous.rest).Name)
			}
			if previous == nil && c.actor.len() == 0 && subject.len() > 0 {
				c.actor, c.voice = subject, statement.Active
			}
			clauses = append(clauses, c)
		} else if previous != nil {
			previous.rest = previous.rest.plus(w.to(end).from(start - 1))
		} else if role, _ := r.phrase(part); isRole(role) && subject.len() == 0 {
			subject = part
		}
	}
	actions := make([]statement.Action, len(clauses))
	for i, c := range slices.Backward(clauses) {
		if rest, _ := c.rest.skip(r.lists["opener"]); rest.len() == 0 && i+1 < len(clauses) {
			clauses[i].rest = clauses[i+1].rest // "checks and signs the form"
		}
		actions[i] = r.action(clauses[i])
	}
	return actions
}

// clauseEnd returns the next mark or conjunction. "Then" is one only after a whole clause.
func (r reader) clauseEnd(w words, start int) int {
	for end := start; end < w.len(); end++ {
		if isPunctuation(w.at(end)) || r.lists["and"].Has(w.at(end)) {
			return end
		}
		if r.lists["then"].Has(w.at(end)) {
			if c, ok := r.clause(w.to(end).from(start), nil); ok && c.rest.len() > 0 {
				return end
			}
		}
	}
	return w.len()
}

func (r reader) action(c clause) statement.Action {
	a := statement.Action{Verb: capitalize(c.verb), Voice: c.voice, Automated: c.actor.plus(c.rest).has(r.lists["automatically"])}
	actor, _ := c.actor.drop(r.lists["automatically"])
	rest, _ := c.rest.drop(r.lists["automatically"])
	if c.voice == statement.Passive {
		a.Object, _ = r.phrase(actor)
		if before, agent, found := rest.cut(r.lists["by"]); found {
			if role, n := r.phrase(agent); isRole(role) || n > 0 && isCapitalized(agent.raw[n-1]) {
				a.Actor, rest = role, before.plus(agent.from(n))
			}
		}
	} else {
		var n int
		a.Actor, _ = r.phrase(actor)
		a.Object, n = r.phrase(rest)
		if second, more := r.phrase(rest.from(n)); isRole(a.Object) && second.Kind == statement.Document {
			a.Recipient, a.Object, n = a.Object, second, n+more // "sends the buyer an invoice"
		}
		rest = rest.from(n)
	}
	if a.Recipient.Empty() {
		a.Recipient = r.recipient(rest)
	}
	if _, purpose, found := rest.cut(r.lists["for"]); found {
		a.Purpose = capitalize(r.lists["purpose"][purpose.at(0)])
	}
	a.Detail = r.detail(rest, a)
	r.classify(&a, c.verb, rest)
	r.documents(&a, rest)
	return a
}

// detail keeps the words after the object only where the label would say too little without them.
func (r reader) detail(rest words, a statement.Action) string {
	if !a.Object.Empty() && (a.Recipient.Empty() || !rest.has(r.lists["to"])) {
		return ""
	}
	rest, _ = rest.skip(nil)
	var kept []string
	for i, word := range rest.low {
		deadline, _ := r.lists["deadline"].Match(rest.low[i:])
		if isPunctuation(word) || deadline > 0 || len(kept) > longestName+1 || i > 0 && !a.Object.Empty() && (r.lists["preposition"].Has(word) || r.lists["and"].Has(word)) {
			break
		}
		if !r.lists["determiner"].Has(word) {
			kept = append(kept, rest.raw[i])
		}
	}
	if !a.Object.Empty() && !r.lists["to"].Has(rest.at(0)) {
		return ""
	}
	return strings.Join(kept, " ")
}

func (r reader) classify(a *statement.Action, verb string, rest words) {
	switch {
	case r.lists["refuses"].Has(verb) || r.lists["tells"].Has(verb) && rest.has(r.lists["refusal"]):
		a.Effect = statement.Refuses
	case r.lists["sends-back"].Has(verb) || r.lists["reworks"].Has(strings.ToLower(a.Purpose)) || r.lists["passes"].Has(verb) && rest.has(r.lists["back"]):
		a.Effect = statement.SendsBack
	case r.lists["reworks"].Has(verb):
		a.Effect = statement.Reworks
	case r.lists["resubmits"].Has(verb) || r.lists["passes"].Has(verb) && rest.has(r.lists["again"]):
		a.Effect = statement.Resubmits
	}
	switch {
	case r.lists["makes"].Has(verb):
		a.Use = statement.Makes
	case r.lists["passes"].Has(verb):
		a.Use = statement.Passes
	}
}

// documents finds those named after a preposition, in a subordinate clause or beside the object.
func (r reader) documents(a *statement.Action, rest words) {
	for i := range rest.len() {
		word := rest.at(i)
		beside := r.lists["and"].Has(word) || word == ","
		if !beside && !r.lists["preposition"].Has(word) && !r.lists["subordinator"].Has(word) {
			continue
		}
		switch p, _ := r.phrase(rest.from(i + 1)); {
		case p.Kind != statement.Document:
		case beside && a.Use == statement.Makes, r.lists["into"].Has(word) && r.lists["records"].Has(strings.ToLower(a.Verb)):
			a.Outputs = append(a.Outputs, p)
		default:
			a.Inputs = append(a.Inputs, p)
		}
	}
}
