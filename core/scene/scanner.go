package scene

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math/bits"
	"strings"
)

var (
	errSyntax  = errors.New("not valid JSON")
	errTooDeep = errors.New("nested too deep")
)

// scanner checks JSON's syntax as it moves over it, and accepts what JSON.parse accepts. The first error
// sticks and ends every loop. It is our own because, in WebAssembly, a library's tokens cost
// three times as much.
type scanner struct {
	data  []byte // cut where an error is found
	at    int
	depth int
	err   error
}

func (s *scanner) fail(err error, at int) {
	if s.err == nil {
		s.err, s.data = err, s.data[:at]
	}
	s.at = len(s.data)
}

func (s *scanner) failedLine() int { return 1 + bytes.Count(s.data, []byte("\n")) }

// peek returns the next byte that is not white space, or 0 at the end.
func (s *scanner) peek() byte {
	for ; s.at < len(s.data); s.at++ {
		if c := s.data[s.at]; c > ' ' || c != ' ' && c != '\n' && c != '\t' && c != '\r' {
			return c
		}
	}
	return 0
}

// finish fails if anything but white space is left.
func (s *scanner) finish() {
	if s.peek(); s.at < len(s.data) {
		s.fail(errSyntax, s.at)
	}
}

// enter steps into an object or array, and reports whether it has any content.
func (s *scanner) enter(shut byte) bool {
	if s.depth >= maxNesting {
		s.fail(errTooDeep, s.at)
		return false
	}
	s.at++
	if s.peek() == shut {
		s.at++
		return false
	}
	s.depth++
	return true
}

// more steps over a comma, or out of the object or array.
func (s *scanner) more(shut byte) bool {
	c := s.peek()
	if c == shut {
		s.at++
		s.depth--
		return false
	}
	comma := s.at
	if s.at++; c != ',' || s.peek() == shut {
		s.fail(errSyntax, comma)
		return false
	}
	return true
}

// atComma steps over a comma that a name follows at once. It spares most members a call of more.
func (s *scanner) atComma() bool {
	if s.at+1 < len(s.data) && s.data[s.at] == ',' && s.data[s.at+1] == '"' {
		s.at++
		return true
	}
	return false
}

func (s *scanner) colon() {
	if s.peek() == ':' {
		s.at++
	} else {
		s.fail(errSyntax, s.at)
	}
}

// skip steps over a value.
func (s *scanner) skip() {
	switch s.peek() {
	case '"':
		s.quoted()
	case '{':
		for more := s.enter('}'); more; more = s.atComma() || s.more('}') {
			s.quoted()
			s.colon()
			s.skip()
		}
	case '[':
		for more := s.enter(']'); more; more = s.more(']') {
			s.skip()
		}
	case 'n', 't', 'f':
		s.word()
	default:
		s.numeral()
	}
}

// word steps over null, true or false.
func (s *scanner) word() {
	switch rest := view(s.data[s.at:]); {
	case len(rest) >= 4 && (rest[:4] == "null" || rest[:4] == "true"):
		s.at += 4
	case len(rest) >= 5 && rest[:5] == "false":
		s.at += 5
	default:
		s.fail(errSyntax, s.at)
	}
}

// quoted steps over the string that must start here, and returns what is between its quotes.
func (s *scanner) quoted() (content string, escaped bool) {
	data, start := s.data, s.at
	at := start + 1
	if byteAt(data, start) != '"' {
		at = len(data)
	}
	for at < len(data) {
		if at+8 <= len(data) {
			plain := plainBytes(binary.LittleEndian.Uint64(data[at:]))
			if at += plain; plain == 8 {
				continue
			}
		}
		switch c := data[at]; {
		case c == '"':
			s.at = at + 1
			return view(data[start+1 : at]), escaped
		case c == '\\' && isEscape(view(data[at+1:])):
			at, escaped = at+2, true
		case c == '\\' || c < ' ':
			at = len(data)
		default:
			at++
		}
	}
	s.fail(errSyntax, start)
	return "", false
}

// plainBytes counts how many of eight bytes come before a quote, a backslash or a control character.
func plainBytes(eight uint64) int {
	const each = 0x0101010101010101
	// A byte's top bit gets set where the subtraction borrows. Flipping bit 1 puts the quote right after the controls.
	stops := ((eight ^ 2*each) - 0x21*each) | ((eight ^ '\\'*each) - each)
	return bits.TrailingZeros64(stops&^eight&(0x80*each)) >> 3
}

func isEscape(rest string) bool {
	_, isUnit := codeUnit(rest)
	return isUnit || len(rest) > 0 && strings.IndexByte(escapeLetters, rest[0]) >= 0
}

// numeral steps over a number.
func (s *scanner) numeral() {
	data, at := s.data, s.at
	if byteAt(data, at) == '-' {
		at++
	}
	end := at + 1
	if byteAt(data, at) != '0' {
		end = afterDigits(data, at)
	}
	if end > at && byteAt(data, end) == '.' {
		at = end + 1
		end = afterDigits(data, at)
	}
	if end > at && byteAt(data, end)|' ' == 'e' {
		if at = end + 1; byteAt(data, at) == '+' || byteAt(data, at) == '-' {
			at++
		}
		end = afterDigits(data, at)
	}
	if end == at {
		s.fail(errSyntax, s.at)
	} else {
		s.at = end
	}
}

func byteAt(data []byte, at int) byte {
	if at < len(data) {
		return data[at]
	}
	return 0
}

func afterDigits(data []byte, at int) int {
	for at < len(data) && data[at]-'0' <= 9 {
		at++
	}
	return at
}
