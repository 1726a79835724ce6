package analyzing

import (
	"bytes"
	"encoding/json"

	"boardwise/core/scene"
)

// stretch is a part of the elements' new order: Count of those kept, from a place in their old order, or else a new one.
type stretch struct {
	From  int    `json:"from"`
	Count int    `json:"count"`
	ID    string `json:"id,omitempty"`
}

// elementsIn parts a call's data. Elements come as JSON, one on a line, so that only the scene's own decoder
// has to read them.
func elementsIn(lines []byte) (elements []json.RawMessage) {
	for line := range bytes.Lines(lines) {
		elements = append(elements, line)
	}
	return elements
}

// follow makes the page's edit to the kept scene.
func follow(s *scene.Scene, p params, lines []byte) error {
	delta := scene.Delta{Changed: elementsIn(lines)}
	for i, line := range delta.Changed {
		delta.Changed[i] = bytes.Clone(line) // else one element would keep a whole edit in memory
	}
	if p.Order != nil {
		delta.Order = idsInOrder(s.Elements(), p.Order)
	}
	return s.Apply(delta)
}

func idsInOrder(kept []*scene.Element, order []stretch) []string {
	ids := make([]string, 0, len(kept)+len(order))
	for _, part := range order {
		if part.Count == 0 {
			ids = append(ids, part.ID)
		}
		for _, e := range kept[part.From : part.From+part.Count] {
			ids = append(ids, e.ID)
		}
	}
	return ids
}
