package scene

import (
	"encoding/json"
	"errors"
	"slices"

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
	added, err := decodeElements(elements)
	if err != nil {
		return err
	}
	return s.setElements(append(s.elements, added...))
}

// Apply makes the edit, or fails and changes nothing. The scene keeps referring to the edit's bytes.
func (s *Scene) Apply(delta Delta) error {
	changed, err := decodeElements(delta.Changed)
	if err != nil {
		return err
	}
	elements := replace(s.elements, changed)
	if delta.Order != nil && !slices.EqualFunc(elements, delta.Order, func(e *Element, id string) bool { return e.ID == id }) {
		if elements, err = reorder(elements, delta.Order); err != nil {
			return err
		}
	}
	return s.setElements(elements)
}

// replace returns a copy in which each changed element takes the place of the last with its id, or goes in front.
func replace(old, changed []*Element) []*Element {
	const nowhere = -1
	places := make(map[string]int, len(changed))
	for _, e := range changed {
		places[e.ID] = nowhere
	}
	for i, e := range old {
		if _, ok := places[e.ID]; ok {
			places[e.ID] = i
		}
	}
	elements := append(make([]*Element, 0, len(old)+len(changed)), old...)
	for _, e := range changed {
		if i := places[e.ID]; i != nowhere {
			elements[i] = e
		} else {
			places[e.ID], elements = len(elements), append(elements, e)
		}
	}
	return elements
}

func reorder(elements []*Element, order []string) ([]*Element, error) {
	byID := make(map[string]*Element, len(elements))
	for _, e := range elements {
		byID[e.ID] = e
	}
	ordered := make([]*Element, len(order))
	for i, id := range order {
		if ordered[i] = byID[id]; ordered[i] == nil {
			return nil, message.Fail("scene.unknown-element", message.Args{"id": id})
		}
	}
	return ordered, nil
}

func (s *Scene) setElements(elements []*Element) error {
	if err := refuseCount(len(elements)); err != nil {
		return err
	}
	s.elements = elements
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

func decodeElements(raws []json.RawMessage) ([]*Element, error) {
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
	return elements, nil
}
