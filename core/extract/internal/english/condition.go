package english

import (
	"slices"
	"strings"

	"boardwise/core/extract/internal/statement"
)

const longestQuestion = 9 // words, leaving room for a pronoun's noun

// condition reads a clause as a question, put positively.
func (r reader) condition(c *clause) *statement.Condition {
	subject := c.subject
	predicate := slices.Concat(c.group, c.rest.until(func(w *word) bool { return w.says(",", ":") || w.mark == "example" || w.mark == "reason" }))
	if subject.at(0).says("there") {
		subject = nil
	}
	if c.form == verbless && c.lead.last().says("with") && len(predicate) > 1 {
		subject, predicate = predicate[len(predicate)-1:], predicate[:len(predicate)-1] // "with poor results"
	}
	found := &statement.Condition{Holds: true}
	found.Subject, _ = r.phrase(subject)
	if slices.Concat(subject, predicate).has(r.lists["not"]) && !predicate.says("no later than") || predicate.says("fails", "fail") && predicate.says("to") || predicate.says("unable") {
		found.Negative, found.Holds, found.Polar = true, false, true
	}
	if last := len(predicate.trimmed()) - 1; last > 0 && predicate[last].says("no") && predicate[last-1].is(VERB) {
		predicate[last].Text, predicate[last].low, predicate[last].Tag = "yes", "yes", INTJ // "votes no"
	}
	denies := func(w *word) bool {
		return r.lists["not"].Has(w.low) && !w.says("cannot", "none") || w.says("longer") && !found.Holds && !predicate.says("than")
	}
	subject, predicate = subject.without(func(w *word) bool { return denies(w) || w.says("none") || w.says("of") && subject[0].says("none") }), r.positive(predicate.without(denies), len(subject) > 0 && !found.Subject.Plural && !found.Subject.Pronoun && !subject.says("and", "staff", "people", "data"))
	if found.Subject.Pronoun {
		if found.Subject.Kind == statement.Person || found.Subject.Plural && c.form == finite && !c.passive && r.lists["verb"].Has(c.verb.Lemma) && c.verb.Lemma != "match" && c.verb.Lemma != "pass" {
			found.Subject = statement.Phrase{}
		}
		subject = nil
	}
	helper := func(w *word) bool {
		if w.is(TO) && (c.verb.Lemma == "appear" || c.verb.Lemma == "seem") && predicate.says("be") {
			return true // "appears to be empty"
		}
		return w.is(AUX) && (w.index != c.verb.index || c.copular()) && r.lists["auxiliary"][w.low] != "may" && (!w.says("be") || c.mood != "may") || w.says("any") || w.says("there") && (len(c.subject) == 0 || c.subject[0].says("there"))
	}
	value := predicate.without(helper)
	found.Value = capitalize(value.brief(longestQuestion).plain())
	short := subject.brief(max(longestQuestion-len(value.brief(longestQuestion)), 4))
	found.Question = capitalize(slices.Concat(short, value).brief(longestQuestion).plain()) + "?"
	if found.Question == "?" {
		found.Back, found.Question = statement.Same, capitalize(c.whole.trimmed().text())+"?"
	}
	r.key(found, predicate)
	// "If approved" is said of whatever is in hand.
	if len(c.subject) == 0 && len(value) == 1 && value[0].is(VERB|ADJ) && found.Polar && !r.lists["neutral"].Has(found.Predicate) {
		found.Subject.Pronoun = true
	}
	if c.mark == "unless" {
		found.Negative, found.Holds, found.Adverse = !found.Negative, !found.Holds, false
	}
	return found
}

// question reads a yes-or-no question about the case in hand, such as "Is the form complete?", or returns nil.
func (r reader) question(s span) *statement.Condition {
	if len(s) < 4 || len(s) > longestQuestion+2 || !s[0].says("is", "are", "was", "were", "has", "have", "does", "do") || !s[1].says("the", "all", "there") {
		return nil
	}
	n := min(1+max(1, extent(s[1:])), len(s)-2)
	if s[n-1].is(ADJ) && n > 3 {
		n--
	}
	asked := r.condition(&clause{subject: s[1:n], group: s[:1], verb: word{index: -1}, rest: slices.Clone(s[n : len(s)-1])})
	if s[0].says("do", "does") {
		asked.Question = capitalize(s.brief(longestQuestion).plain()) + "?"
	}
	return asked
}

// positive rewords what is left of a denial: "fails to pay" asks "pays?", and "cannot" asks "can".
func (r reader) positive(s span, singular bool) span {
	for i, w := range s {
		switch {
		case w.says("cannot", "ca"):
			s[i].Text, s[i].End = "can", -1
		case w.says("does") && s.at(r.skipAdverbs(s, i+1)).is(VERB|AUX):
			verb := &s[r.skipAdverbs(s, i+1)]
			if !verb.thirdPerson() {
				verb.Text = thirdPersonOf(verb.low)
			}
		case w.says("would", "will") && singular && s.at(i+1).is(VERB) && s[i+1].bare(), i == 0 && singular && w.is(VERB) && w.bare() && s.at(1).opensPhrase() && !w.says("cut", "put", "set", "read"):
			verb := &s[i+btoi(w.is(AUX))]
			verb.Text = thirdPersonOf(verb.low)
		case w.says("none"):
			s[i].Text, s[i].Tag = "one", PRON
		case w.says("unable"):
			s[i].Text = "able"
		case w.says("fails", "fail") && s.at(i+1).says("to"):
			if w.says("fails") && i+2 < len(s) {
				s[i+2].Text = thirdPersonOf(s[i+2].low)
			}
			return slices.Concat(s[:i], s[i+2:])
		}
	}
	return s
}

