package russian

import (
	"slices"
	"strings"

	"boardwise/core/extract/internal/statement"
	"boardwise/core/language"
)

// cases splits a sentence where it turns to another case.
func (r *Reader) cases(w words) []words {
	var parts []words
	start := 0
	for i := 1; i < len(w); i++ {
		if !w[i-1].mark() && !w[i-1].conjunction() {
			continue
		}
		before := w[start:i].trimmed()
		turns := w[i:].opens(r.lists["otherwise"]) && len(before) > 1
		turns = turns || w[i:].opens(r.lists["remainder"]) && before.has(r.lists["threshold"])
		turns = turns || w[i].is("либо", "или") && w[i-1].is(",") && w.at(i+1).isVerb() && r.hasCondition(before[min(1, len(before)):])
		if r.opensCondition(w, i) && len(before) > 1 && (before.hasVerb() || before.index("—", ":") >= 0) && !before.last().is("случае", "случаях", "условии") {
			conjoined := w[i-1].conjunction() && !r.lastClauseOpen(before)
			turns = conjoined || w[i-1].is(",") && r.hasCondition(before) && r.hasSequel(w[i:]) && !r.lastClauseOpen(before)
		}
		if turns || w[i-1].is(";") && len(before) > 0 {
			parts, start = append(parts, before), i
		}
	}
	return append(parts, w[start:])
}

func (r *Reader) opensCondition(w words, i int) bool {
	role, _ := r.opening(w[i:], true)
	return role == conditional || r.circumstanceAt(w, i) > 0
}

func (r *Reader) hasCondition(w words) bool {
	for i := range w {
		if r.opensCondition(w, i) {
			return true
		}
	}
	return false
}

// lastClauseOpen reports whether a run is nothing but a condition, which the next may add to.
func (r *Reader) lastClauseOpen(w words) bool {
	segments := r.segments(w)
	return len(segments) == 1 && segments[0].role == conditional
}

func (r *Reader) hasSequel(w words) bool { return len(mainWords(r.segments(w))) > 0 }

// takeOpeners takes the words that only tie a case to what came before.
func (r *Reader) takeOpeners(w words, said *statement.Statement) words {
	for len(w) > 0 {
		opener, timing := w.match(r.lists["opener"])
		otherwise, _ := w.match(r.lists["otherwise"])
		earlier, which := w.match(r.lists["earlier-case"])
		switch {
		case otherwise > 0:
			said.Otherwise, w = true, w[otherwise:]
		case earlier > 0:
			said.Condition, w = &statement.Condition{Back: statement.Latter, Holds: true}, w[earlier:]
			if which == "former" {
				said.Condition.Back = statement.Former
			}
		case w[0].mark():
			w = w[1:]
		case opener == 0 || w[0].is("так") && w.at(1).is("как") || w.opens(r.lists["parallel"]) || w.at(opener).Traits.Has(language.Genitive) && opener > 1 && timing != "then":
			return w
		default:
			if marked, ok := map[string]statement.Timing{"then": statement.Then, "finally": statement.Finally}[timing]; ok {
				said.Timing = marked
			}
			w = w[opener:]
		}
	}
	return w
}

// takeCondition reads a case's first condition, and returns the main words without it.
func (r *Reader) takeCondition(segments []segment, said *statement.Statement) words {
	w := mainWords(segments)
	for i, s := range segments {
		if s.role != conditional && (s.role != earlier || s.words.index("не", "нет") < 0) {
			continue
		}
		tested := s.words.trimmed()
		if len(w) == 0 || i == 0 && !w.hasVerb() {
			tested, w = r.unpunctuated(tested, w)
		}
		switch back := r.lists["back-reference"][tested.String()]; {
		case back == "same":
			said.Condition = &statement.Condition{Back: statement.Same, Holds: true}
		case back == "otherwise", len(tested) == 1 && tested[0].is("не"):
			said.Otherwise = true
		default:
			said.Condition = r.condition(tested)
		}
		return w
	}
	w, circumstance := r.takeCircumstance(w)
	if len(circumstance) > 0 {
		said.Condition = r.condition(r.finding(circumstance))
	} else if rest, threshold := r.takeThreshold(w); len(threshold) > 0 && !r.forbids(w) && w.index("только") < 0 {
		said.Condition, w = r.condition(threshold), rest
	} else if said.Condition == nil && !r.forbids(w) {
		said.Condition = r.impliedCondition(segments)
	}
	return w
}

// unpunctuated parts a condition from its sequel where the comma is missing.
func (r *Reader) unpunctuated(tested, rest words) (condition, sequel words) {
	at := tested.index("то", "тогда")
	if first := r.predicate(tested); at < 0 && first >= 0 {
		for _, g := range r.groups(tested) {
			if g.start > first && g.bare(language.Nominative) && r.acts(g) && g.link == "" && tested.at(g.end()).isVerb() {
				at = g.start
			}
		}
	}
	if at <= 0 {
		return tested, rest
	}
	return tested[:at], slices.Concat(tested[at:], rest)
}

// bareCondition reads the state that opens a case with no «если»: «Товар не найден: …», «Нет ответа — …».
func (r *Reader) bareCondition(w words) (*statement.Condition, words) {
	at := w.index(":", "—", "?")
	if at < 1 || at > longestQuestion || r.hasCondition(w[:at]) || w[:at].index(",") >= 0 || w[:at].has(r.lists["duty"]) || w[:at].has(r.lists["prohibition"]) {
		return nil, w
	}
	head := w[:at]
	if at == 1 && head[0].is("да", "нет") {
		return &statement.Condition{Back: statement.Same, Holds: head[0].is("да"), Negative: head[0].is("нет")}, w[at+1:]
	}
	predicate := head.at(r.predicate(head))
	verb, isVerb := predicate.verb()
	state := predicate.low != "" && (!isVerb || verb.Traits.Has(language.ShortForm) || head.index("не") >= 0 || r.polarity(predicate) != "" && r.lists["stative"].Has(verb.Lemma) || verb.Lemma == "отсутствовать")
	if w[at].is(":") {
		state = state || verb.Traits.Has(language.Past|language.Finite) && (at > 1 || r.polarity(predicate) != "") || predicate.low == "" && slices.ContainsFunc(head, func(x word) bool {
			return strings.HasPrefix(r.polarity(x), "-") && x.modifier() || x.Lemma == "ошибка" || x.Lemma == "сбой"
		})
	}
	if !state || head.has(r.lists["repealed"]) || w[at].is("?") && at+1 == len(w) || head.index("следующие", "следующее") >= 0 {
		return nil, w
	}
	return r.condition(head), w[at+1:]
}

// takeThreshold takes the «на сумму свыше 500 тыс. руб.» that picks out some of the cases.
func (r *Reader) takeThreshold(w words) (rest, threshold words) {
	for i := range w {
		n, noun := w[i:].match(r.lists["threshold"])
		if n == 0 || !w.hasVerb() {
			continue
		}
		end := i + n
		for w.at(end).is("не", "свыше", "более", "больше", "менее", "меньше", "до", "от") || w.at(end).number() || r.lists["quantity-unit"].Has(w.at(end).Lemma) || r.lists["quantity-unit"].Has(w.at(end).low) {
			end++
		}
		if bound := w[i+n : end]; len(bound) > 1 && !bound[0].number() && slices.ContainsFunc(bound, word.number) {
			return w.without(i, end), slices.Concat(r.analyze(noun), bound)
		}
	}
	return w, nil
}
