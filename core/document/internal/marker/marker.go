// Package marker reads the bullets and clause numbers that open a line.
package marker

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Marker is a bullet or a number.
type Marker struct {
	Number string // without brackets or a closing dot; empty on a bullet
	Word   string // the word before the number, in lower case: "step"
	Close  string // the punctuation after the number
	Path   []int  // the parts of a number that starts with a digit: 3.2 and 3b are both {3, 2}
	// Doubtful markers may be ordinary text ("2 copies", "A. Smith") unless their neighbours continue the series.
	Doubtful bool
}

const bullets = "-*+•◦‣⁃∙·●○■□▪▫◆◇♦❖►▸▶➢➤→⇒✓✔☐☑☒–—−"

// words may come before a number; the true ones name a division of the document.
var words = map[string]bool{
	"step": false, "шаг": false, "stage": false, "этап": false, "phase": false, "clause": false, "пункт": false,
	"section": true, "раздел": true, "article": true, "статья": true, "chapter": true, "глава": true,
	"part": true, "часть": true, "§": true,
}

// Bullet reports whether the marker has no number.
func (m Marker) Bullet() bool { return m.Number == "" }

// Division reports whether the marker names a section, chapter or the like.
func (m Marker) Division() bool { return words[m.Word] }

func cutTickBox(line string) (rest string, ok bool) {
	for _, box := range []string{"[ ] ", "[x] ", "[X] "} {
		if rest, ok = strings.CutPrefix(line, box); ok && strings.TrimSpace(rest) != "" {
			return strings.TrimSpace(rest), true
		}
	}
	return line, false
}

// Parse splits a line into its marker and the text after it.
func Parse(line string) (m Marker, rest string, ok bool) {
	first, size := utf8.DecodeRuneInString(line)
	if strings.ContainsRune(bullets, first) || unicode.Is(unicode.Co, first) {
		rest = strings.TrimSpace(line[size:])
		if rest == "" || first < utf8.RuneSelf && line[size] > ' ' || unicode.IsDigit(firstRune(line[size:])) {
			return Marker{}, line, false
		}
		rest, _ = cutTickBox(rest)
		return Marker{}, rest, true
	}
	if rest, ok = cutTickBox(line); ok {
		return Marker{}, rest, true
	}
	rest = line
	if word, after, found := strings.Cut(line[:min(len(line), 16)], " "); found {
		if _, known := words[strings.ToLower(word)]; known {
			m.Word, rest = strings.ToLower(word), strings.TrimLeft(line[min(len(line), 16)-len(after):], "№# ")
		}
	}
	if rest, ok = m.scan(rest); !ok {
		return Marker{}, line, false
	}
	if len(m.Path) == 2 && strings.HasSuffix(m.Number, ".0") {
		m.Path = m.Path[:1] // 4.0 is section 4, with 4.1 under it
	}
	return m, rest, true
}

// Label reads a marker that a format supplies apart from the text, whatever its pattern.
func Label(label string) Marker {
	m, rest, ok := Parse(strings.TrimSpace(label) + " X")
	if !ok || rest != "X" {
		m = Marker{Number: strings.TrimFunc(label, func(r rune) bool { return !alphanumeric(r) })}
	}
	m.Doubtful = false
	return m
}

