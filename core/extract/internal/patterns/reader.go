// Package patterns reads sentences by general patterns and word lists.
package patterns

import (
	"slices"
	"strings"

	"boardwise/core/extract/internal/lexicon"
	"boardwise/core/extract/internal/statement"
)

const (
	longestSentence = 200 // tokens that are read
	longestRule     = 39  // words
	longestName     = 5   // words
)

// clause is a verb with the words around it.
type clause struct {
	actor, rest words
	verb        string // dictionary form
	form        string // how it is inflected; coordinated verbs agree in this
	voice       statement.Voice
}

// grammar is what differs between languages beyond their word lists.
type grammar interface {
	// clause finds a verb of action. Previous is the clause that this one may be coordinated with.
	clause(w words, previous *clause) (clause, bool)
	// phrase reads the noun phrase that opens the words, and returns how many it takes.
	phrase(w words) (statement.Phrase, int)
	// predicate returns where a condition's subject ends.
	predicate(w words) int
	// stem is the same for all forms of a word.
	stem(word string) string
	// recipient finds whom something is handed to, among the words after a verb.
	recipient(w words) statement.Phrase
}

type reader struct {
	grammar
	lists lexicon.Lexicon
}

// New returns the reader for a language, or nil if there is none.
func New(language string) statement.Reader {
	switch lists := lexicon.For(language); language {
	case "en":
		return reader{english{lists}, lists}
	case "ru":
		return reader{newRussian(lists), lists}
	}
	return nil
}

func (r reader) Role(text string) statement.Phrase {
	w, _ := tokenize(text).skip(r.lists["role-caption"])
	w, _, _ = w.cut(r.lists["role-caption"])
	role, n := r.phrase(w)
	if _, acts := r.clause(w, nil); acts && n > 1 && !isCapitalized(w.raw[n-1]) {
		return statement.Phrase{}
	}
	if !isRole(role) || n < w.len() && !isPunctuation(w.at(n)) {
		return statement.Phrase{}
	}
	return role
}

func isRole(p statement.Phrase) bool { return p.Kind == statement.Person || p.Kind == statement.System }

func (r reader) Read(sentence string) []statement.Statement {
	w := tokenize(sentence)
	w, aliases := r.brackets(w.to(min(w.len(), longestSentence)))
	var topic statement.Phrase
	if colon := slices.Index(w.low, ":"); colon >= 0 {
		if topic = r.Role(w.to(colon).text()); !topic.Empty() {
			w = w.from(colon + 1)
		}
	}
	var said []statement.Statement
	for _, part := range r.cases(w) {
		said = append(said, r.statement(part))
	}
	first := &said[0]
	first.Aliases = aliases
	if strings.HasSuffix(sentence, ":") {
		topic = r.leadIn(w, &said[len(said)-1], topic)
	}
	first.Topic = topic
	if len(said) == 1 && first.Rule != "" {
		whole := strings.Fields(strings.TrimRight(sentence, ".;"))
		first.Rule = strings.Join(whole[:min(len(whole), longestRule)], " ")
	}
	return said
}

// leadIn reads a sentence that introduces a list, and returns the role that it names.
func (r reader) leadIn(w words, said *statement.Statement, topic statement.Phrase) statement.Phrase {
	if len(said.Actions) > 0 {
		topic = said.Actions[len(said.Actions)-1].Actor
	}
	for i := 0; i < w.len() && topic.Empty(); i++ {
		if role, _ := r.phrase(w.from(i)); isRole(role) && (i == 0 || w.at(i-1) == ",") {
			topic = role
		}
	}
	said.Actions = slices.DeleteFunc(said.Actions, func(a statement.Action) bool {
		return a.Object.Empty() || tokenize(a.Object.Text).has(r.lists["following"])
	})
	if said.Timing == statement.Alongside {
		said.Timing = statement.Together
	}
	said.Mentions = nil
	return topic
}

// brackets removes what is in brackets, unless it steers the flow, and returns the short names given there.
func (r reader) brackets(w words) (rest words, aliases []statement.Alias) {
	for {
		open, end := slices.Index(w.low, "("), slices.Index(w.low, ")")
		if open < 0 || end < open {
			return w, aliases
		}
		inner, named := w.to(end).from(open + 1).skip(r.lists["hereinafter"])
		if short, _ := r.phrase(inner); !short.Empty() && (named || inner.len() == 1 && isCapitalized(inner.raw[0])) {
			for i := max(0, open-longestName); i < open; i++ {
				if full, n := r.phrase(w.to(open).from(i)); isRole(full) && i+n == open {
					aliases = append(aliases, statement.Alias{Full: full, Short: short})
					break
				}
			}
		}
		if _, jump := r.jump(inner); jump == nil {
			inner = words{}
		}
		w = w.to(open).plus(inner).plus(w.from(end + 1))
	}
}

