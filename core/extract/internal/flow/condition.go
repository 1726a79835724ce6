package flow

import (
	"slices"
	"unicode"

	"boardwise/core/extract/internal/lexicon"
	"boardwise/core/extract/internal/refer"
	"boardwise/core/extract/internal/statement"
)

// tone is what a condition's being met means for the case. Opposite tones differ in sign.
type tone int

const (
	refused tone = iota - 2
	faulty
	neutral
	sound
	granted
)

var tones = map[string]tone{"refused": refused, "faulty": faulty, "sound": sound, "granted": granted}

func toneOf(c *statement.Condition) tone {
	if c == nil {
		return neutral
	}
	found, denied := neutral, !c.Holds
	for _, word := range lexicon.Words(c.Question) {
		denied = denied != (refer.Listed("denial", word) != "")
		if t := tones[refer.Outcome(word)]; t != neutral {
			found = t
		}
	}
	if denied {
		found = -found
	}
	if isChoice(c) || numbers(c.Question) > 0 && found != granted && found != refused {
		found = neutral
	}
	if c.Adverse && found >= neutral {
		return faulty
	}
	return found
}

// choiceHead marks the subject that the conditions of alternative actions share. No text has such a word.
const choiceHead = "(choice)"

func isChoice(c *statement.Condition) bool { return c.Subject.Head == choiceHead }

func related(a, b *statement.Condition) bool {
	return refer.Within(a.Subject, b.Subject) || refer.Within(b.Subject, a.Subject) || a.Subject.Head != "" && a.Subject.Head == b.Subject.Head
}

func same(a, b *statement.Condition) bool {
	return a != nil && b != nil && a.Predicate == b.Predicate && a.Negative == b.Negative &&
		(a.Predicate != "" && (refer.Within(a.Subject, b.Subject) || refer.Within(b.Subject, a.Subject)) && a.Value == b.Value || a.Question == b.Question && a.Holds == b.Holds) &&
		(!isChoice(a) || sameSubject(a, b))
}

func opposite(a, b *statement.Condition) bool {
	if a == nil || b == nil || isChoice(a) || isChoice(b) {
		return false
	}
	if a.Predicate == b.Predicate && a.Negative != b.Negative && related(a, b) || a.Question == b.Question && a.Holds != b.Holds {
		return true
	}
	x, y := toneOf(a), toneOf(b)
	return x == -y && (x == granted || x == refused) && related(a, b)
}

// contrary reports whether two conditions, if they stand side by side, are the good and the bad outcome
// of one check: "if errors are found" and "if the form is correct".
func contrary(a, b *statement.Condition) bool {
	return a != nil && b != nil && !isChoice(a) && !isChoice(b) && toneOf(a)*toneOf(b) < 0
}

func sameSubject(a, b *statement.Condition) bool {
	return a != nil && b != nil && !a.Subject.Empty() && refer.Key(a.Subject) == refer.Key(b.Subject)
}

// rival reports whether two conditions are different values of one thing.
func rival(a, b *statement.Condition) bool {
	if a == nil || b == nil || same(a, b) {
		return false
	}
	if isChoice(a) || isChoice(b) {
		return sameSubject(a, b)
	}
	if x, y := numbers(a.Question), numbers(b.Question); x > 0 && y > 0 {
		// "Over 100" and "over 500" can both be true.
		return related(a, b) && (a.Negative != b.Negative || x+y > 2 || !slices.Equal(lexicon.Words(a.Value), lexicon.Words(b.Value)) || !a.Polar && toneOf(a) == neutral && len(lexicon.Words(a.Value)) == 0)
	}
	if a.Polar && b.Polar && (a.Predicate != b.Predicate || a.Negative != b.Negative || a.Holds != b.Holds) || toneOf(a) != neutral && toneOf(a) == toneOf(b) {
		return false
	}
	words := len(lexicon.Words(a.Question)) + len(lexicon.Words(b.Question))
	return sameSubject(a, b) && a.Polar == b.Polar || 4*refer.Shared(a.Question, b.Question) >= words && a.Holds == b.Holds
}

func numbers(text string) int {
	count, inNumber := 0, false
	for _, r := range text {
		if unicode.IsDigit(r) && !inNumber {
			count++
		}
		inNumber = unicode.IsDigit(r) || inNumber && !unicode.IsLetter(r)
	}
	return count
}
