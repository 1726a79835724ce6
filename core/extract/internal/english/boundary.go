package english

import (
	"strings"
)

// boundary returns where, among the words between two verbs, the second one's clause starts.
func (r reader) boundary(gap span, previous, c *clause) int {
	end := len(gap)
	for gap.at(end-1).is(ADV|LINK|TO) && !gap[end-1].says("back", "again", "up", "out") && !gap[end-1].particle() {
		end--
	}
	cut := end
	last := gap.at(end - 1)
	switch {
	case c.form == infinitive && last.mark != "whether" && !last.is(CCONJ) && !last.says(","):
		return end
	case last.is(ADP) && c.form == gerund:
		cut--
	case last.opensPhrase() && c.form != gerund && (c.form != participle || gap.marked("if", "when", "after", "unless")) || last.says("there"),
		last.noun() && previous.mark != "" && previous.mark != "relative" && gap.at(lastIndex(gap, func(w *word) bool { return w.says(",") })+1).is(DET) && gap.says(","):
		cut = r.subjectStart(gap[:end], previous, c)
	case last.says(",") && c.form == finite && previous.mark != "relative":
		if aside := lastIndex(gap[:end-1], func(w *word) bool { return w.says(",") }); aside > 0 && gap[aside+1].is(ADP|LINK) && gap[:aside].says(",") {
			cut = r.subjectStart(gap[:aside], previous, c) // ", the clerk, on receipt, signs"
		}
	}
	for gap.at(cut-1).is(MARK|LINK|CCONJ|PUNCT) || gap.at(cut-1).is(ADV) && gap.at(cut-2).is(PUNCT|CCONJ|LINK) || gap.at(cut).mark == "relative" && gap.at(cut-1).is(ADP) && !gap[cut-1].particle() {
		cut--
	}
	// A verbless condition or a linking word further back still opens this clause: ", but if necessary, she asks".
	for i, w := range gap[:cut] {
		opens := gap.at(i-1).is(PUNCT|CCONJ|LINK) && gap.at(cut).says(",")
		if opens && (isConditionMark(&w) || w.mark == "otherwise" || w.mark == "parallel" || w.mark == "after") {
			return i - 1
		}
	}
	return cut
}

func lastIndex(s span, test func(*word) bool) int {
	for i := len(s) - 1; i >= 0; i-- {
		if test(&s[i]) {
			return i
		}
	}
	return -1
}

// subjectStart returns where the subject starts among words that also end the clause before.
func (r reader) subjectStart(gap span, previous, c *clause) int {
	parts := func(w *word) bool { return w.is(MARK|LINK|CCONJ) || w.says(",", ":", "—", "–") }
	if at := gap.find(func(w *word) bool { return w.says("whereas") }); at >= 0 {
		return at + 1
	}
	at := lastIndex(gap, parts)
	if at >= 0 && gap[at].is(CCONJ) && !gap.at(at-1).says(",") {
		// "X and Y are" has one subject, if a comma or a marker comes before X.
		earlier := lastIndex(gap[:at], parts)
		singular := c.group[0].thirdPerson() || c.group[0].says("is", "has")
		if earlier >= 0 && (gap[earlier].is(MARK|LINK) || previous.mark != "" && gap[earlier].says(",")) && (!singular || gap[at].says("or") || !gap.at(at+1).is(DET|PRON)) {
			return earlier + 1
		}
	}
	if at >= 0 && gap[at].is(CCONJ) {
		if mark := lastIndex(gap[:at], func(w *word) bool { return w.is(MARK) }); mark >= 0 && gap[mark].says("that", "whether", "if", "once", "when") {
			return mark + 1
		}
	}
	if previous.headless && at >= 0 && gap[at].is(CCONJ) {
		return len(gap)
	}
	if at >= 0 && (previous.mark == "" || !gap[at].is(CCONJ) || r.phraseStarts(gap[at+1:]) < 2) {
		return at + 1
	}
	if previous.headless || len(previous.subject) == 0 && (previous.mark == "relative" || previous.mark == "that") {
		return len(gap) // the subject came before the relative clause
	}
	if at := lastIndex(gap, func(w *word) bool { return w.says("as") }); at >= 0 && previous.mark == "" && extent(gap[at+1:]) == len(gap)-at-1 {
		return at + 1 // "on such terms as the bank sets"
	}
	// With nothing to part the clauses, the subject is the last phrase that no preposition governs.
	for i := len(gap) - 1; i >= 0; i-- {
		if startsPhrase(gap, i) && !gap.at(i-1).is(ADP) {
			return i
		}
	}
	if i := gap.find(func(w *word) bool {
		return w.parsed().Head == c.verb.index && strings.HasPrefix(w.parsed().Rel, "nsubj")
	}); i >= 0 {
		for gap.at(i-1).nominal() || gap.at(i-1).is(DET) {
			i--
		}
		return i
	}
	return len(gap)
}

func startsPhrase(s span, i int) bool {
	w, previous := s[i], s.at(i-1)
	return w.is(PRON) || w.is(DET) && !previous.is(DET) || w.nominal() && !previous.nominal() && !previous.is(DET|POSS)
}

func (r reader) phraseStarts(s span) (count int) {
	for i := range s {
		if startsPhrase(s, i) && !s.at(i-1).is(ADP) {
			count++
		}
	}
	return count
}
