package english

import (
	"slices"
	"strings"

	"boardwise/core/extract/internal/statement"
)

// detail returns the words after the object that an analyst would keep in the label.
func (r reader) detail(a statement.Action, rest span, later []*clause) string {
	room := longestLabel - len(strings.Fields(a.Verb)) - max(len(strings.Fields(a.Object.Text)), 2*btoi(a.Object.Pronoun))
	if rest.at(0).says("online", "offline", "home", "aside") && !a.Object.Empty() {
		return rest[0].low
	}
	rest = rest.without(func(w *word) bool { return w.is(ADV | LINK) })
	needy := a.Object.Empty() || a.Object.Kind == statement.Person
	if len(later) > 0 && len(rest.trimmed()) == 0 && needy {
		if next := later[0]; next.mark == "that" || next.mark == "whether" || next.mark == "modifier" && (next.form == infinitive || next.form == gerund) {
			return complement(next).brief(room).plain()
		}
	}
	var kept span
	for list := rest; !a.Object.Empty() && (rest.at(0).is(CCONJ) || rest.at(0).says(",")); {
		skip := 1 + btoi(rest.at(1).is(CCONJ))
		n := extent(rest.from(skip))
		if n == 0 || rest[skip].is(PRON) {
			break
		}
		if len(kept) == 0 && rest[skip-1].is(CCONJ) {
			kept = list[:len(list)-len(rest)+skip+n]
			if list[0].says(",") && len(list) > len(rest) {
				return "" // a label names two things at most
			}
		}
		rest = rest[skip+n:]
	}
	for len(kept) == 0 && rest.at(0).is(ADP) {
		n := 1 + btoi(rest.at(1).is(ADP))
		n += extent(rest[n:])
		p, _ := r.phrase(rest[1:])
		timed := r.lists["time"].Has(p.Head) || rest[0].says("within", "no later than", "during") || rest[0].says("by") && !a.Object.Empty()
		if !timed && !p.Pronoun && (needy || rest[0].says("to", "in", "into", "onto", "against", "with", "from", "as", "for", "on", "about", "per")) {
			kept = rest[:n]
		}
		if rest = rest[n:]; !needy {
			break
		}
	}
	if len(kept) == 0 && a.Object.Empty() && len(later) > 0 && (later[0].mark == "whether" || later[0].mark == "modifier" && later[0].form == infinitive) {
		kept = complement(later[0])
	}
	if short := kept.brief(longestLabel); !needy && len(short.lows()) > min(room, 5) {
		return ""
	}
	return kept.brief(room).plain()
}

// complement returns a subordinate clause as it reads inside a label.
func complement(c *clause) span {
	return c.whole.until(func(w *word) bool { return w.says(",") && w.index > c.verb.index })
}

func (r reader) findRecipient(a *statement.Action, verb string, rest span) {
	for i := range rest {
		if rest[i].says("to") && a.Recipient.Empty() {
			if p, acts := r.performer(rest[i+1:]); acts && !p.Pronoun {
				a.Recipient = p
			}
		}
		if rest[i].says("for") {
			if noun := headOf(rest[i+1 : i+1+chunk(rest[i+1:])]); a.Purpose == "" {
				a.Purpose = capitalize(r.lists["deed"][r.singular(noun)])
			}
		}
	}
	if a.Recipient.Empty() && a.Object.Kind == statement.Person && (r.lists["tells"].Has(verb) || r.lists["asks"].Has(verb)) {
		a.Recipient = a.Object
	}
}

func (r reader) classify(a *statement.Action, verb string, c *clause, later []*clause) {
	told := view(c.rest, c.subject[:len(c.subject)*btoi(c.passive)])
	var next clause
	if len(later) > 0 && later[0].mark != "" && !later[0].leading {
		next = *later[0]
	}
	wantsRework := r.lists["reworks"].Has(strings.ToLower(a.Purpose)) || r.lists["asks"].Has(verb) &&
		(r.lists["reworks"].Has(next.verb.Lemma) || r.lists["resubmits"].Has(next.verb.Lemma) || r.lists["reworks"].Has(r.lists["deed"][a.Object.Head]))
	switch passes := r.lists["passes"].Has(verb); {
	case r.lists["refuses"].Has(verb) || r.lists["tells"].Has(verb) && (told.has(r.lists["refusal"]) || next.mark == "that" && next.whole.has(r.lists["refusal"])):
		a.Effect = statement.Refuses
	case r.lists["sends-back"].Has(verb) && !a.Object.Empty() || wantsRework || passes && c.rest.says("back"):
		a.Effect = statement.SendsBack
	case r.lists["reworks"].Has(verb) && (verb != "fix" || !c.rest.at(extent(c.rest)).says("to", "onto")): // not "fixes a label to the box"
		a.Effect = statement.Reworks
	case r.lists["resubmits"].Has(verb) || passes && a.Again:
		a.Effect = statement.Resubmits
	}
	switch {
	case r.lists["makes"].Has(verb):
		a.Use = statement.Makes
	case r.lists["passes"].Has(verb):
		a.Use = statement.Passes
	}
	root, prefixed := strings.CutPrefix(verb, "re")
	a.Again = a.Again || verb == "repeat" || prefixed && (strings.HasPrefix(root, "-") || r.lists["checks"].Has(root) || r.lists["resubmits"].Has(verb))
	a.Checks = r.lists["checks"].Has(verb)
	if next.mark == "whether" && next.lead.says("whether", "if", "whether or not") {
		a.Checks, a.Whether = true, r.condition(&next)
	}
}

// findDocuments adds those named beside the object, after a preposition or in a dependent clause.
func (r reader) findDocuments(a *statement.Action, verb string, s span, later []*clause) {
	for _, c := range later {
		if c.mark != "modifier" && c.mark != "that" && c.mark != "whether" || c.leading {
			break
		}
		s = slices.Concat(s, c.whole)
	}
	found, after := r.documents(s)
	for i, p := range found {
		beside := after[i].is(CCONJ) || after[i].says(",")
		if beside && a.Use == statement.Makes || after[i].says("in", "into", "on", "to") && r.lists["records"].Has(verb) {
			a.Outputs = append(a.Outputs, p)
		} else {
			a.Inputs = append(a.Inputs, p)
		}
	}
}
