package russian

import (
	"slices"

	"boardwise/core/extract/internal/statement"
	"boardwise/core/language"
)

// subordinates adds what the clauses around the main one tell.
func (r *Reader) subordinates(segments []segment, said *statement.Statement) {
	var actor statement.Phrase
	if len(said.Actions) > 0 {
		actor = said.Actions[0].Actor
	}
	var first []statement.Action
	for i, s := range segments {
		verbSeen := mainWords(segments[:i]).hasVerb()
		switch {
		case s.role == earlier && (!verbSeen || !s.words.at(0).converb()):
			first = append(first, r.recalled(s.words, actor)...)
		case s.role == main && len(said.Actions) > 0:
			first = append(first, r.doneBefore(s.words)...)
		case s.role == later:
			said.Actions = append(said.Actions, r.recalled(s.words, actor)...)
		case s.role == meantime && s.words.index("не") >= 0:
			if said.Until = r.condition(s.words.without(s.words.index("не"), s.words.index("не")+1)); len(said.Actions) == 0 && said.Jump != nil && said.Jump.Repeat {
				said.Jump = nil
			}
		case s.role == meantime && len(said.Actions) > 0:
			meanwhile := r.recalled(s.words, actor)
			if first = append(first, meanwhile...); len(meanwhile) > 0 {
				first[len(first)-1].Recap, said.Actions[0].While = false, true
			}
		case s.role == relative && len(said.Actions) > 0 && len(r.enclosures(s.words)) > 0:
			a := &said.Actions[r.toldBefore(said.Actions, segments, i)-1]
			a.Inputs = append(a.Inputs, r.enclosures(s.words)...)
		case s.role == aside && verbSeen && len(said.Actions) > 0 && s.words.at(0).is("где"):
			said.Actions = slices.Insert(said.Actions, r.toldBefore(said.Actions, segments, i), r.doneThere(s.words[1:])...)
		case s.role == relative && verbSeen && len(said.Actions) > 0:
			said.Actions = r.insertRelayed(said.Actions, segments, i)
		case s.role == content && verbSeen && len(said.Actions) > 0:
			r.addContent(said.Actions, segments, i)
		}
	}
	said.Actions = append(first, said.Actions...)
}

// toldBefore returns how many of the actions come before a segment.
func (r *Reader) toldBefore(actions []statement.Action, segments []segment, at int) int {
	return max(1, min(len(actions), len(r.actions(mainWords(segments[:at]), false))))
}

func (r *Reader) insertRelayed(actions []statement.Action, segments []segment, at int) []statement.Action {
	before := segments[at-1].words
	if segments[at-1].role == aside && segments[at].words.at(0).is("который", "которая") {
		before = mainWords(segments[:at]) // «комиссией, созданной приказом, которая…»
	}
	relayed := r.relayed(segments[at].words, before)
	return slices.Insert(actions, r.toldBefore(actions, segments, at), relayed...)
}

// addContent completes a verb whose object is a clause: «проверяет, заполнена ли анкета».
func (r *Reader) addContent(actions []statement.Action, segments []segment, at int) {
	a, w := &actions[r.toldBefore(actions, segments, at)-1], segments[at].words
	if w.index("ли") >= 0 {
		a.Whether = r.condition(w)
	}
	if a.Detail == "" && (a.Object.Empty() || segments[at-1].words.last().isVerb()) {
		a.Verb, a.Object, a.Detail = a.Verb+",", statement.Phrase{}, w.cut(longestLabel-2).String()
	}
}

// recalled reads a clause that tells a deed as a point in time.
func (r *Reader) recalled(w words, actor statement.Phrase) []statement.Action {
	if converb, ok := w.at(0).as("VERB", language.Converb); ok {
		if r.lists["noticing"].Has(converb.Lemma) {
			return nil
		}
		w = slices.Clone(w)
		converb.Traits = converb.Traits&^language.Converb | language.Infinitive
		w[0].readings = []language.Reading{converb}
	}
	actions := r.actions(w, false)
	for i := range actions {
		if actions[i].Recap = true; actions[i].Actor.Empty() && actions[i].Voice == statement.Imperative {
			actions[i].Actor = actor
		}
	}
	return actions
}

// relayed reads a relative clause that passes the work on: «бухгалтеру, который его оплачивает».
func (r *Reader) relayed(w, before words) []statement.Action {
	groups := r.groups(before)
	if at := slices.IndexFunc(w, func(x word) bool { return x.Lemma == "который" }); at > 0 {
		// «по итогам которого секретарь составляет акт», «после получения которой направляет ответ»
		own, sequel := w[at+1:], w.opens(r.lists["sequel-preposition"])
		if r.lists["wrapper"].Has(w[0].Lemma) || w[0].is("сведения", "информация") {
			own, sequel = slices.Concat(w[:1], own), true // «копия которого направляется заявителю»
		}
		return slices.DeleteFunc(r.actions(own, false), func(a statement.Action) bool {
			if sequel {
				return a.Object.Empty() || a.Doubt == statement.Hedged || !w[0].preposition() && a.Use != statement.Passes
			}
			return !w[0].preposition() || a.Actor.Empty() && a.Use != statement.Makes && a.Verb != "Провести" || a.Object.Empty()
		})
	}
	actsItself := w[0].can(w[0].Tag, language.Nominative)
	if inner := r.group(groups[len(groups)-1].tail); r.kind(inner) == statement.Document {
		groups = append(groups, inner.in(language.Genitive))
	}
	for _, g := range slices.Backward(groups) {
		if !slices.ContainsFunc(w[0].readings, func(which language.Reading) bool {
			return agree(which.Traits|language.Cases, g.head.Traits|language.Cases)
		}) {
			continue
		}
		actions := r.actions(w[1:], false)
		for i := range actions {
			a := &actions[i]
			if a.Doubt = statement.Embedded; r.acts(g) && actsItself && a.Actor.Empty() && a.Voice != statement.Passive {
				a.Actor, a.Voice = r.phrase(g), statement.Active
			} else if a.Object.Empty() {
				a.Object = r.phrase(g)
			}
		}
		return slices.DeleteFunc(actions, func(a statement.Action) bool { return a.Actor.Empty() && a.Voice != statement.Passive })
	}
	return nil
}

// doneThere reads «…на склад, где его принимает кладовщик»: a step only if it names who does it.
func (r *Reader) doneThere(w words) []statement.Action {
	actions := slices.DeleteFunc(r.actions(w, false), func(a statement.Action) bool { return a.Actor.Empty() || a.Doubt != statement.Sure })
	for i := range actions {
		actions[i].Object.Pronoun = actions[i].Object.Pronoun || actions[i].Object.Empty() && actions[i].Voice == statement.Passive
	}
	return actions
}

// doneBefore reads «после подписания договора директором», a deed with its performer told as a point in time.
func (r *Reader) doneBefore(w words) []statement.Action {
	var actions []statement.Action
	for _, g := range r.groups(w) {
		if g.after("после") && len(g.agent) > 0 {
			a := r.action(r.nounDeed(r.deed(g.head.Lemma), g, parts{actor: r.phrase(r.group(g.agent))}), nil)
			a.Recap, a.Object.Pronoun = true, a.Object.Empty()
			actions = append(actions, a)
		}
	}
	return actions
}
