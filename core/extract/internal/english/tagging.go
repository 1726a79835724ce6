package english

import (
	"slices"
	"strings"

	"boardwise/core/extract/internal/lexicon"
	"boardwise/core/language"
)

const longestSentence = 200 // words that are read

// analyze parses a text and repairs the result. It adds four tags to the analyser's: MARK opens a
// clause, LINK places one in the flow ("then"), TO is the infinitive's, and POSS is "'s".
func (r reader) analyze(text string) span {
	tokens := r.pack.Analyze(text)
	var s span
	for i, token := range tokens[:min(len(tokens), longestSentence)] {
		if !strings.Contains(`"“”‘«»*`, token.Text) {
			s = append(s, word{Token: token, low: lexicon.Fold(token.Text), index: i})
		}
	}
	s = r.joinMarkers(s)
	for i := range s {
		r.tagFunctionWord(s, i)
	}
	for i := range s {
		if s[i].is("VERB") {
			r.demote(s, i)
		} else if s[i].nominal() || s[i].says("back", "like") && s.at(i+1).says("up") {
			r.promote(s, i)
		}
	}
	r.supplyVerbs(s)
	return s
}

// joinMarkers makes one word of each listed marker and preposition.
func (r reader) joinMarkers(s span) span {
	lows := make([]string, len(s))
	for i, w := range s {
		lows[i] = w.low
	}
	var joined span
	for i := 0; i < len(s); i++ {
		w := s[i]
		n, mark := r.lists["marker"].Match(lows[i:])
		if w.says("if") && s.at(i+1).says("not", "no") && (!s.at(i+2).is("ADJ", "VERB", "NOUN", "ADV") && !s.at(i+2).says("all")) {
			n, mark = 2, "contrary"
		}
		if n > 1 && s[i+n-1].says("this", "that") && mark == "then" && s.at(i+n).noun() && s.at(i+n+1).says(",") || mark == "finally" && s.at(i+n).says("of") {
			n = 0
		}
		if mark == "aside" && w.says("if") && !s.at(i+n).is("PUNCT", "") {
			n, mark = 1, "if"
		}
		if length, _ := r.lists["preposition"].Match(lows[i:]); length > n && !s.at(i-1).is("AUX") {
			n, w.Tag = length, "ADP"
		} else if n > 0 {
			w.mark, w.Tag = mark, markerTag(mark, w.Tag)
		}
		if n > 1 {
			w.Text, w.low, w.End = s[i:i+n].text(), strings.Join(lows[i:i+n], " "), s[i+n-1].End
			w.Lemma, i = w.low, i+n-1
		}
		joined = append(joined, w)
	}
	return joined
}

func markerTag(mark, tag string) string {
	switch mark {
	case "to":
		return "TO"
	case "and":
		return "CCONJ"
	case "that":
		if tag == "DET" {
			return tag
		}
	case "otherwise", "same", "contrary", "former", "latter", "parallel", "then", "finally", "aside":
		return "LINK"
	}
	return "MARK"
}

func (r reader) tagFunctionWord(s span, i int) {
	w, next := &s[i], s.at(i+1)
	switch {
	case w.says("that") && (w.is("DET") || s.at(i-1).is("ADP")):
		w.mark, w.Tag = "", "DET"
	case w.says("where") && s.at(i-1).noun():
		w.mark = "place"
	case w.says("where") && s.at(i-1).says(",") && s.at(i-2).noun() && next.opensPhrase() && !s.from(i).says(","):
		w.mark, w.Tag = "then", "LINK" // "to the quay, where the crew unloads it"
	case w.says("once") && (next.says("a", "per") && r.lists["time"].Has(s.at(i+2).low) || next.is("PUNCT", "")):
		w.mark, w.Tag = "", "ADV"
	case w.says("upon") && next.is("ADP", "PUNCT", ""):
		w.mark, w.Tag = "", "ADP"
	case w.mark != "":
	case w.says("should") && (i == 0 || s[i-1].is("PUNCT", "LINK", "CCONJ")) && (next.is("DET", "PRON", "NOUN") || next.says("there")) && s.last().low != "?":
		w.mark, w.Tag = "if", "MARK"
	case w.Text == "IT" || w.abbreviation() && len(w.Text) <= 4 && w.Text == strings.ToUpper(w.Text) && (s.at(i-1).is("DET") || next.thirdPerson()) && !r.lists["auxiliary"].Has(w.low) && !w.is("DET", "PRON"):
		w.Tag, w.Lemma = "PROPN", w.low
	case w.says("than") && i == 0:
		w.mark, w.Tag = "then", "LINK"
	case w.says("latter", "former") && !next.noun():
		w.Tag = "PRON"
	case w.says("'s") && s.at(i-1).says("it", "there", "that", "he", "she", "here", "who", "what"):
		w.Tag, w.low = "AUX", "is"
	case w.says("'s", "'"):
		w.Tag = "POSS"
	case w.says("to"):
		w.Tag = "ADP"
		after := r.skipAdverbs(s, i+1)
		if v := s.at(after); v.is("VERB", "AUX") && v.bare() || r.lists["verb"].Has(v.low) && (s.at(after+1).is("DET") || s.at(i-1).is("VERB", "AUX") && r.lists["control"][s[i-1].Lemma] == "duty") {
			w.Tag = "TO"
		}
	case r.lists["auxiliary"].Has(w.low) && !s.at(i-1).is("DET") && (!w.says("may") || !next.digits()):
		w.Tag = "AUX"
	case w.says("not", "n't"), r.lists["loose-opener"].Has(w.low) && (i == 0 && !next.noun() || next.says(",") || next.is("VERB") && !s.at(i-1).is("DET")):
		w.Tag = "ADV"
	case r.lists["determiner"].Has(w.low) && (next.nominal() || next.is("DET") || w.says("the", "a", "an", "its", "their", "your", "our", "my", "his")):
		w.Tag = "DET"
	case w.is("AUX") && !r.lists["auxiliary"].Has(w.low):
		w.Tag = "VERB"
	case w.is("SCONJ"):
		w.Tag = "ADP"
	}
}

