package scene

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
	"unsafe"
)

// reader walks JSON once. A value of an unexpected type reads as the zero value, as boards written
// by scripts hold all sorts.
type reader struct{ scanner }

func newReader(data []byte) *reader { return &reader{scanner{data: data}} }

// since returns what has been read from an offset on, or nil after an error.
func (r *reader) since(start int) []byte {
	if r.err != nil {
		return nil
	}
	return r.data[start:r.at:r.at]
}

// value returns the text of the next value.
func (r *reader) value() []byte {
	r.peek()
	start := r.at
	r.skip()
	return r.since(start)
}

// object calls member for each name, which must read exactly one value. It returns the text of the whole,
// or nil for anything but an object.
func (r *reader) object(member func(name string)) []byte {
	if r.peek() != '{' {
		r.skip()
		return nil
	}
	start := r.at
	for more := r.enter('}'); more; more = r.atComma() || r.more('}') {
		name, escaped := r.quoted()
		if escaped {
			name = unescape(name)
		}
		r.colon()
		member(name)
	}
	return r.since(start)
}

func (r *reader) array(item func()) {
	if r.peek() != '[' {
		r.skip()
		return
	}
	for more := r.enter(']'); more; more = r.more(']') {
		item()
	}
}

func (r *reader) text() string {
	if r.peek() != '"' {
		r.skip()
		return ""
	}
	text, escaped := r.quoted()
	if escaped {
		return unescape(text)
	}
	return text
}

// oneOf reads any text. If it is a likely one it returns that copy, which later comparisons find in the cache.
func (r *reader) oneOf(likely ...string) string {
	text := r.text()
	if i := slices.Index(likely, text); i >= 0 {
		return likely[i]
	}
	return text
}

func (r *reader) texts() (texts []string) {
	r.array(func() { texts = append(texts, r.text()) })
	return texts
}

func (r *reader) optionalText() *string {
	if text := r.text(); text != "" {
		return new(text)
	}
	return nil
}

func (r *reader) flag() bool {
	isTrue := r.peek() == 't'
	r.skip()
	return isTrue
}

func (r *reader) atNumber() bool {
	c := r.peek()
	return c == '-' || c-'0' <= 9
}

// farthest keeps sums and areas of coordinates finite.
const farthest = 1e12

func (r *reader) number() float64 {
	if !r.atNumber() {
		r.skip()
		return 0
	}
	start := r.at
	r.numeral()
	numeral := r.since(start)
	if whole, ok := smallWhole(numeral); ok {
		return whole
	}
	number, _ := strconv.ParseFloat(view(numeral), 64)
	return greater(-farthest, lesser(number, farthest))
}

// smallWhole reads most of a board's numbers much sooner than ParseFloat does.
func smallWhole(numeral []byte) (number float64, ok bool) {
	whole := 0
	for _, c := range numeral {
		if c-'0' > 9 {
			return 0, false
		}
		whole = 10*whole + int(c-'0')
	}
	return float64(whole), len(numeral) < 10
}

// view returns the bytes as a string without copying them, which is sound as a scene's data never changes.
func view(data []byte) string { return unsafe.String(unsafe.SliceData(data), len(data)) }

const escapeLetters, escapedBytes = `"\/bfnrt`, "\"\\/\b\f\n\r\t"

// unescape takes a string that the scanner has passed. A lone surrogate or a broken character becomes U+FFFD.
func unescape(rest string) string {
	text := make([]byte, 0, len(rest))
	for {
		plain, escape, found := strings.Cut(rest, `\`)
		if text = append(text, plain...); !found {
			break
		}
		char, isUnit := codeUnit(escape)
		if !isUnit {
			text, rest = append(text, escapedBytes[strings.IndexByte(escapeLetters, escape[0])]), escape[1:]
			continue
		}
		rest = escape[len("u0000"):]
		if next, ok := strings.CutPrefix(rest, `\`); ok {
			low, _ := codeUnit(next)
			if pair := utf16.DecodeRune(char, low); pair != utf8.RuneError {
				char, rest = pair, next[len("u0000"):]
			}
		}
		text = utf8.AppendRune(text, char)
	}
	if !utf8.Valid(text) {
		return string(bytes.Runes(text))
	}
	return view(text)
}

// codeUnit reads the "u00e9" that follows a backslash.
func codeUnit(escape string) (unit rune, ok bool) {
	if len(escape) < len("u0000") || escape[0] != 'u' {
		return 0, false
	}
	number, err := strconv.ParseUint(escape[1:len("u0000")], 16, 16)
	return rune(number), err == nil
}
