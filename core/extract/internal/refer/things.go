package refer

import (
	"slices"
	"strings"

	"boardwise/core/extract/internal/lexicon"
	"boardwise/core/extract/internal/statement"
)

const (
	pronounReach    = 4 // things spoken of since the one that a pronoun stands for
	longestExpanded = 4 // words in a name that is still spelt out in each label
)

func (r *resolver) condition(c *statement.Condition) {
	if c == nil || c.Subject.Empty() {
		return
	}
	if c.Subject.Pronoun {
		if c.Subject = r.antecedent(c.Subject, statement.Phrase{}); c.Subject.Name != "" && c.Question != "" {
			c.Question = Capital(Lower(c.Subject.Name) + " " + Lower(c.Question))
		}
	}
	if c.Subject.Kind == statement.Document {
		c.Subject = r.document(c.Subject)
	}
	if !isRole(c.Subject) && !c.Subject.Empty() && (len(r.topics) == 0 || Listed("measure", c.Subject.Head) == "") {
		r.topics = latest(r.topics, c.Subject)
	}
}

// objects resolves all of an action's phrases but its actor. The later actions are of the same sentence.
func (r *resolver) objects(action *statement.Action, later []statement.Action) {
	object := action.Object
	if omitted := object.Empty() && needsObject(*action); omitted || object.Pronoun && object.Kind != statement.Person {
		// The noun may be yet to come: "reviews and signs the lease", "before X signs the lease, Y checks it".
		at := slices.IndexFunc(later, func(a statement.Action) bool {
			return len(a.Object.Lemmas) > 0 && !isRole(a.Object) && (a.Recap || omitted && Key(a.Actor) == Key(action.Actor) || (omitted || action.Recap) && len(r.topics) == 0)
		})
		if at >= 0 {
			object = later[at].Object
		} else if omitted && len(r.topics) > 0 {
			object = r.worded(r.topics[len(r.topics)-1])
		}
	}
	if object.Kind == statement.Thing && len(object.Lemmas) > 0 && object.Name != "" && len(strings.Fields(object.Name)) <= longestExpanded && Mentions("paperwork", action.Verb) &&
		Listed("measure", object.Head) == "" && Listed("time", object.Head) == "" && Listed("part-of-text", object.Head) == "" && Listed("proform", object.Head) == "" {
		object.Kind = statement.Document
	}
	switch {
	case object.Pronoun:
		object = r.antecedent(object, action.Actor)
	case Listed("proform", object.Head) != "" && len(r.topics) > 0:
		object, action.Again = r.worded(r.topics[len(r.topics)-1]), true // "draws a new one"
	case object.Kind == statement.Document:
		object = r.document(object)
		if key := Key(object); len(object.Text) > len(r.wordings[key]) && len(strings.Fields(object.Text)) <= len(strings.Fields(object.Name)) {
			r.wordings[key] = object.Text
		}
	}
	action.Object = object
	for _, phrases := range []*[]statement.Phrase{&action.Inputs, &action.Outputs} {
		*phrases = slices.Clone(*phrases)
		for i, p := range *phrases {
			(*phrases)[i] = r.things.resolve(p)
		}
	}
	if !object.Empty() && !isRole(object) {
		r.topics = latest(r.topics, object)
	} else if object.Empty() && len(action.Inputs) > 0 {
		r.topics = latest(r.topics, action.Inputs[0])
	}
	if action.Recipient.Pronoun {
		action.Recipient.Kind = statement.Person
		action.Recipient = r.antecedent(action.Recipient, action.Actor)
	}
	action.Recipient = r.roles.resolve(action.Recipient)
}

// needsObject reports whether an action is done to something, even where the sentence leaves it out.
func needsObject(a statement.Action) bool {
	if a.Whether != nil || a.Detail != "" && a.Recipient.Empty() {
		return false
	}
	return a.Checks || a.Effect != statement.Proceeds || a.Voice == statement.Passive && a.Detail == "" || a.Use == statement.Passes && len(a.Inputs) == 0 && a.Recipient.Empty()
}

// document gives a mention its document's full name, and keeps its own number and case.
func (r *resolver) document(p statement.Phrase) statement.Phrase {
	// "Incomplete forms" are not another document.
	if plain := slices.DeleteFunc(slices.Clone(p.Lemmas), func(lemma string) bool { return lemma != p.Head && Outcome(lemma) != "" }); len(plain) < len(p.Lemmas) {
		if known, found := r.things.find(statement.Phrase{Kind: p.Kind, Lemmas: plain, Head: p.Head}); found && Qualified(p.Text) {
			known.Text, known.Plural = p.Text, p.Plural
			return known
		}
	}
	// A draft is afterwards called by that word alone, though it is named for what it is a draft of.
	if _, found := r.things.find(p); !found && len(p.Lemmas) == 1 {
		for _, topic := range slices.Backward(r.topics) {
			if opening, _, long := strings.Cut(topic.Text, " "); long && topic.Kind == statement.Document && Kin(lexicon.Fold(opening), p.Head) {
				topic.Text, topic.Plural = p.Text, p.Plural
				return topic
			}
		}
	}
	known := r.things.resolve(p)
	full := r.worded(known).Text
	known.Text, known.Plural = p.Text, p.Plural
	if len(strings.Fields(full)) <= longestExpanded && strings.Contains(" "+lexicon.Fold(full)+" ", " "+lexicon.Fold(p.Text)+" ") {
		known.Text = full
	}
	return known
}

// worded returns a phrase with the text that it last had as an object, which is in the right case.
func (r *resolver) worded(p statement.Phrase) statement.Phrase {
	if text := r.wordings[Key(p)]; text != "" {
		p.Text = text
	} else if at := strings.Index(lexicon.Fold(p.Text), " "+lexicon.Fold(p.Name)); at > 0 && len(p.Text) == len(lexicon.Fold(p.Text)) {
		p.Text = p.Text[at+1:] // "each invoice" is afterwards the invoice
	}
	return p
}

// antecedent returns what a pronoun stands for, other than the actor, or the zero Phrase.
func (r *resolver) antecedent(pronoun, actor statement.Phrase) statement.Phrase {
	if pronoun.Party != statement.Third {
		return r.parties[pronoun.Party]
	}
	if pronoun.Kind == statement.Person {
		for _, t := range slices.Backward(r.turns) {
			for _, role := range []statement.Phrase{t.recipient, t.actor} {
				if role.Kind == statement.Person && len(role.Lemmas) > 0 && (len(actor.Lemmas) == 0 || !Within(actor, role)) {
					if role.Text == "" {
						role.Text = Lower(role.Name)
					}
					return role
				}
			}
		}
		return statement.Phrase{}
	}
	near := r.topics[max(0, len(r.topics)-pronounReach):]
	for _, topic := range slices.Backward(near) {
		if agree(pronoun, topic) {
			return r.worded(topic)
		}
	}
	if len(near) == 0 {
		return statement.Phrase{}
	}
	return r.worded(near[len(near)-1])
}

// Capital gives a text a capital first letter.
func Capital(text string) string {
	for i := range text {
		if i > 0 {
			return strings.ToUpper(text[:i]) + text[i:]
		}
	}
	return strings.ToUpper(text)
}

// Lower puts a text in lower case, except for its abbreviations.
func Lower(text string) string {
	words := strings.Fields(text)
	for i, word := range words {
		if lower := strings.ToLower(word); word == Capital(lower) {
			words[i] = lower
		}
	}
	return strings.Join(words, " ")
}
