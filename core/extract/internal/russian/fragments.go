package russian

import (
	"slices"
	"strings"

	"boardwise/core/extract/internal/statement"
	"boardwise/core/language"
)

// mainActions reads the main clause, or the nouns that stand for it.
func (r *Reader) mainActions(w words, said *statement.Statement, step, timed bool) []statement.Action {
	w = w.trimmed()
	if w.hasVerb() {
		if w[0].is("результатом") {
			return r.outcome(w)
		}
		if actions := r.assigned(w); len(actions) > 0 {
			return actions
		}
		w, sequel := r.takeSequel(w)
		actions := append(r.actions(w, timed), sequel...)
		if !step && said.Condition == nil && !said.Otherwise {
			// What someone may do, or is to see to, is no step of its own.
			actions = slices.DeleteFunc(actions, func(a statement.Action) bool { return a.Doubt == statement.Hedged || a.Verb == "Обеспечить" })
		}
		if said.Condition != nil && said.Condition.Subject.Kind == statement.Person && len(actions) > 0 && actions[0].Actor.Pronoun && actions[0].Actor.Party == statement.Third {
			actions[0].Actor = said.Condition.Subject // «если клиент согласен, он платит»
		}
		return actions
	}
	return r.fragment(w, step || said.Condition != nil || said.Otherwise)
}

// outcome reads «Результатом процедуры является выдача справки», which may repeat a step.
func (r *Reader) outcome(w words) []statement.Action {
	actions := r.fragment(w[r.predicate(w)+1:], false)
	for i := range actions {
		actions[i].Recap, actions[i].Voice = true, statement.Passive
	}
	return actions
}

// fragment reads a run with no verb: «Проверка заявки — бухгалтер».
func (r *Reader) fragment(w words, step bool) []statement.Action {
	groups := r.groups(w)
	frame := parts{voice: statement.Imperative}
	frame.actor = r.performer(take(&groups, func(g group) bool {
		return g.bare(language.Nominative) && r.acts(g) && (g.link == "—" || w.at(g.end()).is("—", ":"))
	}))
	for len(groups) > 0 && len(groups[0].prep) > 0 {
		groups = groups[1:]
	}
	if len(groups) == 0 || !groups[0].cases.Any(language.Nominative|language.Accusative) || slices.ContainsFunc(groups[0].modifiers, word.number) {
		return nil
	}
	first := groups[0]
	if w.at(first.end()).is("от") && w.at(first.end()+1).numeric() {
		return nil // it cites an act by its date
	}
	defined := frame.actor.Empty() && w.index("—") >= 0 || r.predicate(w) >= 0
	if !step && (defined || len(first.tail) == 0 && len(groups) == 1 || r.lists["document"].Has(first.head.Lemma) && (len(groups) == 1 || !groups[1].bare(language.Dative))) {
		return nil
	}
	deeds := r.deeds(groups, frame)
	if verb := r.lists["deed-in-steps"][first.head.Lemma]; len(deeds) == 0 && step && verb != "" && len(first.tail) > 0 {
		deeds = []parts{r.nounDeed(verb, first, frame)}
	}
	if len(deeds) == 0 && step && r.lists["event"].Has(first.head.Lemma) {
		deeds = []parts{{verb: "провести", actor: frame.actor, voice: frame.voice, object: first, others: groups[1:], leading: len(groups) - 1}}
	}
	var actions []statement.Action
	for _, p := range deeds {
		if !step {
			p.doubt = statement.Embedded
		}
		actions = append(actions, r.action(p, w))
	}
	return actions
}

// leadIn gives the subject of «Кассир обязан:» to the list under it.
func (r *Reader) leadIn(w, whole words, said *statement.Statement) {
	groups := r.groups(w)
	subject := take(&groups, func(g group) bool { return r.acts(g) && g.bare(language.Nominative) })
	if subject.empty() {
		groups = r.groups(whole)
		subject = take(&groups, func(g group) bool { return r.acts(g) && g.bare(language.Dative|language.Instrumental) })
	}
	said.Topic = r.phrase(subject)
	if n := len(said.Actions) - 1; n >= 0 && said.Actions[n].Object.Empty() && (said.Actions[n].Detail == "" || strings.Contains(said.Actions[n].Detail, "следующ")) {
		said.Actions = said.Actions[:n] // the list is its object
	}
}
