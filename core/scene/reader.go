package scene

import (
	"bytes"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"
)

// lenient accepts what JSON.parse accepts.
var lenient = []jsontext.Options{jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)}

// reader walks JSON once. A value of an unexpected type reads as the zero value, as boards written
// by scripts hold all sorts; the first syntax error sticks and ends every loop.
type reader struct {
	data    []byte
	decoder *jsontext.Decoder
	err     error
}

func newReader(data []byte) *reader {
	return &reader{data: data, decoder: jsontext.NewDecoder(bytes.NewBuffer(data), lenient...)}
}

func (r *reader) peek() jsontext.Kind { return r.decoder.PeekKind() }

func (r *reader) value() jsontext.Value {
	if r.err != nil {
		return nil
	}
	value, err := r.decoder.ReadValue()
	r.err = err
	return value
}

func (r *reader) delimiter() {
	if r.err == nil {
		_, r.err = r.decoder.ReadToken()
	}
}

// each visits the content of an object or array, and returns the text of the whole.
func (r *reader) each(open, shut jsontext.Kind, visit func()) []byte {
	if r.peek() != open {
		r.value()
		return nil
	}
	r.delimiter()
	start := r.decoder.InputOffset() - 1
	for r.err == nil && r.peek() != shut {
		visit()
	}
	r.delimiter()
	if r.err != nil {
		return nil
	}
	return r.data[start:r.decoder.InputOffset()]
}

// object calls member for each name, which must read exactly one value.
func (r *reader) object(member func(name []byte)) []byte {
	return r.each('{', '}', func() {
		if name := unquote(r.value()); r.err == nil {
			member(name)
		}
	})
}

func (r *reader) array(item func()) { r.each('[', ']', item) }

func (r *reader) text() string { return string(unquote(r.value())) }

func (r *reader) optionalText() *string {
	if text := r.text(); text != "" {
		return &text
	}
	return nil
}

// farthest keeps sums and areas of coordinates finite.
const farthest = 1e12

func (r *reader) number() float64 {
	if value := r.value(); value.Kind() == '0' {
		number, _ := strconv.ParseFloat(string(value), 64)
		return max(-farthest, min(number, farthest))
	}
	return 0
}

func (r *reader) flag() bool { return r.value().Kind() == 't' }

func unquote(value jsontext.Value) []byte {
	if value.Kind() != '"' {
		return nil
	}
	if bytes.IndexByte(value, '\\') < 0 {
		return value[1 : len(value)-1]
	}
	text, _ := jsontext.AppendUnquote(nil, value) // a lone surrogate becomes U+FFFD
	return text
}