func thirdPersonOf(verb string) string {
	stem, endsInY := strings.CutSuffix(verb, "y")
	switch {
	case verb == "have":
		return "has"
	case endsInY && strings.TrimRight(stem, "aeiou") == stem:
		return stem + "ies"
	case strings.TrimRight(verb, "sxzo") != verb || strings.HasSuffix(verb, "ch") || strings.HasSuffix(verb, "sh"):
		return verb + "es"
	}
	return verb + "s"
}

// key gives opposite predicates one key, turning the condition's polarity as it goes.
func (r reader) key(c *statement.Condition, predicate span) {
	var lemmas, key []string
	for _, w := range predicate {
		if !w.is(DET | PUNCT | LINK | PRON | AUX) {
			lemmas = append(lemmas, w.Lemma)
			if !w.is(VERB | NOUN) {
				lemmas[len(lemmas)-1] = w.low
			}
		}
	}
	fault := r.lists["fault"].Has(c.Subject.Head)
	judged := ""
	for i := 0; i < len(lemmas); i++ {
		n, value := r.lists["polar"].Match(lemmas[i:])
		if n == 0 {
			n, value = 1, r.polarRoot(lemmas[i])
		}
		fault = fault || r.lists["fault"].Has(lemmas[i])
		if value == "" || lemmas[i] == "find" && fault {
			if !r.lists["empty-predicate"].Has(lemmas[i]) {
				key = append(key, lemmas[i])
			}
			continue
		}
		positive, negated := strings.CutPrefix(value, "-")
		key, judged, i = append(key, positive), positive, i+n-1
		c.Negative, c.Polar = c.Negative != negated, true
	}
	// "Available in-house" meets "not available"; a threshold keeps its number.
	if judged != "" && !r.lists["neutral"].Has(judged) {
		key = []string{judged}
	}
	slices.Sort(key)
	c.Predicate = strings.Join(key, " ")
	if judged == "damage" || fault && (judged == "" || judged == "necessary") {
		c.Adverse, c.Polar = !c.Negative, true
	} else {
		c.Adverse = c.Negative && judged != "" && !r.lists["neutral"].Has(judged)
	}
}

// polarRoot looks a word up as a verb, and then without a negative prefix.
func (r reader) polarRoot(text string) string {
	lookUp := func(text string) string {
		if value := r.lists["polar"][r.lists["deed"][text]]; value != "" {
			return value
		}
		if value := r.lists["polar"][text]; value != "" || !strings.HasSuffix(text, "ed") {
			return value
		}
		return r.lists["polar"][r.verbLemma(&word{low: text})]
	}
	if value := lookUp(text); value != "" {
		return value
	}
	for n := 2; n <= 4 && n < len(text); n++ {
		if r.lists["negative-prefix"].Has(text[:n]) {
			if value := lookUp(text[n:]); value != "" {
				return strings.TrimPrefix("-"+value, "--")
			}
		}
	}
	return ""
}

// extend adds a coordinated clause to a condition's question, as far as there is room.
func (r reader) extend(first *statement.Condition, c *clause) {
	more, conjunction := r.condition(c), " and "
	if c.or {
		conjunction = " or "
	}
	text := more.Question
	if more.Subject.Head == first.Subject.Head {
		text = more.Value + "?"
	}
	if question := strings.TrimSuffix(first.Question, "?") + conjunction + strings.ToLower(text[:1]) + text[1:]; more.Holds == first.Holds && len(strings.Fields(question)) <= longestQuestion {
		first.Question = question
	}
}

// pointer returns the condition that a linking word such as "if so" stands for, or nil.
func pointer(s span) *statement.Condition {
	for _, w := range s {
		switch w.mark {
		case "same":
			return &statement.Condition{Back: statement.Same, Holds: true}
		case "contrary":
			return &statement.Condition{Back: statement.Same, Negative: true}
		case "former":
			return &statement.Condition{Back: statement.Former, Holds: true}
		case "latter":
			return &statement.Condition{Back: statement.Latter, Holds: true}
		}
	}
	return nil
}

// tests reports whether a "when" clause tells a case apart, rather than a moment.
func (r reader) tests(c *clause) bool {
	if c.negated || c.subject.at(0).says("there", "no", "nobody", "none") {
		return true
	}
	if c.group.says("want", "wants", "wish", "wishes") {
		return false
	}
	if _, acts := r.performer(c.subject); acts && !c.passive && c.rest.at(0).says("a", "an") && r.polarRoot(c.verb.Lemma) == "" && (r.writes(c.verb.Lemma) || c.verb.Lemma == "report" || c.verb.Lemma == "receive") {
		return false // "when a tenant reports a fault" is an event, however bad the news
	}
	found := r.condition(c)
	if c.copular() || c.form == verbless {
		return found.Adverse || r.lists["neutral"].Has(found.Predicate) || c.rest.has(r.lists["limit"])
	}
	return found.Adverse || c.verb.Lemma == "exceed" || found.Predicate == "necessary"
}
