package russian

import (
	"slices"
	"strings"

	"boardwise/core/extract/internal/statement"
	"boardwise/core/language"
)

// The keys that conditions of many wordings share.
const (
	allWell = "ok"
	present = "present"
)

// takeCircumstance takes a condition that is a noun, «в случае отказа» or «при наличии замечаний», out of a run.
func (r *Reader) takeCircumstance(w words) (rest, circumstance words) {
	for i := range w {
		n := r.circumstanceAt(w, i)
		if n == 0 {
			continue
		}
		end := r.circumstanceEnd(w, i+n)
		if end == i+n {
			continue
		}
		if w[i+n].Lemma == "необходимость" && end == i+n+1 {
			return w.without(i, end), nil // leaves it to the performer, and tests nothing
		}
		return slices.Concat(w[:i], words{gap}, w[end:]), w[i+n : end]
	}
	return w, nil
}

// circumstanceAt returns the length of the marker that opens such a condition here, if one does.
func (r *Reader) circumstanceAt(w words, i int) int {
	if n, _ := w[i:].match(r.lists["in-case"]); n > 0 && !w[i:].opens(r.lists["if"]) {
		return n
	}
	if !w[i].is("при") {
		return 0
	}
	g := r.core(w[i+1:])
	tests := r.lists["circumstance"].Has(g.head.Lemma) || slices.ContainsFunc(g.modifiers, func(x word) bool { return r.polarity(x) != "" })
	negated := strings.HasPrefix(g.head.Lemma, "не") && hasEnding(g.head.Lemma, r.lists["abstract-ending"])
	if _, opposite := r.withoutNot(g.head.Lemma); (tests || negated || opposite) && (!w[:i].hasVerb() || w.at(i-1).mark() || w.at(i-1).conjunction()) {
		return 1
	}
	return 0
}

func (r *Reader) circumstanceEnd(w words, start int) int {
	end := start
	for i, g := range r.groups(w[start:]) {
		between := w[end : start+g.start]
		if i > 0 && (len(between) > 1 || len(between) == 1 && !between[0].conjunction()) || i == 0 && (between.hasVerb() || between.at(0).mark()) {
			break
		}
		free := len(g.prep) == 0 && (g.cases.Any(language.Nominative) || g.cases.Any(language.Dative) && (r.acts(g) || g.pronoun()) || g.cases == language.Accusative)
		free = free || g.bare(language.Instrumental) && r.acts(g) && w.at(start+g.end()).isVerb()
		// «при отсутствии справки в архив направляется запрос»: the direction belongs to the verb.
		free = free || g.after("в", "во") && r.acts(g) && !g.cases.Any(language.Prepositional) && w.at(start+g.end()).isVerb()
		if i > 0 && (free && (len(between) == 0 || r.acts(g)) || w[start+g.start:].opens(r.lists["aside-preposition"])) {
			break
		}
		end = start + g.end()
	}
	for end > start && end < len(w) && (w[end].number() || w[end].is("более", "менее", "свыше", "больше", "меньше", "до", "от") && w.at(end+1).number() || w[end-1].number() && r.lists["quantity-unit"].Has(w[end].Lemma)) {
		end++
	}
	return end
}

// withoutNot strips the «не» of «неполный» or «несогласие».
func (r *Reader) withoutNot(lemma string) (string, bool) {
	rest, ok := strings.CutPrefix(lemma, "не")
	if ok && !r.lists["polar"].Has(lemma) && (r.lists["polar"].Has(rest) || len(rest) > len("года") && r.deed(rest) != "") {
		return rest, true
	}
	return lemma, false
}

// root is the same for «согласован», «согласует» and «согласование».
func (r *Reader) root(x word) (root string, negated bool) {
	root, negated = r.withoutNot(x.Lemma)
	if r.lists["polar"].Has(x.low) {
		return x.low, false
	}
	if r.lists["polar"].Has(root) || r.lists["presence"].Has(root) {
		return root, negated
	}
	if verb, ok := x.as("VERB", 0); ok && x.Tag != "NOUN" {
		return r.perfective(verb.Lemma), false
	}
	if deed := r.deed(root); deed != "" {
		return deed, negated
	}
	return root, negated
}

// polarity returns the key of a word that has an opposite, with a minus if it is on the negative side.
func (r *Reader) polarity(x word) string {
	root, negated := r.root(x)
	key := r.lists["polar"][root]
	if plain, reflexive := plainVerb(root); key == "" && reflexive {
		key = r.lists["polar"][plain]
	}
	if key != "" && negated {
		return strings.TrimPrefix("-"+key, "--")
	}
	return key
}

// condition reads a clause, «заявка не согласована», or a noun group, «отсутствии замечаний».
func (r *Reader) condition(w words) *statement.Condition {
	c := &statement.Condition{Holds: true}
	w = slices.DeleteFunc(slices.Clone(w.trimmed()), func(x word) bool {
		return x.is("же", "вдруг", "все-таки", "уже", "еще", "ли", "был", "была", "было", "были", "будет", "будут", "|")
	})
	if len(w) == 0 {
		return nil
	}
	if len(w) == 1 && w[0].is("нормально", "хорошо", "верно", "правильно") {
		w = slices.Concat(words{{text: "всё"}}, w)
	}
	c.Value = capitalize(w.cut(longestName).String())
	if at := w.index("не"); at >= 0 && len(w) > 1 && !slices.ContainsFunc(w[:at], word.conjunction) {
		c.Negative, c.Holds, c.Polar, w = true, false, true, w.without(at, at+1)
	}
	if !r.existence(c, w) {
		r.property(c, w)
	}
	c.Adverse = c.Negative && slices.Contains([]string{allWell, "enough", "can", "free"}, c.Predicate) ||
		!c.Holds && c.Negative && !slices.Contains([]string{present, "more", "need"}, c.Predicate)
	return c
}

