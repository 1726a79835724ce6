// Package language analyses English and Russian sentences: tokens, tags, lemmas and dependencies.
// All that it knows of a language comes from that language's pack, which the trainer builds.
package language

import (
	"slices"

	"boardwise/core/language/internal/analyser"
	"boardwise/core/language/internal/dictionary"
	"boardwise/core/language/internal/wire"
	"boardwise/core/message"
)

// Pack is one language's dictionary and models. It is safe for concurrent use.
type Pack struct {
	analyser *analyser.Analyser
	verbs    map[string]string
}

// Load reads a pack, and keeps referring to the data.
func Load(data []byte) (*Pack, error) {
	r := wire.Open(data)
	if r == nil {
		return nil, message.Fail("language.bad-pack", nil)
	}
	p := &Pack{analyser: analyser.Read(r), verbs: map[string]string{}}
	for range r.Number() {
		noun := r.Text()
		p.verbs[noun] = noun[:r.Number()] + r.Text()
	}
	return p, nil
}

// longestParse bounds the memory of one parse. A longer "sentence" is parsed in parts.
const longestParse = 300

// Sentence is a tagged sentence. Parsing costs more than tagging and is seldom needed, so it waits for Parse.
type Sentence struct {
	// Tokens have no Head or Rel before Parse.
	Tokens   []Token
	unparsed []func() []analyser.Arc
}

// Tag splits a sentence into tokens and gives each its lemma, tag and traits.
func (p *Pack) Tag(sentence string) *Sentence {
	s := &Sentence{Tokens: tokenize(sentence)}
	for part := range slices.Chunk(s.Tokens, longestParse) {
		texts := make([]string, len(part))
		for i := range part {
			texts[i] = part[i].Text
		}
		words, parse := p.analyser.Tag(texts)
		for i, word := range words {
			part[i].Lemma, part[i].Tag, part[i].Traits = word.Lemma, word.Tag, word.Traits
		}
		s.unparsed = append(s.unparsed, parse)
	}
	return s
}

// Parse returns the tokens, joined in one tree. Only the first call does the work.
func (s *Sentence) Parse() []Token {
	root := -1
	for part, parse := range s.unparsed {
		offset := part * longestParse
		for i, arc := range parse() {
			t := &s.Tokens[offset+i]
			t.Head, t.Rel = offset+arc.Head, arc.Rel
			switch {
			case arc.Head >= 0:
			case root < 0:
				t.Head, root = -1, i
			default:
				t.Head, t.Rel = root, "parataxis"
			}
		}
	}
	s.unparsed = nil
	return s.Tokens
}

// Readings returns all that a word can be, likeliest first.
func (p *Pack) Readings(word string) []Reading {
	known := p.analyser.Readings(dictionary.Fold(word))
	readings := slices.Grow([]Reading(nil), len(known))
	for _, r := range known {
		readings = append(readings, Reading{r.Lemma, r.Tag, r.Traits})
	}
	return readings
}

// Inflect returns the form of a word that has the wanted traits, keeping its others where it can, in
// lower case. The tag picks among the word's readings. It returns "" if there is no such form.
func (p *Pack) Inflect(word, tag string, want Traits) string {
	d := p.analyser.Dictionary
	for _, r := range d.Readings(dictionary.Fold(word)) {
		if r.Tag != tag && (r.Tag != "NOUN" || tag != "PROPN") && (r.Tag != "ADJ" || tag != "DET") {
			continue
		}
		wanted := want
		if r.Tag != "NOUN" && want.Has(Plural) {
			wanted &^= Genders
		}
		if form := d.Inflect(r, wanted); form != "" {
			return form
		}
	}
	return ""
}

// VerbOf returns the verb that an English noun names the doing of, or "".
func (p *Pack) VerbOf(noun string) string {
	for _, r := range p.Readings(noun) {
		if r.Tag == "NOUN" && p.verbs[r.Lemma] != "" {
			return p.verbs[r.Lemma]
		}
	}
	return ""
}