func (m *Marker) scan(text string) (string, bool) {
	bracketed := strings.HasPrefix(text, "(")
	text = strings.TrimPrefix(text, "(")
	var end int
	if m.Path, end = scanPath(text); end == 0 {
		end = len(text) - len(strings.TrimLeftFunc(text, unicode.IsLetter))
		if end == 0 || end > 8 || letterValue(text[:end]) == 0 && romanValue(text[:end]) == 0 {
			return "", false
		}
	}
	m.Number, text = text[:end], text[end:]
	after := strings.TrimLeft(text, ".)")
	if m.Word != "" {
		if cut := strings.TrimLeft(after, " :-–—"); strings.TrimSpace(after[:len(after)-len(cut)]) != "" {
			return cut, true
		}
	}
	m.Close = text[:len(text)-len(after)]
	rest := strings.TrimSpace(after)
	next, spaced := firstRune(rest), len(rest) < len(after)
	switch {
	case len(m.Close) > 2, m.Close == "..", bracketed && m.Close != ")":
		return "", false
	case m.Word != "":
		return rest, m.Close != "" && !unicode.IsDigit(firstRune(after)) || rest == "" || spaced && unicode.IsUpper(next)
	case rest == "", !spaced && (m.Close == "" || !unicode.IsLetter(next) || m.Path == nil && m.Close == "."):
		return "", false
	case m.Close == "":
		m.Doubtful = len(m.Path) == 1 || !unicode.IsUpper(next) || !strings.Contains(m.Number, ".")
		return rest, len(m.Path) > 1 || len(m.Path) == 1 && unicode.IsUpper(next)
	}
	m.Doubtful = m.Path == nil && m.Close == "." && m.Number != "a" && m.Number != "а"
	if bracketed {
		m.Close = "()"
	}
	return rest, true
}

// scanPath reads "3", "3.2.1", "3a" or "3a1", and stops short of dates and amounts.
func scanPath(text string) (path []int, end int) {
	for at := 0; len(path) < 10; {
		digits, value := 0, 0
		for at+digits < len(text) && digits < 4 && text[at+digits] >= '0' && text[at+digits] <= '9' {
			value = value*10 + int(text[at+digits]-'0')
			digits++
		}
		letter, size := utf8.DecodeRuneInString(text[at:])
		switch {
		case digits > 3:
			return nil, 0
		case digits > 0:
			path, end = append(path, value), at+digits
		case len(path) > 0 && letterValue(string(letter)) > 0 && endsNumber(text[at+size:], at > end):
			path, end = append(path, letterValue(string(letter))), at+size
		default:
			return path, end
		}
		if at = end; strings.HasPrefix(text[at:], ".") {
			at++
		}
	}
	return path, end
}

// endsNumber tells the letter in "3a." from the one-letter word in "3.A clerk".
func endsNumber(after string, dotted bool) bool {
	next := firstRune(after)
	return next == '.' || next == ')' || next == ':' || !dotted && (next == ' ' || unicode.IsDigit(next))
}

// Follows reports whether m is the number straight after previous in one list.
func (m Marker) Follows(previous Marker) bool {
	if m.Path != nil || previous.Path != nil {
		last := len(m.Path) - 1
		return len(m.Path) == len(previous.Path) && slices.Equal(m.Path[:last], previous.Path[:last]) &&
			m.Path[last] == previous.Path[last]+1
	}
	if m.Bullet() || previous.Bullet() || m.upper() != previous.upper() {
		return false
	}
	roman := romanValue(previous.Number)
	return roman > 0 && romanValue(m.Number) == roman+1 || letterFollows(m.Number, previous.Number)
}

// Under reports whether m's number extends the parent's, as 3.2 does 3.
func (m Marker) Under(parent Marker) bool {
	path := parent.Path
	if roman := romanValue(parent.Number); roman > 0 && parent.upper() {
		path = []int{roman}
	}
	return len(path) > 0 && len(m.Path) > len(path) && slices.Equal(m.Path[:len(path)], path)
}

// First reports whether the marker is one that starts a list.
func (m Marker) First() bool {
	if m.Path != nil {
		return m.Path[len(m.Path)-1] <= 1
	}
	return letterValue(m.Number) == 1 || romanValue(m.Number) == 1
}

// Style is the same for the markers of one list. A lone letter other than "i" is not taken for a numeral.
func (m Marker) Style() string {
	kind := "a"
	switch {
	case m.Bullet():
		return "-"
	case len(m.Path) > 1:
		return strings.Repeat("1.", len(m.Path))
	case m.Path != nil:
		kind = "1"
	case romanValue(m.Number) == 1, romanValue(m.Number) > 0 && len(m.Number) > 1:
		kind = "i"
	}
	if m.upper() {
		kind = strings.ToUpper(kind)
	}
	if m.Word != "" || m.Close == "." {
		return m.Word + kind
	}
	return kind + m.Close
}

func (m Marker) upper() bool { return unicode.IsUpper(firstRune(m.Number)) }

func alphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}
