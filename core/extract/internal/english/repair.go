package english

import (
	"strings"

	"boardwise/core/language"
)

// demote retags a verb that stands inside a noun phrase.
func (r reader) demote(s span, i int) {
	w, previous, next := &s[i], s.at(i-1), s.at(i+1)
	if root := strings.TrimSuffix(w.Lemma, "e"); r.lists["verb"].Has(root) && r.traits(w, "VERB").Has(language.Guessed) && !w.bare() {
		w.Lemma = root // misspelt: "checkes"
	} else if r.lists["verb"].Has(w.low) {
		w.Lemma = w.low
	}
	inside := previous.is(POSS) || previous.is(NUM) && w.gerund() && next.noun() || previous.is(DET) && !previous.says("this", "these", "each", "all", "both") || previous.is(ADJ) && s.at(i-2).is(DET) && !w.thirdPerson()
	modifies := next.nominal() && !next.is(NUM)
	switch {
	case w.past() && modifies && (inside || previous.is(VERB|ADP|DET) || previous.says("you", "them", "him", "us") && s.at(i-2).is(VERB) || i == 0 && s.at(1+extent(s[1:])).is(VERB) || i == 0 && s.at(1+extent(s[1:])).is(AUX) || previous.is(ADV) && s.at(i-2).is(DET) || previous.is(CCONJ) && !s[:i].says("is", "are", "be", "has", "have", "been")):
		w.Tag, w.Lemma = ADJ, w.low
	case w.past() && i > 0 && w.capitalized() && next.capitalized() && next.noun() && s.at(i+2).is(AUX|VERB):
		w.Tag, w.Lemma = PROPN, w.low
	case w.gerund() && modifies && previous.is(CCONJ) && s[:i].find(func(w *word) bool { return w.is(VERB | AUX) }) < 0 && r.namesRole(s.at(i+chunk(s[i+1:]))),
		i == 0 && w.bare() && !r.lists["verb"].Has(w.low) && next.noun() && s.at(2).says("is", "are", "shall", "must"):
		w.Tag, w.Lemma = ADJ, w.low
	case inside, w.gerund() && modifies && previous.noun() && (r.namesRole(next) || r.lists["process"].Has(next.low) || w.parsed().Rel == "compound" || w.parsed().Rel == "amod"),
		w.capitalized() && i > 0 && previous.noun() && previous.capitalized() && previous.Start > 0 && !w.thirdPerson(),
		!w.past() && !w.gerund() && previous.is(ADP) && !previous.particle(),
		!w.past() && previous.noun() && next.is(AUX) && !next.says("being") && !s[:i].marked("if", "when", "after", "relative", "that"),
		w.gerund() && w.capitalized() && next.is(VERB) && next.thirdPerson(),
		i == 0 && r.titles(s),
		i == 0 && (next.says("&", "whose", "who", "which") && (next.says("&") && s.at(2).is(PROPN) || w.thirdPerson()) || w.gerund() && next.capitalized() && r.namesRole(next) && s.at(2).is(VERB|AUX)),
		i == 0 && !w.past() && (next.is(AUX) || w.says("use") && next.says("case") || next.says("of") && !w.says("dispose")):
		w.Tag, w.Lemma = NOUN, r.nounLemma(w)
	}
}