// ask words a question. A long one loses its circumstances first, and never its predicate.
func (r *Reader) ask(w words) string {
	w = slices.DeleteFunc(slices.Clone(w), func(x word) bool { return x.participle() && r.lists["filler"].Has(x.Lemma) })
	for _, g := range slices.Backward(r.groups(w)) {
		early := len(g.prep) > 0 && g.end() <= r.predicate(w) && r.predicate(w) >= longestQuestion-1
		if len(w) > longestQuestion && g.prep.opens(r.lists["aside-preposition"]) || early {
			w = w.without(g.start, g.end())
		}
	}
	if at := r.predicate(w); at >= longestQuestion {
		w = slices.Concat(w[:at].cut(longestQuestion-2), w[at:])
	}
	return capitalize(w.cut(longestQuestion).trimmed().String()) + "?"
}

// existence reads a condition that something is there or is not.
func (r *Reader) existence(c *statement.Condition, w words) bool {
	at := slices.IndexFunc(w, func(x word) bool {
		root, _ := r.root(x)
		return r.lists["presence"].Has(x.low) || r.lists["presence"].Has(x.Lemma) || r.lists["presence"].Has(root)
	})
	if at < 0 {
		return false
	}
	x, rest := w[at], w.without(at, at+1)
	if rest.at(at - 1).is("в") {
		rest = rest.without(at-1, at) // «в наличии»
	} else if x.Tag == "NOUN" && w.at(at-1).Lemma == "факт" {
		rest = w[at+1:]
	}
	groups := r.groups(rest)
	thing := take(&groups, func(g group) bool { return len(g.prep) == 0 && !r.acts(g) })
	if thing.empty() {
		thing = take(&groups, func(g group) bool { return len(g.prep) == 0 })
	}
	absent := x.is("нет") || strings.HasPrefix(x.low, "отсутств")
	c.Question = r.ask(w)
	if absent || x.Lemma == "наличие" && at == 0 {
		thing = thing.in(language.Genitive)
		if !thing.empty() && !thing.pronoun() {
			rest = slices.Concat(rest[:thing.start], r.spelt(thing, language.Nominative), rest[thing.end():])
		}
		c.Question = r.ask(slices.Concat(words{{text: "есть"}}, slices.DeleteFunc(rest, func(x word) bool { return x.is("есть") })))
	}
	c.Subject, c.Predicate, c.Polar = r.phrase(thing), present, true
	c.Negative, c.Holds = c.Negative != absent, c.Holds != absent
	if r.lists["fault"].Has(thing.head.Lemma) || thing.head.Lemma == "основание" && w.hasLemma(r.lists["fault"]) {
		c.Subject, c.Predicate, c.Negative = statement.Phrase{}, allWell, !c.Negative
	}
	return true
}

// nominative puts the group that opens a run in the nominative.
func (r *Reader) nominative(w words) words {
	g := r.core(w).in(language.Genitive | language.Prepositional)
	if g.empty() {
		return w
	}
	return slices.Concat(r.spelt(g, language.Nominative), w[len(g.all):])
}

// property reads a condition that says what something is like or has done.
func (r *Reader) property(c *statement.Condition, w words) {
	at := r.predicate(w)
	groups := r.groups(w)
	subject := take(&groups, func(g group) bool { return g.bare(language.Nominative) })
	if first := r.group(w); at < 0 && first.cases.Any(language.Genitive|language.Prepositional) && !first.head.opaque() {
		subject = first
		if r.deed(first.head.Lemma) != "" || r.polarity(first.head) != "" || r.lists["fault"].Has(first.head.Lemma) {
			at, subject = len(first.modifiers), r.group(first.tail).in(language.Genitive)
		}
	}
	if c.Subject = r.phrase(subject); len(w) == 1 && r.lists["fault"].Has(w[0].Lemma) && w[0].Traits.Has(language.Plural) {
		c.Question = r.ask(slices.Concat(words{{text: "есть"}}, w))
	} else if subject.pronoun() {
		c.Question = r.ask(w.without(subject.start, subject.end()))
	} else {
		c.Question = r.ask(w)
	}
	if at < 0 {
		at = len(w) - 1
	}
	r.key(c, w, w.at(at))
}

// key names what a condition tests, so that its opposite gets the same name.
func (r *Reader) key(c *statement.Condition, w words, predicate word) {
	key := ""
	for _, x := range slices.Concat(words{predicate}, w) {
		// An adverb or an adjective outweighs the verb: «прошла неуспешно», «принято отрицательное решение».
		if next := r.polarity(x); next != "" && (key == "" || key == allWell && strings.HasSuffix(next, allWell)) {
			key = next
		}
	}
	if key == "" && w.hasLemma(r.lists["fault"]) {
		key = "-" + allWell
	}
	if key == "" && w.index("до") >= 0 && w.at(w.index("до")+1).number() && r.predicate(w) < 0 {
		key = "-more"
	}
	if key == "" {
		root, negated := r.root(predicate)
		c.Predicate, c.Negative, c.Polar = root, c.Negative != negated, c.Polar || negated
		if predicate.isVerb() && !c.Polar && w.last().low != predicate.low {
			c.Value = capitalize(w[max(0, w.index(predicate.low)):].cut(longestName).String())
		}
		return
	}
	positive, negative := strings.CutPrefix(key, "-")
	c.Predicate, c.Negative, c.Polar = positive, c.Negative != negative, true
}
