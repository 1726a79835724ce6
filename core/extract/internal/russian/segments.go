package russian

import (
	"slices"

	"boardwise/core/language"
)

// role is what a stretch between two marks is to its sentence.
type role int

const (
	main role = iota
	aside
	conditional
	earlier  // «после того как», «проверив»
	later    // «прежде чем»
	meantime // «пока»
	relative // «который»
	content  // «что», «ли»
)

type segment struct {
	role  role
	mark  word // the one before it
	words words
}

// segments parts a run at its marks and wherever a subordinate clause opens.
func (r *Reader) segments(w words) []segment {
	var found []segment
	mark := word{}
	for len(w) > 0 {
		if w[0].mark() {
			mark, w = w[0], w[1:]
			continue
		}
		s := segment{mark: mark}
		var skip int
		s.role, skip = r.opening(w, len(found) > 0)
		end := max(skip, 1)
		for end < len(w) && !w[end].mark() && !w[end:].opens(r.lists["if"]) && !r.opensTime(w[end:]) {
			end++
		}
		s.words, w, mark = w[skip:end], w[end:], word{}
		if s.role == main && len(found) > 0 {
			s.role = r.unmarked(s, found[len(found)-1])
		}
		if last := len(found) - 1; last >= 0 && r.continues(found[last], s, w) {
			found[last].words = slices.Concat(found[last].words, words{s.mark}, s.words)
		} else {
			found = append(found, s)
		}
	}
	return found
}

func (r *Reader) opensTime(w words) bool {
	_, kind := w.match(r.lists["subordinator"])
	return (kind == "after" || kind == "before") && (!w[0].is("как") || w.at(1).is("только"))
}

// opening tells a segment's role by its first words, and how many of them only mark it.
func (r *Reader) opening(w words, inside bool) (role, int) {
	if w[0].is("а", "и", "но") && len(w) > 1 {
		if joined, n := r.opening(w[1:], inside); joined != main && joined != conditional {
			return joined, n + min(n, 1)
		}
		return main, 0
	}
	subordinator, kind := w.match(r.lists["subordinator"])
	if n, _ := w.match(r.lists["if"]); n > 0 && (n >= subordinator || kind == "alone" && subordinator < len(w) && !w[subordinator].mark()) {
		return conditional, n
	}
	if known, ok := map[string]role{"after": earlier, "before": later, "while": meantime, "content": content}[kind]; ok {
		if known == content {
			subordinator = 0 // a label keeps the word
		}
		return known, subordinator
	}
	if opener, _ := w.match(r.lists["opener"]); subordinator > opener && kind != "none" {
		return aside, 0
	}
	for i, x := range w[:min(len(w), 4)] {
		switch {
		case x.mark():
			return main, 0
		case x.Lemma == "который" && inside:
			return relative, 0
		case x.is("ли"):
			return content, 0
		case x.converb() && (i == 0 || i == 1 && !w[0].noun()):
			if x.can("VERB", language.Converb|language.Perfective) && i == 0 {
				return earlier, 0
			}
			return aside, 0
		}
	}
	return main, 0
}

// unmarked tells an aside that describes the noun before it, «…, подписанный директором», from the main clause.
func (r *Reader) unmarked(s segment, before segment) role {
	w := s.words
	for w.at(0).is("не", "и", "или", "либо") || w.at(0).Tag == "ADV" && w.at(1).modifier() {
		w = w[1:]
	}
	describes := w.at(0).participle() || w.at(0).modifier() && w.at(1).preposition() && w.at(0).Tag != "NOUN"
	finite := slices.ContainsFunc(w, func(x word) bool { verb, ok := x.verb(); return ok && !verb.Traits.Has(language.Infinitive) })
	if w.charged() && r.acts(r.lastGroup(before.words)) {
		return main // it is part of the post's name
	}
	if !s.mark.is(",") || !describes || finite || before.role != main && r.predicate(w) >= 0 {
		return main
	}
	return aside
}

// continues reports whether a segment is more of the condition before it: «если акт, счёт и чек верны».
func (r *Reader) continues(before, s segment, rest words) bool {
	if before.role != conditional || s.role != main || s.words.at(0).is("то", "тогда") {
		return false
	}
	if verb, _ := s.words.at(0).verb(); verb.Traits.Has(language.FirstPerson) || before.words.index("много", "мало") >= 0 {
		return false
	}
	if !s.mark.is(",") {
		return s.mark.is("—") && r.predicate(before.words) < 0 && !s.words.hasVerb() && rest.at(0).is(",")
	}
	return r.predicate(before.words) < 0 && len(before.words) > 1 && r.predicate(s.words) >= 0 && rest.hasVerb() && !before.words.hasLemma(r.lists["polar"]) && before.words.index("не") < 0
}

// mainWords joins the main segments, with a gap for each of the others.
func mainWords(segments []segment) words {
	var w words
	for i, s := range segments {
		if s.role != main {
			continue
		}
		switch {
		case i > 0 && segments[i-1].role != main && !s.mark.is(";", ":"):
			w = append(w, gap)
		case s.mark.low != "":
			w = append(w, s.mark)
		}
		w = append(w, s.words...)
	}
	return w
}

// withoutInsertions drops what stands between a participle and its noun: «подписанное [директором] решение».
func (r *Reader) withoutInsertions(w words) words {
	for i := 0; i < len(w); i++ {
		if !w[i].participle() || r.lists["role"].Has(w[i].low) || w[i].heads() || !r.core(w[i:]).empty() && !w.at(i+1).can("NOUN", language.Instrumental) {
			continue
		}
		start := i + 1
		if w.at(start).preposition() {
			start++
		}
		inner := r.core(w[min(start, len(w)):])
		if inner.empty() || start == i+1 && !inner.cases.Any(language.Instrumental) {
			continue
		}
		for end := start + len(inner.all); end <= min(len(w)-1, start+longestName); end++ {
			noun := r.core(w[end:])
			if noun.empty() {
				break
			}
			if len(agreeing(w[i:i+1], noun.head, nominal)) > 0 && (!w.at(i-1).is(",") || !noun.cases.Any(language.Genitive)) {
				w = w.without(i+1, end)
				break
			}
		}
	}
	return w
}
