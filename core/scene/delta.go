package scene

import (
	"encoding/json"
	"errors"

	"boardwise/core/message"
)

// Delta is an edit to a scene.
type Delta struct {
	// Changed elements replace those with the same id; the rest go in front.
	Changed []json.RawMessage `json:"changed"`
	// Order, unless nil, lists the ids of all elements to keep, from back to front.
	Order []string `json:"order,omitempty"`
}

// Append puts new elements in front of the others. The scene keeps referring to their bytes.
func (s *Scene) Append(elements []json.RawMessage) error {
	added, err := s.decodeElements(elements)
	if err != nil {
		return err
	}
	return s.setElements(append(s.elements, added...))
}

// Apply makes the edit, or fails and changes nothing. The scene keeps referring to the edit's bytes.
func (s *Scene) Apply(delta Delta) error {
	changed, err := s.decodeElements(delta.Changed)
	if err != nil {
		return err
	}
	elements := append(make([]*Element, 0, len(s.elements)+len(changed)), s.elements...)
	places := make([]int32, s.KeyCount()) // from 1
	for i, e := range elements {
		places[e.keys.ID] = int32(i + 1)
	}
	for _, e := range changed {
		if place := places[e.keys.ID]; place > 0 {
			elements[place-1] = e
		} else {
			elements = append(elements, e)
			places[e.keys.ID] = int32(len(elements))
		}
	}
	if delta.Order == nil {
		return s.setElements(elements)
	}
	ordered := make([]*Element, len(delta.Order))
	next := 0 // most elements follow the one that they followed before
	for i, id := range delta.Order {
		if next < len(elements) && elements[next].ID == id && int(places[elements[next].keys.ID]) == next+1 {
			ordered[i], next = elements[next], next+1
			continue
		}
		key, known := s.keys[id]
		if !known && id != "" || places[key] == 0 {
			return message.Fail("scene.unknown-element", message.Args{"id": id})
		}
		ordered[i], next = elements[places[key]-1], int(places[key])
	}
	return s.setElements(ordered)
}

func (s *Scene) setElements(elements []*Element) error {
	if err := refuseCount(len(elements)); err != nil {
		return err
	}
	s.elements = elements
	s.dropStaleKeys()
	return nil
}

func refuseCount(elements int) error {
	if elements > maxElements {
		return message.Fail("scene.outgrown", message.Args{"limit": maxElements})
	}
	return nil
}

// elementDepth is how deep an element lies in a file: in the list, in the scene.
const elementDepth = 2

func (s *Scene) decodeElements(raws []json.RawMessage) ([]*Element, error) {
	if err := refuseCount(len(raws)); err != nil {
		return nil, err
	}
	elements := make([]*Element, len(raws))
	for i, raw := range raws {
		r := reader{scanner{data: raw, depth: elementDepth}}
		switch elements[i] = r.element(); {
		case errors.Is(r.err, errTooDeep):
			return nil, message.Fail("scene.element-too-deep", message.Args{"number": i + 1, "limit": maxNesting})
		case elements[i] == nil:
			return nil, message.Fail("scene.bad-element", message.Args{"number": i + 1})
		}
	}
	s.giveKeys(elements)
	return elements, nil
}
