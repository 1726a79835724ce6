// Package scene reads and writes Excalidraw files without loss: elements and fields that Boardwise
// does not understand are saved as they came.
package scene

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
)

const elementsField = "elements"

// Scene is an Excalidraw file.
type Scene struct {
	fields   []field // the top level, in the file's order
	elements []*Element
	keys     map[string]Key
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
			ids = append(ids, strings.Clone(own.Source)) // or an id would keep the whole file in memory
		}
	}
	return ids
}

// Marshal writes the file indented as Excalidraw does, so that it diffs well in git.
func (s *Scene) Marshal() []byte {
	out := []byte{'{'}
	for i, f := range s.fields {
		if i > 0 {
			out = append(out, ',')
		}
		out = appendName(out, f.name)
		if f.name == elementsField {
			out = s.appendElements(out)
		} else {
			out = append(out, f.value...)
		}
	}
	var indented bytes.Buffer
	_ = json.Indent(&indented, append(out, '}', '\n'), "", "  ") // every part was checked when it was read
	return indented.Bytes()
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
