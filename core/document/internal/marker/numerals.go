package marker

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

var romans = []struct {
	value int
	text  string
}{
	{1000, "m"}, {900, "cm"}, {500, "d"}, {400, "cd"}, {100, "c"}, {90, "xc"},
	{50, "l"}, {40, "xl"}, {10, "x"}, {9, "ix"}, {5, "v"}, {4, "iv"}, {1, "i"},
}

// Roman writes a number in lower-case Roman numerals.
func Roman(n int) string {
	var out strings.Builder
	for _, numeral := range romans {
		for ; n >= numeral.value; n -= numeral.value {
			out.WriteString(numeral.text)
		}
	}
	return out.String()
}

// romanValue is 0 for anything but a numeral under 90, which keeps out "MD" and "mix".
func romanValue(text string) int {
	if text == "" || strings.Trim(text, "ivxl") != "" && strings.Trim(text, "IVXL") != "" {
		return 0
	}
	text = strings.ToLower(text)
	value, rest := 0, text
	for _, numeral := range romans {
		for strings.HasPrefix(rest, numeral.text) {
			value, rest = value+numeral.value, rest[len(numeral.text):]
		}
	}
	if Roman(value) != text {
		return 0
	}
	return value
}

// letterValue is a lone Latin or Cyrillic letter's place in its alphabet, or 0.
func letterValue(text string) int {
	letter, size := utf8.DecodeRuneInString(text)
	switch letter = unicode.ToLower(letter); {
	case size != len(text):
		return 0
	case letter >= 'a' && letter <= 'z':
		return int(letter-'a') + 1
	case letter >= 'а' && letter <= 'я':
		return int(letter-'а') + 1
	case letter == 'ё':
		return letterValue("е")
	}
	return 0
}

// letterFollows allows for the letters that Russian lists leave out.
func letterFollows(letter, previous string) bool {
	before := letterValue(previous)
	step := letterValue(letter) - before
	return before > 0 && (step == 1 || step == 2 && len(previous) > 1 && strings.ContainsAny(strings.ToLower(previous), "жинцщы"))
}
