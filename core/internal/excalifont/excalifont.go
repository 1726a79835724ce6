// Package excalifont measures text in Excalidraw's own font, without a browser.
package excalifont

import (
	_ "embed"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

//go:generate node generate.mjs

// table has a line for each character. Its first field is the character and its advance; each further
// field is a following character and the pair's kerning. Numbers are in thousandths of an em.
//
//go:embed metrics.txt
var table string

// Characters that the font lacks are drawn in another one, so these err on the wide side.
const (
	otherLetter = 800
	otherWide   = 1000
	otherSymbol = 1300
)

type glyph struct {
	advance int
	kerning map[rune]int
}

var glyphs = sync.OnceValue(func() map[rune]glyph {
	all := map[rune]glyph{}
	for line := range strings.Lines(table) {
		fields := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		r, advance := parse(fields[0])
		g := glyph{advance, make(map[rune]int, len(fields)-1)}
		for _, field := range fields[1:] {
			next, kerning := parse(field)
			g.kerning[next] = kerning
		}
		all[r] = g
	}
	return all
})

func parse(field string) (rune, int) {
	r, size := utf8.DecodeRuneInString(field)
	number, _ := strconv.Atoi(field[size:])
	return r, number
}

// Width returns the width of one line of text at a font size.
func Width(line string, size float64) float64 {
	all, total := glyphs(), 0
	var previous glyph
	for _, r := range line {
		g, known := all[r]
		if !known {
			g.advance = guess(r)
		}
		total += g.advance + previous.kerning[r]
		previous = g
	}
	return float64(total) * size / 1000
}

func guess(r rune) int {
	switch {
	case unicode.In(r, unicode.Mn, unicode.Cf):
		return 0
	case unicode.Is(unicode.So, r):
		return otherSymbol
	case r >= 0x900:
		return otherWide
	default:
		return otherLetter
	}
}
