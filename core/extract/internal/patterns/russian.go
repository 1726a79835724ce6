package patterns

import (
	"maps"
	"slices"
	"strings"

	"boardwise/core/extract/internal/lexicon"
	"boardwise/core/extract/internal/statement"
)

type noun struct {
	lemma string
	kind  statement.Kind
}

type russian struct {
	lists       lexicon.Lexicon
	nouns       map[string]noun // by dictionary form and by stem
	infinitives map[string]bool
}

func newRussian(lists lexicon.Lexicon) russian {
	r := russian{lists, map[string]noun{}, map[string]bool{}}
	for kind, list := range []string{statement.Person: "role", statement.System: "system", statement.Document: "document"} {
		for _, word := range slices.Sorted(maps.Keys(lists[list])) {
			r.nouns[word] = noun{lists[list][word], statement.Kind(kind)}
			if r.nouns[r.stem(word)].lemma == "" {
				r.nouns[r.stem(word)] = r.nouns[word]
			}
		}
	}
	for _, infinitive := range lists["verb"] {
		r.infinitives[infinitive] = true
	}
	return r
}

// suffix returns a word without its longest listed ending, and that ending's value.
func suffix(word string, endings lexicon.List, shortestRoot int) (root, value string) {
	letters := []rune(word)
	for i := shortestRoot; i < len(letters); i++ {
		if value, ok := endings[string(letters[i:])]; ok {
			return string(letters[:i]), value
		}
	}
	return word, ""
}

func (r russian) stem(word string) string {
	root, _ := suffix(word, r.lists["ending"], 3)
	return root
}

// noun looks a word up whole first, since «бухгалтер» and «бухгалтерия» share a stem.
func (r russian) noun(word string) noun {
	if known, ok := r.nouns[word]; ok {
		return known
	}
	if root, ending := suffix(word, r.lists["soft-feminine"], 3); ending != "" && r.nouns[root+ending].lemma != "" {
		return r.nouns[root+ending]
	}
	return r.nouns[r.stem(word)]
}

// verb returns the infinitive of a verb in the present tense, or of an infinitive.
func (r russian) verb(word string) string {
	if r.infinitives[word] {
		return word
	}
	if root, ending := suffix(word, r.lists["plural-verb"], 2); r.lists["verb"].Has(root + ending) {
		return r.lists["verb"][root+ending]
	}
	if root, ending := suffix(word, r.lists["verb-ending"], 3); ending != "" && !r.lists["stative"].Has(word) {
		return root + ending
	}
	return r.lists["verb"][word]
}

func (r russian) clause(w words, previous *clause) (clause, bool) {
	for i := range w.len() {
		if r.lists["not"].Has(w.at(i)) || r.lists["subordinator"].Has(w.at(i)) {
			break
		}
		if active, ok := strings.CutSuffix(w.at(i), "ся"); ok && i > 0 && !r.infinitives[active] && r.verb(active) != "" {
			return r.passive(w, i, r.verb(active)), true
		}
		c := clause{actor: w.to(i), rest: w.from(i + 1), verb: r.verb(w.at(i))}
		if c.verb == "" {
			continue
		}
		subject, _ := r.phrase(c.actor)
		if later, n := r.phrase(c.rest); !isRole(subject) && !subject.Empty() && !subject.Pronoun && isRole(later) {
			c.actor, c.rest = c.rest.to(n), c.actor.plus(c.rest.from(n)) // «Договор подписывает директор»
			return c, true
		}
		if subject.Empty() {
			c.actor, c.voice = r.laterSubject(c.actor), statement.Imperative
			if previous != nil && c.actor.len() == 0 {
				c.actor, c.voice = previous.actor, previous.voice
			}
		}
		return c, subject.Kind != statement.Document && !r.lists["text"].Has(r.stem(w.at(i-1)))
	}
	return clause{}, false
}

// laterSubject skips an opening such as «По итогам проверки» to the role that follows it.
func (r russian) laterSubject(w words) words {
	for i := w.len() - 1; i >= 0; i-- {
		if known := r.noun(w.at(i)); known.kind != statement.Document && known.lemma == w.at(i) {
			for i > 0 && r.isAdjective(w.at(i-1)) {
				i--
			}
			return w.from(i)
		}
	}
	return words{}
}

// passive rewrites «Заявка проверяется бухгалтером» in the active voice.
func (r russian) passive(w words, at int, verb string) clause {
	var object []string
	for _, word := range w.raw[:at] {
		root, ending := suffix(uncapitalize(word), r.lists["accusative"], 2)
		if len(object) > 0 && !r.isAdjective(lexicon.Fold(object[len(object)-1])) {
			root, ending = word, ""
		}
		object = append(object, root+ending)
	}
	c, rest := clause{verb: verb}, w.from(at+1)
	if agent, n := r.phrase(rest); isRole(agent) && !r.isDative(rest.to(n)) {
		c.actor, rest = rest.to(n), rest.from(n)
	}
	if c.rest = tokenize(strings.Join(object, " ")).plus(rest); c.actor.len() == 0 {
		c.actor, c.rest, c.voice = tokenize(strings.Join(object, " ")), rest, statement.Passive
	}
	return c
}

