// Package treebank reads CoNLL-U files, and scores an analyser against them.
package treebank

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"boardwise/core/language/internal/analyser"
	"boardwise/core/language/internal/dictionary"
	"boardwise/core/language/internal/trait"
)

// Word is a word with its right analysis.
type Word struct {
	dictionary.Grammar
	Text, Lemma string
	Detail      string // in English, the Penn tag
	Head        int
	Rel         string
}

// Sentence is one tree.
type Sentence []Word

// Traits gives the traits of Penn tags and of the values of Universal Dependencies' features.
var Traits = map[string]trait.Set{
	"NN": trait.Singular, "NNP": trait.Singular, "NNS": trait.Plural, "NNPS": trait.Plural, "JJR": trait.Comparative, "RBR": trait.Comparative,
	"VB": trait.Infinitive, "VBP": trait.Finite | trait.Present, "VBZ": trait.Finite | trait.Present | trait.ThirdPerson, "MD": trait.Finite,
	"VBD": trait.Finite | trait.Past, "VBN": trait.Participle | trait.Past, "VBG": trait.Participle | trait.Present,

	"Nom": trait.Nominative, "Voc": trait.Nominative, "Gen": trait.Genitive, "Par": trait.Genitive, "Dat": trait.Dative, "Acc": trait.Accusative,
	"Ins": trait.Instrumental, "Loc": trait.Prepositional, "Sing": trait.Singular, "Plur": trait.Plural,
	"Fin": trait.Finite, "Inf": trait.Infinitive, "Part": trait.Participle, "Conv": trait.Converb, "Short": trait.ShortForm,
	"Past": trait.Past, "Pres": trait.Present, "Pass": trait.Passive, "Perf": trait.Perfective, "Imp": trait.Imperfective,
	"1": trait.FirstPerson, "2": trait.SecondPerson, "3": trait.ThirdPerson, "Anim": trait.Animate, "Tran": trait.Transitive,
}

// keptSubtypes are those that extraction uses.
var keptSubtypes = []string{"nsubj:pass", "aux:pass", "obl:agent", "compound:prt", "nmod:poss", "acl:relcl"}

// Read reads a gzipped treebank of the language with this code.
func Read(data []byte, code string) ([]Sentence, error) {
	unzipped, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if data, err = io.ReadAll(unzipped); err != nil {
		return nil, err
	}
	var sentences []Sentence
	for block := range strings.SplitSeq(string(data), "\n\n") {
		var sentence Sentence
		for line := range strings.Lines(block) {
			if fields := strings.Split(line, "\t"); len(fields) == 10 && line[0] != '#' && !strings.ContainsAny(fields[0], "-.") {
				sentence = append(sentence, wordOf(fields, code))
			}
		}
		if sentence != nil {
			sentences = append(sentences, sentence)
		}
	}
	return sentences, nil
}

func wordOf(fields []string, code string) Word {
	head, _ := strconv.Atoi(fields[6])
	w := Word{Grammar: dictionary.Grammar{Tag: fields[3]}, Text: fields[1], Lemma: dictionary.Fold(fields[2]), Head: head - 1, Rel: fields[7]}
	if !slices.Contains(keptSubtypes, w.Rel) {
		w.Rel = baseRelation(w.Rel)
	}
	if code == "en" {
		if w.Traits = Traits[fields[4]]; w.Tag != "PUNCT" {
			w.Detail = fields[4]
		}
		return w
	}
	for feature := range strings.SplitSeq(fields[5], "|") {
		if name, value, _ := strings.Cut(feature, "="); name != "Mood" {
			w.Traits |= Traits[value]
		}
	}
	// The Russian treebanks disagree on whether these have a case.
	if w.Traits.Has(trait.ShortForm) || w.Tag == "NUM" {
		w.Traits &^= trait.Cases
	}
	return w
}

func baseRelation(rel string) string {
	base, _, _ := strings.Cut(rel, ":")
	return base
}

// Scores are percentages of words, punctuation included.
type Scores struct{ Tags, Lemmas, UAS, LAS float64 }

func (s Scores) String() string {
	return fmt.Sprintf("tags %.1f, lemmas %.1f, UAS %.1f, LAS %.1f", s.Tags, s.Lemmas, s.UAS, s.LAS)
}

// Score analyses the treebank's own tokens. As in the CoNLL 2018 task, relations are compared without subtypes.
func Score(a *analyser.Analyser, sentences []Sentence) Scores {
	var s Scores
	share := 100 / float64(len(slices.Concat(sentences...)))
	count := func(score *float64, right bool) {
		if right {
			*score += share
		}
	}
	for _, sentence := range sentences {
		texts := make([]string, len(sentence))
		for i, w := range sentence {
			texts[i] = w.Text
		}
		words, parse := a.Tag(texts)
		arcs := parse()
		for i, got := range words {
			want := sentence[i]
			count(&s.Tags, got.Tag == want.Tag)
			count(&s.Lemmas, got.Lemma == want.Lemma)
			count(&s.UAS, arcs[i].Head == want.Head)
			count(&s.LAS, arcs[i].Head == want.Head && baseRelation(arcs[i].Rel) == baseRelation(want.Rel))
		}
	}
	return s
}