func (r reader) skipAdverbs(s span, i int) int {
	for s.at(i).is("ADV", "LINK") {
		i++
	}
	return i
}

// before returns the nearest earlier word that is not an adverb.
func before(s span, i int) word {
	for i--; s.at(i).is("ADV", "LINK"); i-- {
	}
	return s.at(i)
}

// demote retags a verb that stands inside a noun phrase.
func (r reader) demote(s span, i int) {
	w, previous, next := &s[i], s.at(i-1), s.at(i+1)
	if root := strings.TrimSuffix(w.Lemma, "e"); r.lists["verb"].Has(root) && r.traits(*w, "VERB").Has(language.Guessed) && !w.bare() {
		w.Lemma = root // misspelt: "checkes"
	} else if r.lists["verb"].Has(w.low) {
		w.Lemma = w.low
	}
	inside := previous.is("POSS") || previous.is("NUM") && w.gerund() && next.noun() || previous.is("DET") && !previous.says("this", "these", "each", "all", "both") || previous.is("ADJ") && s.at(i-2).is("DET") && !w.thirdPerson()
	modifies := next.nominal() && !next.is("NUM")
	switch {
	case w.past() && modifies && (inside || previous.is("VERB", "ADP", "DET") || i == 0 && s.at(1+extent(s[1:])).is("AUX") || previous.is("ADV") && s.at(i-2).is("DET") || previous.is("CCONJ") && !s[:i].says("is", "are", "be", "has", "have", "been")):
		w.Tag, w.Lemma = "ADJ", w.low
	case inside, w.gerund() && modifies && previous.noun() && (w.Rel == "compound" || w.Rel == "amod" || r.namesRole(next) || r.lists["process"].Has(next.low)),
		w.capitalized() && i > 0 && previous.noun() && previous.capitalized() && previous.Start > 0 && !w.thirdPerson(),
		!w.past() && !w.gerund() && previous.is("ADP") && previous.Rel != "compound:prt",
		!w.past() && previous.noun() && next.is("AUX") && !next.says("being") && !s[:i].marked("if", "when", "after", "relative", "that"),
		i == 0 && !w.past() && (next.is("AUX") || w.says("use") && next.says("case") || next.says("of") && !w.says("dispose")):
		w.Tag, w.Lemma = "NOUN", r.nounLemma(*w)
	}
}

// promote retags a word that stands where only a verb can.
func (r reader) promote(s span, i int) {
	w, previous, next := s[i], before(s, i), s.at(i+1)
	lemma := r.verbLemma(w)
	if lemma == "" || w.abbreviation() && s.at(i-1).is("DET") {
		return
	}
	w.Lemma = lemma
	listed := r.lists["verb"].Has(lemma)
	takes := next.is("DET") || next.says("it", "them", "him", "whether") || listed && r.lists["phrasal"].Has(lemma+" "+next.low) && !next.says("in", "on")
	opens := previous.is("", "CCONJ") || previous.says(",", ":", ";")
	var verb bool
	switch helper := r.lists["auxiliary"][previous.low]; {
	case previous.is("TO"), previous.is("AUX") && helper != "be" && helper != "have" && (helper != "do" || s.at(i-1).is("ADV")):
		verb = w.bare()
	case helper == "be" || previous.says("get", "gets"):
		verb = w.past() && (listed || strings.Contains(w.low, "-")) && !next.noun()
	case previous.says("he", "she", "we", "they", "i", "who"):
		verb = true
	case i == 0 && listed && (next.says(",") || next.is("CCONJ")) && s.at(2).is("VERB"):
		verb = w.bare() == s[2].bare()
	case opens && takes:
		verb = listed || w.bare() && i == 0
	case opens && i > 0 && listed && w.thirdPerson():
		verb = (next.nominal() || next.is("CCONJ") && previous.is("CCONJ") && s.at(i-2).is("VERB")) && lastVerb(s[:i]).thirdPerson() && !r.namesRole(next) || s.at(i-2).is("VERB") && s.at(i-2).thirdPerson()
	case previous.is("CCONJ") && listed:
		verb = s.at(i-2).is("VERB") && s[i-2].bare() == w.bare() || s.at(i-1).mark == "then"
	case previous.noun() && w.bare():
		verb = listed && next.says("the", "a", "an", "it", "them") && r.namesRole(previous) && !s.at(lastIndex(s[:i], func(w word) bool { return w.is("VERB", "MARK", "CCONJ", "PUNCT") })).is("VERB")
	case previous.noun() && w.thirdPerson():
		verb = takes && (listed || r.namesRole(previous)) && !next.says("each", "every") || s.at(i-1).is("LINK") && listed ||
			r.lists["process"].Has(previous.low) && !next.nominal() && (r.lists["ends"].Has(lemma) || r.lists["goes"].Has(lemma))
	}
	if verb {
		s[i].Tag, s[i].Lemma = "VERB", lemma
	}
}

