package refer

import (
	"slices"
	"strings"
	"unicode"

	"boardwise/core/extract/internal/lexicon"
	"boardwise/core/extract/internal/statement"
)

// recent bounds how many earlier mentions are compared with a new one.
const recent = 32

// names gives every mention of one role, or one thing, the same phrase.
type names struct {
	byKey      map[string]statement.Phrase
	byHead     map[string][]statement.Phrase // most recently mentioned last
	byInitials map[string]statement.Phrase
}

func newNames() *names {
	return &names{map[string]statement.Phrase{}, map[string][]statement.Phrase{}, map[string]statement.Phrase{}}
}

// Key is the same for phrases that name the same thing, once resolved.
func Key(p statement.Phrase) string {
	lemmas := append(make([]string, 0, 8), p.Lemmas...) // on the stack
	slices.Sort(lemmas)
	return strings.Join(lemmas, " ")
}

// Within reports whether every word of a short phrase is in a long one.
func Within(short, long statement.Phrase) bool {
	return !slices.ContainsFunc(short.Lemmas, func(lemma string) bool { return !slices.Contains(long.Lemmas, lemma) })
}

// foresee notes what a name may be abbreviated to, since the abbreviation can come first.
func (n *names) foresee(p statement.Phrase) {
	for _, short := range abbreviations(p.Name) {
		if n.byInitials[short].Empty() {
			n.byInitials[short] = p
		}
	}
}

// alias makes a second name mean the first.
func (n *names) alias(alias statement.Alias) {
	full := alias.Full
	if known, ok := n.byKey[Key(full)]; ok {
		full = known
	}
	// A defined term says more than the bare "person" or "organisation" that it stands for.
	if short := alias.Short; len(full.Lemmas) == 1 && !full.Proper && !short.Proper && short.Name != strings.ToUpper(short.Name) && Listed("anyone", full.Head) != "" {
		short.Kind, short.Name = full.Kind, Capital(short.Name)
		n.byKey[Key(short)] = short
		if n.byKey[Key(full)].Empty() {
			n.byKey[Key(full)] = short
		}
		return
	}
	n.byKey[Key(full)], n.byKey[Key(alias.Short)] = full, full
	if alias.Short.Proper {
		for _, part := range alias.Short.Lemmas {
			if len([]rune(part)) > 2 && n.byKey[part].Empty() {
				n.byKey[part] = full
			}
		}
	}
	if n.byHead[full.Head] == nil {
		n.remember(full)
	}
}

// resolve returns the first full mention of what a phrase names. A shorter form means the longer
// one mentioned last: "the request" is the purchase request.
func (n *names) resolve(p statement.Phrase) statement.Phrase {
	if len(p.Lemmas) == 0 {
		return p
	}
	known, ok := n.find(p)
	if !ok {
		known = p
		n.byKey[Key(p)] = p
		if bare := withoutUnit(p); bare != "" && n.byKey[bare].Empty() {
			n.byKey[bare] = p
		}
	}
	n.remember(known)
	return known
}

func (n *names) find(p statement.Phrase) (statement.Phrase, bool) {
	if known, ok := n.byKey[Key(p)]; ok {
		return known, true
	}
	if known, ok := n.byKey[withoutUnit(p)]; ok {
		return known, true
	}
	if full, ok := n.byInitials[p.Name]; ok {
		if known, ok := n.byKey[Key(full)]; ok {
			return known, true
		}
		n.byKey[Key(full)] = full
		return full, true
	}
	for _, known := range slices.Backward(n.byHead[p.Head]) {
		if Within(p, known) && !outranks(known, p) {
			return known, true
		}
	}
	for _, language := range lexicon.Languages {
		for _, head := range lexicon.For(language)["carrier"].Entries() {
			for _, known := range slices.Backward(n.byHead[head]) {
				if p.Kind == statement.Document && Within(p, known) {
					return known, true
				}
			}
		}
	}
	return p, false
}

func (n *names) remember(p statement.Phrase) {
	others := slices.DeleteFunc(n.byHead[p.Head], func(q statement.Phrase) bool { return q.Name == p.Name })
	n.byHead[p.Head] = append(others[max(0, len(others)-recent):], p)
}

// outranks reports whether a longer name is another role: a senior cashier is not the cashier. A
// bare "the director" may still be the general director, if there is no sign of a rank below.
func outranks(long, short statement.Phrase) bool {
	if long.Kind == statement.Document || len(short.Lemmas) == 1 && Listed("top-post", short.Head) != "" {
		return false
	}
	return slices.ContainsFunc(long.Lemmas, func(lemma string) bool {
		return Listed("rank", lemma) != "" && !slices.Contains(short.Lemmas, lemma)
	})
}

// withoutUnit returns the key of a unit's name without its "department", or "" for any other name.
func withoutUnit(p statement.Phrase) string {
	if Listed("unit-noun", p.Head) == "" {
		return ""
	}
	return Key(statement.Phrase{Lemmas: slices.DeleteFunc(slices.Clone(p.Lemmas), func(lemma string) bool { return lemma == p.Head })})
}

// abbreviations returns the usual short forms: "APC" and "AP Clerk" for "Accounts Payable Clerk",
// and "HR" for "Human Resources Department".
func abbreviations(name string) []string {
	const shortestWord = 3
	words := slices.DeleteFunc(strings.Fields(name), func(word string) bool {
		return len([]rune(word)) < shortestWord || word == "and" || word == "the" || word == "for"
	})
	if len(words) < 2 {
		return nil
	}
	var letters []rune
	for _, word := range words {
		letters = append(letters, unicode.ToUpper([]rune(word)[0]))
	}
	forms := []string{string(letters)}
	if last := len(words) - 1; last >= 2 {
		forms = append(forms, string(letters[:last])+" "+words[last])
		if Listed("unit-noun", lexicon.Fold(words[last])) != "" {
			forms = append(forms, string(letters[:last]))
		}
	}
	return forms
}
