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

// asciiSteps has stepTo for the commonest pairs, which spares them the maps.
var asciiSteps = sync.OnceValue(func() *[utf8.RuneSelf][utf8.RuneSelf]int16 {
	var steps [utf8.RuneSelf][utf8.RuneSelf]int16
	for previous := range steps {
		for r := range steps[previous] {
			steps[previous][r] = int16(stepTo(rune(r), rune(previous)))
		}
	}
	return &steps
})

// Width returns the width of one line of text at a font size.
func Width(line string, size float64) float64 {
	steps, total, previous := asciiSteps(), 0, rune(0)
	for _, r := range line {
		if r < utf8.RuneSelf && previous < utf8.RuneSelf {
			total += int(steps[previous][r])
		} else {
			total += stepTo(r, previous)
		}
		previous = r
	}
	return float64(total) * size / 1000
}

// stepTo is the width that a character adds after another.
func stepTo(r, previous rune) int {
	all := glyphs()
	g, known := all[r]
	if !known {
		g.advance = guess(r)
	}
	return g.advance + all[previous].kerning[r]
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
