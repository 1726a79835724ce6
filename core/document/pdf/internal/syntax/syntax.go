// Package syntax splits PDF text into tokens without allocating. It stands in for the library's
// Interpret, which panics on inline images and never returns from a hex string that is cut short.
package syntax

import "bytes"

// Kind says what a token is.
type Kind byte

// The kinds of token.
const (
	End Kind = iota
	Number
	Name    // Text is without the slash
	Literal // Text is what lies between the brackets, still escaped
	Hex
	Word // an operator or a keyword
	Open // [ or <<
	Close
)

// Token is a slice of the input.
type Token struct {
	Kind  Kind
	Text  []byte
	Value float64
}

// Is reports whether the token has this kind and text.
func (t Token) Is(kind Kind, text string) bool { return t.Kind == kind && string(t.Text) == text }

// Scanner reads tokens from Data, starting at At.
type Scanner struct {
	Data []byte
	At   int
}

const space, delimiter = 1, 2

var classes = func() (table [256]byte) {
	for _, c := range []byte("\x00\t\n\f\r ") {
		table[c] = space
	}
	for _, c := range []byte("()<>[]{}/%") {
		table[c] = delimiter
	}
	return table
}()

// IsSpace reports whether PDF takes the byte for white space.
func IsSpace(c byte) bool { return classes[c] == space }

// Next returns the next token. It always advances, until End.
func (s *Scanner) Next() Token {
	for s.At < len(s.Data) {
		start, c := s.At, s.Data[s.At]
		s.At++
		switch {
		case classes[c] == space:
		case classes[c] == 0:
			return wordOrNumber(s.run(start))
		case c == '/':
			return Token{Kind: Name, Text: s.run(s.At)}
		case c == '(':
			return s.literal()
		case c == '%':
			s.until("\r\n")
		case c == '[':
			return Token{Kind: Open, Text: s.Data[start:s.At]}
		case c == ']':
			return Token{Kind: Close, Text: s.Data[start:s.At]}
		case c == '<' && s.take('<'):
			return Token{Kind: Open, Text: s.Data[start:s.At]}
		case c == '>' && s.take('>'):
			return Token{Kind: Close, Text: s.Data[start:s.At]}
		case c == '<':
			return Token{Kind: Hex, Text: s.until(">")}
		}
	}
	return Token{}
}

func (s *Scanner) take(c byte) bool {
	found := s.At < len(s.Data) && s.Data[s.At] == c
	if found {
		s.At++
	}
	return found
}

func (s *Scanner) run(start int) []byte {
	for s.At < len(s.Data) && classes[s.Data[s.At]] == 0 {
		s.At++
	}
	return s.Data[start:s.At]
}

func (s *Scanner) until(stops string) []byte {
	rest := s.Data[s.At:]
	length := bytes.IndexAny(rest, stops)
	if length < 0 {
		s.At = len(s.Data)
		return rest
	}
	s.At += length + 1
	return rest[:length]
}

func (s *Scanner) literal() Token {
	start := s.At
	for depth := 1; s.At < len(s.Data); s.At++ {
		switch s.Data[s.At] {
		case '\\':
			s.At++
		case '(':
			depth++
		case ')':
			if depth--; depth == 0 {
				s.At++
				return Token{Kind: Literal, Text: s.Data[start : s.At-1]}
			}
		}
	}
	s.At = len(s.Data)
	return Token{Kind: Literal, Text: s.Data[start:]}
}

func wordOrNumber(text []byte) Token {
	const longest = 40 // keeps every number finite
	value, scale, sign, fraction := 0.0, 1.0, 1.0, false
	for i, c := range text {
		switch {
		case i > longest:
		case c >= '0' && c <= '9':
			if value = value*10 + float64(c-'0'); fraction {
				scale *= 10
			}
		case c == '.':
			fraction = true
		case c == '-':
			sign = -1
		case c != '+':
			return Token{Kind: Word, Text: text}
		}
	}
	return Token{Kind: Number, Text: text, Value: sign * value / scale}
}

// AppendString appends the bytes that a Literal or Hex token stands for.
func (t Token) AppendString(out []byte) []byte {
	if t.Kind == Hex {
		return appendHex(out, t.Text)
	}
	for text := t.Text; len(text) > 0; {
		plain, escaped, _ := bytes.Cut(text, []byte{'\\'})
		out, text = appendEscape(append(out, plain...), escaped)
	}
	return out
}

func appendEscape(out, text []byte) (longer, rest []byte) {
	if len(text) == 0 {
		return out, nil
	}
	if at := bytes.IndexByte([]byte("nrtbf"), text[0]); at >= 0 {
		return append(out, "\n\r\t\b\f"[at]), text[1:]
	}
	switch c := text[0]; {
	case c == '\r':
		return out, bytes.TrimPrefix(text[1:], []byte{'\n'})
	case c == '\n':
		return out, text[1:]
	case c < '0' || c > '7':
		return append(out, c), text[1:]
	}
	var code byte
	for digits := 0; digits < 3 && len(text) > 0 && text[0] >= '0' && text[0] <= '7'; digits++ {
		code, text = code<<3|(text[0]-'0'), text[1:]
	}
	return append(out, code), text
}

func appendHex(out, text []byte) []byte {
	first := true
	for _, c := range text {
		switch lower := c | 0x20; {
		case c >= '0' && c <= '9':
			c -= '0'
		case lower >= 'a' && lower <= 'f':
			c = lower - 'a' + 10
		default:
			continue
		}
		if first {
			out = append(out, c<<4)
		} else {
			out[len(out)-1] |= c
		}
		first = !first
	}
	return out
}