func (r russian) isAdjective(word string) bool {
	_, ending := suffix(word, r.lists["adjective-ending"], 3)
	return ending != "" && ending != "noun" && r.noun(word).lemma == ""
}

// isDative reports whether the words open with a role that something is given to.
func (r russian) isDative(w words) bool {
	for r.isAdjective(w.at(0)) {
		w = w.from(1)
	}
	known := r.noun(w.at(0))
	_, ending := suffix(w.at(0), r.lists["dative"], 3)
	return known.kind == statement.Person && ending != ""
}

func (r russian) endsPhrase(word string) bool {
	for _, list := range []string{"preposition", "and", "subordinator", "not", "copula", "modal", "adverb"} {
		if r.lists[list].Has(word) {
			return true
		}
	}
	return word == "" || isPunctuation(word) || r.verb(strings.TrimSuffix(word, "ся")) != ""
}

func (r russian) phrase(w words) (statement.Phrase, int) {
	if r.lists["pronoun"].Has(w.at(0)) && (r.endsPhrase(w.at(1)) || r.isDative(w.from(1))) {
		return statement.Phrase{Pronoun: true}, 1
	}
	head := 0
	for (r.isAdjective(w.at(head)) || r.lists["pronoun"].Has(w.at(head))) && !r.endsPhrase(w.at(head+1)) {
		head++
	}
	if r.endsPhrase(w.at(head)) {
		return statement.Phrase{}, 0
	}
	known := r.noun(w.at(head))
	end := r.complementEnd(w, head+1, known.kind)
	p := statement.Phrase{Kind: known.kind, Head: r.stem(w.at(head))}
	if known.lemma != "" {
		p.Head = known.lemma
	}
	var name, text []string
	for i, word := range w.raw[:end] {
		word = uncapitalize(word)
		text = append(text, word)
		_, state := suffix(r.stem(w.at(i)), r.lists["participle-ending"], 3)
		switch {
		case i < head && (state != "" || r.lists["pronoun"].Has(w.at(i))):
			continue
		case i < head && known.lemma != "" && known.lemma != w.at(head):
			word = r.agree(word, known.lemma)
		case i == head && known.lemma != "" && word == strings.ToLower(word):
			word = known.lemma
		}
		lemma := r.stem(w.at(i))
		if i == head {
			lemma = p.Head
		}
		name, p.Lemmas = append(name, word), append(p.Lemmas, lemma)
	}
	p.Name, p.Text = capitalize(strings.Join(name, " ")), strings.Join(text, " ")
	return p, end
}

// complementEnd takes in what completes a name: «договор поставки», «заявка на отпуск».
func (r russian) complementEnd(w words, end int, kind statement.Kind) int {
	if kind == statement.Document && r.lists["names-topic"].Has(w.at(end)) && !r.endsPhrase(w.at(end+1)) && !r.lists["purpose"].Has(w.at(end+1)) {
		end++
	}
	for end < longestName && !r.endsPhrase(w.at(end)) && !r.isDative(w.from(end)) {
		if next := r.noun(w.at(end)); kind == statement.Person && next.kind == statement.Document && next.lemma == w.at(end) {
			break
		}
		end++
	}
	return end
}

// agree puts an adjective in the nominative, in the gender that a noun's last letter shows.
func (r russian) agree(adjective, noun string) string {
	root, _ := suffix(adjective, r.lists["adjective-ending"], 3)
	_, ending := suffix(noun, r.lists["gender"], 1)
	if _, soft := suffix(root, r.lists["velar"], 1); ending == "" && soft != "" {
		return root + "ий"
	}
	if ending == "" {
		ending = "ый"
	}
	return root + ending
}

func (r russian) predicate(w words) int {
	for i, word := range w.low {
		if r.lists["not"].Has(word) || r.lists["copula"].Has(word) || r.verb(word) != "" || r.lists["polar"].Has(r.stem(strings.TrimPrefix(word, "не"))) {
			return i
		}
	}
	return max(0, w.len()-1)
}

func (r russian) recipient(w words) statement.Phrase {
	for i := range w.len() {
		if p, _ := r.phrase(w.from(i)); isRole(p) && (r.isDative(w.from(i)) || r.lists["into"].Has(w.at(i-1))) {
			return p
		}
	}
	return statement.Phrase{}
}
