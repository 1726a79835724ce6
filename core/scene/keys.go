package scene

// Key numbers an id within one scene, so that what is known of each id can be kept in a slice. The
// empty id has the key 0. Keys hold until the scene's next edit.
type Key int32

// Keys are those of an element's own id and of the ids that it names.
type Keys struct{ ID, Container, Start, End, AttachedTo Key }

// Keys returns the element's keys in the scene that it came from.
func (e *Element) Keys() *Keys { return &e.keys }

// KeyCount is more than any key in the scene.
func (s *Scene) KeyCount() int { return len(s.keys) + 1 }

func (s *Scene) keyOf(id string) Key {
	if id == "" {
		return 0
	}
	key, known := s.keys[id]
	if !known {
		key = Key(s.KeyCount())
		s.keys[id] = key
	}
	return key
}

func (s *Scene) giveKeys(elements []*Element) {
	if len(s.keys) == 0 {
		s.keys = make(map[string]Key, len(elements))
	}
	for _, e := range elements {
		e.keys = Keys{ID: s.keyOf(e.ID), Container: s.keyOf(e.ContainerID), Start: s.keyOf(e.StartID), End: s.keyOf(e.EndID)}
		if own := e.Data.Boardwise; own != nil {
			e.keys.AttachedTo = s.keyOf(own.AttachedTo)
		}
	}
}

// dropStaleKeys keeps a long session from remembering every id that it has seen.
func (s *Scene) dropStaleKeys() {
	const keysOfElement = 5
	if len(s.keys) > keysOfElement*len(s.elements) {
		s.keys = nil
		s.giveKeys(s.elements)
	}
}
