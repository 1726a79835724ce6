// Package outline turns a document's blocks into sentences that know their place in it.
package outline

import (
	"slices"
	"strings"

	"boardwise/core/document"
	"boardwise/core/extract/internal/lexicon"
	"boardwise/core/process"
)

// Sentence is a sentence with its context. Its text is Source.Quote.
type Sentence struct {
	Block    int
	Unit     int // shared by the sentences of one paragraph, item or table row
	Depth    int // 0 in a paragraph, else the item's nesting from 1
	Source   process.Source
	Section  string   // the number of the nearest heading, if it has one
	Captions []string // what may name its performer, nearest first: a table cell, then the headings
	Lead     int      // index of the sentence that introduces its list, or -1
	Aside    bool     // purpose, definitions, sign-off and the like: never a step
	Part     int      // index into Outline.Titles
}

// Outline is a document's sentences, and the titles of the processes that they fall into.
type Outline struct {
	Sentences []Sentence
	Titles    []string
}

// longestCaption is the most words in a line that is taken for a heading though not styled as one.
const longestCaption = 5

// A line that acts as a heading ranks below every styled one.
const captionRank = 100

type heading struct {
	rank   int
	text   string
	number string
	aside  bool
}

// parent is a paragraph or an item that deeper items may be listed under.
type parent struct {
	depth, sentence int
	clause          string
}

type walker struct {
	Outline
	lists    lexicon.Lexicon
	headings []heading
	parents  []parent
	unit     int
}

// Read outlines a document that is in this language.
func Read(doc *document.Document, language string) Outline {
	w := walker{lists: lexicon.For(language)}
	w.Titles = []string{""}
	partRank := w.partRank(doc.Blocks)
	for i, block := range doc.Blocks {
		if block.Kind == document.Heading {
			w.open(block.Level, block)
			if block.Level == partRank {
				w.Titles = append(w.Titles, block.Text)
			} else if i == 0 {
				w.Titles[0] = block.Text
			}
			continue
		}
		w.block(i, block, doc)
	}
	return w.Outline
}

// partRank returns the highest rank at which several headings each name a process, or 0.
func (w *walker) partRank(blocks []document.Block) int {
	counts, best := map[int]int{}, 0
	for _, block := range blocks {
		if block.Kind != document.Heading {
			continue
		}
		words := lexicon.Words(block.Text)
		if at, _ := w.lists["process-heading"].Find(words); at < 0 || len(words) < 2 || w.isAside(block.Text) {
			continue
		}
		counts[block.Level]++
		if counts[block.Level] > 1 && (best == 0 || block.Level < best) {
			best = block.Level
		}
	}
	return best
}

func (w *walker) open(rank int, block document.Block) {
	w.closeHeadings(rank)
	text := strings.TrimRight(block.Text, ":.")
	w.headings = append(w.headings, heading{rank, text, block.Number, w.isAside(text)})
	w.parents = nil
}

func (w *walker) closeHeadings(rank int) {
	w.headings = slices.DeleteFunc(w.headings, func(h heading) bool { return h.rank >= rank })
}

// isAside wants the whole heading to be listed, or its first half: "Purpose and scope", but not
// "Scope the project".
func (w *walker) isAside(text string) bool {
	words := lexicon.Words(text)
	n, _ := w.lists["aside-heading"].Match(words)
	return n > 0 && (n == len(words) || w.lists["aside-link"].Has(words[n]))
}

// isCaption reports whether a block is a heading in all but style.
func (w *walker) isCaption(block document.Block, next []document.Block) bool {
	if block.Kind == document.Table || len(next) == 0 || len(strings.Fields(block.Text)) > longestCaption {
		return false
	}
	if block.Kind == document.Item {
		return w.isAside(block.Text)
	}
	return w.isAside(block.Text) || strings.TrimRight(block.Text, ".:;!?,") == block.Text && next[0].Kind == document.Item
}

func (w *walker) block(index int, block document.Block, doc *document.Document) {
	depth := 0
	if block.Kind == document.Item {
		depth = max(block.Level, 1)
		w.closeHeadings(captionRank + depth)
	}
	if w.isCaption(block, doc.Blocks[index+1:]) {
		w.open(captionRank+depth, block)
		return
	}
	w.unit++
	base := Sentence{
		Block: index, Unit: w.unit, Depth: depth, Lead: -1, Part: len(w.Titles) - 1,
		Source: process.Source{Document: doc.Name, Page: block.Page, Section: block.Section, Clause: block.Number},
	}
	w.placeUnderHeadings(&base)
	if block.Kind == document.Table {
		w.table(block, base)
		return
	}
	w.placeInList(&base)
	if label, _, found := strings.Cut(block.Text, ":"); found && w.isAside(label) {
		base.Aside = true
	}
	if count := len(w.Sentences); w.addAll(base, block.Text) > count {
		w.parents = append(w.parents, parent{depth, len(w.Sentences) - 1, base.Source.Clause})
	}
}

func (w *walker) placeUnderHeadings(s *Sentence) {
	for _, h := range slices.Backward(w.headings) {
		// An unstyled heading has no known end, so a numbered clause ends it, unless it heads a list.
		restarts := h.rank == captionRank && s.Depth == 1 && isNumber(s.Source.Clause) && h.number == "" && !w.lists["listing-heading"].Has(lexicon.Fold(h.text))
		s.Aside = s.Aside || h.aside && !restarts
		s.Captions = append(s.Captions, h.text)
		if s.Section == "" {
			s.Section = h.number
		}
	}
}

func (w *walker) placeInList(s *Sentence) {
	w.parents = slices.DeleteFunc(w.parents, func(p parent) bool { return p.depth >= s.Depth })
	if len(w.parents) == 0 {
		return
	}
	above := w.parents[len(w.parents)-1]
	lead := w.Sentences[above.sentence]
	if above.depth == 0 && !strings.HasSuffix(lead.Source.Quote, ":") {
		return
	}
	s.Lead, s.Aside = above.sentence, s.Aside || lead.Aside
	switch own := s.Source.Clause; {
	case own == "":
		s.Source.Clause = above.clause
	case above.clause != "" && !strings.Contains(own, "."):
		s.Source.Clause = above.clause + "." + own
	}
}

// addAll adds each sentence of a text, and returns how many the outline now has.
func (w *walker) addAll(base Sentence, text string) int {
	for _, sentence := range split(text, w.lists["abbreviation"]) {
		w.add(base, sentence)
	}
	return len(w.Sentences)
}

func (w *walker) add(s Sentence, text string) {
	s.Source.Quote = text
	if at, _ := w.lists["aside-phrase"].Find(lexicon.Words(text)); at >= 0 {
		s.Aside = true
	}
	w.Sentences = append(w.Sentences, s)
}
