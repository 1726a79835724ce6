package english

import (
	"slices"
	"strings"

	"boardwise/core/extract/internal/statement"
)

// chats reports whether a clause speaks of the text, the writer or life in general rather than of the work.
func (r reader) chats(c *clause, a statement.Action) bool {
	verb, first := strings.ToLower(a.Verb), c.rest.at(0)
	switch {
	case r.aboutText(c, verb), r.lists["notation"].Has(headOf(c.subject[:chunk(c.subject)]).Lemma) && c.subject.says("parallel", "exclusive", "inclusive", "diagram", "lane", "swimlane"):
		return true
	case c.subject.says("there") && c.whole.says("no"), c.passive && c.subject.says("it") && len(c.rest) == 0 && c.mood != "duty" && r.lists["concedes"].Has(verb):
		return true // "there is no need to", "it is acknowledged that"
	case r.lists["feedback"].Has(headOf(c.subject[:chunk(c.subject)]).Lemma) && c.subject.says("this") && r.lists["text"].Has(c.subject.last().low):
		return true // "questions about this policy go to"
	case verb == "get" && c.form == finite && c.mark == "":
		return first.is(ADJ|ADV) && !c.rest.at(1).noun() || len(c.subject) == 1 && a.Actor.Plural && !a.Actor.Pronoun && c.mood == ""
	case verb == "consider":
		return first.is(ADJ) && !c.rest.at(1).noun()
	case c.mood == "may" && c.passive && a.Actor.Empty() && r.lists["adapts"].Has(verb):
		return true
	case verb == "come":
		return first.says("from")
	case verb == "go":
		return first.says("up", "down", "wrong", "well") || len(c.rest.trimmed()) == 0
	case verb == "run", verb == "operate", verb == "manage":
		return a.Actor.Party == statement.Speaker && first.says("a", "an") && (a.Object.Kind == statement.Person || r.lists["enterprise"].Has(a.Object.Head) || r.lists["premises"].Has(a.Object.Head))
	case verb == "tell":
		return c.form == bare && a.Object.Party == statement.Speaker && (len(c.rest.trimmed()) == 1 || c.rest.trimmed().last().says("it"))
	}
	// A volume of work: "handles 200 claims a year".
	return c.form == finite && c.mood == "" && c.rest.find((*word).digits) >= 0 && c.rest.find((*word).digits) < 3 && slices.ContainsFunc([]string{"per year", "a year", "per month", "each year", "annually"}, func(rate string) bool {
		return strings.Contains(strings.Join(c.rest.lows(), " "), rate)
	}) && a.Object.Plural
}

// aboutText reports whether a clause points into the document: "in this tutorial", "is shown in Figure 2".
func (r reader) aboutText(c *clause, verb string) bool {
	for i, w := range c.whole {
		if r.lists["lesson"].Has(w.low) && c.whole.at(i-1).says("this") && c.whole.at(i-2).says("in", "throughout") && c.form == finite {
			return true
		}
		exhibit := w.says("figure", "fig", "fig.", "table", "diagram", "appendix", "annex", "exhibit") && (c.whole.at(i+1).digits() || c.whole.at(i+1).says("below", "above"))
		if exhibit && c.passive && c.mood != "duty" && r.lists["depicts"].Has(verb) {
			return true
		}
	}
	return false
}
