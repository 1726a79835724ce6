// Package dictionary holds a language's words as stems with paradigms of endings, and guesses at others.
package dictionary

import (
	"cmp"
	"math/bits"
	"slices"
	"sort"
	"strings"

	"boardwise/core/language/internal/trait"
)

// Grammar is what one form of a word is.
type Grammar struct {
	Tag    string
	Traits trait.Set
}

// Reading is one thing that a word can be.
type Reading struct {
	Grammar
	Lemma  string
	Weight int // about the logarithm of how often the lexeme is met

	stem     string
	paradigm int
}

type form struct{ ending, grammar uint16 }

// guess says that a word with some last letters may be of a paradigm, with this ending.
type guess struct{ paradigm, ending int }

// Dictionary is read-only once made.
type Dictionary struct {
	grammars  []Grammar
	endings   []string
	endingIDs map[string]uint16
	paradigms [][]form // the lemma's form first

	// The lexemes, sorted by stem. Their stems lie end to end in one string.
	stems      string
	stemEnds   []uint32
	paradigmOf []uint16
	weights    []byte

	guesses map[string][]guess
}

// longestClue is how many last letters an unknown word is guessed from.
const longestClue = 4

// Fold gives a word the spelling that the dictionary uses.
func Fold(word string) string {
	return strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(word), "ё", "е"), "’", "'")
}

func (d *Dictionary) stem(lexeme int) string {
	if lexeme == 0 {
		return d.stems[:d.stemEnds[0]]
	}
	return d.stems[d.stemEnds[lexeme-1]:d.stemEnds[lexeme]]
}

// Readings returns what a folded word can be, likeliest first.
func (d *Dictionary) Readings(word string) []Reading {
	if readings := d.lookUp("", word); readings != nil {
		return readings
	}
	// The last part of a compound inflects for the whole.
	if cut := strings.LastIndexByte(word, '-') + 1; cut > 0 && cut < len(word) {
		if readings := d.lookUp(word[:cut], word[cut:]); readings != nil {
			return markGuessed(readings)
		}
	}
	runes := []rune(word)
	for length := min(longestClue, len(runes)-2); length > 0; length-- {
		var readings []Reading
		for _, g := range d.guesses[string(runes[len(runes)-length:])] {
			if stem, ok := strings.CutSuffix(word, d.endings[g.ending]); ok && stem != "" {
				readings = d.appendReadings(readings, stem, g.paradigm, uint16(g.ending), 0)
			}
		}
		if readings != nil {
			return markGuessed(readings)
		}
	}
	return nil
}

func markGuessed(readings []Reading) []Reading {
	for i := range readings {
		readings[i].Traits |= trait.Guessed
	}
	return readings
}

func (d *Dictionary) lookUp(prefix, word string) (readings []Reading) {
	const longestEnding = 40
	for cut := len(word); cut >= max(0, len(word)-longestEnding); cut-- {
		ending, ok := d.endingIDs[word[cut:]]
		if !ok {
			continue
		}
		stem := word[:cut]
		first := sort.Search(len(d.stemEnds), func(i int) bool { return d.stem(i) >= stem })
		for i := first; i < len(d.stemEnds) && d.stem(i) == stem; i++ {
			readings = d.appendReadings(readings, prefix+stem, int(d.paradigmOf[i]), ending, int(d.weights[i]))
		}
	}
	slices.SortStableFunc(readings, func(a, b Reading) int { return cmp.Compare(b.Weight, a.Weight) })
	return readings
}

func (d *Dictionary) appendReadings(readings []Reading, stem string, paradigm int, ending uint16, weight int) []Reading {
	forms := d.paradigms[paradigm]
	for _, f := range forms {
		if f.ending == ending {
			readings = append(readings, Reading{d.grammars[f.grammar], stem + d.endings[forms[0].ending], weight, stem, paradigm})
		}
	}
	return readings
}

// Inflect returns the form of a reading's lexeme that has the wanted traits and differs least from the
// reading otherwise, or "" if there is none.
func (d *Dictionary) Inflect(from Reading, want trait.Set) string {
	best, least := "", 1<<10
	for _, f := range d.paradigms[from.paradigm] {
		traits := d.grammars[f.grammar].Traits
		have := traits
		if !have.Any(trait.Genders) {
			have |= want & trait.Genders // plurals have no gender
		}
		if distance := bits.OnesCount64(uint64(traits ^ from.Traits)); have.Has(want) && distance < least {
			best, least = from.stem+d.endings[f.ending], distance
		}
	}
	return best
}
