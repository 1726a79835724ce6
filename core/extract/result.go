package extract

import (
	"boardwise/core/language"
	"boardwise/core/message"
	"boardwise/core/process"
)

// Options adjusts an extraction.
type Options struct {
	Lang message.Lang // of the reasons stored with a confidence; labels keep the document's language
	// Section, unless empty, limits the extraction to what stands under the headings that have this
	// number or contain this text, in any case. Aliases from the rest of the document still count.
	Section string
	// Pack supplies the sentence analyser. It is called once, for "en" or "ru" alone, and its error is
	// returned as it is.
	Pack func(language string) (*language.Pack, error)
}

// Result is what a document was found to hold.
type Result struct {
	Processes []*process.Process // node ids are unique across them
	Language  string             // "en", "ru", or empty for any other
	Sentences []Sentence         // in reading order
}

// Sentence is one sentence or table row of the document, and what became of it.
type Sentence struct {
	Block  int // index into the document's blocks
	Text   string
	Source process.Source
	Nodes  []string // ids of the nodes made from it; empty if it was not used
	Duty   bool     // it was not used, yet looks like a duty
}
