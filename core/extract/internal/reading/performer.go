package reading

import (
	"regexp"
	"slices"
	"strings"

	"boardwise/core/extract/internal/outline"
	"boardwise/core/extract/internal/refer"
	"boardwise/core/extract/internal/statement"
)

var performerSeparator = regexp.MustCompile(`[,;/\n]| \(`)

// given returns the role that a sentence's card, or else its nearest heading, gives it.
func (r *Reading) given(s outline.Sentence) statement.Phrase {
	for card := s.Card; card != nil; card = card.Parent {
		if card.Performer != "" {
			return r.performer(card.Performer)
		}
	}
	for _, caption := range s.Captions {
		if role := r.role(caption); !role.Empty() {
			return role
		}
	}
	return statement.Phrase{}
}

// performer reads a text that is known to name one; of several, it takes the first.
func (r *Reading) performer(text string) statement.Phrase {
	first := strings.TrimSpace(performerSeparator.Split(text, 2)[0])
	if role := r.role(first); !role.Empty() {
		return role
	}
	return verbatim(first, statement.Person)
}

func (r *Reading) nameSpeaker(said *statement.Statement, speaker string) {
	if speaker == "" {
		return
	}
	for i := range said.Actions {
		for _, phrase := range []*statement.Phrase{&said.Actions[i].Actor, &said.Actions[i].Recipient} {
			if phrase.Party == statement.Speaker {
				*phrase = r.performer(speaker)
			}
		}
	}
}

// definition reads "QA: Quality Assurance Team" as an alias.
func (r *Reading) definition(s outline.Sentence) []statement.Statement {
	const longestName = 6
	_, meaning, _ := strings.Cut(s.Text, s.Term)
	meaning = strings.Trim(meaning, " :=-–—.;")
	if s.Term != strings.ToUpper(s.Term) || strings.Contains(s.Term, " ") || len(strings.Fields(meaning)) > longestName {
		return nil
	}
	full, short := r.noun(meaning), verbatim(s.Term, statement.Thing)
	if full.Empty() || short.Empty() || !abbreviates(short.Head, meaning) {
		return nil
	}
	short.Kind = full.Kind
	return []statement.Statement{{Aliases: []statement.Alias{{Full: full, Short: short}}}}
}

// abbreviates reports whether a short name's letters open a full one and come in order within it.
func abbreviates(short, full string) bool {
	letters := []rune(short)
	for i, letter := range strings.ToLower(full) {
		if len(letters) > 0 && letter == letters[0] {
			letters = letters[1:]
		} else if i == 0 {
			return false
		}
	}
	return len(letters) == 0
}

// lendPerformers gives a step that names nobody the role that a RACI table has for the same work.
func (r *Reading) lendPerformers(items []refer.Item) {
	type work struct{ verb, object string }
	doers := map[work]statement.Phrase{}
	for _, item := range slices.Backward(items) {
		if item.Place.Standing != outline.Matrix || item.Given.Empty() {
			continue
		}
		for _, action := range item.Actions {
			doers[work{action.Verb, action.Object.Head}], doers[work{action.Verb, ""}] = item.Given, item.Given
		}
	}
	for _, item := range items {
		for i := range item.Actions {
			if action := &item.Actions[i]; action.Actor.Empty() && item.Given.Empty() {
				if action.Actor = doers[work{action.Verb, action.Object.Head}]; action.Actor.Empty() {
					action.Actor = doers[work{action.Verb, ""}]
				}
			}
		}
	}
}
