package analyser

import (
	"boardwise/core/language/internal/linear"
	"boardwise/core/language/internal/trait"
)

func m2(a, b uint64) uint64       { return linear.Mix(linear.Mix(1, a), b) }
func m3(a, b, c uint64) uint64    { return linear.Mix(m2(a, b), c) }
func m4(a, b, c, d uint64) uint64 { return linear.Mix(m3(a, b, c), d) }

func flag(set bool) uint64 {
	if set {
		return 1
	}
	return 0
}

func (a *Analyser) tag(model linear.Scorer, spellings []*spelling) []int {
	scores := make([]int32, len(a.Classes))
	return a.walk(spellings, func(_ int, features linear.Features) int { return linear.Best(model, features, scores) })
}

// history is what the tagger has decided so far in a sentence.
type history struct {
	last, beforeLast uint64
	// governor is the nearest verb, preposition or noun, which most often sets the case of what follows.
	governor, governorClass uint64
	// clause says whether the clause so far has a finite verb, a subject and an object.
	clause   uint64
	lastVerb uint64
}

// walk tags from left to right, asking choose for each word's class.
func (a *Analyser) walk(spellings []*spelling, choose func(i int, features linear.Features) int) []int {
	at := func(i int) *spelling {
		if i < 0 || i >= len(spellings) {
			return edge
		}
		return spellings[i]
	}
	// verbAhead tells whether a word that can only be a verb follows before the next punctuation mark.
	verbAhead := make([]uint64, len(spellings)+1)
	for i := len(spellings) - 1; i > 0; i-- {
		if s := spellings[i]; len(s.readings) > 0 && (s.readings[0].Tag == "VERB" || s.readings[0].Tag == "AUX") && s.readings[0].Traits.Has(trait.Finite) {
			verbAhead[i-1] = 1 + flag(len(s.options) == 1)
		} else if s.folded != "," && s.folded != ";" {
			verbAhead[i-1] = verbAhead[i]
		}
	}
	classes := make([]int, len(spellings))
	var h history
	const usualFeatures = 48
	f := make(linear.Features, 0, usualFeatures)
	for i, s := range spellings {
		p2, p1, n1, n2 := at(i-2), at(i-1), at(i+1), at(i+2)
		f = f[:0]
		f.Add(1, 0, s.word, s.prefix, s.suffixes[0], s.suffixes[1], s.suffixes[2], s.suffixes[3], m2(s.shape, flag(i == 0)),
			s.tags, s.classes, m2(s.likeliest, s.classes), m2(s.shape, s.likeliest), s.lemma,
			h.last, m2(h.last, h.beforeLast), m2(h.last, s.word), m2(h.last, s.classes), m3(h.last, s.tags, n1.tags),
			p1.word, p2.word, n1.word, n2.word, n1.suffixes[1], m2(p1.word, s.word), m2(s.word, n1.word),
			n1.classes, m2(s.classes, n1.classes), m2(s.tags, n1.word), m2(p1.word, s.classes), m2(s.word, n1.tags),
			m3(s.tags, n1.likeliest, n2.likeliest), m3(p1.shape, s.shape, n1.shape),
			h.governor, m2(h.governor, s.classes), m3(h.governorClass, h.last, s.tags),
			m3(h.clause, verbAhead[i], s.classes), m4(h.clause, verbAhead[i], s.likeliest, h.last), m3(h.lastVerb, p1.word, s.tags),
			m3(h.last, s.tags, agreement(p1.inflections, s.inflections)), m3(s.tags, n1.tags, uint64(s.inflections&n1.inflections)))
		for _, option := range s.options {
			f.Add(2, option)
		}
		classes[i] = choose(i, f)
		h.note(s, a.Classes[classes[i]], uint64(classes[i])+1)
	}
	return classes
}

func (h *history) note(s *spelling, class Class, id uint64) {
	h.last, h.beforeLast = id, h.last
	switch class.Tag {
	case "VERB", "AUX":
		h.lastVerb, h.governor, h.governorClass = id, s.lemma, m2(id, s.likeliest)
		h.clause |= flag(class.Traits.Any(trait.Finite | trait.ShortForm))
	case "ADP":
		h.governor, h.governorClass = s.word, id
	case "NOUN", "PROPN", "PRON":
		h.governor, h.governorClass = id, id
		h.clause |= flag(class.Traits.Has(trait.Nominative) || !class.Traits.Any(trait.Cases))<<1 | flag(class.Traits.Has(trait.Accusative))<<2
	case "SCONJ":
		h.clause = 0
	case "PUNCT":
		if s.folded == "," || s.folded == ";" || s.folded == ":" {
			h.clause = 8
		}
	}
}
