package explore

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"boardwise/core/internal/prose"
	"boardwise/core/message"
	"boardwise/core/review/internal/model"
	"boardwise/core/review/internal/phrase"
)

const (
	longestQuote   = 240
	longestPassage = 2000 // bytes; more in one line is data and not a statement
)

// passage is a line or a sentence that bears on the subject.
type passage struct {
	evidence model.Evidence
	wording  phrase.Text
	stems    []string
	labels   []int
	score    int
}

func bestFirst(passages []passage) {
	slices.SortStableFunc(passages, func(a, b passage) int { return cmp.Compare(b.score, a.score) })
}

// note words the passage with a message that has {where} and {quote}.
func (p passage) note(key string, lang message.Lang) model.Note {
	return model.Note{
		Text:       lang.Text(key, message.Args{"where": p.evidence.Where, "quote": p.evidence.Quote}),
		Evidence:   p.evidence,
		Dimensions: dimensionsOf(p.wording),
	}
}

// quotation drops the marks of lists, headings and comments, and cuts a long text at a word.
func quotation(text string) string {
	text = strings.Trim(prose.OneLine(text), "#*/->|{ ")
	letters := []rune(text)
	if len(letters) <= longestQuote {
		return text
	}
	text = string(letters[:longestQuote])
	if space := strings.LastIndexByte(text, ' '); space > 0 {
		text = text[:space]
	}
	return text + "…"
}

// sentences splits where a stop is followed by a capital, but not after an initial or a clause's number.
func sentences(text string) []string {
	var found []string
	fields := strings.Fields(text)
	start := 0
	for i, field := range fields {
		last := i == len(fields)-1
		if last || (endsSentence(field) && isCapitalised(fields[i+1]) && i > start) {
			found = append(found, strings.Join(fields[start:i+1], " "))
			start = i + 1
		}
	}
	return found
}

func endsSentence(field string) bool {
	body := strings.TrimRight(field, ".!?")
	return body != field && len([]rune(body)) > 2 && !strings.Contains(body, ".")
}

func isCapitalised(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsUpper(first)
}

// continues reports a line that cannot start a sentence or an item of a list.
func continues(line string) bool {
	first, _ := utf8.DecodeRuneInString(line)
	mark, _, _ := strings.Cut(line, " ")
	return (unicode.IsLower(first) || unicode.IsDigit(first)) && !strings.HasSuffix(mark, ")") &&
		(unicode.IsLower(first) || !strings.Contains(mark, "."))
}
