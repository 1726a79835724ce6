package main

import (
	"embed"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"boardwise/core/language/internal/dictionary"
	"boardwise/core/language/internal/trait"
	"boardwise/core/language/internal/treebank"
)

// A grammar's line is "NAME = one | another", or "@name = a list of lemmas". An alternative is a row of
// items, each with ":relation" after it but for the one that heads the rest. An item is one of:
//
//	NAME or NAME.Acc  another rule, in which $ then stands for Acc
//	word/TAG.traits   that word
//	@name/TAG.traits  a lemma of the list, inflected; ^ in front gives it a capital
//	?/TAG.traits      any common lemma that has such a form
//
// The trait ~ makes a word agree with its subject or, if it has none, with its head.
//
//go:embed grammar
var grammars embed.FS

type generator struct {
	rules      map[string][]string
	dictionary *dictionary.Dictionary
	common     map[string][]string // lemmas, by tag
	penn       bool
	random     *rand.Rand
}

type draft struct {
	treebank.Word
	inflects, agrees, capital bool
}

// generate makes sentences in the manner of procedures, with their trees.
func generate(code string, d *dictionary.Dictionary, sentences []treebank.Sentence, count int) (made []treebank.Sentence) {
	g := &generator{rules: map[string][]string{}, dictionary: d, common: commonLemmas(sentences), penn: code == "en", random: rand.New(rand.NewPCG(3, 4))}
	text, _ := grammars.ReadFile("grammar/" + code + ".txt")
	for line := range strings.Lines(string(text)) {
		name, body, _ := strings.Cut(line, " = ")
		if strings.HasPrefix(name, "@") {
			g.rules[name] = append(g.rules[name], strings.Fields(body)...)
		} else if body != "" {
			g.rules[name] = append(g.rules[name], strings.Split(body, "|")...)
		}
	}
	for len(made) < count {
		var drafts []draft
		root := g.expand("Sentence", "", &drafts)
		drafts[root].Head, drafts[root].Rel, drafts[0].capital = -1, "root", drafts[0].capital || g.random.IntN(8) > 0
		if sentence := g.spell(drafts); sentence != nil {
			made = append(made, sentence)
		}
	}
	return made
}

func commonLemmas(sentences []treebank.Sentence) map[string][]string {
	counts := map[string]int{}
	for _, w := range slices.Concat(sentences...) {
		counts[w.Tag+" "+w.Lemma]++
	}
	common := map[string][]string{}
	for _, key := range slices.Sorted(maps.Keys(counts)) {
		if tag, lemma, _ := strings.Cut(key, " "); counts[key] >= 3 && len([]rune(lemma)) > 3 {
			common[tag] = append(common[tag], lemma)
		}
	}
	return common
}

func (g *generator) pick(options []string) string { return options[g.random.IntN(len(options))] }

// expand appends an item's words, and returns the index of their head.
func (g *generator) expand(item, argument string, drafts *[]draft) int {
	item = strings.ReplaceAll(item, "$", argument)
	if cut := strings.LastIndexByte(item, '/'); cut > 0 {
		*drafts = append(*drafts, g.word(item[:cut], strings.Split(item[cut+1:], ".")))
		return len(*drafts) - 1
	}
	name, argument, _ := strings.Cut(item, ".")
	head := -1
	var dependents []int
	for _, part := range strings.Fields(g.pick(g.rules[name])) {
		at := strings.LastIndexByte(part, '/') + 1
		rest, rel, depends := strings.Cut(part[at:], ":")
		if word := g.expand(part[:at]+rest, argument, drafts); depends {
			(*drafts)[word].Rel, dependents = rel, append(dependents, word)
		} else {
			head = word
		}
	}
	for _, word := range dependents {
		(*drafts)[word].Head = head
	}
	return head
}

func (g *generator) word(text string, names []string) draft {
	w := draft{agrees: slices.Contains(names, "~")}
	text, w.capital = strings.CutPrefix(text, "^")
	w.Text, w.Tag = text, names[0]
	for _, name := range names[1:] {
		if w.Traits |= treebank.Traits[name]; g.penn && w.Detail == "" {
			w.Detail = name
		}
	}
	switch {
	case strings.HasPrefix(text, "@"):
		w.Text, w.inflects = g.pick(g.rules[text]), w.Traits != 0 && w.Detail != "MD"
	case text == "?":
		w.inflects = true
		for try := 0; try < 200 && (try == 0 || g.inflect(&w) == ""); try++ {
			w.Text = g.pick(g.common[w.Tag])
		}
	}
	return w
}

// inflect returns the form of a lemma, and notes the gender and animacy that others must agree with.
func (g *generator) inflect(w *draft) string {
	for _, r := range g.dictionary.Readings(w.Text) {
		if r.Lemma != w.Text || r.Tag != w.Tag && (w.Tag != "PROPN" || r.Tag != "NOUN") {
			continue
		}
		if form := g.dictionary.Inflect(r, w.Traits); form != "" {
			if r.Tag == "NOUN" {
				w.Traits |= r.Traits & (trait.Genders | trait.Animate)
			}
			return form
		}
	}
	return ""
}

// spell returns nil if some word lacks the form that it needs.
func (g *generator) spell(drafts []draft) treebank.Sentence {
	sentence := make(treebank.Sentence, len(drafts))
	for _, agreeing := range []bool{false, true} {
		for i := range drafts {
			w := &drafts[i]
			if w.agrees != agreeing {
				continue
			}
			if agreeing {
				w.Traits |= agreed(drafts, i)
			}
			if w.inflects {
				w.Text = g.inflect(w)
			}
			letters := []rune(w.Text)
			if len(letters) == 0 {
				return nil
			}
			if w.capital {
				letters[0] = unicode.ToUpper(letters[0])
			}
			sentence[i], sentence[i].Text = w.Word, string(letters)
		}
	}
	return sentence
}

func agreed(drafts []draft, i int) trait.Set {
	with := slices.IndexFunc(drafts, func(w draft) bool { return w.Head == i && strings.HasPrefix(w.Rel, "nsubj") })
	if with < 0 {
		with = max(drafts[i].Head, 0)
	}
	traits := drafts[with].Traits
	if traits.Has(trait.Plural) || drafts[i].Traits.Has(trait.Finite|trait.Present) {
		return traits & trait.Numbers
	}
	if drafts[i].Traits.Has(trait.Accusative) && traits.Has(trait.Masculine) && !traits.Has(trait.Animate) {
		return trait.Singular | trait.Masculine
	}
	if traits.Has(trait.Masculine|trait.Animate) && drafts[i].Traits.Has(trait.Accusative) {
		return trait.Singular | trait.Masculine | trait.Animate
	}
	return traits & (trait.Numbers | trait.Genders)
}
