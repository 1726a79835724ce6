package diff

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"boardwise/core/scene"
)

// ContentHash is the hash that a board's sync state records: that of its drawing, without what Excalidraw
// changes by itself. Other tools compute it in JavaScript, so the text hashed is what JSON.stringify gives.
// The name is for error messages.
func ContentHash(name string, board []byte) (string, error) {
	if _, err := scene.Parse(name, board); err != nil {
		return "", err
	}
	decoder := jsontext.NewDecoder(bytes.NewBuffer(bytes.TrimPrefix(board, []byte("\ufeff"))),
		jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	file := readValue(decoder)
	elements, state := file.get("elements", "[]"), file.get("appState", "{}")
	for _, element := range elements.members {
		element.value.dropVolatile()
	}
	content := jsValue{kind: '{', members: []member{
		{`"elements"`, elements},
		{`"appState"`, &jsValue{kind: '{', members: []member{
			{`"viewBackgroundColor"`, state.get("viewBackgroundColor", "null")},
			{`"gridSize"`, state.get("gridSize", "null")},
		}}},
		{`"files"`, file.get("files", "{}")},
	}}
	sum := sha256.Sum256(content.stringify(nil))
	return "sha256:" + hex.EncodeToString(sum[:]), nil
}

// jsValue is a JSON value as JavaScript holds it: an object or array with members, or else its text.
type jsValue struct {
	kind    jsontext.Kind
	text    string
	members []member
}

// member has its key quoted, or none in an array.
type member struct {
	key   string
	value *jsValue
}

// readValue reads JSON that is known to be well formed.
func readValue(decoder *jsontext.Decoder) *jsValue {
	v := &jsValue{kind: decoder.PeekKind()}
	if v.kind != '{' && v.kind != '[' {
		raw, _ := decoder.ReadValue()
		v.text = scalar(v.kind, raw)
		return v
	}
	_, _ = decoder.ReadToken()
	places := map[string]int{}
	for next := decoder.PeekKind(); next != '}' && next != ']' && next != 0; next = decoder.PeekKind() {
		var key string
		if v.kind == '{' {
			key = readValue(decoder).text
			if place, repeated := places[key]; repeated {
				v.members[place].value = readValue(decoder)
				continue
			}
			places[key] = len(v.members)
		}
		v.members = append(v.members, member{key, readValue(decoder)})
	}
	_, _ = decoder.ReadToken()
	return v
}

func (v *jsValue) get(name, otherwise string) *jsValue {
	for _, m := range v.members {
		if m.key == `"`+name+`"` && m.value.kind != 'n' {
			return m.value
		}
	}
	return &jsValue{text: otherwise}
}

// dropVolatile removes an element's bookkeeping, and sorts its own keys.
func (v *jsValue) dropVolatile() {
	if v.kind != '{' {
		return
	}
	v.members = slices.DeleteFunc(v.members, func(m member) bool {
		return m.key == `"version"` || m.key == `"versionNonce"` || m.key == `"seed"` || m.key == `"updated"`
	})
	slices.SortFunc(v.members, func(a, b member) int { return cmp.Compare(unquoted(a.key), unquoted(b.key)) })
}

func unquoted(key string) string { return key[1 : len(key)-1] }

func (v *jsValue) stringify(out []byte) []byte {
	if v.kind != '{' && v.kind != '[' {
		return append(out, v.text...)
	}
	closing := byte(']')
	if v.kind == '{' {
		closing = '}'
		slices.SortStableFunc(v.members, func(a, b member) int { return cmp.Compare(arrayIndex(a.key), arrayIndex(b.key)) })
	}
	out = append(out, byte(v.kind))
	for i, m := range v.members {
		if i > 0 {
			out = append(out, ',')
		}
		if m.key != "" {
			out = append(append(out, m.key...), ':')
		}
		out = m.value.stringify(out)
	}
	return append(out, closing)
}

// arrayIndex ranks a key as JavaScript does: whole numbers first and in order, then all others alike.
func arrayIndex(key string) uint64 {
	if key[1] >= '0' && key[1] <= '9' {
		if n, err := strconv.ParseUint(unquoted(key), 10, 32); err == nil && strconv.FormatUint(n, 10) == unquoted(key) {
			return n
		}
	}
	return math.MaxUint32
}

func scalar(kind jsontext.Kind, raw []byte) string {
	switch {
	case kind == '0':
		number, err := strconv.ParseFloat(string(raw), 64)
		if err != nil {
			return "null" // beyond the largest number
		}
		if number == 0 {
			return "0"
		}
		text, _ := json.Marshal(number) // writes a finite number as JavaScript does
		return string(text)
	case kind == '"' && (bytes.IndexByte(raw, '\\') >= 0 || !utf8.Valid(raw)):
		return requote(string(raw))
	}
	return string(raw)
}

var shortEscapes = map[rune]string{'"': `\"`, '\\': `\\`, '\b': `\b`, '\f': `\f`, '\n': `\n`, '\r': `\r`, '\t': `\t`}

// requote leaves only the escapes that JSON.stringify writes. Half of a surrogate pair stays escaped.
func requote(quoted string) string {
	out := []byte{'"'}
	for rest := unquoted(quoted); rest != ""; {
		var r rune
		r, rest = nextRune(rest)
		if utf16.IsSurrogate(r) && rest != "" {
			low, after := nextRune(rest)
			if whole := utf16.DecodeRune(r, low); whole != utf8.RuneError {
				r, rest = whole, after
			}
		}
		switch escape, short := shortEscapes[r]; {
		case short:
			out = append(out, escape...)
		case r < ' ' || utf16.IsSurrogate(r):
			out = fmt.Appendf(out, `\u%04x`, r)
		default:
			out = utf8.AppendRune(out, r)
		}
	}
	return string(append(out, '"'))
}

func nextRune(text string) (r rune, rest string) {
	switch {
	case text[0] != '\\':
		r, size := utf8.DecodeRuneInString(text)
		return r, text[size:]
	case text[1] == 'u':
		unit, _ := strconv.ParseUint(text[2:6], 16, 16)
		return rune(unit), text[6:]
	case text[1] == '/':
		return '/', text[2:]
	}
	r, _, rest, _ = strconv.UnquoteChar(text, '"')
	return r, rest
}
