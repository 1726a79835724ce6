package russian

import (
	"slices"
	"strings"

	"boardwise/core/extract/internal/statement"
	"boardwise/core/language"
)

// takeDeadlines takes each «в течение трёх дней со дня подачи» out of a run.
func (r *Reader) takeDeadlines(w words) (rest words, deadlines []string) {
	for i := 0; i < len(w); i++ {
		end := r.deadlineEnd(w, i)
		if end == i {
			rest = append(rest, w[i])
			continue
		}
		deadlines = append(deadlines, w[i:end].String())
		if w.at(end).is(",") && w[i:end].index(",") >= 0 {
			end++
		}
		i = end - 1
	}
	return rest, deadlines
}

// deadlineEnd returns the end of the deadline that starts at a word, or that same place if none does.
func (r *Reader) deadlineEnd(w words, start int) int {
	const reach = 8 // words from the marker to the unit of time
	n, kind := w[start:].match(r.lists["deadline"])
	if n == 0 {
		return start
	}
	end, first := start, w.at(start+n)
	for i := start + n; i < min(len(w), start+n+reach); i++ {
		x := w[i]
		if r.lists["time"].Has(x.Lemma) || x.numeric() && strings.Contains(x.text, ":") || x.is("ч", "мин", "дн") {
			end = i + 1
			break
		}
		if x.isVerb() || x.mark() && !w.at(i+1).is("не") && (i > start+n || x.is(",")) || x.noun() && !x.modifier() && x.Lemma != "конец" && x.Lemma != "окончание" {
			break
		}
	}
	span := w[start:end]
	switch kind {
	case "number":
		if !first.number() && first.Lemma != "конец" {
			return start
		}
	case "same":
		if span.index("же") < 0 && !first.is("день") && !strings.HasSuffix(first.low, "дневный") {
			return start
		}
	case "next":
		if first.Lemma != "следующий" {
			return start
		}
	}
	if end == start {
		return start
	}
	return r.termEnd(w, end)
}

// termEnd takes in what a period is counted from.
func (r *Reader) termEnd(w words, end int) int {
	if w.at(end).is(",") && strings.HasPrefix(w.at(end+1).low, "следующ") && w.at(end+2).is("за") {
		return end + 3 + len(r.group(w[end+3:]).all)
	}
	if next := r.group(w[end:]); next.cases.Any(language.Genitive) && !r.acts(next) && (!next.cases.Any(language.Nominative|language.Accusative) || w[end-1].is("день")) {
		end += len(next.all)
	}
	if from := r.group(w[min(end+1, len(w)):]); r.lists["term-start"].Has(w.at(end).low) && from.cases.Any(language.Genitive) {
		end += 1 + len(from.all)
		if place := r.group(w[min(end+1, len(w)):]); from.all.index("поступления") >= 0 && w.at(end).is("в") && r.acts(place) {
			end += 1 + len(place.all)
		}
	}
	return end
}

// forbids reports whether a run is a prohibition: «запрещается», or an order such as «не открывайте».
func (r *Reader) forbids(w words) bool {
	w = w.trimmed()
	order, _ := w.at(1).verb()
	return w.has(r.lists["prohibition"]) || w.at(0).is("не") && order.Traits.Any(language.Imperative|language.Infinitive)
}

// restricts reports whether a run with no deed in it sets a limit.
func (r *Reader) restricts(w words) bool {
	counted, only := false, w.index("только")
	for i, x := range w {
		next := w[i+1 : min(len(w), i+4)]
		counted = counted || x.number() && (next.hasLemma(r.lists["time"]) || next.hasLemma(r.lists["quantity-unit"]) || next.has(r.lists["quantity-unit"]) || w[max(0, i-2):i].has(r.lists["limit"]))
	}
	return counted && (w.has(r.lists["limit"]) || w.has(r.lists["duty"])) || only >= 0 && (w.has(r.lists["duty"]) || w.at(only+1).is("при", "после"))
}

// rule words a statement's limit: with its step where it has one, or else as the text has it.
func rule(whole words, deadlines []string, actions []statement.Action) string {
	at := slices.IndexFunc(actions, func(a statement.Action) bool { return !a.Recap })
	switch {
	case len(deadlines) == 0 || len(whole) <= shortRule || at < 0 && len(whole) <= longestRule:
		return capitalize(whole.trimmed().cut(longestRule).String())
	case at < 0:
		return capitalize(strings.Join(deadlines, "; "))
	}
	return strings.Join(strings.Fields(actions[at].Verb+" "+actions[at].Object.Text+" "+strings.Join(deadlines, "; ")), " ")
}