// promote retags a word that stands where only a verb can.
func (r reader) promote(s span, i int) {
	w, previous, next := s[i], before(s, i), s.at(i+1)
	lemma := r.verbLemma(&w)
	if lemma == "" && i == 0 && next.says("the") && !w.thirdPerson() && !w.digits() && !r.namesRole(&w) && s.find(func(w *word) bool { return w.is(VERB | AUX) }) < 0 {
		lemma = w.low // a command whose verb the dictionary lacks
	}
	if lemma == "" || w.abbreviation() && s.at(i-1).is(DET) {
		return
	}
	w.Lemma = lemma
	listed := r.lists["verb"].Has(lemma)
	takes := next.is(DET) || next.says("it", "them", "him", "whether") || listed && r.lists["phrasal"].Has(lemma+" "+next.low) && !next.says("in", "on")
	opens := previous.is(EDGE|CCONJ) || previous.says(",", ":", ";")
	var verb bool
	switch helper := r.lists["auxiliary"][previous.low]; {
	case previous.is(TO), previous.is(AUX) && helper != "be" && helper != "have" && (helper != "do" || s.at(i-1).is(ADV)):
		verb = w.bare()
	case helper == "be" || previous.says("get", "gets"):
		verb = w.past() && (listed || strings.Contains(w.low, "-")) && !next.noun()
	case previous.says("he", "she", "we", "they", "i", "who"):
		verb = true
	case i == 0 && listed && (next.says(",") || next.is(CCONJ)) && s.at(2).is(VERB):
		verb = w.bare() == s[2].bare()
	case i == 1 && previous.noun() && r.titles(s):
		verb = w.past() && listed
	case i == 0 && w.bare() && (r.lists["tells"].Has(lemma) || r.lists["asks"].Has(lemma)) && r.namesRole(next) && s.at(2).says("that", "to", "of", "about"):
		verb = true
	case previous.says(",") && listed && w.bare() && s.at(0).mark == "if" && next.says("each", "him", "her", "everyone"):
		verb = true
	case opens && takes:
		verb = listed || w.bare() && (i == 0 || previous.is(CCONJ) && next.says("the", "a", "an") && lastVerb(s[:i]).is(VERB) && lastVerb(s[:i]).bare())
	case opens && i > 0 && listed && w.thirdPerson():
		verb = (next.nominal() || next.says("again") || next.is(CCONJ) && previous.is(CCONJ) && s.at(i-2).is(VERB)) && lastVerb(s[:i]).thirdPerson() && !r.namesRole(next) || s.at(i-2).is(VERB) && s.at(i-2).thirdPerson() ||
			r.lists["phrasal"].Has(s.at(i-3).Lemma+" "+s.at(i-2).low) && s.at(i-3).thirdPerson()
	case previous.is(CCONJ) && listed:
		verb = s.at(i-2).is(VERB) && s[i-2].bare() == w.bare() || s.at(i-1).mark == "then"
	case r.lists["process"].Has(previous.low) && w.says("start", "begin", "end", "finish") && next.is(MARK):
		verb = true
	case previous.noun() && w.bare():
		verb = listed && next.says("the", "a", "an", "it", "them", "his", "her", "their", "its") && r.namesRole(previous) && !s.at(lastIndex(s[:i], func(w *word) bool { return w.is(VERB | MARK | CCONJ | PUNCT) })).is(VERB)
	case previous.noun() && w.thirdPerson():
		verb = takes && (listed || r.namesRole(previous)) && !next.says("each", "every") || s.at(i-1).is(LINK) && listed ||
			r.lists["process"].Has(previous.low) && !next.nominal() && (r.lists["ends"].Has(lemma) || r.lists["goes"].Has(lemma))
	}
	if verb {
		s[i].Tag, s[i].Lemma = VERB, lemma
	}
}

// titles reports whether words that could be a command are a caption: "Invoice approval", "Order confirmed".
func (r reader) titles(s span) bool {
	first, second, ends := s.at(0), s.at(1), s.at(2).is(EDGE|PUNCT) || s.at(2).says("by")
	return ends && first.bare() && (strings.HasSuffix(second.low, "ed") || r.lists["document"].Has(first.low) && !first.says("request", "record", "schedule") && r.lists["deed"].Has(second.low))
}

func lastVerb(s span) *word {
	return s.at(lastIndex(s, func(w *word) bool { return w.is(VERB) }))
}

// supplyVerbs finds a verb for each stretch that needs one: "Manager reviews request" is not three nouns.
func (r reader) supplyVerbs(s span) {
	tensed := func(w *word) bool { return w.is(AUX) || w.is(VERB) && !w.gerund() && !w.past() }
	start := 0
	for end := 0; end <= len(s); end++ {
		if w := s.at(end); end < len(s) && !w.says(",", ":") && !w.is(MARK|TO) && (!w.is(CCONJ) || !s.at(end+1).is(VERB|LINK)) {
			continue
		}
		if part := s[start:end]; part.find(tensed) < 0 && !s.at(start-1).is(TO) {
			opening := start == 0 && (s.from(end).find(tensed) < 0 || !s.at(end).says(",") && s.at(end).mark != "relative" && s.at(end).mark != "that") || s.at(start-1).says(",") && s.at(0).is(MARK|ADP|LINK) && !s[:start-1].says(",") && s.from(end).find(tensed) < 0
			r.supplyVerb(part, opening)
		}
		start = end + 1
	}
}

func (r reader) supplyVerb(s span, mayCommand bool) {
	set := func(i int, lemma string) { s[i].Tag, s[i].Lemma, s[i].repaired = VERB, lemma, true }
	for i := range s {
		w := &s[i]
		lemma, subject := r.verbLemma(w), before(s, i)
		agrees := (lemma != w.low) != subject.thirdPerson()
		if w.nominal() && !w.capitalized() && subject.noun() && agrees && !strings.HasSuffix(w.low, "ing") && !strings.HasSuffix(w.low, "ed") && i+1 < len(s) && !s[i+1].says("of") &&
			(r.namesRole(subject) || subject.abbreviation() || s[i+1].is(DET)) && lemma != "" && (r.lists["verb"].Has(lemma) || s[0].is(DET)) && (!s[0].is(ADP) || s[i+1].is(DET)) {
			set(i, lemma)
			return
		}
	}
	i := r.skipAdverbs(s, 0)
	if w, next := s.at(i), s.at(i+1); mayCommand && w.nominal() && !r.titles(s) && r.lists["verb"].Has(w.low) && (next.opensPhrase() && (!next.capitalized() || !r.namesRole(s.trimmed().last())) || next.is(ADP) && !next.says("of")) && s.find(func(w *word) bool { return w.is(VERB) }) < 0 {
		set(i, w.low)
	}
}
