// Package lexicon holds each language's word lists. They are data: a file has sections headed
// "[name]" of comma-separated entries, and an entry is a lower-case phrase or "phrase=value".
package lexicon

import (
	"embed"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

//go:embed *.txt
var files embed.FS

// Languages are those that have word lists.
var Languages = []string{"en", "ru"}

// longestPhrase bounds the words in one entry.
const longestPhrase = 6

// List maps each entry to its value, which is the entry itself unless one is given. It also maps
// the opening words of a longer entry to "", so that a search can stop at the first word that leads nowhere.
type List map[string]string

// Lexicon is one language's lists by name.
type Lexicon map[string]List

var all = sync.OnceValue(func() map[string]Lexicon {
	lexicons := map[string]Lexicon{}
	for _, language := range Languages {
		var text strings.Builder
		names, _ := fs.Glob(files, language+"*.txt")
		for _, name := range names {
			data, _ := files.ReadFile(name)
			text.WriteString(string(data) + "\n")
		}
		lexicons[language] = parse(text.String())
	}
	return lexicons
})

// For returns a language's lists. Those of an unknown language are all empty.
func For(language string) Lexicon { return all()[language] }

func parse(data string) Lexicon {
	lexicon, list := Lexicon{}, List{}
	for line := range strings.Lines(data) {
		if name, ok := strings.CutPrefix(strings.TrimSpace(line), "["); ok {
			list = List{}
			lexicon[strings.TrimSuffix(name, "]")] = list
			continue
		}
		line, _, _ = strings.Cut(line, "#")
		for entry := range strings.SplitSeq(line, ",") {
			phrase, value, paired := strings.Cut(strings.TrimSpace(entry), "=")
			if !paired {
				value = phrase
			}
			if phrase != "" {
				list.add(Fold(phrase), value)
			}
		}
	}
	return lexicon
}

func (l List) add(phrase, value string) {
	l[phrase] = value
	for i, r := range phrase {
		if r == ' ' && !l.Has(phrase[:i]) {
			l[phrase[:i]] = ""
		}
	}
}

// Fold puts a word in the form in which lists hold it.
func Fold(word string) string {
	if isASCII(word) {
		return strings.ToLower(word)
	}
	return strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(word), "ё", "е"), "’", "'")
}

// Words returns a text's folded words, without numbers or punctuation.
func Words(text string) []string {
	const shortWord = 5 // bytes, with its space
	words := make([]string, 0, len(text)/shortWord+1)
	for word, rest := cutWord(Fold(text)); word != ""; word, rest = cutWord(rest) {
		words = append(words, word)
	}
	return words
}

// FirstWord is the first of Words, or "".
func FirstWord(text string) string {
	word, _ := cutWord(text)
	return Fold(word)
}

// cutWord returns the first run of letters, and what follows it.
func cutWord(text string) (word, rest string) {
	start := -1
	for i, r := range text {
		letter := 'a' <= r|' ' && r|' ' <= 'z' || r >= utf8.RuneSelf && unicode.IsLetter(r)
		if letter && start < 0 {
			start = i
		} else if !letter && start >= 0 {
			return text[start:i], text[i:]
		}
	}
	if start < 0 {
		return "", ""
	}
	return text[start:], ""
}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// Has reports whether a folded phrase is listed.
func (l List) Has(phrase string) bool { return l[phrase] != "" }

// Entries returns the listed phrases in order.
func (l List) Entries() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(l)), func(phrase string) bool { return !l.Has(phrase) })
}

// Match returns the length in words and the value of the longest entry that opens the folded words.
func (l List) Match(words []string) (length int, value string) {
	for n := 1; n <= min(len(words), longestPhrase); n++ {
		phrase := words[0]
		if n > 1 {
			phrase = strings.Join(words[:n], " ")
		}
		found, leads := l[phrase]
		if !leads {
			break
		}
		if found != "" {
			length, value = n, found
		}
	}
	return length, value
}

// Opens reports whether a text opens with an entry. For most texts the first word settles that.
func (l List) Opens(text string) bool {
	if _, leads := l[FirstWord(text)]; !leads {
		return false
	}
	length, _ := l.Match(Words(text))
	return length > 0
}

// In reports whether a text has an entry. Most have no word that opens one, and are not cut up.
func (l List) In(text string) bool {
	for word, rest := cutWord(text); word != ""; word, rest = cutWord(rest) {
		if _, leads := l[Fold(word)]; leads {
			at, _ := l.Find(Words(text))
			return at >= 0
		}
	}
	return false
}

// Find returns the place and length of the first entry among the folded words, or -1 and 0.
func (l List) Find(words []string) (at, length int) {
	for i := range words {
		if n, _ := l.Match(words[i:]); n > 0 {
			return i, n
		}
	}
	return -1, 0
}
