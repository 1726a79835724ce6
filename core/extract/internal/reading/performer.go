package reading

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"boardwise/core/extract/internal/outline"
	"boardwise/core/extract/internal/refer"
	"boardwise/core/extract/internal/statement"
	"boardwise/core/language"
)

var (
	performerSeparator = regexp.MustCompile(`[,;/\n]| \(`)
	captionSeparator   = regexp.MustCompile(`[():]| [-–—] `)
	whatRoleDoes       = regexp.MustCompile(`(?i)^(?:what (.+?) (?:does|do|must do|needs? to do|should do)|что (?:делает|делают|должен сделать) (.+?))\??$`)
	roleAndName        = regexp.MustCompile(`^([^()]{3,80}) \((\p{Lu}\p{Ll}+)\)\.?$`)
)

// given returns the role that a sentence's card, or else its nearest heading, gives it.
func (r *Reading) given(s outline.Sentence) statement.Phrase {
	for card := s.Card; card != nil; card = card.Parent {
		if card.Performer != "" {
			return r.performer(card.Performer)
		}
	}
	for _, caption := range s.Captions {
		role, known := r.captions[caption]
		if !known {
			role = r.roleInCaption(caption)
			r.captions[caption] = role
		}
		if !role.Empty() {
			return role
		}
	}
	return statement.Phrase{}
}

// roleInCaption also finds the role in "Testing (Technician)", "Buyer: ordering" and "What HR does".
func (r *Reading) roleInCaption(caption string) statement.Phrase {
	parts := captionSeparator.Split(caption, -1)
	if len(parts) == 1 {
		if m := whatRoleDoes.FindStringSubmatch(caption); m != nil {
			return r.role(m[1] + m[2])
		}
		return r.role(caption)
	}
	for _, part := range parts {
		if role := r.role(strings.TrimSpace(part)); role.Kind == statement.Person && !strings.ContainsAny(part, "0123456789") {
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

// plainForm takes a name out of capitals, and out of the case that "Кассиру:" or "с кассиром" put it in.
func (r *Reading) plainForm(text string) string {
	const longestAbbreviation = 3
	words := strings.Fields(text)
	for i, word := range words {
		if text == strings.ToUpper(text) && len([]rune(word)) > longestAbbreviation {
			words[i] = strings.ToLower(word)
		}
	}
	for i, word := range words {
		readings := r.pack.Readings(word)
		at := slices.IndexFunc(readings, func(reading language.Reading) bool {
			return reading.Traits.Any(language.Dative|language.Instrumental) && reading.Traits.Has(language.Singular)
		})
		if at < 0 {
			break
		}
		words[i] = cmp.Or(r.pack.Inflect(word, readings[at].Tag, language.Nominative|language.Singular|agreement(r.pack, words[i+1:], readings[at])), word)
		if readings[at].Tag == "NOUN" {
			break
		}
	}
	return strings.Join(words, " ")
}

// agreement returns the gender that an adjective takes from the word after it.
func agreement(pack *language.Pack, after []string, word language.Reading) language.Traits {
	if word.Tag == "NOUN" || len(after) == 0 {
		return 0
	}
	if readings := pack.Readings(after[0]); len(readings) > 0 {
		return readings[0].Traits & language.Genders
	}
	return 0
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
	full, short := r.reader.Noun(meaning), verbatim(s.Term, statement.Thing)
	if full.Empty() || short.Empty() || !abbreviates(short.Head, meaning) {
		return nil
	}
	short.Kind = full.Kind
	return []statement.Statement{{Aliases: []statement.Alias{{Full: full, Short: short}}}}
}

// cast reads "Buyer (Alice)", in a list of roles, as an alias.
func (r *Reading) cast(text string) []statement.Statement {
	m := roleAndName.FindStringSubmatch(text)
	if m == nil || !r.IsRole(m[1]) {
		return nil
	}
	name := verbatim(m[2], statement.Person)
	name.Proper = true
	return []statement.Statement{{Aliases: []statement.Alias{{Full: r.role(m[1]), Short: name}}}}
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
