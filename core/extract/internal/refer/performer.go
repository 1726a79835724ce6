package refer

import (
	"slices"
	"strings"

	"boardwise/core/extract/internal/statement"
)

// turn is who acted, and to whom the work then went.
type turn struct {
	actor, recipient statement.Phrase
	object           statement.Phrase
	sentence, unit   int
	section          string
	conditional      bool
	byPronoun        bool // the actor was called "he", "she" or "they"
	handsOver        bool // the recipient is to do something with it
}

// performer names an action's actor, and says how that is known.
func (r *resolver) performer(action *statement.Action, given statement.Phrase, item *Item) Basis {
	basis, last, byPronoun := Stated, r.lastTurn(), action.Actor.Pronoun
	switch actor := action.Actor; {
	case len(actor.Lemmas) == 1 && Listed("latter", actor.Head) != "" && isRole(last.recipient):
		action.Actor = last.recipient
	case len(actor.Lemmas) > 0:
		action.Actor = r.roles.resolve(actor)
	case actor.Party != statement.Third:
		action.Actor = r.party(actor, given)
	case actor.Pronoun && !last.actor.Empty() && (given.Empty() || item.Place.Unit == last.unit):
		action.Actor = r.subject(*action, item)
	case !given.Empty():
		action.Actor = given
	case action.Voice == statement.Passive && action.Purpose != "" && !action.Recipient.Empty() && action.Effect == statement.SendsBack:
		imply(action)
	case action.Recap:
		action.Actor = statement.Phrase{}
	case action.Voice == statement.Imperative && r.addressed:
		action.Actor = r.party(statement.Phrase{Kind: statement.Person, Pronoun: true, Party: statement.Addressee}, given)
	default:
		action.Actor, basis = r.unsaid(*action, item)
	}
	if action.Actor.Kind == statement.System {
		action.Automated = true
	}
	recipient := action.Recipient
	if !isRole(recipient) && isRole(action.Object) {
		recipient = r.roles.resolve(action.Object)
	}
	if !action.Actor.Empty() || isRole(recipient) {
		r.turns = latest(r.turns, turn{
			actor: action.Actor, recipient: recipient, object: action.Object,
			sentence: item.Sentence, unit: item.Place.Unit, section: item.Place.Source.Section,
			conditional: opensCase(item), byPronoun: byPronoun,
			handsOver: isRole(action.Recipient) && (action.Purpose != "" || action.Use == statement.Passes || action.Effect == statement.SendsBack),
		})
	}
	return basis
}

func (r *resolver) lastTurn() turn {
	if len(r.turns) == 0 {
		return turn{}
	}
	return r.turns[len(r.turns)-1]
}

// party returns the role of the writer or the reader, or the pronoun if the text gives none.
func (r *resolver) party(pronoun, given statement.Phrase) statement.Phrase {
	if !given.Empty() {
		return given
	}
	if role := r.parties[pronoun.Party]; !role.Empty() {
		return r.roles.resolve(role)
	}
	return pronoun
}

// subject returns whom "he", "she", "it" or "they" stands for: the last to act or, if the action is
// what one does on being handed something, the last to be handed it.
func (r *resolver) subject(action statement.Action, item *Item) statement.Phrase {
	pronoun, last := action.Actor, r.lastTurn()
	var candidates []statement.Phrase
	known := pronoun.Gender != 0 && r.genders[Key(last.actor)] == pronoun.Gender
	if last.handsOver && !known && agree(pronoun, last.recipient) && (action.Checks || action.Effect != statement.Proceeds || Mentions("receiving", action.Verb) ||
		last.sentence != item.Sentence && action.Use != statement.Passes && item.Timing != statement.Then && pronoun.Kind == statement.Person && !pronoun.Plural) {
		candidates = append(candidates, last.recipient)
	}
	for _, t := range slices.Backward(r.turns[max(0, len(r.turns)-pronounReach):]) {
		if candidates = append(candidates, t.actor); agree(pronoun, t.recipient) {
			candidates = append(candidates, t.recipient)
		}
	}
	if opener := r.caseOpener(item); opener.byPronoun {
		candidates = slices.Insert(candidates, 0, opener.actor)
	}
	if pronoun.Kind == statement.Person && !pronoun.Plural {
		for _, t := range slices.Backward(r.turns) {
			candidates = append(candidates, t.actor) // a machine may have done much since the last person
		}
	}
	if pronoun.Plural && last.actor.Pronoun && isRole(last.recipient) {
		candidates = slices.Insert(candidates, 0, last.recipient)
	}
	if r.focus.sentence == item.Sentence && isRole(r.focus.actor) {
		candidates = slices.Insert(candidates, 0, r.roles.resolve(r.focus.actor))
	}
	for _, role := range candidates {
		if len(role.Lemmas) == 0 || pronoun.Kind == statement.Person && (role.Kind == statement.System || !pronoun.Plural && role.Gender == 0 && Listed("unit-noun", role.Head) != "") {
			continue
		}
		if role.Gender == 0 {
			role.Gender = r.genders[Key(role)]
		}
		// "They" is also one person of either sex, or a team.
		if agree(pronoun, role) || pronoun.Plural && role.Kind == statement.Person {
			r.genders[Key(role)] = pronoun.Gender
			return role
		}
	}
	if last.actor.Party != statement.Third && len(last.actor.Lemmas) == 0 {
		return statement.Phrase{} // "they" is never the reader or the writer
	}
	return last.actor
}

