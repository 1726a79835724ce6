package english

import (
	"strings"

	"boardwise/core/extract/internal/lexicon"
	"boardwise/core/language"
)

const longestSentence = 200 // words that are read

// analyze tags a text and repairs the result.
func (r reader) analyze(text string) span {
	sentence := r.pack.Tag(text)
	tokens := sentence.Tokens[:min(len(sentence.Tokens), longestSentence)]
	s := make(span, 0, len(tokens))
	for i, t := range tokens {
		if strings.Trim(t.Text, `"“”‘«»*[]_`) != "" {
			s = append(s, word{Text: t.Text, Lemma: t.Lemma, Tag: tagOf(t.Tag), Start: t.Start, End: t.End, low: lexicon.Fold(t.Text), sentence: sentence, index: i})
		}
	}
	s = r.joinMarkers(s)
	for i := range s {
		r.tagFunctionWord(s, i)
	}
	for i := range s {
		r.resumeAfterModal(s, i)
		if s[i].is(VERB) {
			r.demote(s, i)
		} else if s[i].nominal() || s[i].says("back", "like") && s.at(i+1).says("up") {
			r.promote(s, i)
		}
	}
	r.supplyVerbs(s)
	return r.straighten(s)
}

// joinMarkers makes one word of each listed marker and preposition.
func (r reader) joinMarkers(s span) span {
	lows := make([]string, len(s))
	for i := range s {
		lows[i] = s[i].low
	}
	joined := make(span, 0, len(s))
	markers, prepositions := r.lists["marker"], r.lists["preposition"]
	for i := 0; i < len(s); i++ {
		w := s[i]
		n, mark := markers.Match(lows[i:])
		if w.says("if") && s.at(i+1).says("not", "no") && (!s.at(i+2).is(ADJ|VERB|NOUN|ADV) && !s.at(i+2).says("all")) {
			n, mark = 2, "contrary"
		}
		if n > 1 && s[i+n-1].says("this", "that") && mark == "then" && s.at(i+n).noun() && s.at(i+n+1).says(",") || mark == "finally" && s.at(i+n).says("of") {
			n = 0
		}
		if mark == "aside" && w.says("if") && !s.at(i+n).is(PUNCT|EDGE) {
			n, mark = 1, "if"
		}
		if length, _ := prepositions.Match(lows[i:]); length > n && !s.at(i-1).is(AUX) {
			n, w.Tag = length, ADP
		} else if n > 0 {
			w.mark, w.Tag = mark, markerTag(mark, w.Tag)
		}
		if n > 1 {
			w.Text, w.low, w.End = s[i:i+n].text(), strings.Join(lows[i:i+n], " "), s[i+n-1].End
			w.Lemma, w.several, i = w.low, true, i+n-1
		}
		joined = append(joined, w)
	}
	return joined
}

func markerTag(mark string, given tag) tag {
	switch mark {
	case "to":
		return TO
	case "and":
		return CCONJ
	case "that":
		if given == DET {
			return given
		}
	case "otherwise", "same", "contrary", "former", "latter", "parallel", "then", "finally", "aside":
		return LINK
	}
	return MARK
}

