package scene

import (
	"bytes"
	"errors"

	"boardwise/core/message"
	"boardwise/core/scene/internal/embedded"
)

// RefuseExport fails for a picture, an Obsidian note or clipboard JSON. Parse reads those, but they
// cannot be kept as boards, and saving a board in their place would destroy them.
func RefuseExport(name string, data []byte) error {
	data = bytes.TrimPrefix(data, byteOrderMark)
	if embedded.Detect(data) != embedded.None || isClipboard(data) {
		return message.Fail("scene.read-only", message.Args{"file": name})
	}
	return nil
}

// isClipboard reads no further than the type, which comes first in nearly every file.
func isClipboard(data []byte) (found bool) {
	r := newReader(data)
	r.object(func(name string) {
		if value := r.text(); name == "type" {
			found = value == clipboardType
			r.fail(errFound, r.at)
		}
	})
	return found
}

var errFound = errors.New("no need to read on")

func parseEmbedded(name string, format embedded.Format, data []byte) (*Scene, error) {
	args := message.Args{"file": name, "limit": MaxBytes >> 20}
	content, err := format.Extract(data, MaxBytes)
	switch {
	case errors.Is(err, embedded.ErrTooLarge):
		return nil, message.Fail("scene.too-large", args)
	case errors.Is(err, embedded.ErrNoScene) && format == embedded.Obsidian:
		return nil, message.Fail("scene.note-without-scene", args)
	case errors.Is(err, embedded.ErrNoScene):
		return nil, message.Fail("scene.picture-without-scene", args)
	case err != nil:
		return nil, message.Fail("scene.embedded-damaged", args)
	}
	s, err := ParseJSON(name, content.JSON)
	if failure, ok := errors.AsType[*message.Error](err); ok {
		if failure.Key == "scene.too-deep" || failure.Key == "scene.too-many-elements" {
			return nil, err
		}
		// Advice on mending JSON is of no use to someone who holds a picture.
		return nil, message.Fail("scene.embedded-damaged", args)
	}
	for i, e := range s.elements {
		if text, ok := content.Texts[e.ID]; ok && e.Type == Text && text != e.Text {
			s.elements[i] = newReader(e.With(map[string]any{"text": text, "originalText": text})).element()
			s.elements[i].keys = e.keys
		}
	}
	return s, nil
}
