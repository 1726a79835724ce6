package scene

import (
	"bytes"
	"errors"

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
// The name is for error messages. The scene and its strings keep referring to data, which must not change.
func Parse(name string, data []byte) (*Scene, error) {
	data = bytes.TrimPrefix(data, byteOrderMark)
	if len(data) > MaxBytes {
		return nil, message.Fail("scene.too-large", message.Args{"file": name, "limit": MaxBytes >> 20})
	}
	if format := embedded.Detect(data); format != embedded.None {
		return parseEmbedded(name, format, data)
	}
	return ParseJSON(name, data)
}

// ParseJSON is Parse for JSON alone, with no byte order mark or limit on size. It links no reader of pictures or notes.
func ParseJSON(name string, data []byte) (*Scene, error) {
	refuse := func(key string, limit int) error {
		return message.Fail(key, message.Args{"file": name, "limit": limit})
	}
	if len(bytes.TrimSpace(data)) == 0 {
		return nil, refuse("scene.empty", 0)
	}
	r := newReader(data)
	if kind := r.peek(); kind != '{' && kind != '[' {
		return nil, refuse("scene.not-json", 0)
	}
	s, fileType, hasElements := r.scene()
	switch r.finish(); {
	case errors.Is(r.err, errTooDeep):
		return nil, refuse("scene.too-deep", maxNesting)
	case errors.Is(r.err, errTooManyElements):
		return nil, refuse("scene.too-many-elements", maxElements)
	case r.err != nil:
		return nil, message.Fail("scene.damaged", message.Args{"file": name, "line": r.failedLine()})
	}
	if !hasElements || fileType != "excalidraw" && fileType != clipboardType {
		return nil, refuse("scene.not-excalidraw", 0)
	}
	s.giveKeys(s.elements)
	return s, nil
}

var errTooManyElements = errors.New("too many elements")

func (r *reader) scene() (s *Scene, fileType string, hasElements bool) {
	s = &Scene{}
	r.object(func(name string) {
		if name != elementsField {
			value := r.value()
			if name == "type" {
				fileType = newReader(value).text()
			}
			s.fields = append(s.fields, field{name, value})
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
				r.fail(errTooManyElements, r.at)
			}
		})
	})
	return s, fileType, hasElements
}