func lastVerb(s span) word {
	for _, w := range slices.Backward(s) {
		if w.is("VERB") {
			return w
		}
	}
	return word{}
}

// supplyVerbs finds a verb for each stretch that needs one: "Manager reviews request" is not three nouns.
func (r reader) supplyVerbs(s span) {
	tensed := func(w word) bool { return w.is("AUX") || w.is("VERB") && !w.gerund() && !w.past() }
	start := 0
	for end := 0; end <= len(s); end++ {
		if w := s.at(end); end < len(s) && !w.says(",", ":") && !w.is("MARK", "TO") && (!w.is("CCONJ") || !s.at(end+1).is("VERB", "LINK")) {
			continue
		}
		if part := s[start:end]; part.find(tensed) < 0 && !s.at(start-1).is("TO") {
			opening := start == 0 && (s.from(end).find(tensed) < 0 || !s.at(end).says(",") && s.at(end).mark != "relative" && s.at(end).mark != "that") || s.at(start-1).says(",") && s.at(0).is("MARK", "ADP", "LINK") && !s[:start-1].says(",") && s.from(end).find(tensed) < 0
			r.supplyVerb(part, opening)
		}
		start = end + 1
	}
}

func (r reader) supplyVerb(s span, mayCommand bool) {
	set := func(i int, lemma string) { s[i].Tag, s[i].Lemma, s[i].repaired = "VERB", lemma, true }
	for i, w := range s {
		lemma, subject := r.verbLemma(w), before(s, i)
		agrees := (lemma != w.low) != subject.thirdPerson()
		if w.nominal() && !w.capitalized() && subject.noun() && agrees && !strings.HasSuffix(w.low, "ing") && !strings.HasSuffix(w.low, "ed") && i+1 < len(s) && !s[i+1].says("of") &&
			(r.namesRole(subject) || subject.abbreviation() || s[i+1].is("DET")) && lemma != "" && (r.lists["verb"].Has(lemma) || s[0].is("DET")) && (!s[0].is("ADP") || s[i+1].is("DET")) {
			set(i, lemma)
			return
		}
	}
	i := r.skipAdverbs(s, 0)
	if w, next := s.at(i), s.at(i+1); mayCommand && w.nominal() && r.lists["verb"].Has(w.low) && (next.opensPhrase() && (!next.capitalized() || !r.namesRole(s.trimmed().last())) || next.is("ADP") && !next.says("of")) && s.find(func(w word) bool { return w.is("VERB") }) < 0 {
		set(i, w.low)
	}
}

// verbLemma returns the verb that the word can be a form of, or "".
func (r reader) verbLemma(w word) string {
	if r.lists["verb"].Has(w.low) {
		return w.low
	}
	for _, reading := range r.pack.Readings(w.low) {
		if reading.Tag == "VERB" && (w.is("VERB") || !reading.Traits.Has(language.Guessed)) {
			return reading.Lemma
		}
	}
	// A known verb with a prefix: "back-ordered", "deregisters".
	for _, prefix := range []string{w.low[:strings.LastIndex(w.low, "-")+1], "de", "re", "un", "pre"} {
		if root, found := strings.CutPrefix(w.low, prefix); found && prefix != "" && len(root) > 3 && (strings.HasSuffix(root, "ed") || r.traits(w, "NOUN").Has(language.Guessed)) {
			if lemma := r.verbLemma(word{low: root}); r.lists["verb"].Has(lemma) {
				return prefix + lemma
			}
		}
	}
	return ""
}

func (r reader) nounLemma(w word) string {
	for _, reading := range r.pack.Readings(w.low) {
		if reading.Tag == "NOUN" {
			return reading.Lemma
		}
	}
	return w.low
}

// traits returns what the dictionary knows of the word as this part of speech.
func (r reader) traits(w word, tag string) language.Traits {
	for _, reading := range r.pack.Readings(w.low) {
		if reading.Tag == tag {
			return reading.Traits
		}
	}
	return language.Guessed
}
