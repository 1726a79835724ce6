// Package russian reads Russian sentences. Parses of long official sentences are often wrong, so it
// goes by what the dictionary is sure of: case, agreement and animacy.
package russian

import (
	"strings"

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
	unknownName := g.head.opaque() && len(w) == 1 && !g.head.quoted && !strings.ContainsAny(g.head.low, "0123456789") && r.kind(g) == statement.Thing
	if rest := w[len(g.all):]; !r.acts(g) && !unknownName || !g.cases.Any(wanted) || rest.hasVerb() || r.lists["no-role-heading"].Has(g.head.Lemma) && len(rest) > 0 {
		return statement.Phrase{}
	}
	return r.performer(g)
}

func (r *Reader) read(text string, step bool) []statement.Statement {
	w, aliases := r.brackets(r.analyze(text))
	if first := w.at(0); first.opaque() && !first.quoted && strings.ContainsAny(first.low, "0123456789") && w.at(1).capitalized() {
		w = w[1:] // a step's own number: «А2.1»
	}
	aliases = append(aliases, r.introductions(w)...)
	var found []statement.Statement
	if step && w.last().is("?") && len(w) > 1 && len(w) <= longestLabel {
		found = append(found, statement.Statement{Condition: r.condition(w)})
	}
	if !w.last().is("?") && !w.has(r.lists["wishing"]) && !w.at(0).is("раньше", "когда-то") {
		var actor statement.Phrase
		for i, part := range r.cases(w) {
			said := r.statement(part, step || i > 0 && len(found[i-1].Actions) > 0 && found[i-1].Condition != nil)
			said.Otherwise = said.Otherwise || i > 0 && found[i-1].Condition != nil && (part.trimmed().opens(r.lists["remainder"]) || part.at(0).is("либо", "или") && said.Condition == nil)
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
	if at := w.index("того"); at > 1 && strings.HasPrefix(w[at-2].low, "начина") && w.at(at+2).is("что") {
		w = w.without(at-2, at+3) // «кассир начинает с того, что открывает смену»
		if r.lists["process"].Has(w.at(0).Lemma) || w.at(0).is("все") {
			w = w[at-2:]
		}
	}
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
	segments := r.segments(r.withoutInsertions(w))
	_, threshold := r.takeThreshold(mainWords(segments))
	w = r.takeCondition(segments, &said)
	said.Duty = w.has(r.lists["duty"])
	forbids := r.forbids(w)
	if !forbids {
		said.Actions = r.mainActions(w, &said, step, len(deadlines) > 0 || r.restricts(w))
		r.subordinates(segments, &said)
	}
	if leadsIn {
		r.leadIn(w, whole, &said)
	}
	if forbids || len(deadlines) > 0 || len(threshold) > 0 || r.restricts(w) {
		said.Rule = rule(whole, deadlines, said.Actions)
	}
	if len(said.Actions) == 0 && said.Rule == "" && said.Condition == nil {
		if said.Mentions = r.enclosures(w); len(said.Mentions) == 0 {
			said.Mentions = r.mentions(w)
		}
	}
	if at >= 0 {
		said.Timing = statement.Alongside
		if said.With == "" && (leadsIn || at > 0 && len(said.Actions) > 1) {
			said.Timing = statement.Together
		}
	}
	return said
}
