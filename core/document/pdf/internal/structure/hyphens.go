package structure

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"boardwise/core/document/pdf/internal/content"
)

// vocabulary is the document's words in lower case. It settles whether a hyphen at a line's end is the word's own.
type vocabulary struct {
	pages []content.Page
	words map[string]bool
}

// Parts of words that keep their hyphen.
var (
	heads = strings.Fields(`self non cross well third half high low long short full бизнес кое интернет онлайн веб прайс чек счет счёт`)
	tails = strings.Fields(`based related specific party level term off up либо нибудь таки`)
	pairs = strings.Fields(`из-за из-под что-то кто-то где-то как-то какой-то когда-то во-первых во-вторых в-третьих
		по-прежнему по-разному по-другому co-owner sign-in log-in check-in opt-in opt-out check-out`)
)

func bare(text string) string {
	return strings.ToLower(strings.TrimFunc(text, func(r rune) bool { return !unicode.IsLetter(r) }))
}

// has indexes the words when first asked, since many documents break none.
func (v *vocabulary) has(text string) bool {
	if v.words == nil {
		v.words = map[string]bool{}
		for _, page := range v.pages {
			for i, w := range page.Words {
				if !strings.HasSuffix(w.Text, "-") && (i == 0 || !strings.HasSuffix(page.Words[i-1].Text, "-")) {
					v.words[bare(w.Text)] = true
				}
			}
		}
	}
	return v.words[text]
}

// compound reports whether the hyphen between two parts belongs to the word.
func (v *vocabulary) compound(before, after string) bool {
	last, _ := utf8.DecodeLastRuneInString(before)
	first := firstRune(after)
	head, tail := bare(before), bare(after)
	switch {
	case !unicode.IsLetter(last) || !unicode.IsLetter(first) || v.has(head+"-"+tail):
		return true
	case v.has(head + tail):
		return false
	case unicode.IsUpper(last) != unicode.IsUpper(first), utf8.RuneCountInString(head) == 1, strings.Contains(head+tail, "-"):
		return true
	}
	return slices.Contains(heads, head) || slices.Contains(tails, tail) || slices.Contains(pairs, head+"-"+tail) ||
		utf8.RuneCountInString(head) > 3 && utf8.RuneCountInString(tail) > 3 && v.has(head) && v.has(tail)
}

// text joins a paragraph's lines.
func (s *style) text(lines []*line) string {
	var text strings.Builder
	for i, l := range lines {
		if i+1 == len(lines) {
			text.WriteString(l.text)
			break
		}
		last, size := utf8.DecodeLastRuneInString(l.text)
		stem := l.text[:len(l.text)-size]
		before := stem[strings.LastIndexByte(stem, ' ')+1:]
		after, _, _ := strings.Cut(lines[i+1].text, " ")
		hyphen := last == '-' || last == '‐'
		switch {
		case before == "" || !hyphen && !strings.ContainsRune("\u00ad/–—", last), hyphen && slices.Contains([]string{"and", "or", "и"}, after):
			text.WriteString(l.text)
			text.WriteByte(' ')
		case last == '\u00ad' || hyphen && !s.vocabulary.compound(before, after):
			text.WriteString(stem)
		default:
			text.WriteString(l.text)
		}
	}
	return text.String()
}
