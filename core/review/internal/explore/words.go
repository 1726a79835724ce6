package explore

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	// idle words say nothing of what a text is about.
	idle = set(`the and for with from into onto that this these those are was were been being has have had does did not yes
		can could may might must shall should will would its our your their his her they them you who whom what when where
		why how which all any each every than then there here also only but out per via about after before over under too
		start end done process processes ready review board
		для при над под без про или как что это этот эта эти кто где когда почему зачем какой какая какие чем все всё его её
		их они она оно наш наша наши нашего нашей был была были быть есть нет уже ещё еще если после перед так также только
		можно нужно надо должен должна должны должно обязан обязана обязаны начало конец готов готова готово готовы
		процесс процесса процессе процессу процессы доска доске`)

	englishInflections = strings.Fields("ing ed s")
	englishDerivations = strings.Fields("ication ation ment ance ion ate al er e y")
	russianEndings     = strings.Fields(`ивает ывает ивают ывают ивать ывать ениями ением ения ение ении ению ений ание ания ании
		ями ами ого его ому ему ыми ими ает яет ают яют ует уют ать ять ить еть ена ено ены ен ая яя ое ее ые ие ый ий ой ей
		ую юю ом ем ам ям ах ях ых их ым им ов ев ия ии ию ит ет ут ют ят а я о е ы и у ю ь й`)
	// russianShifts undo the changes of sound within one word: утверждать and утвердить, заявок and заявка.
	russianShifts = [][2]string{{"жд", "д"}, {"ок", "к"}, {"мл", "м"}, {"вл", "в"}, {"пл", "п"}, {"лач", "лат"}}
)

func set(list string) map[string]bool {
	members := map[string]bool{}
	for member := range strings.FieldsSeq(list) {
		members[member] = true
	}
	return members
}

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
	if first, _ := utf8.DecodeRuneInString(word); unicode.Is(unicode.Cyrillic, first) {
		return russianStem(word)
	}
	return englishStem(word)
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
	// A short noun such as расчет or отчет only looks as if it ended like a verb.
	if !strings.HasSuffix(word, "чет") {
		word = cutEnding(word, russianEndings, 3)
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

func shared(a, b []string) int {
	count := 0
	for _, member := range a {
		if slices.Contains(b, member) {
			count++
		}
	}
	return count
}
