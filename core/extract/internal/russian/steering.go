package russian

import (
	"slices"

	"boardwise/core/extract/internal/statement"
	"boardwise/core/language"
)

// reference finds «п. 3.2» or «шагу 4», and returns the place of its first word.
func (r *Reader) reference(w words) (at int, clause string) {
	for i, x := range w {
		number := w.at(i + 1)
		if number.is("№") {
			number = w.at(i + 2)
		}
		if (r.lists["clause"].Has(x.Lemma) || r.lists["clause"].Has(x.low)) && number.numeric() {
			return i, number.low
		}
	}
	return -1, ""
}

// clauseStart returns where the clause that holds a word begins.
func clauseStart(w words, at int) int {
	for at > 0 && !w[at-1].mark() && !w[at-1].conjunction() {
		at--
	}
	return at
}

// takeJump takes «возврат к шагу 3» out of a run. A mere reference, «согласно п. 3», is no jump.
func (r *Reader) takeJump(w words, said *statement.Statement) words {
	at, clause := r.reference(w)
	if at < 0 {
		return w
	}
	start := clauseStart(w, at)
	lead := w[start:at]
	trigger := slices.IndexFunc(lead, func(x word) bool { return r.lists["jump"].Has(x.Lemma) })
	toward := lead.last().is("к", "на") || lead.last().is("с", "со") && !lead.has(r.lists["aside-preposition"])
	switch {
	case lead.has(r.lists["parallel"]):
		said.With = clause
		return w.without(at-1, min(len(w), at+2))
	case trigger >= 0 && (toward || trigger == len(lead)-1) && !slices.ContainsFunc(r.groups(lead[trigger+1:]), r.handsOver), len(lead) <= 1 && toward, len(lead) == 0 && len(w.trimmed()) == at+2:
		said.Jump = &statement.Jump{Clause: clause}
		return w[:start]
	case toward && lead.hasVerb() && (trigger >= 0 || r.sendsBack(lead) || lead.last().is("на")):
		said.Jump = &statement.Jump{Clause: clause}
		return w[:at-1]
	}
	return w
}

func (r *Reader) handsOver(g group) bool { return r.acts(g) || r.lists["purpose"].Has(g.head.Lemma) }

func (r *Reader) sendsBack(w words) bool {
	return w.hasLemma(r.lists["correction"]) || w.has(r.lists["again"]) || slices.ContainsFunc(w, func(x word) bool {
		plain, _ := plainVerb(x.Lemma)
		return x.isVerb() && r.lists["sends-back"].Has(r.perfective(plain))
	})
}

// takeTurn takes «процесс завершается» or «процедура повторяется» out of a run.
func (r *Reader) takeTurn(w words, said *statement.Statement) words {
	if at, _ := w.find(r.lists["end"]); at >= 0 && clauseStart(w, at) == at || len(w.trimmed()) == 1 && w.trimmed()[0].is("конец") {
		said.End = true
		return w[:max(at, 0)]
	}
	for i, x := range w {
		verb, _ := x.verb()
		turn, start := r.lists["process-turn"][verb.Lemma], clauseStart(w, i)
		about := slices.Concat(w[start:i], w[i+1:min(len(w), i+2)])
		if turn == "" || !about.hasLemma(r.lists["process"]) && turn != "repeat" || verb.Traits.Has(language.Infinitive) && len(w) > i+2 || w.at(i-1).is("не") {
			continue
		}
		switch {
		case turn == "end" && r.group(w[i+1:]).bare(language.Instrumental) && !w.at(i+1).opaque():
			continue // «завершается выдачей справки» names the last step
		case turn == "end":
			said.End = true
		case turn == "restart" && !w.has(r.lists["again"]) && w.index("сначала") < 0:
			continue
		case said.Jump == nil && !slices.ContainsFunc(w, func(x word) bool { return x.Lemma == "каждый" }):
			said.Jump = &statement.Jump{Repeat: turn == "repeat" && w.index("сначала", "начала") < 0, Onward: turn == "onward"}
		}
		return w[:start]
	}
	return w
}

