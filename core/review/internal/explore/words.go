package explore

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"boardwise/core/internal/lists"
	"boardwise/core/review/internal/phrase"
)

// idle words say nothing of what a text is about.
var idle = lists.Set(strings.Fields(`the and for with from into onto that this these those are was were been being has have had does did not yes
		can could may might must shall should will would its our your their his her they them you who whom what when where
		why how which all any each every than then there here also only but out per via about after before over under too
		start end done process processes ready review board
		для при над под без про или как что это этот эта эти кто где когда почему зачем какой какая какие чем все всё его её
		их они она оно наш наша наши нашего нашей был была были быть есть нет уже ещё еще если после перед так также только
		можно нужно надо должен должна должны должно обязан обязана обязаны начало конец готов готова готово готовы
		процесс процесса процессе процессу процессы доска доске`))

// words returns a text's words in lower case, with approveOrder, approve_order and SAPOrder taken apart.
func words(text string) []string {
	var found []string
	for run := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		start, last := 0, rune(0)
		for at, letter := range run {
			if at > 0 && unicode.IsUpper(letter) {
				next, _ := utf8.DecodeRuneInString(run[at+utf8.RuneLen(letter):])
				if unicode.IsLower(last) || unicode.IsLower(next) {
					found = append(found, strings.ToLower(run[start:at]))
					start = at
				}
			}
			last = letter
		}
		found = append(found, strings.ToLower(run[start:]))
	}
	return found
}

// stemmer remembers stems, since a project uses the same few words many times.
type stemmer map[string]string

// stems returns each telling word's stem once, in the order of the text.
func (known stemmer) stems(text string) []string {
	var found []string
	for _, word := range words(text) {
		base, ok := known[word]
		if !ok {
			base = stem(word)
			known[word] = base
		}
		if base != "" && !slices.Contains(found, base) {
			found = append(found, base)
		}
	}
	return found
}

// stem is empty for a word that tells nothing.
func stem(word string) string {
	if utf8.RuneCountInString(word) < 3 || idle[word] {
		return ""
	}
	return phrase.Stem(word)
}
