// Package xmlpull walks the XML of office files without allocating. It knows names by their local
// part alone, so the transitional and strict namespaces read alike, and it expands no DTD.
package xmlpull

import (
	"encoding/binary"
	"errors"
	"strconv"
	"strings"
	"unicode/utf16"

	"boardwise/core/document/internal/refuse"
)

// The ways in which a walk can fail.
var (
	ErrMalformed = errors.New("malformed XML")
	ErrTooDeep   = errors.New("XML nested too deeply")
)

// Reader is a position in an XML text. After a failure it finds no more elements.
type Reader struct {
	Name string // the current element's local name
	Err  error

	src   string
	pos   int
	attrs string
	open  []string
	empty bool // the current element closed itself
}

// New starts before the root element of a UTF-8 or UTF-16 text.
func New(src string) *Reader {
	var order binary.ByteOrder
	switch {
	case strings.HasPrefix(src, "\xff\xfe"):
		order = binary.LittleEndian
	case strings.HasPrefix(src, "\xfe\xff"):
		order = binary.BigEndian
	default:
		return &Reader{src: src}
	}
	data, units := []byte(src), make([]uint16, len(src)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return &Reader{src: string(utf16.Decode(units))}
}

// Depth is that of the current element; the root's is 1.
func (r *Reader) Depth() int { return len(r.open) }

// Progress returns the bytes walked and the bytes in all.
func (r *Reader) Progress() (done, total int) { return r.pos, len(r.src) }

// Child moves to the next child of the open element at this depth, skipping what was left unread.
func (r *Reader) Child(depth int) bool {
	for r.Descendant(depth) {
		if len(r.open) == depth+1 {
			return true
		}
	}
	return false
}

// Descendant moves to the next element inside the open element at this depth.
func (r *Reader) Descendant(depth int) bool {
	if r.empty {
		r.empty, r.open = false, r.open[:len(r.open)-1]
	}
	for r.Err == nil && len(r.open) >= depth {
		next := strings.IndexByte(r.src[r.pos:], '<')
		if next < 0 {
			if len(r.open) > 0 || r.Name == "" {
				r.Err = ErrMalformed
			}
			return false
		}
		r.pos += next
		if r.tag() {
			return true
		}
	}
	return false
}

// tag consumes one piece of markup and reports whether it opened an element.
func (r *Reader) tag() bool {
	rest := r.src[r.pos:]
	switch {
	case len(rest) < 3:
		r.Err = ErrMalformed
	case rest[1] == '/':
		name := strings.TrimRight(r.through(">")[2:], " \t\r\n")
		if last := len(r.open) - 1; last >= 0 && r.open[last] == name {
			r.open = r.open[:last]
		} else {
			r.Err = ErrMalformed
		}
	case rest[1] != '!' && rest[1] != '?':
		return r.start(rest)
	case rest[1] == '?':
		r.through("?>")
	case strings.HasPrefix(rest, "<!--"):
		r.pos += len("<!--")
		r.through("-->")
	case strings.HasPrefix(rest, "<![CDATA["):
		r.through("]]>")
	default:
		r.through(">")
	}
	return false
}

// through moves past a terminator and returns what came before it.
func (r *Reader) through(end string) string {
	before, _, found := strings.Cut(r.src[r.pos:], end)
	if found {
		r.pos += len(before) + len(end)
	} else {
		r.Err = ErrMalformed
	}
	return before
}

func (r *Reader) start(tag string) bool {
	i, local := 1, 1
	for ; i < len(tag) && tag[i] > ' ' && tag[i] != '>' && tag[i] != '/'; i++ {
		if tag[i] == ':' {
			local = i + 1
		}
	}
	nameEnd := i
	for ; i < len(tag) && tag[i] != '>'; i++ {
		if tag[i] == '"' || tag[i] == '\'' {
			i += strings.IndexByte(tag[i+1:], tag[i]) + 1
		}
	}
	switch {
	case i == len(tag):
		r.Err = ErrMalformed
	case len(r.open) >= refuse.MaxDepth:
		r.Err = ErrTooDeep
	default:
		r.Name, r.attrs, r.empty = tag[local:nameEnd], tag[nameEnd:i], tag[i-1] == '/'
		r.open = append(r.open, tag[1:nameEnd])
		r.pos += i + 1
	}
	return r.Err == nil
}

// Attr returns the current element's attribute with this local name, or "".
func (r *Reader) Attr(name string) string {
	for rest := r.attrs; ; {
		quote := 0
		for quote < len(rest) && rest[quote] != '"' && rest[quote] != '\'' {
			quote++
		}
		if quote == len(rest) {
			return ""
		}
		key := strings.Trim(rest[:quote], " =\t\r\n")
		value, after, _ := strings.Cut(rest[quote+1:], rest[quote:quote+1])
		if key[strings.IndexByte(key, ':')+1:] == name {
			return unescape(value)
		}
		rest = after
	}
}

// Int returns a whole-number attribute, or the fallback.
func (r *Reader) Int(name string, fallback int) int {
	if value := r.Attr(name); value != "" {
		if n, err := strconv.ParseInt(value, 10, 32); err == nil {
			return int(n)
		}
	}
	return fallback
}

// Text returns the characters that open the current element.
func (r *Reader) Text() string {
	var whole strings.Builder
	for !r.empty && r.Err == nil {
		text, _, _ := strings.Cut(r.src[r.pos:], "<")
		r.pos += len(text)
		rest := r.src[r.pos:]
		if len(rest) < 2 || rest[1] != '!' && rest[1] != '?' {
			if whole.Len() == 0 {
				return unescape(text)
			}
			return whole.String() + unescape(text)
		}
		whole.WriteString(unescape(text))
		if strings.HasPrefix(rest, "<![CDATA[") {
			whole.WriteString(r.through("]]>")[len("<![CDATA["):])
		} else {
			r.tag()
		}
	}
	return ""
}

var entities = map[string]rune{"amp": '&', "lt": '<', "gt": '>', "quot": '"', "apos": '\''}

func unescape(text string) string {
	if strings.IndexByte(text, '&') < 0 {
		return text
	}
	var out strings.Builder
	for {
		before, rest, found := strings.Cut(text, "&")
		out.WriteString(before)
		if !found {
			return out.String()
		}
		name := rest[:max(strings.IndexAny(rest, ";&"), 0)]
		if char := entity(name); char != 0 && rest[len(name)] == ';' {
			out.WriteRune(char)
			text = rest[len(name)+1:]
		} else {
			out.WriteByte('&')
			text = rest
		}
	}
}

func entity(name string) rune {
	digits, numeric := strings.CutPrefix(name, "#")
	if !numeric {
		return entities[name]
	}
	base := 10
	if hex, ok := strings.CutPrefix(digits, "x"); ok {
		digits, base = hex, 16
	}
	code, _ := strconv.ParseInt(digits, base, 32)
	return rune(code)
}
