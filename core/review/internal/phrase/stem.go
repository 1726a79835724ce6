package phrase

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	inflections = strings.Fields(`ами ями ого его ому ему ыми ими ием иям иях ией ую юю ая яя ое ее ые ие ый ий ой ей ом ем ам ям ах ях
		ов ев ых их ия ию ии а я у ю ы и е о ь ies ing ed es s e y`)

	englishInflections = strings.Fields("ing ed s")
	englishDerivations = strings.Fields("ication ation ment ance ion ate al er e y")
	russianEndings     = strings.Fields(`ивает ывает ивают ывают ивать ывать ениями ением ения ение ении ению ений ание ания ании
		ями ами ого его ому ему ыми ими ает яет ают яют ует уют ать ять ить еть ена ено ены ен ая яя ое ее ые ие ый ий ой ей
		ую юю ом ем ам ям ах ях ых их ым им ов ев ия ии ию а я о е ы и у ю ь й`)
	// russianPersons end verbs, but nouns such as бюджет too, so they are cut after any other ending.
	russianPersons = strings.Fields("ит ет ут ют ят")
	// russianShifts undo the changes of sound within one word: утверждать and утвердить, заявок and заявка.
	russianShifts = [][2]string{{"жд", "д"}, {"ок", "к"}, {"мл", "м"}, {"вл", "в"}, {"пл", "п"}, {"лач", "лат"}}
)

// Root cuts only the inflection of a word in lower case. It tells whether two names are the same name.
func Root(word string) string {
	if strings.HasSuffix(word, "ss") {
		return word
	}
	return cutEnding(word, inflections, 3)
}

// Stem is the same for words of one family, such as "approve" and "approval". It tells whether two texts
// speak of the same thing. The word is in lower case.
func Stem(word string) string {
	if first, _ := utf8.DecodeRuneInString(word); unicode.Is(unicode.Cyrillic, first) {
		return russianStem(word)
	}
	return englishStem(word)
}

// Stems returns the stems of a text's longer words, which leaves out articles and most prepositions.
func Stems(text string) (stems []string) {
	for _, word := range Words(text) {
		if utf8.RuneCountInString(word) > 3 {
			stems = append(stems, Stem(word))
		}
	}
	return stems
}

func englishStem(word string) string {
	switch {
	case strings.HasSuffix(word, "ies"), strings.HasSuffix(word, "ied"):
		word = word[:len(word)-3] + "y"
	case !strings.HasSuffix(word, "ss"):
		word = cutEnding(word, englishInflections, 3)
	}
	word = cutEnding(word, []string{"ment"}, 3)
	word = cutEnding(word, englishDerivations, 4)
	word = cutEnding(word, []string{"at", "er", "e"}, 4) // validat(ed) as valid(ate)
	if last := len(word) - 1; last > 2 && word[last] == word[last-1] && word[last] < utf8.RuneSelf {
		return word[:last]
	}
	return word
}

func russianStem(word string) string {
	const kept = 6 // enough to tell words apart, and short of the suffixes that turn a verb into a noun
	word = cutEnding(strings.ReplaceAll(word, "ё", "е"), []string{"ся", "сь"}, 4)
	word = cutEnding(word, russianEndings, 3)
	// A short noun such as расчет or отчет only looks as if it ended like a verb.
	if !strings.HasSuffix(word, "чет") {
		word = cutEnding(word, russianPersons, 3)
	}
	for _, shift := range russianShifts {
		if base, ok := strings.CutSuffix(word, shift[0]); ok {
			word = base + shift[1]
		}
	}
	letters := []rune(word)
	return string(letters[:min(len(letters), kept)])
}

// cutEnding takes off the first of the endings that leaves enough letters.
func cutEnding(word string, endings []string, shortest int) string {
	for _, ending := range endings {
		if base, ok := strings.CutSuffix(word, ending); ok && utf8.RuneCountInString(base) >= shortest {
			return base
		}
	}
	return word
}
