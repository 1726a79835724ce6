// Package genre tells a text that describes a process from news, a story, an essay, a glossary, a
// manual or a contract's boilerplate, all of which also have people doing things.
package genre

import (
	"slices"
	"strings"

	"boardwise/core/extract/internal/lexicon"
	"boardwise/core/extract/internal/outline"
	"boardwise/core/extract/internal/refer"
	"boardwise/core/extract/internal/statement"
	"boardwise/core/language"
)

// The evidence that one sentence gives for a process, or against one.
const (
	forAction    = 2 // someone does something
	forWork      = 2 // a role does it, or it is paperwork
	forOrder     = 2 // a word of sequence, or a condition
	forNumber    = 2 // it tells the reader what to do, under a numbered heading
	forPlace     = 4 // it stands where steps do
	againstPast  = 5
	againstTalk  = 2 // an opinion, a question or an exclamation
	againstLegal = 3
	againstTerm  = 4 // a definition
)

const (
	// stretch is how many sentences are judged together, so that a process is found amid other text.
	stretch      = 14
	tooFewToTell = 3
	// enough is the mean evidence that a process shows. It is set low, since a poor board costs less than
	// a refused document. A long text must show more, as some stretch of it will score well by chance.
	enough, enoughAmidMuch = 1.5, 3.7
)

// IsProcess reports whether these sentences, with the items read from them, describe how work is done.
func IsProcess(sentences []outline.Sentence, items []refer.Item, lists lexicon.Lexicon, pack *language.Pack) bool {
	said := make([][]refer.Item, len(sentences))
	for _, item := range items {
		if !item.Place.Aside && (item.Place.Standing == outline.Body || len(item.Actions) > 0) {
			said[item.Sentence] = append(said[item.Sentence], item)
		}
	}
	totals := []int{0} // running, sentence by sentence
	for i, s := range sentences {
		if len(said[i]) == 0 {
			continue
		}
		totals = append(totals, totals[len(totals)-1]+evidence(s, said[i], lists, pack))
		if last := len(totals) - 1; last >= stretch && float64(totals[last]-totals[last-stretch]) >= enoughAmidMuch*stretch {
			return true
		}
	}
	count := len(totals) - 1
	return float64(totals[count]) >= enough*float64(count) || count <= tooFewToTell && totals[count] > 0
}

func evidence(s outline.Sentence, items []refer.Item, lists lexicon.Lexicon, pack *language.Pack) (sum int) {
	add := func(weight int, holds bool) {
		if holds {
			sum += weight
		}
	}
	words := lexicon.Words(s.Source.Quote)
	has := func(list string) bool {
		at, _ := lists[list].Find(words)
		return at >= 0
	}
	acting := slices.ContainsFunc(items, func(item refer.Item) bool { return len(item.Actions) > 0 })
	placed := acting && (s.Form == outline.Step || s.Extension != "" || s.UnderProcedure)
	add(forAction, acting)
	add(forWork, slices.ContainsFunc(items, isWork))
	add(forOrder, (acting || s.Depth > 0) && (has("sequence-word") || items[0].Condition != nil))
	add(forPlace, placed)
	add(forNumber, acting && s.Section != "" && slices.ContainsFunc(items, isCommand))
	add(-againstTalk, s.Speaker == "" && (has("opinion-word") || strings.ContainsAny(s.Text, "!?")))
	add(-againstLegal, has("legal-word"))
	add(-againstTerm, s.Defines)
	add(-againstPast, !placed && (has("novelty-word") || isPast(pack.Tag(s.Text).Tokens)))
	return sum
}

func isCommand(item refer.Item) bool {
	return slices.ContainsFunc(item.Actions, func(a statement.Action) bool { return a.Voice == statement.Imperative })
}

func isWork(item refer.Item) bool {
	return slices.ContainsFunc(item.Actions, func(a statement.Action) bool {
		byRole := a.Actor.Kind == statement.Person && !a.Actor.Pronoun && !a.Actor.Proper || !item.Given.Empty()
		paperwork := a.Object.Kind == statement.Document || a.Checks || a.Use != statement.Takes || a.Effect != statement.Proceeds
		return a.Doubt == statement.Sure && !a.Recap && (byRole && !a.Object.Empty() || paperwork)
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
