package patterns

import (
	"strings"

	"boardwise/core/extract/internal/lexicon"
	"boardwise/core/extract/internal/statement"
)

type english struct{ lists lexicon.Lexicon }

// The forms of a verb.
const (
	base        = "base"
	thirdPerson = "third person"
	participle  = "participle"
)

// verb returns a listed verb's dictionary form and the form that it is in.
func (e english) verb(word string) (lemma, form string) {
	if e.lists["verb"].Has(word) {
		return word, base
	}
	if lemma := e.lists["participle"][word]; lemma != "" {
		return lemma, participle
	}
	for _, rule := range [][3]string{
		{"s", "", thirdPerson}, {"es", "", thirdPerson}, {"ies", "y", thirdPerson},
		{"d", "", participle}, {"ed", "", participle}, {"ied", "y", participle},
	} {
		if root, ok := strings.CutSuffix(word, rule[0]); ok && e.lists["verb"].Has(root+rule[1]) {
			return root + rule[1], rule[2]
		}
	}
	if n := len(word) - 3; n > 1 && strings.HasSuffix(word, "ed") && word[n] == word[n-1] && e.lists["verb"].Has(word[:n]) {
		return word[:n], participle
	}
	return "", ""
}

func (e english) stem(word string) string {
	if lemma, _ := e.verb(word); lemma != "" {
		return lemma
	}
	return singular(word)
}

func singular(word string) string {
	switch {
	case len(word) < 4 || strings.HasSuffix(word, "ss") || strings.HasSuffix(word, "us") || strings.HasSuffix(word, "is"):
		return word
	case strings.HasSuffix(word, "ies"):
		return word[:len(word)-3] + "y"
	case strings.HasSuffix(word, "sses") || strings.HasSuffix(word, "ches") || strings.HasSuffix(word, "shes") || strings.HasSuffix(word, "xes"):
		return word[:len(word)-2]
	}
	return strings.TrimSuffix(word, "s")
}

func (e english) isAdverb(word string) bool {
	return e.lists["adverb"].Has(word) || strings.HasSuffix(word, "ly") && len(word) > 6 && !e.lists["verb"].Has(word)
}

func (e english) isAuxiliary(word string) bool {
	return e.lists["modal"].Has(word) || e.lists["copula"].Has(word)
}

func (e english) clause(w words, previous *clause) (clause, bool) {
	for i := 1; i < w.len() && !e.lists["subordinator"].Has(w.at(i)); i++ {
		if c, ok := e.finite(w, i); ok {
			return e.withParticle(c), true
		}
		if e.isAuxiliary(w.at(i)) {
			return clause{}, false
		}
	}
	i := 0
	for e.isAdverb(w.at(i)) {
		i++
	}
	lemma, form := e.verb(w.at(i))
	c := clause{rest: w.from(i + 1), verb: lemma, form: form, voice: statement.Imperative}
	if previous == nil {
		return e.withParticle(c), form == base && w.at(i+1) != "of" || form == thirdPerson && !e.lists["preposition"].Has(w.at(i+1))
	}
	c.actor, c.voice = previous.actor, previous.voice
	noun := c.rest.len() == 0 && previous.rest.len() > 0 || w.at(i+1) == "of"
	return e.withParticle(c), form == previous.form && (form == participle || !noun)
}

// finite reads the words as a subject and a verb group that starts at i.
func (e english) finite(w words, i int) (clause, bool) {
	at, passive, helped := i, false, false
	for ; e.isAuxiliary(w.at(at)) || e.isAdverb(w.at(at)) || helped && w.at(at) == "to"; at++ {
		helped = helped || e.isAuxiliary(w.at(at))
		passive = (passive || e.lists["be"].Has(w.at(at))) && w.at(at) != "to" && !e.lists["modal"].Has(w.at(at))
	}
	subject, n := e.phrase(w.to(i))
	lemma, form := e.verb(w.at(at))
	c := clause{actor: w.to(at), rest: w.from(at + 1), verb: lemma, form: form}
	if subject.Empty() || e.lists["stative"].Has(e.stem(w.at(at))) || e.lists["text"].Has(subject.Head) && !isRole(subject) {
		return c, false
	}
	if passive {
		c.voice, c.form = statement.Passive, participle
		return c, form == participle || e.lists["participle"].Has(w.at(at))
	}
	if _, opening := e.verb(w.at(0)); opening == base && n < i || e.lists["determiner"].Has(w.at(i-1)) {
		return c, false
	}
	agent := isRole(subject) || subject.Pronoun
	takesObject := e.lists["determiner"].Has(w.at(at + 1))
	if lemma == "" && agent && n == i && (helped && takesObject || strings.HasSuffix(w.at(at), "s") && takesObject) {
		c.verb, c.form = singular(w.at(at)), thirdPerson
		return c, !e.lists["preposition"].Has(w.at(at))
	}
	if lemma == "" || subject.Kind == statement.Document {
		return c, false
	}
	if helped {
		return c, agent || takesObject
	}
	_, next := e.verb(w.at(at + 1))
	if e.isAuxiliary(w.at(at+1)) || n < i && !e.lists["preposition"].Has(w.at(n)) || form == base && next == thirdPerson {
		return c, false
	}
	if form == base {
		return c, agent && (subject.Pronoun || e.lists["determiner"].Has(w.at(0)) && takesObject || singular(w.at(i-1)) != w.at(i-1))
	}
	_, opening := e.verb(w.at(0))
	return c, agent && (opening != base || c.rest.len() > 0) || form == thirdPerson && opening != base && takesObject
}

