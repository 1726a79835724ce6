package refer

import (
	"slices"
	"strings"
	"unicode"

	"boardwise/core/extract/internal/statement"
)

// recent bounds how many names with one head are compared with a new mention.
const recent = 32

// names gives every mention of one role, or one thing, the same phrase.
type names struct {
	byKey  map[string]statement.Phrase
	byHead map[string][]statement.Phrase // most recently mentioned last
}

func newNames() *names {
	return &names{map[string]statement.Phrase{}, map[string][]statement.Phrase{}}
}

// Key is the same for phrases that name the same thing, once resolved.
func Key(p statement.Phrase) string {
	return strings.Join(slices.Sorted(slices.Values(p.Lemmas)), " ")
}

// resolve returns the first full mention of what a phrase names. A shorter form means the longer
// one mentioned last: "the request" is the purchase request.
func (n *names) resolve(p statement.Phrase) statement.Phrase {
	if len(p.Lemmas) == 0 {
		return p
	}
	known, ok := n.byKey[Key(p)]
	if !ok {
		known, ok = n.longer(p)
	}
	if !ok {
		known = p
		n.byKey[Key(p)] = p
		if short := initials(p); short != "" && n.byKey[short].Empty() {
			n.byKey[short] = p
		}
	}
	others := slices.DeleteFunc(n.byHead[known.Head], func(q statement.Phrase) bool { return q.Name == known.Name })
	n.byHead[known.Head] = append(others[max(0, len(others)-recent):], known)
	return known
}

func (n *names) longer(p statement.Phrase) (statement.Phrase, bool) {
	for _, known := range slices.Backward(n.byHead[p.Head]) {
		if Within(p, known) {
			return known, true
		}
	}
	return p, false
}

// Within reports whether every word of a short phrase is in a long one.
func Within(short, long statement.Phrase) bool {
	return !slices.ContainsFunc(short.Lemmas, func(lemma string) bool { return !slices.Contains(long.Lemmas, lemma) })
}

func initials(p statement.Phrase) string {
	var letters []rune
	for word := range strings.FieldsSeq(p.Name) {
		letters = append(letters, unicode.ToLower([]rune(word)[0]))
	}
	if len(letters) < 2 {
		return ""
	}
	return string(letters)
}
