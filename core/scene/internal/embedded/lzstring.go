package embedded

import (
	"math/bits"
	"strings"
	"unicode/utf16"
)

const base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

// The codes of LZ-String that are not phrases.
const (
	narrowUnit = iota
	wideUnit
	endOfText
	firstPhrase
)

// bitReader reads base64 digits from their highest bit, and numbers from their lowest.
type bitReader struct {
	digits      []byte
	digit, left int
	failed      bool
}

func (r *bitReader) read(width int) (number int) {
	for i := range width {
		if r.left == 0 {
			if r.failed = r.failed || len(r.digits) == 0; r.failed {
				return 0
			}
			r.digit, r.left, r.digits = strings.IndexByte(base64Digits, r.digits[0]), 6, r.digits[1:]
			r.failed = r.digit < 0
		}
		r.left--
		number |= (r.digit >> r.left & 1) << i
	}
	return number
}

// expandLZString undoes LZ-String's compressToBase64, which is LZW over UTF-16.
func expandLZString(digits []byte, limit int) ([]byte, error) {
	type span struct{ start, end int32 } // a phrase, where it stands in the text
	var text []uint16
	var previous span
	phrases := make([]span, firstPhrase)
	for in := (bitReader{digits: digits}); len(text) <= limit; {
		start := int32(len(text))
		code := in.read(bits.Len(uint(len(phrases))))
		switch {
		case in.failed || code > len(phrases) || code >= firstPhrase && start == 0:
			return nil, ErrDamaged
		case code == endOfText:
			return []byte(string(utf16.Decode(text))), nil
		case code == narrowUnit || code == wideUnit:
			text = append(text, uint16(in.read(8<<code)))
			phrases = append(phrases, span{start, start + 1})
		case code == len(phrases):
			text = append(append(text, text[previous.start:previous.end]...), text[previous.start])
		default:
			text = append(text, text[phrases[code].start:phrases[code].end]...)
		}
		if start > 0 {
			phrases = append(phrases, span{previous.start, previous.end + 1})
		}
		previous = span{start, int32(len(text))}
	}
	return nil, ErrTooLarge
}
