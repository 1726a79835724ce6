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

// Analyze returns a sentence's tokens, which form one tree.
func (p *Pack) Analyze(sentence string) []Token {
	tokens := tokenize(sentence)
	offset, root := 0, -1
	for part := range slices.Chunk(tokens, longestParse) {
		texts := make([]string, len(part))
		for i, token := range part {
			texts[i] = token.Text
		}
		for i, word := range p.analyser.Analyze(texts) {
			t := &part[i]
			t.Lemma, t.Tag, t.Traits, t.Head, t.Rel = word.Lemma, word.Tag, word.Traits, offset+word.Head, word.Rel
			switch {
			case word.Head >= 0:
			case root < 0:
				t.Head, root = -1, i
			default:
				t.Head, t.Rel = root, "parataxis"
			}
		}
		offset += len(part)
	}
	return tokens
}

// Readings returns all that a word can be, likeliest first.
func (p *Pack) Readings(word string) []Reading {
	var readings []Reading
	for _, r := range p.analyser.Dictionary.Readings(dictionary.Fold(word)) {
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
