// Package refer settles what the words of one sentence point to in others: pronouns, short names,
// and performers that are left unsaid.
package refer

import (
	"strings"

	"boardwise/core/extract/internal/outline"
	"boardwise/core/extract/internal/statement"
)

// Item is a statement with its place in the document.
type Item struct {
	statement.Statement
	Sentence int // index into the outline's sentences
	Place    outline.Sentence
	Given    statement.Phrase // the role that a heading or a table cell gives it
	Carried  []bool           // set by Resolve: for each action, whether its actor was only carried over
}

type resolver struct {
	roles, things  *names
	leads          map[int]statement.Phrase // by sentence, the role that it hands to a list under it
	actor, object  statement.Phrase         // the latest of each
	actorUnit      int
	actorRecipient statement.Phrase
}

// Resolve rewrites the items so that each role and each document has one phrase throughout, and no
// pronoun is left. Asides lend their aliases and nothing else.
func Resolve(items []Item) {
	r := resolver{roles: newNames(), things: newNames(), leads: map[int]statement.Phrase{}}
	for _, item := range items {
		for _, alias := range item.Aliases {
			r.roles.byKey[Key(alias.Short)] = r.roles.resolve(alias.Full)
		}
	}
	for i := range items {
		if i > 0 && items[i].Place.Part != items[i-1].Place.Part {
			r.things, r.actor, r.object = newNames(), statement.Phrase{}, statement.Phrase{}
		}
		if !items[i].Place.Aside {
			r.item(&items[i])
		}
	}
}

func (r *resolver) item(item *Item) {
	given := item.Given
	if lead := r.leads[item.Place.Lead]; !lead.Empty() {
		given = lead
	}
	if !item.Topic.Empty() {
		given = item.Topic
	}
	given = r.roles.resolve(given)
	r.leads[item.Sentence] = given
	if c := item.Condition; c != nil && !c.Subject.Empty() {
		if c.Subject.Pronoun && !r.object.Empty() {
			c.Question = r.object.Name + " " + strings.ToLower(c.Question)
		}
		if c.Subject = r.thing(c.Subject); c.Subject.Kind == statement.Document {
			r.object = c.Subject
		}
	}
	item.Carried = make([]bool, len(item.Actions))
	for i := range item.Actions {
		action := &item.Actions[i]
		// In "before X signs the lease, Y checks it" the noun comes with the later action.
		if last := item.Actions[len(item.Actions)-1]; action.Object.Pronoun && last.Recap && len(last.Object.Lemmas) > 0 {
			action.Object = last.Object
		}
		r.objects(action)
		item.Carried[i] = r.performer(action, given, item.Place.Unit)
	}
	for i, mention := range item.Mentions {
		item.Mentions[i] = r.things.resolve(mention)
	}
}

func (r *resolver) thing(p statement.Phrase) statement.Phrase {
	switch {
	case p.Pronoun:
		return r.object
	case p.Kind != statement.Document:
		return p
	}
	known := r.things.resolve(p)
	if len(known.Lemmas) == len(p.Lemmas) {
		known.Text = p.Text // keeps a plural
	}
	return known
}

func (r *resolver) objects(action *statement.Action) {
	action.Object = r.thing(action.Object)
	if !action.Object.Empty() && action.Object.Kind != statement.Person {
		r.object = action.Object
	}
	for _, phrases := range [][]statement.Phrase{action.Inputs, action.Outputs} {
		for i := range phrases {
			phrases[i] = r.things.resolve(phrases[i])
		}
	}
	if action.Object.Empty() && len(action.Inputs) > 0 {
		r.object = action.Inputs[0]
	}
	action.Recipient = r.roles.resolve(action.Recipient)
}

// performer names an action's actor, and reports whether it had to be carried over.
func (r *resolver) performer(action *statement.Action, given statement.Phrase, unit int) (carried bool) {
	switch {
	case len(action.Actor.Lemmas) > 0:
		action.Actor = r.roles.resolve(action.Actor)
	case action.Actor.Pronoun && !r.actor.Empty() && (given.Empty() || unit == r.actorUnit):
		action.Actor = r.actor
	case !given.Empty():
		action.Actor = given
	case action.Voice == statement.Passive && action.Purpose != "" && !action.Recipient.Empty():
		imply(action)
	case action.Recap:
		action.Actor = statement.Phrase{}
	case action.Voice == statement.Passive && !r.actorRecipient.Empty():
		action.Actor, carried = r.actorRecipient, true
	default:
		action.Actor, carried = r.actor, !r.actor.Empty()
	}
	if action.Actor.Kind == statement.System {
		action.Automated = true
	}
	if !action.Actor.Empty() {
		r.actor, r.actorUnit, r.actorRecipient = action.Actor, unit, statement.Phrase{}
		if action.Purpose != "" {
			r.actorRecipient = action.Recipient
		}
	}
	return carried
}

// imply turns "it is returned to X for revision", which names no sender, into "X revises it".
func imply(action *statement.Action) {
	effect := statement.Proceeds
	if action.Effect == statement.SendsBack {
		effect = statement.Reworks
	}
	*action = statement.Action{
		Actor: action.Recipient, Verb: action.Purpose, Object: action.Object,
		Inputs: action.Inputs, Effect: effect, Implied: true,
	}
}
