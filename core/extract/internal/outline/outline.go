// Package outline turns a document's blocks into sentences that know their place in it.
package outline

import (
	"boardwise/core/document"
	"boardwise/core/process"
)

// Standing says how much a sentence may give to a process, from most to least.
type Standing int

// The standings. Any sentence may give an alias.
const (
	Body       Standing = iota
	Matrix              // a row of a RACI table: a performer, and a step only if there is no other
	Background          // an overview or a list of duties: rules, and steps only if there are no others
	Binding             // rules alone
	Mute
)

// Sentence is a sentence with its context.
type Sentence struct {
	Block    int
	Unit     int    // shared by the sentences of one paragraph, item or table row
	Depth    int    // 0 in a paragraph, else the item's nesting from 1
	Text     string // what is to be read: Source.Quote without its label, or completed from its list
	Source   process.Source
	Section  string   // the number of the nearest heading, if it has one
	Captions []string // the headings above it, nearest first
	Lead     int      // index of the sentence that introduces its list, or -1
	Standing Standing
	Aside    bool // never a step; set once it is known whether background has to serve
	Part     int  // index into Outline.Titles
	// Extension is the id of the use case extension that it is in, such as "3a", and Extends is the
	// main step that the extension branches from, "3".
	Extension, Extends string

	Form           Form
	Card           *Card
	Speaker        string // the role that "I" and "we" stand for
	Defines        bool   // it reads "Term: a meaning"
	UnderProcedure bool   // a heading above it says that steps follow
	Term           string // what it defines
}

// Form is what a sentence's place says that it is.
type Form int

// The forms.
const (
	Prose Form = iota
	Step       // a step, though it may be a mere noun phrase
	Title      // a heading, which is a step if nothing under it is
	Case       // a condition, though it may have no "if"
	Intro      // it only announces a list of steps
	Route      // a "next step" cell
)

// Card is what a table row, a label or lines such as "Deadline: ..." say of the steps that they go with.
type Card struct {
	Performer       string
	Inputs, Outputs []string
	Listed          []string // the items of its list of things, which may be documents
	Deadline        string
	Parent          *Card // of the item or heading above
}

// Outline is a document's sentences, and the titles of the processes that they fall into.
type Outline struct {
	Sentences []Sentence
	Titles    []string
}

// Judge answers what layout alone cannot.
type Judge interface {
	IsRole(text string) bool
	// Acts reports whether a text, read as a sentence, has someone do something.
	Acts(text string) bool
	// Commands reports whether a text opens with an action and does not say whose it is.
	Commands(text string) bool
}

// Read outlines a document that is in this language.
func Read(doc *document.Document, language string, judge Judge) Outline {
	w := walker{vocabulary: newVocabulary(language), judge: judge, name: doc.Name, speakers: map[string]string{}}
	w.Titles = []string{""}
	w.blocks = w.unfold(doc.Blocks)
	flattenDialogue(w.blocks)
	markBareLists(w.blocks)
	w.runIn = w.runInTitles()
	starts := w.partStarts()
	for i, b := range w.blocks {
		switch {
		case starts[i]:
			w.Titles = append(w.Titles, b.Text)
		case i == 0 && b.Kind == document.Heading && b.Level < formRank:
			if _, listed := w.standing(b.Text); !listed {
				w.Titles[0] = b.Text
			}
		}
		w.walk(i)
	}
	w.settleLists()
	return w.Outline
}