func (e english) withParticle(c clause) clause {
	if phrasal := c.verb + " " + c.rest.at(0); e.lists["phrasal"].Has(phrasal) {
		c.verb, c.rest = phrasal, c.rest.from(1)
	}
	return c
}

func (e english) endsPhrase(word string) bool {
	for _, list := range []string{"preposition", "and", "determiner", "subordinator", "pronoun", "adverb", "not"} {
		if e.lists[list].Has(word) {
			return true
		}
	}
	return word == "" || isPunctuation(word) || e.isAuxiliary(word) || e.isAdverb(word) && !e.lists["period"].Has(word)
}

// isAbbreviation tells "IT" from "it".
func isAbbreviation(w words, i int) bool {
	return len(w.raw[i]) > 1 && w.raw[i] == strings.ToUpper(w.raw[i])
}

func (e english) phrase(w words) (statement.Phrase, int) {
	if e.lists["pronoun"].Has(w.at(0)) && !isAbbreviation(w, 0) {
		return statement.Phrase{Pronoun: true}, 1
	}
	start := 0
	for e.lists["determiner"].Has(w.at(start)) {
		start++
	}
	end := start
	for end-start < longestName && (!e.endsPhrase(w.at(end)) || e.lists["pronoun"].Has(w.at(end)) && isAbbreviation(w, end)) {
		end++
	}
	if end == start {
		return statement.Phrase{}, 0
	}
	head := end - 1
	p := statement.Phrase{Head: singular(w.at(head)), Kind: e.kind(w.at(head))}
	if w.at(end) == "of" {
		if of, n := e.phrase(w.from(end + 1)); len(of.Lemmas) > 0 && (p.Kind != statement.Document || n == len(of.Lemmas)) {
			end += 1 + n
		}
	}
	var name, text []string
	for i := start; i < end; i++ {
		word := w.raw[i]
		if e.lists["determiner"].Has(w.at(i)) {
			continue
		}
		if !isRole(p) {
			word = uncapitalize(word)
		}
		text = append(text, word)
		if i < head && p.Kind != statement.Thing && e.isPassing(w.at(i), p.Kind) {
			continue
		}
		if i == head && p.Kind != statement.Thing && !e.lists["role"].Has(w.at(i)) && !e.lists["document"].Has(w.at(i)) {
			word = singular(word)
		}
		if w.at(i) != "of" {
			word = capitalize(word)
			p.Lemmas = append(p.Lemmas, singular(w.at(i)))
		}
		name = append(name, word)
	}
	p.Name, p.Text = strings.Join(name, " "), strings.Join(text, " ")
	return p, end
}

// isPassing reports whether a word tells a thing's state or owner, not its name: "the signed form".
func (e english) isPassing(word string, kind statement.Kind) bool {
	_, form := e.verb(word)
	return e.lists["state"].Has(word) || kind == statement.Document && (form == participle || strings.HasSuffix(word, "'s"))
}

func (e english) kind(word string) statement.Kind {
	one := singular(word)
	switch {
	case e.lists["document"].Has(one) || e.lists["document"].Has(word):
		return statement.Document
	case e.lists["system"].Has(one):
		return statement.System
	case e.lists["role"].Has(one) || e.lists["role"].Has(word):
		return statement.Person
	}
	for _, suffix := range []string{"r", "er", "or"} {
		if root, ok := strings.CutSuffix(one, suffix); ok && (e.lists["verb"].Has(root) || suffix == "or" && e.lists["verb"].Has(root+"e")) {
			return statement.Person // whoever does it: "approver"
		}
	}
	return statement.Thing
}

func (e english) predicate(w words) int {
	if w.at(0) == "there" {
		return 0
	}
	for i := range w.len() {
		if e.isAuxiliary(w.at(i)) {
			return i
		}
	}
	for i := 1; i < w.len(); i++ {
		_, form := e.verb(w.at(i))
		if (form == thirdPerson || e.lists["polar"].Has(e.stem(w.at(i)))) && !e.lists["determiner"].Has(w.at(i-1)) {
			return i
		}
	}
	return 0
}

func (e english) recipient(w words) statement.Phrase {
	_, after, _ := w.cut(e.lists["to"])
	if p, n := e.phrase(after); isRole(p) || n > 0 && p.Kind == statement.Thing && isCapitalized(after.raw[n-1]) {
		return p
	}
	return statement.Phrase{}
}
