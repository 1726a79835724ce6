package english

import (
	"slices"
	"strings"

	"boardwise/core/extract/internal/statement"
	"boardwise/core/language"
)

const longestPhrase = 7 // words

// chunk returns the length of the plain noun phrase that opens the words: no "of", no "and".
func chunk(s span) int {
	n := 0
	for s.at(n).is(DET) {
		n++
	}
	if s.at(n).is(PRON) {
		return n + 1
	}
	for start := n; ; n++ {
		w, next := s.at(n), s.at(n+1)
		if w.noun() {
			continue
		}
		inner := n > start && next.nominal() && (w.is(POSS) || w.says("/", "-", "&") || w.is(CCONJ) && s[n-1].is(ADJ) && next.is(ADJ))
		trailing := w.is(ADJ) && s.at(n-1).noun() && !next.nominal() && !w.capitalized() && !w.says("payable", "receivable")
		if trailing || !w.nominal() && !inner && (!w.is(ADV) || !next.is(ADJ) || n > start) {
			return n
		}
	}
}

// extent returns the length of the noun phrase that opens the words, with its "of" phrases.
func extent(s span) int {
	n := chunk(s)
	for n > 0 && s.at(n).says("of") && chunk(s.from(n+1)) > 0 {
		n += 1 + chunk(s.from(n+1))
	}
	return n
}

func headOf(s span) *word {
	if at := lastIndex(s, func(w *word) bool { return w.noun() && !w.digits() }); at >= 0 {
		return &s[at]
	}
	return s.last()
}

func (r reader) namesRole(w *word) bool { return w.noun() && isRole(r.kind(w)) }

func isRole(kind statement.Kind) bool { return kind == statement.Person || kind == statement.System }

func (r reader) kind(w *word) statement.Kind {
	stem := strings.TrimSuffix(w.low, "s")
	listed := func(name string) bool {
		list := r.lists[name]
		return list.Has(w.low) || w.Lemma != w.low && list.Has(w.Lemma) || stem != w.low && list.Has(stem)
	}
	switch {
	case listed("document") && (!w.says("minute")):
		return statement.Document
	case listed("system"):
		return statement.System
	case listed("role"):
		return statement.Person
	case w.noun() && !w.abbreviation() && r.traits(w, "NOUN").Has(language.Animate):
		return statement.Person
	}
	return statement.Thing
}

// phrase reads the noun phrase that opens the words, and returns how many it takes.
func (r reader) phrase(s span) (statement.Phrase, int) {
	first := chunk(s)
	if first == 0 {
		return statement.Phrase{}, 0
	}
	n := extent(s)
	if p, ok := r.pronoun(&s[first-1]); ok && n == first && (n == 1 || s[n-1].is(PRON)) {
		return p, n
	}
	if n == first && n > 1 && s[n-1].says("one", "ones") && !s[n-2].noun() {
		return statement.Phrase{Pronoun: true}, n // "a new one"
	}
	if n == first && n <= 2 && s[n-1].says("others") || s[0].says("everyone", "everybody") && s.at(1).says("else") {
		return statement.Phrase{Pronoun: true, Plural: true}, n
	}
	head := headOf(s[:first])
	if n > first && r.lists["portion"].Has(head.Lemma) {
		if inner, _ := r.phrase(s[first+1 : n]); inner.Kind != statement.Thing || !head.noun() {
			if inner.Kind == statement.Document && head.noun() {
				inner.Text = s[:n].brief(longestPhrase).plain()
			}
			return inner, n
		}
	}
	p := statement.Phrase{Kind: r.kind(head), Head: r.singular(head), Text: s[:n].brief(longestPhrase).plain()}
	p.Plural = p.Head != head.low
	if head.says("minutes") && (s[:first].find(r.counts) >= 0 || s[:first].says("few", "several")) {
		p.Kind = statement.Thing
	}
	named := s[:n]
	if n > first && s[first+1].is(DET) && !head.says("head", "director", "chief", "chair", "bill") {
		if owner, _ := r.phrase(s[first+1 : n]); p.Kind != statement.Thing || owner.Kind == statement.Person {
			named = s[:first]
		}
	}
	if at := named.find(func(w *word) bool { return w.is(POSS) }); at >= 0 && at < first && p.Kind != statement.Thing {
		named = named[at+1:]
	}
	r.name(&p, named, head)
	p.Proper = head.is(PROPN) && s[0].is(PROPN) && p.Kind == statement.Thing && (r.traits(&s[0], "PROPN").Has(language.Name) || s[0].says("mr", "mrs", "ms", "dr", "mr.", "mrs.", "ms.", "dr."))
	if p.Proper {
		p.Kind = statement.Person
	}
	return p, n
}

