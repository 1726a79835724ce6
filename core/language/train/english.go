package main

import (
	"slices"
	"strings"

	"boardwise/core/language/internal/dictionary"
	"boardwise/core/language/internal/trait"
	"boardwise/core/language/internal/treebank"
)

// unchanged are the verbs, alone or after a prefix, with a past form that WordNet omits for being the lemma.
var unchanged = strings.Fields("set put cut let read hit shut split spread cost bid quit hurt cast run come become input output")

func endsInAny(word string, endings ...string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(word, ending) })
}

// withEnding follows the regular rules of spelling.
func withEnding(word, ending string) string {
	switch {
	case ending != "ing" && endsInAny(word, "y") && !endsInAny(word, "ay", "ey", "oy", "uy"):
		return word[:len(word)-1] + "ie" + strings.TrimPrefix(ending, "e")
	case ending == "s" && endsInAny(word, "s", "x", "z", "ch", "sh", "do", "go"):
		return word + "es"
	case ending == "ing" && (len(word) <= 2 || endsInAny(word, "ee", "ye", "oe")):
		return word + ending
	case ending != "s":
		return strings.TrimSuffix(word, "e") + ending
	default:
		return word + ending
	}
}

// englishForms spells out a lexeme. Irregular forms come before the regular ones that they may stand beside.
func englishForms(part, lemma string, irregular []string, kinds trait.Set) (forms []dictionary.Form) {
	tag := map[string]string{"noun": "NOUN", "verb": "VERB", "adj": "ADJ", "adv": "ADV"}[part]
	add := func(text string, penn ...string) {
		for _, name := range penn {
			forms = append(forms, dictionary.Form{Text: text, Grammar: dictionary.Grammar{Tag: tag, Traits: kinds | treebank.Traits[name]}})
		}
	}
	switch part {
	case "noun":
		add(lemma, "NN")
		for _, plural := range append(irregular, withEnding(lemma, "s")) {
			add(plural, "NNS")
		}
		if stem, ok := strings.CutSuffix(lemma, "man"); ok {
			add(stem+"men", "NNS")
		}
	case "verb":
		add(lemma, "VB", "VBP")
		addVerbForms(lemma, irregular, add)
	default:
		add(lemma, "")
		if part == "adj" && irregular == nil && len(lemma) <= 6 {
			irregular = []string{withEnding(lemma, "er"), withEnding(lemma, "est")}
		}
		for _, degree := range irregular {
			add(degree, "JJR")
		}
	}
	return forms
}

func addVerbForms(lemma string, irregular []string, add func(text string, penn ...string)) {
	hasPast := false
	if slices.ContainsFunc(unchanged, func(verb string) bool {
		prefix, ok := strings.CutSuffix(lemma, verb)
		return ok && slices.Contains([]string{"", "re", "off", "up", "over", "fore", "broad", "proof"}, prefix)
	}) {
		hasPast = true
		add(lemma, "VBD", "VBN")
	}
	for _, form := range irregular {
		switch {
		case endsInAny(form, "ing"):
			add(form, "VBG")
		case endsInAny(form, "s"):
			add(form, "VBZ")
		case endsInAny(form, "en", "wn", "one", "orn"):
			add(form, "VBN")
		default:
			hasPast = hasPast || !endsInAny(form, "lled", "sed")
			add(form, "VBD", "VBN")
		}
	}
	add(withEnding(lemma, "s"), "VBZ")
	if !slices.ContainsFunc(irregular, func(form string) bool { return endsInAny(form, "ing") && !endsInAny(form, "lling", "sing") }) {
		add(withEnding(lemma, "ing"), "VBG")
	}
	if !hasPast {
		add(withEnding(lemma, "ed"), "VBD", "VBN")
	}
}
