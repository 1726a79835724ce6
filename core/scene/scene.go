// Package scene reads and writes Excalidraw files without loss: elements and fields that Boardwise
// does not understand are saved as they came.
package scene

import (
	"encoding/json"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"boardwise/core/message"
)

const elementsField = "elements"

// Scene is an Excalidraw file.
type Scene struct {
	fields   []field // the top level, in the file's order
	elements []*Element
}

type field struct {
	name  string
	value []byte
}

// New returns an empty board.
func New() *Scene {
	return &Scene{fields: []field{
		{"type", []byte(`"excalidraw"`)},
		{"version", []byte(`2`)},
		{"source", []byte(`"boardwise"`)},
		{name: elementsField},
		{"appState", []byte(`{"viewBackgroundColor":"#ffffff","gridSize":null}`)},
		{"files", []byte(`{}`)},
	}}
}

// Elements returns the elements that are not deleted, from back to front.
func (s *Scene) Elements() []*Element {
	live := make([]*Element, 0, len(s.elements))
	for _, e := range s.elements {
		if !e.Deleted {
			live = append(live, e)
		}
	}
	return live
}

// Bounds returns the box round everything drawn, or nil for an empty board.
func (s *Scene) Bounds() *Box {
	var all *Box
	for _, e := range s.Elements() {
		box := e.Bounds()
		if all != nil {
			box = box.Union(*all)
		}
		all = &box
	}
	return all
}

// HasSource reports whether anything on the board was imported from the file with this name.
func (s *Scene) HasSource(document string) bool {
	for _, e := range s.Elements() {
		if e.Data.SourceDoc != nil && *e.Data.SourceDoc == document {
			return true
		}
	}
	return false
}

// Sources returns the ids of the import records that the board's shapes name, each once.
func (s *Scene) Sources() (ids []string) {
	for _, e := range s.Elements() {
		if own := e.Data.Boardwise; own != nil && own.Source != "" && !slices.Contains(ids, own.Source) {
			ids = append(ids, own.Source)
		}
	}
	return ids
}

// Append puts new elements in front of the others.
func (s *Scene) Append(elements []json.RawMessage) error {
	added, err := decodeElements(elements)
	if err != nil {
		return err
	}
	return s.setElements(append(s.elements, added...))
}

// Delta is an edit to a scene.
type Delta struct {
	// Changed elements replace those with the same id; the rest go in front.
	Changed []json.RawMessage `json:"changed"`
	// Order, unless nil, lists the ids of all elements to keep, from back to front.
	Order []string `json:"order,omitempty"`
}

// Apply makes the edit, or fails and changes nothing.
func (s *Scene) Apply(delta Delta) error {
	changed, err := decodeElements(delta.Changed)
	if err != nil {
		return err
	}
	elements := append(make([]*Element, 0, len(s.elements)+len(changed)), s.elements...)
	places := make(map[string]int, cap(elements))
	for i, e := range elements {
		places[e.ID] = i
	}
	for _, e := range changed {
		if i, ok := places[e.ID]; ok {
			elements[i] = e
		} else {
			places[e.ID] = len(elements)
			elements = append(elements, e)
		}
	}
	if delta.Order == nil {
		return s.setElements(elements)
	}
	ordered := make([]*Element, len(delta.Order))
	for i, id := range delta.Order {
		place, ok := places[id]
		if !ok {
			return message.Fail("scene.unknown-element", message.Args{"id": id})
		}
		ordered[i] = elements[place]
	}
	return s.setElements(ordered)
}

func (s *Scene) setElements(elements []*Element) error {
	if len(elements) > maxElements {
		return message.Fail("scene.outgrown", message.Args{"limit": maxElements})
	}
	s.elements = elements
	return nil
}

func decodeElements(raws []json.RawMessage) ([]*Element, error) {
	elements := make([]*Element, len(raws))
	for i, raw := range raws {
		if elements[i] = newReader(raw).element(); elements[i] == nil {
			return nil, message.Fail("scene.bad-element", message.Args{"number": i + 1})
		}
	}
	return elements, nil
}

// Marshal writes the file indented as Excalidraw does, so that it diffs well in git.
func (s *Scene) Marshal() []byte {
	out := jsontext.Value{'{'}
	for i, f := range s.fields {
		if i > 0 {
			out = append(out, ',')
		}
		out, _ = jsontext.AppendQuote(out, f.name)
		out = append(out, ':')
		if f.name == elementsField {
			out = s.appendElements(out)
		} else {
			out = append(out, f.value...)
		}
	}
	out = append(out, '}')
	_ = out.Indent(jsontext.WithIndent("  ")) // every part was checked when it was read
	return append(out, '\n')
}

func (s *Scene) appendElements(out []byte) []byte {
	out = append(out, '[')
	for i, e := range s.elements {
		if i > 0 {
			out = append(out, ',')
		}
		out = append(out, e.raw...)
	}
	return append(out, ']')
}
