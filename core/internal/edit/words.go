package edit

import (
	"slices"
	"strings"
	"unicode"

	"boardwise/core/message"
	"boardwise/core/recognize"
)

// Language is the one that a board is written in, for the words that we put on it. A board with no
// words is in the language of the page.
func Language(board *recognize.Board, page message.Lang) message.Lang {
	lead := 0
	for _, node := range board.Nodes {
		if strings.ContainsFunc(node.Label, func(r rune) bool { return unicode.Is(unicode.Cyrillic, r) }) {
			lead++
		} else if node.Label != "" {
			lead--
		}
	}
	switch {
	case lead > 0:
		return message.Russian
	case lead < 0:
		return message.English
	default:
		return page
	}
}

// NextAnswer suggests a condition for a decision whose other branches have these.
func NextAnswer(taken []string, lang message.Lang) string {
	yes, no := lang.Text("fix.word.yes", nil), lang.Text("fix.word.no", nil)
	has := func(word string) bool {
		return slices.ContainsFunc(taken, func(label string) bool { return strings.EqualFold(label, word) })
	}
	labelled := slices.ContainsFunc(taken, func(label string) bool { return label != "" })
	switch {
	case has(yes) == has(no) && labelled:
		return lang.Text("fix.word.otherwise", nil)
	case has(yes), !labelled && len(taken) == 1:
		return no
	default:
		return yes
	}
}
