package scene

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/go-json-experiment/json/jsontext"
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
		out, _ = jsontext.AppendQuote(out, name)
		out, written[name] = append(append(out, ':'), value...), true
	}
	r := newReader(e.raw)
	r.object(func(raw []byte) {
		name := string(raw)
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
