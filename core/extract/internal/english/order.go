package english

import (
	"slices"
	"strings"
)

// straighten puts inverted and interrupted clauses back in the plain order of subject, verb and object.
func (r reader) straighten(s span) span {
	for i := 0; i < len(s); i++ {
		switch w := s[i]; {
		case w.says("does", "do", "may", "can", "will") && i > 0 && strings.HasPrefix(s[0].low, "only") && s.at(i+1).says("the", "a", "an"):
			s = r.uninvert(s, i)
		case w.says(",") && s.at(i-1).noun() && (s.at(i+1).says("having") || s.at(i+1).mark == "after" && s.at(i+2).gerund()):
			s = frontAside(s, i)
		}
	}
	return s
}

// uninvert moves the auxiliary at i behind its subject: "only then does the clerk sign".
func (r reader) uninvert(s span, i int) span {
	for at := i + 3; at < len(s) && (s[at].nominal() || s[at].is(VERB)); at++ {
		if s[at].is(VERB) || r.lists["verb"].Has(s[at].low) && s.at(at+1).is(DET|PRON) {
			s[at].Tag = VERB
			return slices.Concat(s[:i], span{comma()}, s[i+1:at], s[i:i+1], s[at:])
		}
	}
	return s
}

// frontAside moves the aside that opens at i ahead of its subject: "the clerk, having read it, signs".
func frontAside(s span, i int) span {
	start := lastIndex(s[:i], func(w *word) bool { return !w.nominal() && !w.is(DET|POSS) }) + 1
	end := i + 1 + s[i+1:].find(func(w *word) bool { return w.says(",") })
	if end == i || !s.at(start-1).is(EDGE|CCONJ|PUNCT|LINK) || !s.at(end+1).is(VERB|AUX|LINK|ADV) {
		return s
	}
	aside := s[i+1 : end+1]
	if aside[0].says("having") {
		aside = slices.Concat(span{{Text: "after", Tag: MARK, Start: 1, low: "after", mark: "after", index: -1}}, aside)
	}
	return slices.Concat(s[:start], aside, s[start:i], s[end+1:])
}

func comma() word { return word{Text: ",", Tag: PUNCT, low: ",", index: -1} }

// pronounIt stands for an object that is left unsaid.
func pronounIt() word {
	return word{Text: "it", Tag: PRON, low: "it", index: -1}
}

// resumeAfterModal tags the verb that an aside parts from its modal: "shall, within a week, file".
func (r reader) resumeAfterModal(s span, i int) {
	if r.lists["auxiliary"][s[i].low] != "duty" || !s.at(i+1).says(",") {
		return
	}
	if n := s[i+2:].find(func(w *word) bool { return w.says(",") }); n >= 0 && r.lists["verb"].Has(s.at(i+n+3).low) {
		verb := &s[i+n+3]
		verb.Tag, verb.Lemma = VERB, verb.low
	}
}

// objectFirst moves an object ahead of the phrase that delays it: "files with the court a petition".
func objectFirst(rest span) span {
	n := 1 + extent(rest.from(1))
	if !rest.at(0).says("with", "to", "from", "in", "into", "on") || n == 1 || !rest.at(n).says("a", "an", "the") || rest.says("same", "next", "following") {
		return rest
	}
	end := n + extent(rest[n:])
	return slices.Concat(rest[n:end], rest[:n], rest[end:])
}
