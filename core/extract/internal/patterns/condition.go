package patterns

import (
	"slices"
	"strings"

	"boardwise/core/extract/internal/statement"
)

const longestQuestion = 10 // words

// takeCondition parts a leading or trailing condition from the rest.
func (r reader) takeCondition(w words) (words, *statement.Condition) {
	before, after, found := w.cut(r.lists["if"])
	if !found || r.lists["asks"].Has(before.at(before.len()-1)) {
		return w, nil
	}
	at, _ := r.lists["if"].Find(w.low)
	_, sense := r.lists["if"].Match(w.low[at:])
	end := r.boundary(after)
	if before.len() > 0 && !slices.Contains(after.low, ",") {
		end = after.len()
	}
	if end == 0 {
		return w, nil
	}
	condition := r.condition(after.to(end))
	if sense == "unless" {
		condition.Negative, condition.Holds = !condition.Negative, !condition.Holds
	}
	return before.plus(after.from(end)), condition
}

// boundary returns where a leading subordinate clause ends: at a mark, or else at the next clause.
func (r reader) boundary(w words) int {
	for i := range w.len() {
		if isPunctuation(w.at(i)) || r.lists["then"].Has(w.at(i)) {
			return i
		}
	}
	for i := r.predicate(w) + 1; i < w.len(); i++ {
		role, n := r.phrase(w.from(i))
		if c, ok := r.clause(w.from(i), nil); ok && c.actor.len() == n && (isRole(role) || role.Pronoun) && (r.lists["determiner"].Has(w.at(i)) || n == 1) {
			return i
		}
	}
	return w.len()
}

func (r reader) condition(w words) *statement.Condition {
	at := r.predicate(w)
	subject, _ := r.phrase(w.to(at))
	c := &statement.Condition{Subject: subject, Holds: true}
	var question, key []string
	for i, word := range w.low {
		switch {
		case r.lists["not"].Has(word):
			c.Negative, c.Holds, c.Polar = !c.Negative, !c.Holds, true
		case r.lists["determiner"].Has(word) || r.lists["copula"].Has(word) || i < at && subject.Pronoun:
		default:
			if question = append(question, uncapitalize(w.raw[i])); i >= at {
				key = append(key, word)
			}
		}
	}
	c.Question = capitalize(strings.Join(question[:min(len(question), longestQuestion)], " ")) + "?"
	value, _ := w.from(at).skip(r.lists["copula"])
	c.Value = capitalize(value.text())
	c.Predicate = r.canonical(key, c)
	return c
}

// canonical gives opposite predicates one key, turning the condition's polarity as it goes.
func (r reader) canonical(predicate []string, c *statement.Condition) string {
	var key []string
	for i := 0; i < len(predicate); i++ {
		n, value := r.lists["polar"].Match(predicate[i:])
		if n == 0 {
			n, value = 1, r.polarStem(predicate[i])
		}
		if value == "" {
			key = append(key, r.stem(predicate[i]))
			continue
		}
		positive, negated := strings.CutPrefix(value, "-")
		key, i = append(key, positive), i+n-1
		c.Negative, c.Polar = c.Negative != negated, true
	}
	slices.Sort(key) // "exceeds 500" and "is 500 or less"
	return strings.Join(key, " ")
}

// polarStem looks a word up by its stem, then by its stem without a negative prefix.
func (r reader) polarStem(word string) string {
	polar := r.lists["polar"]
	if value := polar[r.stem(word)]; value != "" {
		return value
	}
	letters := []rune(word)
	for n := 2; n <= 4 && n < len(letters); n++ {
		if value := polar[r.stem(string(letters[n:]))]; value != "" && r.lists["negative-prefix"].Has(string(letters[:n])) {
			return strings.TrimPrefix("-"+value, "--")
		}
	}
	return ""
}
