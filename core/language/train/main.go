// Command train rebuilds a language pack from treebanks and a dictionary. The same inputs give the same
// bytes. See docs/extraction.md for where the inputs come from.
package main

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"boardwise/core/language/internal/analyser"
	"boardwise/core/language/internal/dictionary"
	"boardwise/core/language/internal/trait"
	"boardwise/core/language/internal/treebank"
	"boardwise/core/language/internal/wire"
)

// recipe is what differs between languages.
type recipe struct {
	// lexemes fills the dictionary from a folder, and returns the verb of each noun that has one.
	lexemes   func(folder string, sentences []treebank.Sentence, into *dictionary.Builder) (map[string]string, error)
	decided   trait.Set
	beam      int
	sizes     analyser.Sizes
	generated int // procedure-style sentences, which the treebanks lack
}

var recipes = map[string]recipe{
	"en": {
		lexemes: readWordNet, beam: 5, generated: 5000, sizes: analyser.Sizes{Tagger: 340_000, Parser: 600_000, Labeller: 160_000},
		decided: trait.Numbers | trait.Finite | trait.Infinitive | trait.Participle | trait.Past | trait.Present | trait.ThirdPerson | trait.Comparative,
	},
	"ru": {
		lexemes: readOpenCorpora, beam: 5, generated: 2500, sizes: analyser.Sizes{Tagger: 220_000, Parser: 460_000, Labeller: 110_000},
		decided: trait.Cases | trait.Finite | trait.Infinitive | trait.Participle | trait.Converb | trait.ShortForm,
	},
}

func main() {
	code := flag.String("language", "", "en or ru")
	treebanks := flag.String("treebanks", "", "the folder with en/ and ru/")
	words := flag.String("dictionary", "", "the folder of WordNet's data.noun, or of OpenCorpora's words.dawg")
	out := flag.String("out", "", "the pack to write")
	flag.Parse()
	if err := train(*code, filepath.Join(*treebanks, *code), *words, *out); err != nil {
		fmt.Fprintln(os.Stderr, "train:", err)
		os.Exit(2)
	}
}

func train(code, treebanks, words, out string) error {
	r, known := recipes[code]
	if !known || out == "" {
		return fmt.Errorf("give -language en or ru, -treebanks, -dictionary and -out")
	}
	sentences, err := readTreebanks(treebanks, "train-*", code)
	if err != nil {
		return err
	}
	builder := dictionary.NewBuilder()
	verbs, err := r.lexemes(words, sentences, builder)
	if err != nil {
		return err
	}
	a := &analyser.Analyser{Dictionary: builder.Dictionary(), Decided: r.decided, Beam: r.beam}
	generated := generate(code, a.Dictionary, sentences, r.generated)
	a.Train(examples(append(sentences, generated...), r.decided), r.sizes)

	var w wire.Writer
	a.Write(&w)
	wire.List(&w, slices.Sorted(maps.Keys(verbs)), func(noun string) {
		shared := len(verbs[noun])
		for !strings.HasPrefix(noun, verbs[noun][:shared]) {
			shared--
		}
		w.Text(noun)
		w.Number(shared)
		w.Text(verbs[noun][shared:])
	})
	if err := os.WriteFile(out, w.Seal(), 0o644); err != nil {
		return err
	}
	development, err := readTreebanks(treebanks, "dev-*", code)
	if err == nil {
		fmt.Printf("%s, on the development set: %v\n", out, treebank.Score(a, development))
	}
	return err
}

func readTreebanks(folder, pattern, code string) (sentences []treebank.Sentence, err error) {
	paths, _ := filepath.Glob(filepath.Join(folder, pattern+".conllu.gz"))
	if len(paths) == 0 {
		return nil, fmt.Errorf("there is no %s.conllu.gz in %s", pattern, folder)
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		more, err := treebank.Read(data, code)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		sentences = append(sentences, more...)
	}
	return sentences, nil
}

// examples folds each rare class into the commonest of its tag.
func examples(sentences []treebank.Sentence, decided trait.Set) [][]analyser.Example {
	const rare = 12
	classOf := func(w treebank.Word) analyser.Class {
		return analyser.Class{Grammar: dictionary.Grammar{Tag: w.Tag, Traits: w.Traits & decided}, Detail: w.Detail}
	}
	counts, commonest := map[analyser.Class]int{}, map[string]analyser.Class{}
	for _, w := range slices.Concat(sentences...) {
		if counts[classOf(w)]++; counts[classOf(w)] > counts[commonest[w.Tag]] {
			commonest[w.Tag] = classOf(w)
		}
	}
	all := make([][]analyser.Example, len(sentences))
	for i, sentence := range sentences {
		for _, w := range sentence {
			class := classOf(w)
			if counts[class] < rare {
				class = commonest[w.Tag]
			}
			all[i] = append(all[i], analyser.Example{Text: w.Text, Class: class, Head: w.Head, Rel: w.Rel})
		}
	}
	return all
}
