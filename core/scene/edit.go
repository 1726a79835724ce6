package scene

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"
)

// With returns the element as it would be saved with these fields set and its version raised. All other
// fields keep their bytes and their order. A value that JSON cannot hold is left out.
func (e *Element) With(fields map[string]any) json.RawMessage {
	values := map[string][]byte{}
	for name, value := range fields {
		if encoded, err := json.Marshal(value); err == nil {
			values[name] = encoded
		}
	}
	out := []byte{'{'}
	written := map[string]bool{}
	write := func(name string, value []byte) {
		if len(out) > 1 {
			out = append(out, ',')
		}
		out, written[name] = append(appendName(out, name), value...), true
	}
	r := newReader(e.raw)
	r.object(func(name string) {
		if name == "version" {
			next, _ := json.Marshal(int64(r.number()) + 1)
			write(name, next)
		} else if old := r.value(); values[name] == nil {
			write(name, old)
		} else {
			write(name, values[name])
		}
	})
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if !written[name] {
			write(name, values[name])
		}
	}
	return append(out, '}')
}

// appendName writes a member's name and its colon.
func appendName(out []byte, name string) []byte {
	out = append(out, '"')
	for _, c := range name {
		switch letter := strings.IndexRune(escapedBytes, c); {
		case letter >= 0 && c != '/':
			out = append(out, '\\', escapeLetters[letter])
		case c < ' ':
			out = fmt.Appendf(out, `\u%04x`, c)
		default:
			out = utf8.AppendRune(out, c)
		}
	}
	return append(out, '"', ':')
}