// cases splits a sentence where it turns to another case, or to work that runs alongside.
func (r reader) cases(w words) []words {
	var parts []words
	start := 0
	for i := 1; i < w.len(); i++ {
		turn, _ := r.lists["otherwise"].Match(w.low[i:])
		while, _ := r.lists["while"].Match(w.low[i:])
		again, _ := r.lists["if"].Match(w.low[i:])
		opening, _ := w.to(i).from(start).skip(r.lists["opener"])
		if opening.len() > 1 && (w.at(i-1) == ";" || turn > 0 || while > 0 ||
			again > 0 && opening.has(r.lists["if"]) && (w.at(i-1) == "," || r.lists["and"].Has(w.at(i-1)))) {
			parts, start = append(parts, w.to(i).from(start)), i
		}
	}
	return append(parts, w.from(start))
}

func (r reader) statement(w words) statement.Statement {
	var said statement.Statement
	whole := w
	w, _ = w.skip(r.lists["opener"])
	w, said.Otherwise = w.skip(r.lists["otherwise"])
	w, while := w.skip(r.lists["while"])
	w, marked := w.drop(r.lists["parallel"])
	w, _ = w.skip(r.lists["opener"])
	w, said.Condition = r.takeCondition(w)
	w, said.Jump = r.jump(w)
	if before, _, found := w.cut(r.lists["end"]); found {
		w, said.End = before, true
	}
	said.Duty = w.has(r.lists["duty"])
	restricts := w.has(r.lists["prohibition"])
	if !restricts {
		said.Actions = r.timedActions(w)
	}
	if restricts || r.hasDeadline(w) || said.Duty && len(said.Actions) == 0 && slices.ContainsFunc(w.low, isNumber) {
		said.Rule = capitalize(strings.TrimRight(whole.text(), " ,;"))
		// "It must be done within two days" limits a step; it is not one.
		said.Actions = slices.DeleteFunc(said.Actions, func(a statement.Action) bool {
			return said.Duty && a.Voice == statement.Passive && a.Actor.Empty()
		})
	}
	if while || marked {
		said.Timing = timing(said.Actions, marked)
	}
	if len(said.Actions) == 0 && said.Rule == "" && said.Condition == nil {
		said.Mentions = r.mentions(w)
	}
	return said
}

func timing(actions []statement.Action, marked bool) statement.Timing {
	if marked && slices.ContainsFunc(actions, func(a statement.Action) bool { return !a.Recap && a.Actor.Name != actions[len(actions)-1].Actor.Name }) {
		return statement.Together
	}
	return statement.Alongside
}

func (r reader) hasDeadline(w words) bool {
	_, after, found := w.cut(r.lists["deadline"])
	return found && (after.has(r.lists["time"]) || slices.ContainsFunc(after.low, isNumber))
}

// jump takes "return to step 3" out of the words.
func (r reader) jump(w words) (words, *statement.Jump) {
	if before, _, found := w.cut(r.lists["restart"]); found {
		return before, &statement.Jump{}
	}
	for i := range w.len() {
		n, _ := r.lists["jump"].Match(w.low[i:])
		target, named := w.from(i + n).skip(r.lists["clause"])
		if n == 0 || !isNumber(target.at(0)) || !named && target.len() > 1 {
			continue
		}
		// The jump's own verb and subject are no step.
		start := i
		for start > 0 && !isPunctuation(w.at(start-1)) && !r.lists["and"].Has(w.at(start-1)) {
			start--
		}
		if c, ok := r.clause(w.to(i).from(start), nil); ok && c.rest.len() > 0 && c.voice != statement.Passive {
			start = i
		}
		return w.to(start), &statement.Jump{Clause: target.at(0)}
	}
	return w, nil
}

// mentions returns the documents that the words name in full.
func (r reader) mentions(w words) []statement.Phrase {
	var found []statement.Phrase
	for i := 0; i < w.len(); i++ {
		if p, n := r.phrase(w.from(i)); p.Kind == statement.Document && len(p.Lemmas) > 1 && len(p.Lemmas) < 4 {
			found, i = append(found, p), i+n
		}
	}
	return found
}
