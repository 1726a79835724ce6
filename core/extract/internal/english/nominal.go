package english

import (
	"slices"
	"strings"

	"boardwise/core/extract/internal/statement"
	"boardwise/core/language"
)

// lighten replaces a light verb with the one in its noun: "performs a review of X" is "review X".
func (r reader) lighten(verb string, object, rest span) (string, span, span) {
	if seen := map[string]string{"go": "send", "arrive": "receive"}[verb]; seen != "" && len(object) > 0 {
		return seen, object, rest // as the person who handles the thing sees it
	}
	n := chunk(object)
	deed := r.deed(headOf(object[:n]))
	if !r.lists["light"].Has(verb) || deed == "" || verb == "give" || verb == "take" || verb == "make" && deed != "decide" && !r.lists["checks"].Has(deed) {
		return verb, object, rest
	}
	if object.at(n).says("of") {
		return deed, object[n+1:], rest
	}
	return verb, object, rest
}

// namedAction reads "the last step is the creation of a quote" and "X is responsible for the review of Y".
func (r reader) namedAction(c *clause) (statement.Action, bool) {
	if !c.rest.at(0).says("responsible") {
		return r.nominal(c.rest, true)
	}
	a, ok := r.nominal(c.rest[2:], false)
	a.Actor, _ = r.performer(c.subject)
	return a, ok
}

// event reads "a hearing takes place" as holding one.
func (r reader) event(c *clause) (statement.Action, bool) {
	a := statement.Action{Verb: "Hold", Voice: statement.Passive, Doubt: statement.Embedded}
	a.Object, _ = r.phrase(c.subject)
	return a, !a.Object.Empty()
}

// sequence reads the deeds in "the cleaning of X is followed by a test of Y".
func (r reader) sequence(c *clause) []statement.Action {
	var actions []statement.Action
	for _, s := range []span{c.subject, c.rest.from(1)} {
		if a, ok := r.nominal(s, false); ok {
			actions = append(actions, a)
		}
	}
	return actions
}

// required reads "the order requires approval from the director".
func (r reader) required(c *clause) (statement.Action, bool) {
	n := chunk(c.rest)
	deed := r.lists["deed"][headOf(c.rest[:n]).Lemma]
	if c.verb.Lemma != "require" && c.verb.Lemma != "need" || c.negated || c.passive || deed == "" || !c.rest.at(n).says("from", "by", "of") {
		return statement.Action{}, false
	}
	a := statement.Action{Verb: capitalize(deed), Voice: statement.Passive, Checks: r.lists["checks"].Has(deed), Doubt: statement.Embedded}
	a.Object, _ = r.phrase(c.subject)
	var acts bool
	a.Actor, acts = r.performer(c.rest[n+1:])
	return a, acts
}

// deed returns the verb for the action that a noun names, or "".
func (r reader) deed(noun *word) string {
	if verb := r.lists["deed"][r.singular(noun)]; verb != "" {
		return verb
	}
	if strings.HasSuffix(noun.low, "ing") {
		return r.verbLemma(noun)
	}
	if r.kind(noun) == statement.Thing && r.traits(noun, "NOUN").Has(language.Activity) {
		return r.pack.VerbOf(r.singular(noun))
	}
	return ""
}

// nominal reads an action told by a noun: "approval of the invoice by the manager". Only a text
// known to be a step is read in the form "invoice approval".
func (r reader) nominal(s span, compound bool) (statement.Action, bool) {
	s = s.trimmed()
	n := chunk(s)
	if n == 0 {
		return statement.Action{}, false
	}
	head := s[n-1]
	verb := r.deed(&head)
	rest := s[n:]
	switch {
	case verb == "":
		return statement.Action{}, false
	case rest.at(0).says("of"):
		rest = rest[1:]
	case n == 2 && s[0].says("its", "their") && rest.at(0).says("by"):
		rest = slices.Concat(span{pronounIt()}, rest)
	case compound && n > 1 && s[n-2].noun():
		rest = slices.Concat(s[:n-1], rest)
	case !rest.at(0).says("by") && (!compound || n > 1 && s[n-2].is(ADJ)):
		return statement.Action{}, false
	}
	head.Lemma, head.Tag = verb, VERB
	a, ok := r.action(&clause{subject: rest[:extent(rest)], verb: head, rest: rest[extent(rest):], whole: s, passive: true}, nil)
	a.Doubt = statement.Embedded
	return a, ok
}
