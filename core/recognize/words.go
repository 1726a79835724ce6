package recognize

import (
	"strings"
	"unicode"
)

type wordSet map[string]bool

func newWordSet(words string) wordSet { return setOf(strings.Fields(words)) }

func setOf(words []string) wordSet {
	set := make(wordSet, len(words))
	for _, word := range words {
		set[word] = true
	}
	return set
}

func isNotLetter(r rune) bool { return !unicode.IsLetter(r) }

// is reports whether the label is one of the words, whatever its case and punctuation.
func (s wordSet) is(label string) bool {
	return s[strings.ToLower(strings.TrimFunc(label, isNotLetter))]
}

// ends reports whether the label's first line ends in one of the words.
func (s wordSet) ends(label string) bool {
	words := strings.FieldsFunc(firstLine(label), isNotLetter)
	return len(words) > 0 && len(words) <= 3 && s.is(words[len(words)-1])
}

var (
	answers      = newWordSet("yes no y n true false else да нет иначе ja nein nee nej oui non sí si sim não nao tak nie 是 否 はい いいえ 예 아니오")
	legendTitles = newWordSet("legend legends легенда обозначения legende légende leyenda legenda 图例 圖例 凡例 범례")
	noteOpeners  = newWordSet("note notes nb todo tip hint warning примечание заметка важно nota hinweis 注 备注 说明")
	flowEnds     = newWordSet("start begin end finish stop done начало старт конец inicio início fin fim ende début 开始 结束")
	components   = newWordSet(`api app backend balancer broker browser bucket cache cdn client cluster database db dns firewall
		frontend gateway kafka mysql nginx postgres postgresql proxy queue redis server service storage ui vm worker
		бд база кэш клиент очередь сервер сервис хранилище шлюз`)
)

func firstLine(label string) string {
	line, _, _ := strings.Cut(label, "\n")
	return line
}

func endsInQuestion(label string) bool {
	return strings.HasSuffix(label, "?") || strings.HasSuffix(label, "？")
}

func isNote(label string) bool {
	if end := strings.IndexAny(label, "\n:："); end >= 0 {
		label = label[:end]
	}
	return noteOpeners.is(label)
}

func hasWords(label string) bool { return strings.ContainsFunc(label, unicode.IsLetter) }

// collapse puts a text on one line, with single spaces.
func collapse(text string) string {
	afterSpace := true
	for _, r := range text {
		if r == ' ' && afterSpace || (r < ' ' || r > '~') && unicode.IsSpace(r) {
			return strings.Join(strings.Fields(text), " ")
		}
		afterSpace = r == ' '
	}
	return strings.TrimSuffix(text, " ")
}