// brackets removes what is in brackets, unless it steers the flow or sets a time, and returns the short names given there.
func (r *Reader) brackets(w words) (rest words, aliases []statement.Alias) {
	for i := 0; i < len(w); i++ {
		if !w[i].is("(") {
			rest = append(rest, w[i])
			continue
		}
		end := i + 1
		for depth := 1; end < len(w); end++ {
			if w[end].is("(") {
				depth++
			} else if w[end].is(")") {
				if depth--; depth == 0 {
					break
				}
			}
		}
		inner := w[i+1 : end]
		if alias, ok := r.alias(rest, inner); ok {
			aliases = append(aliases, alias)
		} else {
			rest = append(rest, r.keptOf(inner, rest)...)
		}
		i = end
	}
	return rest, aliases
}

func (r *Reader) keptOf(inner, before words) words {
	comma := word{text: ",", low: ","}
	var probe statement.Statement
	r.takeJump(inner, &probe)
	_, deadlines := r.takeDeadlines(inner)
	switch at, _ := r.reference(inner); {
	case probe.Jump != nil || probe.With != "":
		return slices.Concat(words{comma}, inner)
	case at >= 0 && at <= 1 && len(inner) == at+2 && r.sendsBack(before):
		return slices.Concat(words{comma, {text: "к", low: "к"}}, inner[at:])
	case len(deadlines) > 0 && !inner.hasVerb():
		return inner
	}
	return nil
}

// alias reads «(далее – Заказчик)», «(ОТК)» or «Иванова (бухгалтер)» against the words before it.
func (r *Reader) alias(before, inner words) (statement.Alias, bool) {
	n, _ := inner.match(r.lists["hereinafter"])
	short := r.group(inner[n:].trimmed())
	groups := r.groups(before)
	if short.empty() || len(groups) == 0 {
		return statement.Alias{}, false
	}
	full := groups[len(groups)-1]
	if n == 0 && r.named(full) && r.acts(short) {
		return statement.Alias{Full: r.phrase(short), Short: r.phrase(full)}, true
	}
	if n == 0 && (len(inner) > 1 || !inner[0].abbreviation()) {
		return statement.Alias{}, false
	}
	for _, g := range slices.Backward(groups[max(0, len(groups)-longestName):]) {
		if g.head.Lemma == short.head.Lemma || r.kind(full) == statement.Thing && r.kind(g) != statement.Thing && (short.head.opaque() || r.kind(g) == r.kind(short)) {
			if full = g; g.head.Lemma == short.head.Lemma {
				break
			}
		}
	}
	alias := statement.Alias{Full: r.phrase(full), Short: r.phrase(short)}
	if full.head.Lemma == "лицо" && r.acts(short) {
		alias.Full, alias.Short = alias.Short, alias.Full // «лицо» alone names nobody
	}
	if short.head.opaque() {
		alias.Short.Kind = alias.Full.Kind
	}
	return alias, alias.Full.Kind != statement.Thing
}

// introductions finds a name beside a post: «Анна — бухгалтер», «менеджер Олег», «я работаю кассиром».
func (r *Reader) introductions(w words) []statement.Alias {
	var aliases []statement.Alias
	groups := r.groups(w)
	for i, g := range groups {
		if len(g.prep) > 0 {
			continue
		}
		if holder := r.group(g.tail[max(0, slices.IndexFunc(g.tail, func(x word) bool { return x.Tag == "PROPN" || x.Traits.Has(language.Name) })):]); r.named(holder) && r.acts(g) && !r.named(g) {
			aliases = append(aliases, statement.Alias{Full: r.phrase(g), Short: r.phrase(holder)})
		}
		if next := groups[min(i+1, len(groups)-1)]; r.named(next) && r.kind(g) == statement.Person && !r.named(g) && next.link == "," && next.start == g.end()+1 && next.cases&g.cases != 0 {
			aliases = append(aliases, statement.Alias{Full: r.phrase(g), Short: r.phrase(next)})
		}
		if i+1 == len(groups) || !r.named(g) && !g.head.is("я") {
			continue
		}
		post, between := groups[i+1], w[g.end():groups[i+1].start]
		stated := len(between) == 0 || len(between) == 1 && between[0].is("—", ",")
		works := len(between) == 1 && between[0].Lemma == "работать" && post.bare(language.Instrumental)
		if r.kind(post) == statement.Person && !r.named(post) && (works || stated && post.bare(language.Nominative) && g.bare(language.Nominative)) {
			aliases = append(aliases, statement.Alias{Full: r.phrase(post), Short: r.phrase(g)})
		}
	}
	return aliases
}
