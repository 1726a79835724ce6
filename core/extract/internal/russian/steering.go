package russian

import (
	"slices"
	"strings"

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
func (r *Reader) clauseStart(w words, at int) int {
	start := at
	for start > 0 && !w[start-1].mark() && !w[start-1].conjunction() {
		start--
	}
	if n := r.circumstanceAt(w, start); n > 0 && start+n < at {
		return r.circumstanceEnd(w[:at], start+n) // «при ошибке процесс завершается» has no comma
	}
	return start
}

// takeJump takes «возврат к шагу 3» out of a run. A mere reference, «согласно п. 3», is no jump.
func (r *Reader) takeJump(w words, said *statement.Statement) words {
	at, clause := r.reference(w)
	if at < 0 {
		return r.takeNamedJump(w, said)
	}
	start := r.clauseStart(w, at)
	lead := w[start:at]
	trigger := slices.IndexFunc(lead, func(x word) bool { return r.lists["jump"].Has(x.Lemma) })
	toward := lead.last().is("к", "на") || lead.last().is("с", "со") && !lead.has(r.lists["aside-preposition"])
	switch {
	case lead.has(r.lists["parallel"]):
		said.With = clause
		return w.without(at-1, min(len(w), at+2))
	case len(lead) >= 3 && lead[len(lead)-3].is("с") && lead[len(lead)-2].Lemma == "повторный":
		said.Jump = &statement.Jump{Clause: clause} // «с повторным прохождением п. 3»
		return w[:at-3]
	case r.onlyPoints(lead) && len(w.trimmed()) <= at+2 && (lead.has(r.lists["again"]) || lead.index("далее", "затем", "дальше") >= 0 || w.at(start-2).is("далее", "затем", "дальше")):
		said.Jump = &statement.Jump{Clause: clause}
		return w[:start]
	case trigger >= 0 && (toward || trigger == len(lead)-1) && !slices.ContainsFunc(r.groups(lead[trigger+1:]), r.handsOver), len(lead) <= 1 && toward, len(lead) == 0 && len(w.trimmed()) == at+2:
		said.Jump = &statement.Jump{Clause: clause}
		return w[:start]
	case toward && lead.hasVerb() && (trigger >= 0 || r.sendsBack(lead) || lead.last().is("на")):
		said.Jump = &statement.Jump{Clause: clause}
		return w[:at-1]
	}
	return w
}

// onlyPoints reports whether the words before a reference name no deed: «затем снова», «далее согласно».
func (r *Reader) onlyPoints(lead words) bool {
	return !slices.ContainsFunc(lead, func(x word) bool {
		return !x.is("далее", "затем", "дальше", "согласно", "см", "соответствии") && !x.preposition() && !r.lists["again"].Has(x.low)
	})
}

// takeNamedJump takes «процесс возвращается к этапу проверки» out of a run.
func (r *Reader) takeNamedJump(w words, said *statement.Statement) words {
	at := slices.IndexFunc(w, func(x word) bool { return r.lists["return"].Has(x.Lemma) })
	if at < 0 || !w.at(at+1).is("к", "на") {
		return w
	}
	start, target := r.clauseStart(w, at), r.group(w[at+2:])
	subject, name := w[start:at], target.all
	if r.lists["clause"].Has(target.head.Lemma) {
		name = target.tail
	} else if r.deed(target.head.Lemma) == "" || !w[at+1].is("к") {
		return w
	}
	if len(name) == 0 || len(r.groups(subject)) > 0 && !subject.hasLemma(r.lists["process"]) {
		return w
	}
	said.Jump = &statement.Jump{Step: strings.TrimSpace(r.deed(name[0].Lemma) + " " + name.String())}
	return w[:start]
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
	if at, _ := w.find(r.lists["end"]); at >= 0 && r.clauseStart(w, at) == at || len(w.trimmed()) == 1 && w.trimmed()[0].is("конец") {
		said.End = true
		return w[:max(at, 0)]
	}
	for i, x := range w {
		verb, _ := x.verb()
		turn, start := r.lists["process-turn"][verb.Lemma], r.clauseStart(w, i)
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