// name gives a phrase its dictionary form, without the words that only tell its state.
func (r reader) name(p *statement.Phrase, s span, head *word) {
	s = s.brief(longestPhrase)
	for len(s) > 1 && s[0].index != head.index && (s[0].is(DET|ADV|CCONJ) || s[0].is(NUM) && p.Kind != statement.Thing ||
		(!s[0].capitalized() || s[0].Start == 0) && (r.lists["state"].Has(s[0].low) && (p.Kind != statement.Person || !s[0].says("new")) || s[0].is(ADJ) && (strings.HasSuffix(s[0].low, "ed") || p.Kind == statement.Document && strings.HasPrefix(r.polarRoot(s[0].low), "-")))) {
		s = s[1:]
	}
	p.Lemmas = slices.Grow(p.Lemmas, len(s))
	for i := range s {
		w := &s[i]
		if !w.is(ADP | POSS | PUNCT | CCONJ) {
			p.Lemmas = append(p.Lemmas, r.singular(w))
		}
	}
	p.Name = s.join(func(w *word) string {
		text := w.Text
		if w.index == head.index && r.singular(w) != w.low && !r.lists["role"].Has(w.low) && !r.lists["document"].Has(w.low) && p.Kind != statement.Thing && (!w.capitalized() || w.Start == 0 || w.abbreviation() || r.kind(w) != statement.Thing) {
			if text = r.singular(w); w.abbreviation() {
				text = strings.TrimSuffix(w.Text, "s")
			}
		}
		if w.is(ADP|CCONJ|POSS) || p.Kind == statement.Thing && w.index != s[0].index {
			return text
		}
		return capitalize(text)
	})
}

func (r reader) singular(w *word) string {
	switch {
	case !w.noun() || !strings.HasSuffix(w.low, "s") || w.Text == strings.ToUpper(w.Text):
		return w.low
	case w.abbreviation() && strings.ToUpper(w.Text[:len(w.Text)-1]) == w.Text[:len(w.Text)-1]:
		return strings.TrimSuffix(w.low, "s")
	case w.abbreviation():
		return w.low
	case w.Lemma != w.low && w.Lemma != "":
		return w.Lemma
	}
	return r.nounLemma(w)
}

func (r reader) pronoun(w *word) (statement.Phrase, bool) {
	p := statement.Phrase{Pronoun: true, Kind: statement.Person}
	switch kind := r.lists["pronoun"][w.low]; {
	case kind == "" || w.Text == "IT":
		return statement.Phrase{}, false
	case kind == "he":
		p.Gender = statement.Masculine
	case kind == "she":
		p.Gender = statement.Feminine
	case kind == "it":
		p.Kind, p.Gender = statement.Thing, statement.Neuter
	case kind == "they":
		p.Kind, p.Plural = statement.Thing, true
	case kind == "i" || kind == "we":
		p.Party, p.Plural = statement.Speaker, kind == "we"
	case kind == "you":
		p.Party = statement.Addressee
	}
	return p, true
}

// performer reads a noun phrase that stands where someone who acts is expected, so that a name or
// a group counts too. It reports whether the phrase can act.
func (r reader) performer(s span) (statement.Phrase, bool) {
	p, n := r.phrase(s)
	if p.Empty() || p.Pronoun || isRole(p.Kind) {
		return p, !p.Empty()
	}
	head := headOf(s[:chunk(s)])
	traits := r.traits(head, "NOUN")
	named := head.abbreviation() || head.capitalized() && (head.Start > 0 || traits.Has(language.Guessed) || head.is(PROPN))
	if p.Kind == statement.Document && !head.abbreviation() || r.lists["time"].Has(p.Head) || r.lists["process"].Has(p.Head) || r.lists["clause"].Has(p.Head) || r.lists["text"].Has(p.Head) {
		return p, false
	}
	if named || traits.Has(language.Group) || head.says("service", "services", "someone", "somebody") || strings.HasSuffix(p.Head, "er") || strings.HasSuffix(p.Head, "or") {
		p.Kind, p.Lemmas = statement.Person, nil
		r.name(&p, s[:n], head)
		return p, true
	}
	return p, false
}

// documents returns the documents that the words name, each with the word before it.
func (r reader) documents(s span) (found []statement.Phrase, after []*word) {
	for i := 0; i < len(s); i++ {
		p, n := r.phrase(s[i:])
		if p.Kind == statement.Document && (len(p.Lemmas) > 1 || !s.at(i-1).says("in", "on", "by", "upon", "for", "after", "of") || s[i].is(DET)) {
			found, after = append(found, p), append(after, s.at(i-1))
			i += n - 1
		} else if n > 0 {
			i += chunk(s[i:]) - 1
		}
	}
	return found, after
}
