package english

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"boardwise/core/extract/internal/lexicon"
	"boardwise/core/language"
)

// word is a token, or several that work as one: "as soon as".
type word struct {
	Text, Lemma string // as in language.Token
	Start, End  int
	low         string
	sentence    *language.Sentence // nil for a word that the reader supplies
	index       int                // among the sentence's tokens
	mark        string             // its kind in the list of markers
	Tag         tag
	several     bool // it joins two or more tokens
	repaired    bool // the analyser took this verb for something else
}

// span is a run of words.
type span []word

// parsed returns the word with its place in the tree. It makes the sentence be parsed, so ask it last.
func (w *word) parsed() language.Token {
	if w.sentence == nil {
		return language.Token{}
	}
	return w.sentence.Parse()[w.index]
}

func (w *word) particle() bool { return w.parsed().Rel == "compound:prt" }

func (w *word) is(tags tag) bool { return w.Tag&tags != 0 }

func (w *word) says(texts ...string) bool { return slices.Contains(texts, w.low) }

func (w *word) noun() bool { return w.is(NOUN | PROPN | X) }

// nominal reports whether the word can stand in a noun phrase after its determiner.
func (w *word) nominal() bool { return w.is(NOUN | PROPN | X | ADJ | NUM | SYM) }

func (w *word) opensPhrase() bool { return w.nominal() || w.is(DET|PRON) }

func (w *word) gerund() bool { return strings.HasSuffix(w.low, "ing") && w.low != w.Lemma }

func (w *word) thirdPerson() bool { return strings.HasSuffix(w.low, "s") && w.low != w.Lemma }

func (w *word) bare() bool { return w.low == w.Lemma }

func (w *word) past() bool { return !w.bare() && !w.gerund() && !w.thirdPerson() }

func (w *word) abbreviation() bool {
	return len(w.Text) > 1 && strings.ContainsFunc(w.Text[1:], unicode.IsUpper)
}

func (w *word) capitalized() bool {
	first, _ := utf8.DecodeRuneInString(w.Text)
	return unicode.IsUpper(first)
}

func (w *word) digits() bool {
	return strings.ContainsFunc(w.low, func(r rune) bool { return '0' <= r && r <= '9' })
}

// outside stands for what lies beyond a span's ends. It is shared, so a word from at is copied before it is changed.
var outside = &word{Tag: EDGE}

func (s span) at(i int) *word {
	if i < 0 || i >= len(s) {
		return outside
	}
	return &s[i]
}

func (s span) last() *word { return s.at(len(s) - 1) }

func (s span) from(i int) span { return s[min(i, len(s)):] }

func (s span) find(test func(*word) bool) int {
	for i := range s {
		if test(&s[i]) {
			return i
		}
	}
	return -1
}

func (s span) says(texts ...string) bool {
	return s.find(func(w *word) bool { return w.says(texts...) }) >= 0
}

func (s span) marked(marks ...string) bool {
	return s.find(func(w *word) bool { return slices.Contains(marks, w.mark) }) >= 0
}

func (s span) without(test func(*word) bool) span {
	kept := make(span, 0, len(s))
	for i := range s {
		if !test(&s[i]) {
			kept = append(kept, s[i])
		}
	}
	return kept
}

// wordCount counts each word of one that is several.
func (s span) wordCount() (count int) {
	for i := range s {
		if count++; s[i].several {
			count += strings.Count(s[i].low, " ")
		}
	}
	return count
}

// until returns the words before the first that passes the test.
func (s span) until(test func(*word) bool) span {
	if i := s.find(test); i >= 0 {
		return s[:i]
	}
	return s
}

func (s span) lows() []string {
	lows := make([]string, 0, len(s))
	for i := range s {
		if s[i].several {
			lows = slices.AppendSeq(lows, strings.FieldsSeq(s[i].low))
		} else {
			lows = append(lows, s[i].low)
		}
	}
	return lows
}

func (s span) has(list lexicon.List) bool {
	for i := range s {
		if _, leads := list[s[i].low]; leads || s[i].several {
			at, _ := list.Find(s[i:].lows())
			return at >= 0
		}
	}
	return false
}

// view joins spans that are only to be read, so where one alone has words it is not copied.
func view(parts ...span) span {
	var only span
	for _, part := range parts {
		if len(part) > 0 && only != nil {
			return slices.Concat(parts...)
		} else if len(part) > 0 {
			only = part
		}
	}
	return slices.Clip(only)
}

// trimmed drops the punctuation and conjunctions at both ends.
func (s span) trimmed() span {
	loose := func(w *word) bool { return w.is(PUNCT | CCONJ | LINK) }
	for len(s) > 0 && loose(&s[0]) {
		s = s[1:]
	}
	for len(s) > 0 && loose(s.last()) {
		s = s[:len(s)-1]
	}
	return s
}

// join spells each word as told, and keeps together those that were written together.
func (s span) join(spell func(*word) string) string {
	if len(s) == 1 {
		return spell(&s[0])
	}
	var text strings.Builder
	text.Grow(8 * len(s))
	for i := range s {
		w := &s[i]
		if i > 0 && w.Start != s[i-1].End && w.low != "," {
			text.WriteByte(' ')
		}
		text.WriteString(spell(w))
	}
	return text.String()
}

func (s span) text() string { return s.join(func(w *word) string { return w.Text }) }

// plain spells the words for a label, in which only names and abbreviations keep their capitals.
func (s span) plain() string {
	return s.join(func(w *word) string {
		if w.abbreviation() || w.Start > 0 && !w.is(VERB) || w.capitalized() && s.at(1).capitalized() && s.at(1).noun() {
			return w.Text
		}
		return strings.ToLower(w.Text)
	})
}

// brief returns at most so many words, without articles, cut where a phrase ends.
func (s span) brief(limit int) span {
	filler := func(w *word) bool {
		return w.is(LINK) || w.is(PUNCT) && !w.says("/", "-") || w.is(DET) && !w.says("no", "all", "each")
	}
	// Most phrases only lose an opening article, and so need no copy.
	for len(s) > 0 && filler(&s[0]) {
		s = s[1:]
	}
	if s.find(filler) >= 0 {
		s = s.without(filler)
	}
	for len(s) > 0 && s.wordCount() > limit {
		cut := len(s) - 1
		for cut > 1 && !s[cut].is(ADP|CCONJ|TO|MARK) {
			cut--
		}
		if cut <= 1 {
			cut = len(s) - 1
		}
		s = s[:cut]
	}
	for s.last().is(ADP | CCONJ | TO | MARK | DET | AUX | PUNCT) {
		s = s[:len(s)-1]
	}
	return s
}

func capitalize(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