func (r reader) tagFunctionWord(s span, i int) {
	w, next := &s[i], s.at(i+1)
	switch {
	case w.says("that") && (w.is(DET) || s.at(i-1).is(ADP)):
		w.mark, w.Tag = "", DET
	case w.says("where") && s.at(i-1).noun() && s.at(i-3).says("to") && next.is(DET) && r.namesRole(s.at(i+2)):
		w.mark, w.Tag = "then", LINK // "goes to the desk where a clerk stamps it"
	case w.is(PRON) && next.says("'s") && (strings.HasSuffix(w.low, "body") || strings.HasSuffix(w.low, "one")):
		w.Tag = NOUN
	case i == 0 && w.says("following") && r.lists["determiner"].Has(next.low):
		w.mark, w.Tag = "after", MARK
	case w.says("where") && s.at(i-1).noun():
		w.mark = "place"
	case w.says("where") && s.at(i-1).says(",") && s.at(i-2).noun() && next.opensPhrase() && !s.from(i).says(","):
		w.mark, w.Tag = "then", LINK // "to the quay, where the crew unloads it"
	case w.says("once") && (next.says("a", "per") && r.lists["time"].Has(s.at(i+2).low) || next.is(PUNCT|EDGE)):
		w.mark, w.Tag = "", ADV
	case w.says("upon") && next.is(ADP|PUNCT|EDGE):
		w.mark, w.Tag = "", ADP
	case w.says("till", "while") && s.at(i-1).is(DET):
		w.mark, w.Tag = "", NOUN
	case w.says("+") && !next.digits():
		w.Tag = CCONJ
	case w.says("there") && (next.is(PRON) || next.says("the")):
		w.Tag, w.low = ADV, "here"
	case w.says("after") && next.says(","):
		w.mark, w.Tag = "then", LINK
	case w.mark != "":
	case w.says("should") && (i == 0 || s[i-1].is(PUNCT|LINK|CCONJ)) && (next.is(DET|PRON|NOUN) || next.says("there")) && s.last().low != "?":
		w.mark, w.Tag = "if", MARK
	case i == 0 && w.says("is", "are", "were", "was") && next.is(DET) && s.says(",") && !s.says("?"):
		w.mark, w.Tag = "if", MARK
	case w.Text == "IT" || w.abbreviation() && len(w.Text) <= 4 && w.Text == strings.ToUpper(w.Text) && (s.at(i-1).is(DET) || next.thirdPerson() || next.says("will", "shall", "must")) && !r.lists["auxiliary"].Has(w.low) && !w.is(DET|PRON):
		w.Tag, w.Lemma = PROPN, w.low
	case w.says("outside", "inside") && s.at(i-1).is(EDGE|PUNCT|DET) && r.namesRole(next) && s.at(i+2).is(AUX|VERB),
		w.says("thank") && s.at(i-1).is(DET), w.says("you") && s.at(i-1).says("thank") && s.at(i-1).is(ADJ):
		w.Tag = ADJ
	case w.is(ADV) && s.at(i-1).says("the", "a") && next.is(ADP|PUNCT|CCONJ|EDGE) && !next.says("-"):
		w.Tag = NOUN
	case w.says("than") && i == 0:
		w.mark, w.Tag = "then", LINK
	case w.says("latter", "former") && !next.noun():
		w.Tag = PRON
	case w.says("'s") && s.at(i-1).says("it", "there", "that", "he", "she", "here", "who", "what"):
		w.Tag, w.low = AUX, "is"
	case w.says("'s", "'"):
		w.Tag = POSS
	case w.says("to"):
		w.Tag = ADP
		after := r.skipAdverbs(s, i+1)
		if r.lists["answers"].Has(s.at(i-1).Lemma) && s.at(i-1).is(VERB) && s.at(i+2).noun() {
			break
		}
		if v := s.at(after); v.is(VERB|AUX) && v.bare() || r.lists["verb"].Has(v.low) && (s.at(after+1).is(DET) || s.at(i-1).is(VERB|AUX) && r.lists["control"][s[i-1].Lemma] == "duty") {
			w.Tag = TO
		}
	case r.lists["auxiliary"].Has(w.low) && !s.at(i-1).is(DET) && (!w.says("may") || !next.digits()):
		w.Tag = AUX
	case w.says("not", "n't"), r.lists["loose-opener"].Has(w.low) && (i == 0 && !next.noun() || next.says(",") || next.is(VERB) && !s.at(i-1).is(DET)):
		w.Tag = ADV
	case r.lists["determiner"].Has(w.low) && (next.nominal() || next.is(DET) || w.says("the", "a", "an", "its", "their", "your", "our", "my", "his")):
		w.Tag = DET
	case w.is(AUX) && !r.lists["auxiliary"].Has(w.low):
		w.Tag = VERB
	case w.is(ADJ) && strings.HasSuffix(w.low, "ly") && !next.nominal() && !before(s, i).is(AUX):
		w.Tag = ADV
	case w.is(SCONJ):
		w.Tag = ADP
	}
}

func (r reader) skipAdverbs(s span, i int) int {
	for s.at(i).is(ADV | LINK) {
		i++
	}
	return i
}

// before returns the nearest earlier word that is not an adverb.
func before(s span, i int) *word {
	for s.at(i - 1).is(ADV | LINK) {
		i--
	}
	return s.at(i - 1)
}

// verbLemma returns the verb that the word can be a form of, or "".
func (r reader) verbLemma(w *word) string {
	if r.lists["verb"].Has(w.low) {
		return w.low
	}
	for _, reading := range r.pack.Readings(w.low) {
		if reading.Tag == "VERB" && (w.is(VERB) || !reading.Traits.Has(language.Guessed)) {
			return reading.Lemma
		}
	}
	// A known verb with a prefix: "back-ordered", "deregisters".
	for _, prefix := range []string{w.low[:strings.LastIndex(w.low, "-")+1], "de", "re", "un", "pre"} {
		if root, found := strings.CutPrefix(w.low, prefix); found && prefix != "" && len(root) > 3 && (strings.HasSuffix(root, "ed") || r.traits(w, "NOUN").Has(language.Guessed)) {
			if lemma := r.verbLemma(&word{low: root}); r.lists["verb"].Has(lemma) {
				return prefix + lemma
			}
		}
	}
	return ""
}

func (r reader) nounLemma(w *word) string {
	for _, reading := range r.pack.Readings(w.low) {
		if reading.Tag == "NOUN" {
			return reading.Lemma
		}
	}
	return w.low
}

// traits returns what the dictionary knows of the word as this part of speech.
func (r reader) traits(w *word, tag string) language.Traits {
	for _, reading := range r.pack.Readings(w.low) {
		if reading.Tag == tag {
			return reading.Traits
		}
	}
	return language.Guessed
}
