// Package genre tells a text that describes a process from news, a story, an essay, a glossary or a
// contract's boilerplate, all of which also have people doing things.
package genre

import (
	"slices"

	"boardwise/core/extract/internal/lexicon"
	"boardwise/core/extract/internal/outline"
	"boardwise/core/extract/internal/refer"
	"boardwise/core/extract/internal/statement"
	"boardwise/core/language"
)

// sample is the most sentences whose tense is looked at.
const sample = 40

// tally counts sentences by what they show.
type tally struct {
	all, acting int
	work        int // someone in a role acts, is told to, or a document is handled
	laidOut     int // its place says that it is a step
	ordered     int // it has a word of sequence or a condition
	defining    int
	legal       int
	opinion     int
	sampled     int
	reported    int // of the sampled: it tells what has happened
}

// IsProcess reports whether these sentences, with the items read from them, describe how work is done.
// A doubtful text passes: a poor board costs less than a refused document.
func IsProcess(sentences []outline.Sentence, items []refer.Item, lists lexicon.Lexicon, pack *language.Pack) bool {
	t := count(sentences, items, lists, pack)
	const plenty = 12
	switch {
	case t.laidOut >= 3:
		return true
	case 2*t.reported > t.sampled && (t.ordered*2 <= t.all || 4*t.reported >= 3*t.sampled):
		return false
	case t.defining >= 3 && 3*t.defining >= 2*t.all, t.legal >= 3 && 3*t.legal >= 2*t.all && 3*t.ordered <= t.all:
		return false
	case t.all < 4, t.work >= plenty:
		return true
	case t.opinion >= 2 && t.opinion > t.work:
		return false
	}
	return 3*t.work >= t.all || t.ordered >= 2 && 4*t.acting >= t.all || 4*t.acting >= 3*t.all || t.work >= 3 && t.ordered > 0
}

func count(sentences []outline.Sentence, items []refer.Item, lists lexicon.Lexicon, pack *language.Pack) tally {
	said := make([][]refer.Item, len(sentences))
	for _, item := range items {
		if !item.Place.Aside && (item.Place.Standing == outline.Body || len(item.Actions) > 0) {
			said[item.Sentence] = append(said[item.Sentence], item)
		}
	}
	var t tally
	for i, s := range sentences {
		if len(said[i]) == 0 {
			continue
		}
		words := lexicon.Words(s.Source.Quote)
		has := func(list string) bool {
			at, _ := lists[list].Find(words)
			return at >= 0
		}
		acting := slices.ContainsFunc(said[i], func(item refer.Item) bool { return len(item.Actions) > 0 })
		t.all++
		t.acting += one(acting)
		t.work += one(slices.ContainsFunc(said[i], isWork))
		t.laidOut += one(acting && (s.Form == outline.Step || s.Extension != "" || s.UnderProcedure))
		t.ordered += one(has("sequence-word") || said[i][0].Condition != nil)
		t.defining += one(s.Defines)
		t.legal += one(has("legal-word"))
		t.opinion += one(has("opinion-word"))
		if t.sampled < sample {
			t.sampled++
			t.reported += one(has("novelty-word") || isPast(pack.Analyze(s.Text)))
		}
	}
	return t
}

func one(counts bool) int {
	if counts {
		return 1
	}
	return 0
}

func isWork(item refer.Item) bool {
	return slices.ContainsFunc(item.Actions, func(a statement.Action) bool {
		return a.Actor.Kind == statement.Person && (!a.Actor.Pronoun || !a.Actor.Plural) || a.Actor.Kind == statement.System ||
			a.Voice == statement.Imperative || a.Object.Kind == statement.Document || !item.Given.Empty()
	})
}

// isPast reports whether a sentence has a verb in the past and none in the present or future.
// One with no finite verb is past if it opens with a past participle, as "Fixed a crash" does.
func isPast(tokens []language.Token) bool {
	past := len(tokens) > 0 && tokens[0].Tag == "VERB" && tokens[0].Traits.Has(language.Past)
	for _, token := range tokens {
		if token.Tag != "VERB" && token.Tag != "AUX" || !token.Traits.Has(language.Finite) {
			continue
		}
		if !token.Traits.Has(language.Past) {
			return false
		}
		past = true
	}
	return past
}
