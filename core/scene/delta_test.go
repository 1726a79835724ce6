package scene

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestAnEditHasTheLimitsOfAFile(t *testing.T) {
	nested := func(levelsInFile int) []json.RawMessage {
		levels := levelsInFile - elementDepth - 1
		return []json.RawMessage{[]byte(`{"a":` + strings.Repeat("[", levels) + strings.Repeat("]", levels) + `}`)}
	}
	s := New()
	if err := s.Append(nested(maxNesting)); err != nil {
		t.Fatal(err)
	}
	parse(t, string(s.Marshal()))
	empty := []json.RawMessage{[]byte(`{}`)}
	for _, c := range []struct {
		err   error
		limit string
	}{
		{s.Append(nested(maxNesting + 1)), "200 levels"},
		{s.Apply(Delta{Changed: nested(1_000_000)}), "200 levels"},
		{s.Append(slices.Repeat(empty, maxElements)), "100000 elements"},
		{s.Apply(Delta{Changed: slices.Repeat(empty, maxElements+1)}), "100000 elements"},
	} {
		if c.err == nil || !strings.Contains(c.err.Error(), c.limit) {
			t.Errorf("got %v, want %q", c.err, c.limit)
		}
	}
	if len(s.Elements()) != 1 {
		t.Error("a refused edit changed the scene")
	}
}

func TestKeysFollowIDsThroughALongSession(t *testing.T) {
	s := parse(t, `{"type":"excalidraw","elements":[{"id":"arrow","endBinding":{"elementId":"shape"}},{"id":"shape"}]}`)
	for i := range 100 {
		id := fmt.Sprint("label", i)
		label := fmt.Appendf(nil, `{"id":%q,"containerId":"shape"}`, id)
		if err := s.Apply(Delta{Changed: []json.RawMessage{label}, Order: []string{"shape", id, "arrow"}}); err != nil {
			t.Fatal(err)
		}
		shape, text, arrow := s.Elements()[0].Keys(), s.Elements()[1].Keys(), s.Elements()[2].Keys()
		if arrow.End != shape.ID || text.Container != shape.ID || text.ID == shape.ID || arrow.Start != 0 || s.KeyCount() > 20 {
			t.Fatalf("edit %d: %v %v %v of %d keys", i, shape, text, arrow, s.KeyCount())
		}
	}
}
