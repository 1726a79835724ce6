package analyser

import (
	"math/bits"
	"slices"
	"strings"
	"unicode"

	"boardwise/core/language/internal/dictionary"
	"boardwise/core/language/internal/linear"
	"boardwise/core/language/internal/trait"
)

// spelling is what is known of a word before its context is looked at. The numbers are feature atoms.
type spelling struct {
	folded   string
	readings []dictionary.Reading

	word, shape, prefix uint64
	suffixes            [4]uint64
	lemma, likeliest    uint64
	tags, classes       uint64 // the sets of all that it can be
	options             []uint64
	inflections         trait.Set // all the cases, numbers and genders that it can have
}

const (
	inflection = trait.Cases | trait.Numbers | trait.Genders
	meaning    = trait.Animate | trait.Group | trait.Time | trait.Transitive | trait.Name
	maxCached  = 50_000
)

var edge = &spelling{}

// plainMarks gives all quotes one spelling and all dashes another, since treebanks differ in theirs.
var plainMarks = map[string]string{
	"«": `"`, "»": `"`, "“": `"`, "”": `"`, "„": `"`, "``": `"`, "''": `"`, "&#39;&#39;": `"`, "‘": "'",
	"–": "--", "—": "--", "…": "...",
}

func (a *Analyser) spell(texts []string) []*spelling {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if a.spellings == nil || len(a.spellings) > maxCached {
		a.spellings = map[string]*spelling{}
	}
	spellings := make([]*spelling, len(texts))
	for i, text := range texts {
		if spellings[i] = a.spellings[text]; spellings[i] == nil {
			text = strings.Clone(text) // the cache must not keep a whole document alive
			spellings[i] = a.newSpelling(text)
			a.spellings[text] = spellings[i]
		}
	}
	return spellings
}

// Readings is the dictionary's, with no search for a word that has been tagged. The caller must not change them.
func (a *Analyser) Readings(folded string) []dictionary.Reading {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if s := a.spellings[folded]; s != nil && s.folded == folded {
		return s.readings
	}
	return a.Dictionary.Readings(folded)
}

func (a *Analyser) newSpelling(text string) *spelling {
	if plain, ok := plainMarks[text]; ok {
		text = plain
	}
	s := &spelling{folded: dictionary.Fold(text), shape: linear.Hash(shapeOf(text))}
	s.readings = a.Dictionary.Readings(s.folded)
	runes := []rune(strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return '0'
		}
		return r
	}, s.folded))
	s.word, s.prefix = linear.Hash(string(runes)), linear.Hash(string(runes[:min(3, len(runes))]))
	for i := range s.suffixes {
		s.suffixes[i] = linear.Hash(string(runes[max(0, len(runes)-i-1):]))
	}
	var tags, classes []uint64
	for _, r := range s.readings {
		tag := linear.Hash(r.Tag)
		class := linear.Mix(tag, uint64(r.Traits&(a.Decided|trait.Guessed)))
		if s.inflections |= r.Traits & inflection; !slices.Contains(tags, tag) {
			tags, s.tags = append(tags, tag), s.tags+linear.Mix(tag, tag)
		}
		if !slices.Contains(classes, class) {
			// How much rarer this reading is than the likeliest is what tells "reviews" from "requests".
			rarity := uint64(min(s.readings[0].Weight-r.Weight, 4))
			classes, s.classes = append(classes, class), s.classes+linear.Mix(class, class)
			s.options = append(s.options, linear.Mix(class, rarity))
		}
	}
	if len(s.readings) > 0 {
		s.lemma, s.likeliest = linear.Hash(s.readings[0].Lemma), linear.Mix(tags[0], uint64(s.readings[0].Traits&meaning))
	}
	return s
}

func shapeOf(text string) string {
	var shape []rune
	for _, r := range text {
		switch {
		case unicode.IsUpper(r):
			r = 'X'
		case unicode.IsLetter(r) && r < unicode.MaxLatin1:
			r = 'x'
		case unicode.IsLetter(r):
			r = 'y'
		case unicode.IsDigit(r):
			r = '0'
		}
		if len(shape) < 2 || shape[len(shape)-1] != r || shape[len(shape)-2] != r {
			shape = append(shape, r)
		}
	}
	return string(shape[:min(len(shape), 6)])
}

// word is a tagged word. The numbers are feature atoms.
type word struct {
	dictionary.Grammar
	lemma string

	lex, class, tag uint64
	kind            uint64 // the word itself if it is a function word, else its class
	sense           uint64 // its class with what the dictionary adds, such as animacy
	options         uint64
	agrees          trait.Set
	marks, verbs    int // how many punctuation marks and verbs come before it
	introduces      bool
}

var (
	functionTags = []string{"ADP", "AUX", "CCONJ", "SCONJ", "PART", "PUNCT", "PRON", "DET"}
	akin         = map[string]string{"PROPN": "NOUN", "AUX": "VERB", "DET": "ADJ", "SCONJ": "CCONJ"}
)

// settle picks for each word the reading that suits its class.
func (a *Analyser) settle(spellings []*spelling, classes []int) []word {
	words := make([]word, len(spellings))
	marks, verbs := 0, 0
	for i, s := range spellings {
		class := a.Classes[classes[i]]
		w := word{Grammar: class.Grammar, lemma: s.folded, tag: linear.Hash(class.Tag), class: uint64(classes[i]) + 1, options: s.classes, marks: marks, verbs: verbs}
		a.takeReading(&w, s.readings)
		w.lex, w.kind = s.word, w.class
		if slices.Contains(functionTags, w.Tag) {
			w.kind = linear.Mix(w.class, s.word)
		} else if w.lemma != s.folded {
			w.lex = linear.Hash(w.lemma)
		}
		w.sense = linear.Mix(w.class, uint64(w.Traits&meaning))
		if w.Tag == "VERB" && strings.HasSuffix(w.lemma, "ся") {
			w.sense++
		}
		switch w.Tag {
		case "PUNCT":
			marks++
		case "VERB":
			verbs++
		case "ADP", "SCONJ", "CCONJ":
			w.introduces = true
		}
		words[i] = w
	}
	return words
}

func (a *Analyser) takeReading(w *word, readings []dictionary.Reading) {
	class, best := w.Grammar, 0
	for _, r := range readings {
		fit := 0
		switch {
		case r.Tag == class.Tag:
			fit = 4
		case r.Tag == akin[class.Tag]:
			fit = 3
		case r.Traits&class.Traits&trait.Cases != 0:
			fit = 1
		default:
			continue
		}
		switch fit += 2 * bits.OnesCount64(uint64(r.Traits&class.Traits)); {
		case fit > best:
			best, w.lemma, w.Traits, w.agrees = fit, r.Lemma, r.Traits&^a.Decided|class.Traits, r.Traits&inflection
		case fit == best:
			w.agrees |= r.Traits & inflection
		}
	}
	w.agrees = w.agrees&^a.Decided | class.Traits&inflection
}

// agreement says, for case, number and gender, whether two words agree, differ or cannot be compared.
func agreement(a, b trait.Set) (atom uint64) {
	for _, group := range [...]trait.Set{trait.Cases, trait.Numbers, trait.Genders} {
		switch atom *= 3; {
		case a&b&group != 0:
			atom++
		case a&group != 0 && b&group != 0:
			atom += 2
		}
	}
	return atom
}
