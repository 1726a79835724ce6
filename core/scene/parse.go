package scene

import (
	"bytes"
	"errors"
	"io"

	"github.com/go-json-experiment/json/jsontext"

	"boardwise/core/message"
	"boardwise/core/scene/internal/embedded"
)

// MaxBytes is the size of the largest board that is read.
const MaxBytes = 100 << 20

const (
	maxElements = 100_000
	maxNesting  = 200
)

const clipboardType = "excalidraw/clipboard"

var byteOrderMark = []byte("\ufeff")

// Parse reads an Excalidraw file, clipboard JSON, a PNG or SVG with an embedded scene, or an Obsidian note.
// The name is for error messages. The scene keeps referring to data.
func Parse(name string, data []byte) (*Scene, error) {
	data = bytes.TrimPrefix(data, byteOrderMark)
	if len(data) > MaxBytes {
		return nil, message.Fail("scene.too-large", message.Args{"file": name, "limit": MaxBytes >> 20})
	}
	if format := embedded.Detect(data); format != embedded.None {
		return parseEmbedded(name, format, data)
	}
	return parseJSON(name, data)
}

func parseJSON(name string, data []byte) (*Scene, error) {
	refuse := func(key string, limit int) error {
		return message.Fail(key, message.Args{"file": name, "limit": limit})
	}
	switch {
	case len(bytes.TrimSpace(data)) == 0:
		return nil, refuse("scene.empty", 0)
	case nestedTooDeep(data):
		return nil, refuse("scene.too-deep", maxNesting)
	}

	r := newReader(data)
	if kind := r.peek(); kind != '{' && kind != '[' {
		return nil, refuse("scene.not-json", 0)
	}
	s, fileType, hasElements := r.scene()
	if errors.Is(r.err, errTooManyElements) {
		return nil, refuse("scene.too-many-elements", maxElements)
	}
	if r.err == nil {
		if _, err := r.decoder.ReadToken(); !errors.Is(err, io.EOF) {
			r.err = errors.Join(errTrailingData, err)
		}
	}
	if r.err != nil {
		return nil, message.Fail("scene.damaged", message.Args{"file": name, "line": r.failedLine()})
	}
	if !hasElements || fileType != "excalidraw" && fileType != clipboardType {
		return nil, refuse("scene.not-excalidraw", 0)
	}
	return s, nil
}

var (
	errTooManyElements = errors.New("too many elements")
	errTrailingData    = errors.New("data after the scene")
)

func (r *reader) scene() (s *Scene, fileType string, hasElements bool) {
	s = &Scene{}
	r.object(func(name []byte) {
		if string(name) != elementsField {
			value := r.value()
			if string(name) == "type" {
				fileType = string(unquote(value))
			}
			s.fields = append(s.fields, field{string(name), value})
			return
		}
		if s.elements = nil; !hasElements {
			s.fields = append(s.fields, field{name: elementsField})
		}
		hasElements = r.peek() == '['
		r.array(func() {
			if e := r.element(); e != nil {
				s.elements = append(s.elements, e)
			}
			if len(s.elements) > maxElements {
				r.err = errTooManyElements
			}
		})
	})
	return s, fileType, hasElements
}

func (r *reader) failedLine() int {
	offset := r.decoder.InputOffset()
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](r.err); ok {
		offset = syntax.ByteOffset
	}
	return 1 + bytes.Count(r.data[:min(int(offset), len(r.data))], []byte("\n"))
}

func nestedTooDeep(data []byte) bool {
	depth, inString := 0, false
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case c == '"':
			inString = !inString
		case inString:
			if c == '\\' {
				i++
			}
		case c == '{' || c == '[':
			if depth++; depth > maxNesting {
				return true
			}
		case c == '}' || c == ']':
			depth--
		}
	}
	return false
}
