// Package russian reads Russian sentences. Parses of long official sentences are often wrong, so it
// goes by what the dictionary is sure of: case, agreement and animacy.
package russian

import (
	"slices"

	"boardwise/core/extract/internal/lexicon"
	"boardwise/core/extract/internal/statement"
	"boardwise/core/language"
)

// Bounds, in words unless they say otherwise.
const (
	longestSentence     = 250
	longestLabel        = 10
	longestObject       = 7
	longestName         = 6
	longestQuestion     = 7
	longestRule         = 36
	shortRule           = 14 // a sentence this short is its own rule
	longestAbbreviation = 5  // letters
)

// Reader is the statement.Reader for Russian.
type Reader struct {
	pack  *language.Pack
	lists lexicon.Lexicon
}

// New returns a reader that uses the Russian pack.
func New(pack *language.Pack) *Reader { return &Reader{pack, lexicon.For("ru")} }

// Read returns a sentence's statements in order.
func (r *Reader) Read(sentence string) []statement.Statement { return r.read(sentence, false) }

// Step reads a text that is known to be a step, so that a fragment counts: «Оформление заказа».
func (r *Reader) Step(text string) []statement.Statement { return r.read(text, true) }

// Noun reads a text as one noun phrase.
func (r *Reader) Noun(text string) statement.Phrase {
	w, _ := r.brackets(r.analyze(text))
	return r.phrase(r.group(w.trimmed()).in(language.Nominative))
}

// Role returns the role that a heading or a cell names, or the zero Phrase.
func (r *Reader) Role(text string) statement.Phrase {
	w, _ := r.brackets(r.analyze(text))
	wanted := language.Nominative
	for w = w.trimmed(); w.at(0).numeric() || r.lists["role-preface"].Has(w.at(0).Lemma) || r.lists["role-preface"].Has(w.at(1).Lemma) && w[0].modifier(); w = w[1:].trimmed() {
		wanted |= language.Genitive
	}
	g := r.group(w).in(wanted)
	unknownName := g.head.opaque() && len(w) == 1 && !g.head.quoted && r.kind(g) == statement.Thing
	if rest := w[len(g.all):]; !r.acts(g) && !unknownName || !g.cases.Any(wanted) || rest.hasVerb() || r.lists["no-role-heading"].Has(g.head.Lemma) && len(rest) > 0 {
		return statement.Phrase{}
	}
	return r.performer(g)
}

func (r *Reader) read(text string, step bool) []statement.Statement {
	w, aliases := r.brackets(r.analyze(text))
	aliases = append(aliases, r.introductions(w)...)
	var found []statement.Statement
	if !w.last().is("?") && !w.has(r.lists["wish"]) {
		var actor statement.Phrase
		for i, part := range r.cases(w) {
			said := r.statement(part, step || i > 0 && len(found[i-1].Actions) > 0 && found[i-1].Condition != nil)
			actor = carry(said.Actions, actor)
			found = append(found, said)
		}
	}
	if len(found) == 0 {
		found = []statement.Statement{{}}
	}
	found[0].Aliases = aliases
	return found
}

// carry gives the subject of one case to the verbs of the next that have none, and returns the latest.
func carry(actions []statement.Action, actor statement.Phrase) statement.Phrase {
	for i, a := range actions {
		if a.Actor.Empty() && a.Voice == statement.Imperative && !actor.Empty() {
			actions[i].Actor, actions[i].Voice = actor, statement.Active
		} else if !a.Actor.Empty() && !a.Recap {
			actor = a.Actor
		}
	}
	return actor
}

func (r *Reader) statement(w words, step bool) statement.Statement {
	var said statement.Statement
	w = r.takeOpeners(w, &said)
	whole, leadsIn := w, w.last().is(":")
	if condition, rest := r.bareCondition(w); condition != nil {
		said.Condition, w = condition, rest
	}
	w = r.takeTurn(r.takeJump(w, &said), &said)
	at, n := w.find(r.lists["parallel"])
	if at >= 0 {
		w = w.without(at, at+n)
	}
	w, deadlines := r.takeDeadlines(w)
	segments := r.segments(w)
	w = r.takeCondition(segments, &said)
	said.Duty = w.has(r.lists["duty"])
	forbids := w.has(r.lists["prohibition"])
	if !forbids && !w.has(r.lists["stative-phrase"]) {
		said.Actions = r.mainActions(w, &said, step, len(deadlines) > 0)
		r.subordinates(segments, &said)
	}
	if leadsIn {
		r.leadIn(w, &said)
	}
	if forbids || len(deadlines) > 0 || r.restricts(w) {
		said.Rule = rule(whole, deadlines, said.Actions)
	}
	if at >= 0 {
		said.Timing = statement.Alongside
		if said.With == "" && (leadsIn || at > 0 && len(said.Actions) > 1) {
			said.Timing = statement.Together
		}
	}
	return said
}

// mainActions reads the main clause, or the nouns that stand for it.
func (r *Reader) mainActions(w words, said *statement.Statement, step, timed bool) []statement.Action {
	w = w.trimmed()
	if w.hasVerb() {
		actions := r.actions(w, timed)
		if said.Condition != nil && said.Condition.Subject.Kind == statement.Person && len(actions) > 0 && actions[0].Actor.Pronoun && actions[0].Actor.Party == statement.Third {
			actions[0].Actor = said.Condition.Subject // «если клиент согласен, он платит»
		}
		return actions
	}
	return r.fragment(w, step || said.Condition != nil || said.Otherwise)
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
	if len(groups) == 0 || !groups[0].cases.Any(language.Nominative|language.Accusative) {
		return nil
	}
	first := groups[0]
	defined := frame.actor.Empty() && w.index("—") >= 0 || r.predicate(w) >= 0
	if !step && (defined || len(first.tail) == 0 && len(groups) == 1 || r.lists["document"].Has(first.head.Lemma)) {
		return nil
	}
	deeds := r.deeds(groups, frame)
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
func (r *Reader) leadIn(w words, said *statement.Statement) {
	groups := r.groups(w)
	subject := take(&groups, func(g group) bool { return r.acts(g) && g.bare(language.Nominative) })
	if subject.empty() {
		subject = take(&groups, func(g group) bool { return r.acts(g) && g.bare(language.Dative|language.Instrumental) })
	}
	said.Topic = r.phrase(subject)
	said.Actions = slices.DeleteFunc(said.Actions, func(a statement.Action) bool { return a.Object.Empty() && a.Detail == "" })
}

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
	relayed := r.relayed(segments[at].words, segments[at-1].words)
	return slices.Insert(actions, r.toldBefore(actions, segments, at), relayed...)
}

// addContent completes a verb whose object is a clause: «проверяет, заполнена ли анкета».
func (r *Reader) addContent(actions []statement.Action, segments []segment, at int) {
	a, w := &actions[r.toldBefore(actions, segments, at)-1], segments[at].words
	if w.index("ли") >= 0 {
		a.Whether = r.condition(w)
	} else {
		w = slices.Concat(words{{text: "что"}}, w)
	}
	if a.Detail == "" && (a.Object.Empty() || segments[at-1].words.last().isVerb()) {
		a.Verb, a.Object, a.Detail = a.Verb+",", statement.Phrase{}, w.cut(longestLabel-2).String()
	}
}
