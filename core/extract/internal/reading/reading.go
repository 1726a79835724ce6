// Package reading reads each sentence of an outline, and adds to what it says what its place says:
// the performer in a table's cell, the speaker of an interview, the condition of an extension.
package reading

import (
	"slices"
	"strings"

	"boardwise/core/extract/internal/lexicon"
	"boardwise/core/extract/internal/outline"
	"boardwise/core/extract/internal/refer"
	"boardwise/core/extract/internal/statement"
	"boardwise/core/language"
)

// Reading is a statement.Reader put to work on one document. It is the outline's Judge.
type Reading struct {
	reader statement.Reader
	pack   *language.Pack
	lists  lexicon.Lexicon
	// The role, or none, that each text and each heading was found to name.
	roles, captions map[string]statement.Phrase
}

// New starts a reading. With no reader, it knows nothing of any text.
func New(reader statement.Reader, code string, pack *language.Pack) *Reading {
	return &Reading{reader, pack, lexicon.For(code), map[string]statement.Phrase{}, map[string]statement.Phrase{}}
}

// longestRole is the most words in a text that may name a role.
const longestRole = 12

func (r *Reading) role(text string) statement.Phrase {
	role, known := r.roles[text]
	if known || r.reader == nil {
		return role
	}
	if words := len(strings.Fields(text)); words > 0 && words <= longestRole {
		role = r.reader.Role(text)
		if plain := r.plainForm(text); role.Empty() && plain != text {
			role = r.reader.Role(plain)
		}
		r.roles[text] = role
	}
	return role
}

// IsRole reports whether a text names a role.
func (r *Reading) IsRole(text string) bool { return !r.role(text).Empty() }

// Acts reports whether a text has someone do something.
func (r *Reading) Acts(text string) bool {
	return r.reader != nil && strings.TrimSpace(text) != "" && slices.ContainsFunc(r.reader.Read(text), acts)
}

// Commands reports whether a text opens with an action and does not say whose it is.
func (r *Reading) Commands(text string) bool {
	if r.reader == nil || r.IsRole(performerSeparator.Split(text, 2)[0]) {
		return false
	}
	said := r.reader.Read(text)
	return len(said) > 0 && len(said[0].Actions) > 0 && said[0].Actions[0].Actor.Empty() && said[0].Actions[0].Voice != statement.Passive
}

func acts(said statement.Statement) bool {
	return len(said.Actions) > 0 || said.Jump != nil || said.End
}

// Items returns the statements in the sentences. Those that can give no step are marked as asides.
func (r *Reading) Items(sentences []outline.Sentence) []refer.Item {
	if r.reader == nil {
		return listed(sentences)
	}
	items := r.readAll(sentences)
	if !slices.ContainsFunc(items, func(item refer.Item) bool { return len(item.Actions) > 0 }) {
		items = r.readAll(asSteps(sentences))
	}
	dropTitles(items)
	r.lendPerformers(items)
	return keepRules(r.applyCards(setAside(items)))
}

// asSteps takes numbered items for steps, as a list such as "1. Intake 2. Invoice approval" has no verbs.
func asSteps(sentences []outline.Sentence) []outline.Sentence {
	sentences = slices.Clone(sentences)
	for i := range sentences {
		if s := &sentences[i]; s.Depth == 1 && s.Source.Clause != "" && s.Form == outline.Prose {
			s.Form = outline.Step
		}
	}
	return sentences
}

func (r *Reading) readAll(sentences []outline.Sentence) []refer.Item {
	items := make([]refer.Item, 0, len(sentences))
	for i, sentence := range sentences {
		given := r.given(sentence)
		for _, said := range r.read(sentences, i) {
			r.nameSpeaker(&said, sentence.Speaker)
			items = append(items, refer.Item{Statement: said, Sentence: i, Place: sentence, Given: given})
		}
	}
	return items
}

func (r *Reading) read(sentences []outline.Sentence, at int) []statement.Statement {
	s := sentences[at]
	if s.Text == "" {
		return nil
	}
	if said := r.answers(sentences, at); said != nil {
		return said
	}
	switch {
	case s.Form == outline.Case:
		return r.caseOf(s.Text)
	case s.Form == outline.Route:
		return r.route(sentences, at)
	case strings.HasSuffix(s.Text, "?"), s.Form == outline.Title && s.Card.Performer == "" && !r.Commands(s.Text):
		return nil
	case s.Form == outline.Intro:
		return announced(r.reader.Read(s.Text))
	case s.Form != outline.Prose:
		return r.reader.Step(s.Text)
	case s.Standing != outline.Body && r.cast(s.Text) != nil:
		return r.cast(s.Text)
	case s.Term != "":
		return append(r.reader.Read(s.Text), r.definition(s)...)
	}
	return r.reader.Read(s.Text)
}

// announced leaves "The clerk takes these steps:" its role, condition and rule, but no action.
func announced(said []statement.Statement) []statement.Statement {
	for i := range said {
		s := &said[i]
		if len(s.Actions) > 0 && s.Topic.Empty() && !s.Actions[len(s.Actions)-1].Actor.Pronoun {
			s.Topic = s.Actions[len(s.Actions)-1].Actor
		}
		s.Actions = slices.DeleteFunc(s.Actions, func(a statement.Action) bool { return !a.Recap })
	}
	return said
}

func verbatim(text string, kind statement.Kind) statement.Phrase {
	words := lexicon.Words(text)
	if len(words) == 0 {
		return statement.Phrase{}
	}
	return statement.Phrase{Kind: kind, Name: text, Text: text, Lemmas: words, Head: words[len(words)-1]}
}

// listed is all that can be done in an unknown language: each list item or table row is a step.
func listed(sentences []outline.Sentence) []refer.Item {
	var items []refer.Item
	for i, s := range sentences {
		if s.Depth > 0 && s.Standing == outline.Body && (i == 0 || sentences[i-1].Unit != s.Unit) {
			action := statement.Action{Verb: strings.TrimRight(s.Text, ".;:")}
			if s.Card != nil {
				action.Actor = verbatim(s.Card.Performer, statement.Person)
			}
			items = append(items, refer.Item{Statement: statement.Statement{Actions: []statement.Action{action}}, Sentence: i, Place: s})
		}
	}
	return items
}