// caseOpener returns the first turn of the sentence before, if an item opens with another case of it:
// in "If A, he calls a fitter, who mends it. If B, he leaves", both are the same man.
func (r *resolver) caseOpener(item *Item) turn {
	last := r.lastTurn()
	if last.sentence == item.Sentence || !opensCase(item) && (last.conditional || !Mentions("case-preposition", firstWord(item.Place.Source.Quote))) {
		return turn{}
	}
	at := slices.IndexFunc(r.turns, func(t turn) bool { return t.sentence == last.sentence })
	if at < 0 {
		return turn{}
	}
	return r.turns[at]
}

func firstWord(text string) string {
	word, _, _ := strings.Cut(text, " ")
	return word
}

// unsaid finds the actor of an action that names none. A new section starts with nobody at work.
func (r *resolver) unsaid(action statement.Action, item *Item) (statement.Phrase, Basis) {
	last := r.lastTurn()
	sameSentence := last.sentence == item.Sentence
	possible := func(role statement.Phrase) bool {
		if action.Voice == statement.Passive && !sameSentence && Listed("outsider", role.Head) != "" {
			return false
		}
		return !role.Empty() && (role.Pronoun || Key(role) != Key(action.Recipient) && (!isRole(action.Object) || !Within(action.Object, role)))
	}
	switch {
	case sameSentence && action.Voice != statement.Passive && possible(last.actor):
		return last.actor, Stated
	case action.Automated:
		return r.machine(), Carried
	case last.section != item.Place.Source.Section && action.Voice == statement.Passive:
		return statement.Phrase{}, Stated
	case action.Voice == statement.Passive && last.handsOver && possible(last.recipient) && (!sameSentence || action.Checks) &&
		(!last.conditional || !opensCase(item)) &&
		(action.Checks || last.object.Head == action.Object.Head):
		return last.recipient, Handed
	}
	for _, t := range slices.Backward(r.turns[max(0, len(r.turns)-2*pronounReach):]) {
		// Whoever acts in one case says nothing of who acts in another.
		if possible(t.actor) && (len(t.actor.Lemmas) > 0 || t.actor.Kind != statement.System) && (!t.conditional || !opensCase(item) || t.sentence == item.Sentence) {
			return t.actor, Carried
		}
	}
	return statement.Phrase{}, Stated
}

// machine returns the system named last or, with none, a pronoun for one.
func (r *resolver) machine() statement.Phrase {
	for _, t := range slices.Backward(r.turns) {
		for _, role := range []statement.Phrase{t.actor, t.recipient} {
			if role.Kind == statement.System {
				return role
			}
		}
	}
	return statement.Phrase{Kind: statement.System, Pronoun: true}
}

func opensCase(item *Item) bool { return item.Condition != nil || item.Otherwise }

// imply turns "it is returned to X for revision", which names no sender, into "X revises it".
func imply(action *statement.Action) {
	*action = statement.Action{
		Actor: action.Recipient, Verb: action.Purpose, Object: action.Object,
		Inputs: action.Inputs, Effect: statement.Reworks, Implied: true, Or: action.Or,
	}
}
