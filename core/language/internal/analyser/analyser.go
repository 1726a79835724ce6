// Package analyser tags and parses sentences of any language that it has been trained on.
//
// A tagger gives each word a class. A transition parser with a small beam then finds the tree, and a
// labeller names its arcs: with only three transitions to score, the beam stays cheap.
package analyser

import (
	"sync"

	"boardwise/core/language/internal/dictionary"
	"boardwise/core/language/internal/linear"
	"boardwise/core/language/internal/trait"
	"boardwise/core/language/internal/wire"
)

// Class is one of the tagger's answers. Detail tells apart classes of one grammar, such as "that" and "which".
type Class struct {
	dictionary.Grammar
	Detail string
}

// Analyser is a language's dictionary and models. It is safe for concurrent use.
type Analyser struct {
	Dictionary *dictionary.Dictionary
	// Decided is the traits that a class settles. The rest come from the dictionary.
	Decided   trait.Set
	Classes   []Class
	Relations []string
	Beam      int

	models                   [3]*linear.Model
	tagger, parser, labeller linear.Scorer

	mutex     sync.Mutex
	spellings map[string]*spelling
}

// Word is a tagged word.
type Word struct {
	dictionary.Grammar
	Lemma string
}

// Arc joins a word to the one that it depends on.
type Arc struct {
	Head int // -1 for the root
	Rel  string
}

// Tag tags one sentence. The function that it returns parses it, which takes twice as long.
func (a *Analyser) Tag(texts []string) ([]Word, func() []Arc) {
	spellings := a.spell(texts)
	words := a.settle(spellings, a.tag(a.tagger, spellings))
	tagged := make([]Word, len(words))
	for i := range words {
		tagged[i] = Word{words[i].Grammar, words[i].lemma}
	}
	return tagged, func() []Arc { return a.arcs(words) }
}

func (a *Analyser) arcs(words []word) []Arc {
	heads := parse(a.parser, words, a.Beam)
	var features linear.Features
	scores := make([]int32, len(a.Relations))
	relations := label(words, heads, func(_ int, fill func(*linear.Features)) int {
		features = features[:0]
		fill(&features)
		return linear.Best(a.labeller, features, scores)
	})
	arcs := make([]Arc, len(words))
	for i, head := range heads {
		arcs[i] = Arc{head, "root"}
		if head >= 0 {
			arcs[i].Rel = a.Relations[relations[i]]
		}
	}
	return arcs
}

// Write stores the analyser.
func (a *Analyser) Write(w *wire.Writer) {
	a.Dictionary.Write(w)
	w.Number(int(a.Decided))
	wire.List(w, a.Classes, func(c Class) { dictionary.WriteGrammar(w, c.Grammar); w.Text(c.Detail) })
	wire.List(w, a.Relations, w.Text)
	w.Number(a.Beam)
	for _, model := range a.models {
		model.Write(w)
	}
}

func (a *Analyser) use(tagger, parser, labeller *linear.Model) {
	a.models = [...]*linear.Model{tagger, parser, labeller}
	a.tagger, a.parser, a.labeller = tagger.Table(), parser.Narrow(), labeller.Table()
}

// Read reads an analyser.
func Read(r *wire.Reader) *Analyser {
	a := &Analyser{
		Dictionary: dictionary.Read(r),
		Decided:    trait.Set(r.Number()),
		Classes:    wire.ReadList(r, func() Class { return Class{dictionary.ReadGrammar(r), r.Text()} }),
		Relations:  wire.ReadList(r, r.Text),
		Beam:       r.Number(),
	}
	a.use(linear.Read(r), linear.Read(r), linear.Read(r))
	return a
}
