package russian

import (
	"slices"

	"boardwise/core/extract/internal/statement"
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
	return kind == "after" || kind == "before"
}

// opening tells a segment's role by its first words, and how many of them only mark it.
func (r *Reader) opening(w words, inside bool) (role, int) {
	subordinator, kind := w.match(r.lists["subordinator"])
	if n, _ := w.match(r.lists["if"]); n > 0 && n >= subordinator {
		return conditional, n
	}
	if known, ok := map[string]role{"after": earlier, "before": later, "while": meantime, "content": content}[kind]; ok {
		return known, subordinator
	}
	if subordinator > 0 && !w.opens(r.lists["opener"]) {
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
	if !s.mark.is(",") || !describes || w.hasVerb() || before.role == conditional && r.predicate(w) >= 0 {
		return main
	}
	return aside
}

// continues reports whether a segment is more of the condition before it: «если акт, счёт и чек верны».
func (r *Reader) continues(before, s segment, rest words) bool {
	if before.role != conditional || s.role != main || !s.mark.is(",") || s.words.at(0).is("то", "тогда") {
		return false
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

// recalled reads a clause that tells a deed as a point in time.
func (r *Reader) recalled(w words, actor statement.Phrase) []statement.Action {
	if converb, ok := w.at(0).as("VERB", language.Converb); ok {
		w = slices.Clone(w)
		converb.Traits = converb.Traits&^language.Converb | language.Infinitive
		w[0].readings = []language.Reading{converb}
	}
	actions := r.actions(w, false)
	for i := range actions {
		if actions[i].Recap = true; actions[i].Actor.Empty() && actions[i].Voice == statement.Imperative {
			actions[i].Actor = actor
		}
	}
	return actions
}

// relayed reads a relative clause that passes the work on: «бухгалтеру, который его оплачивает».
func (r *Reader) relayed(w, before words) []statement.Action {
	groups := r.groups(before)
	if len(groups) == 0 || w.at(0).Lemma != "который" {
		return nil
	}
	actsItself := w[0].can(w[0].Tag, language.Nominative)
	for _, g := range slices.Backward(groups) {
		if !slices.ContainsFunc(w[0].readings, func(which language.Reading) bool {
			return agree(which.Traits|language.Cases, g.head.Traits|language.Cases)
		}) {
			continue
		}
		actions := r.actions(w[1:], false)
		for i := range actions {
			a := &actions[i]
			if a.Doubt = statement.Embedded; r.acts(g) && actsItself && a.Actor.Empty() && a.Voice != statement.Passive {
				a.Actor, a.Voice = r.phrase(g), statement.Active
			} else if a.Object.Empty() {
				a.Object = r.phrase(g)
			}
		}
		return slices.DeleteFunc(actions, func(a statement.Action) bool { return a.Actor.Empty() && a.Voice != statement.Passive })
	}
	return nil
}
