package pdf

import (
	"strings"
	"unicode"

	"golang.org/x/text/encoding/charmap"

	"boardwise/core/document/pdf/internal/content"
)

// fault is what keeps a page from being read whole.
type fault string

const (
	none    fault = ""
	blank   fault = "blank"
	scanned fault = "scanned"
	garbled fault = "garbled"
	patchy  fault = "patchy" // some of its letters are lost
	damaged fault = "damaged"
)

// stampWords is the most words that a scanner or a signing service stamps on a scan.
const stampWords = 12

func judge(page *content.Page) fault {
	switch {
	case page.Unmapped*10 > page.Glyphs*3, isGibberish(page.Words):
		return garbled
	case page.Damaged:
		return damaged
	case page.Pictured && len(page.Words) <= stampWords:
		return scanned
	case page.Unmapped > 0:
		return patchy
	case len(page.Words) == 0:
		return blank
	default:
		return none
	}
}

// isGibberish spots a font that maps its glyphs to the wrong letters: no language has symbols in the
// middle of so many words.
func isGibberish(words []content.Word) bool {
	long, odd := 0, 0
	for _, word := range words {
		inner := strings.TrimFunc(word.Text, unicode.IsPunct)
		if len(inner) < 4 || !strings.ContainsFunc(inner, unicode.IsLetter) {
			continue
		}
		if long++; strings.ContainsFunc(inner, isOutOfPlace) {
			odd++
		}
	}
	return long >= 10 && odd*10 > long*4
}

func isOutOfPlace(r rune) bool {
	return strings.ContainsRune("[]{}\\^`|~#$*<>;!?\"", r) || unicode.IsControl(r) || r >= 0xa1 && r <= 0xbf && r != '«' && r != '»' && r != '·'
}

// mendCyrillic restores Russian in old files that give Windows-1251 codes as if they were Western.
// No Western language writes most of its words with accented letters alone.
func mendCyrillic(pages []content.Page) {
	isAccented := func(r rune) bool { return r >= 0xc0 && r <= 0xff }
	for _, page := range pages {
		accented := 0
		for _, word := range page.Words {
			if len(word.Text) >= 6 && word.Text[0] == 0xc3 && !strings.ContainsFunc(word.Text, func(r rune) bool { return unicode.IsLetter(r) && !isAccented(r) }) {
				accented++
			}
		}
		for i := 0; i < len(page.Words) && accented*4 > len(page.Words); i++ {
			page.Words[i].Text = strings.Map(func(r rune) rune {
				if r >= 0xa0 && r <= 0xff {
					return charmap.Windows1251.DecodeByte(byte(r))
				}
				return r
			}, page.Words[i].Text)
		}
	}
}
