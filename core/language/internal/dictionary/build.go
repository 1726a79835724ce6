package dictionary

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"
)

// Form is one spelling of a lexeme, folded.
type Form struct {
	Text string
	Grammar
}

// Builder collects lexemes.
type Builder struct {
	d           Dictionary
	grammarIDs  map[Grammar]uint16
	paradigmIDs map[string]int
	lexemes     []lexeme
}

type lexeme struct {
	stem             string
	paradigm, weight int
}

// NewBuilder returns an empty builder.
func NewBuilder() *Builder {
	return &Builder{d: Dictionary{endingIDs: map[string]uint16{}}, grammarIDs: map[Grammar]uint16{}, paradigmIDs: map[string]int{}}
}

func intern[T comparable](ids map[T]uint16, all *[]T, value T) uint16 {
	id, ok := ids[value]
	if !ok {
		id, *all = uint16(len(*all)), append(*all, value)
		ids[value] = id
	}
	return id
}

// Add adds a lexeme. Its first form is its lemma.
func (b *Builder) Add(weight int, forms []Form) {
	stem := forms[0].Text
	for _, f := range forms {
		for !strings.HasPrefix(f.Text, stem) {
			_, size := utf8.DecodeLastRuneInString(stem)
			stem = stem[:len(stem)-size]
		}
	}
	var paradigm []form
	var key []byte
	for _, f := range forms {
		next := form{intern(b.d.endingIDs, &b.d.endings, f.Text[len(stem):]), intern(b.grammarIDs, &b.d.grammars, f.Grammar)}
		if !slices.Contains(paradigm, next) {
			paradigm = append(paradigm, next)
			key = append(key, byte(next.ending), byte(next.ending>>8), byte(next.grammar), byte(next.grammar>>8))
		}
	}
	id, ok := b.paradigmIDs[string(key)]
	if !ok {
		id, b.d.paradigms = len(b.d.paradigms), append(b.d.paradigms, paradigm)
		b.paradigmIDs[string(key)] = id
	}
	b.lexemes = append(b.lexemes, lexeme{stem, id, weight})
}

// Dictionary finishes the work.
func (b *Builder) Dictionary() *Dictionary {
	slices.SortFunc(b.lexemes, func(x, y lexeme) int {
		return cmp.Or(cmp.Compare(x.stem, y.stem), cmp.Compare(x.paradigm, y.paradigm), cmp.Compare(y.weight, x.weight))
	})
	b.lexemes = slices.CompactFunc(b.lexemes, func(x, y lexeme) bool { return x.stem == y.stem && x.paradigm == y.paradigm })
	var stems strings.Builder
	d := &b.d
	for _, l := range b.lexemes {
		stems.WriteString(l.stem)
		d.stemEnds, d.paradigmOf, d.weights = append(d.stemEnds, uint32(stems.Len())), append(d.paradigmOf, uint16(l.paradigm)), append(d.weights, byte(l.weight))
	}
	d.stems, d.guesses = stems.String(), b.guesses()
	return d
}

// guesses finds, for each run of last letters, the commonest paradigms of the words that end so.
func (b *Builder) guesses() map[string][]guess {
	const fewest, kept = 12, 3
	counts := map[string]map[guess]int{}
	for _, l := range b.lexemes {
		for _, f := range b.d.paradigms[l.paradigm] {
			word := []rune(l.stem + b.d.endings[f.ending])
			for length := 1; length <= min(longestClue, len(word)-2); length++ {
				clue := string(word[len(word)-length:])
				if counts[clue] == nil {
					counts[clue] = map[guess]int{}
				}
				counts[clue][guess{l.paradigm, int(f.ending)}]++
			}
		}
	}
	guesses := map[string][]guess{}
	for clue, count := range counts {
		ranked := slices.SortedFunc(maps.Keys(count), func(x, y guess) int {
			return cmp.Or(cmp.Compare(count[y], count[x]), cmp.Compare(x.paradigm, y.paradigm), cmp.Compare(x.ending, y.ending))
		})
		for _, g := range ranked[:min(kept, len(ranked))] {
			if count[g] >= max(fewest, count[ranked[0]]/4) {
				guesses[clue] = append(guesses[clue], g)
			}
		}
	}
	return guesses
}
