// Package refer settles what the words of one sentence point to in others: pronouns, short names,
// and performers that are left unsaid.
package refer

import (
	"slices"

	"boardwise/core/extract/internal/outline"
	"boardwise/core/extract/internal/statement"
)

// Item is a statement with its place in the document.
type Item struct {
	statement.Statement
	Sentence int // index into the outline's sentences
	Place    outline.Sentence
	Given    statement.Phrase // the role that a heading or a table cell gives it
	Bases    []Basis          // set by Resolve: for each action, how its actor is known
}

// Basis says how an action's actor is known.
type Basis int

// The bases.
const (
	Stated  Basis = iota // by the sentence, a heading or a table
	Carried              // from the step before
	Handed               // the work was passed to this role in the step before
)

type resolver struct {
	roles, things *names
	leads         map[int]statement.Phrase // by sentence, the role that it hands to a list under it
	parties       map[statement.Party]statement.Phrase
	genders       map[string]statement.Gender // of the roles that "he" or "she" has stood for
	wordings      map[string]string           // by key, a document's name as it stands in a label
	addressed     bool                        // the text speaks to its reader
	focus         turn                        // the role that the latest condition was about
	turns         []turn                      // the latest actions
	topics        []statement.Phrase          // the latest things spoken of
}

// Resolve rewrites the items so that each role and each document has one phrase throughout. The only
// pronouns left are a writer, a reader and a system that the text never names. Asides lend names and nothing else.
func Resolve(items []Item) {
	r := resolver{
		roles: newNames(), leads: map[int]statement.Phrase{}, wordings: map[string]string{},
		parties: map[statement.Party]statement.Phrase{}, genders: map[string]statement.Gender{},
	}
	var documents []statement.Alias
	for _, item := range items {
		documents = append(documents, r.survey(item)...)
	}
	for start := 0; start < len(items); {
		end := start + 1
		for end < len(items) && items[end].Place.Part == items[start].Place.Part {
			end++
		}
		r.part(items[start:end], documents)
		start = end
	}
}

// survey learns the names that hold for the whole text, and returns the aliases that are not of roles.
func (r *resolver) survey(item Item) (others []statement.Alias) {
	for _, alias := range item.Aliases {
		switch {
		case len(alias.Full.Lemmas) == 0:
		case alias.Short.Party != statement.Third:
			if r.parties[alias.Short.Party].Empty() {
				r.parties[alias.Short.Party] = alias.Full
			}
		case len(alias.Short.Lemmas) == 0:
		case alias.Full.Kind == statement.Document:
			others = append(others, alias)
		default:
			r.roles.alias(alias)
		}
	}
	r.roles.foresee(item.Given)
	for _, action := range item.Actions {
		r.roles.foresee(action.Actor)
		if isRole(action.Recipient) {
			r.roles.foresee(action.Recipient)
		}
	}
	r.addressed = r.addressed || Mentions("addressing", item.Place.Source.Quote)
	return others
}

func (r *resolver) part(items []Item, aliases []statement.Alias) {
	r.things, r.turns, r.topics = newNames(), nil, nil
	for _, alias := range aliases[:min(len(aliases), recent*recent)] {
		r.things.alias(alias)
	}
	for i := range items {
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
	if len(item.Topic.Lemmas) > 0 {
		given = item.Topic
	}
	given = r.roles.resolve(given)
	for _, alias := range item.Aliases {
		if alias.Short.Party != statement.Third && len(alias.Full.Lemmas) > 0 {
			r.parties[alias.Short.Party] = alias.Full
		}
	}
	r.condition(item.Condition)
	if c := item.Condition; c != nil && isRole(c.Subject) {
		r.focus = turn{actor: c.Subject, sentence: item.Sentence}
	}
	item.Actions, item.Bases = slices.Clone(item.Actions), make([]Basis, len(item.Actions))
	for i := range item.Actions {
		action := &item.Actions[i]
		r.objects(action, item.Actions[i+1:])
		item.Bases[i] = r.performer(action, given, item)
		r.condition(action.Whether)
	}
	r.condition(item.Until)
	// A list under "the clerk checks the form as follows:" is the clerk's too.
	if n := len(item.Actions); given.Empty() && n > 0 && item.Bases[n-1] == Stated {
		given = item.Actions[n-1].Actor
	}
	r.leads[item.Sentence] = given
	for i, mention := range item.Mentions {
		item.Mentions[i] = r.things.resolve(mention)
	}
}

func isRole(p statement.Phrase) bool {
	return len(p.Lemmas) > 0 && (p.Kind == statement.Person || p.Kind == statement.System)
}

// agree reports whether a pronoun can stand for a phrase, going by number and gender.
func agree(pronoun, p statement.Phrase) bool {
	return pronoun.Plural == p.Plural && (p.Plural || pronoun.Gender == 0 || p.Gender == 0 || pronoun.Gender == p.Gender)
}

func latest[T any](list []T, added T) []T { return append(list[max(0, len(list)-recent):], added) }
