package scene

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const unusual = `{"theirs":{"b":1.50,"a":[1e3,"\u00e9<>"]},"type":"excalidraw","elements":[` +
	`{"zebra":12345678901234567890,"id":"a","type":"hologram","x":"wrong type"},{"id":"gone","isDeleted":true}],"files":{"f":{}}}`

func parse(t *testing.T, text string) *Scene {
	t.Helper()
	s, err := Parse("b.excalidraw", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestSavingLosesNothing(t *testing.T) {
	s := parse(t, "\ufeff"+unusual)
	if got := strings.Join(strings.Fields(string(s.Marshal())), ""); got != strings.ReplaceAll(unusual, " ", "") {
		t.Errorf("got %s", got)
	}
	if live := s.Elements(); len(live) != 1 || live[0].ID != "a" {
		t.Errorf("live elements: %v", live)
	}
}

func TestRefusalsNameTheFileAndTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		" \n":                                    "is empty",
		"PK\x03\x04":                             "not JSON",
		"{\n\"type\": \"excalidraw\",\n\"elem":   "line 3",
		`{"type":"excalidraw","elements":[]} {}`: "damaged",
		`{"name":"package"}`:                     "not an Excalidraw scene",
		`[]`:                                     "not an Excalidraw scene",
		`{"type":"excalidraw","elements":null}`:  "not an Excalidraw scene",
		strings.Repeat("[", 201):                 "200 levels",
		`{"type":"excalidraw","elements":[` + strings.Repeat("{},", maxElements) + `{}]}`: "100000 elements",
	} {
		_, err := Parse("b.excalidraw", []byte(text))
		if err == nil || !strings.Contains(err.Error(), "b.excalidraw") || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.40q: got %v, want %q", text, err, cause)
		}
	}
}

func TestApply(t *testing.T) {
	s := New()
	apply := func(order []string, changed ...string) error {
		delta := Delta{Order: order}
		for _, element := range changed {
			delta.Changed = append(delta.Changed, json.RawMessage(element))
		}
		return s.Apply(delta)
	}
	expect := func(err error, fails bool, want ...string) {
		t.Helper()
		var got []string
		for _, e := range s.Elements() {
			got = append(got, e.ID+e.Text)
		}
		if diff := cmp.Diff(want, got); diff != "" || (err != nil) != fails {
			t.Fatalf("error %v\n%s", err, diff)
		}
	}
	expect(apply(nil, `{"id":"a"}`, `{"id":"b"}`, `{"id":"c"}`), false, "a", "b", "c")
	expect(apply(nil, `{"id":"b","text":"1"}`), false, "a", "b1", "c")
	expect(apply([]string{"c", "b"}), false, "c", "b1")
	expect(apply([]string{"nobody"}, `{"id":"b","text":"2"}`), true, "c", "b1")
	expect(apply(nil, `{"id":`), true, "c", "b1")
}

func TestGeometryFollowsRotation(t *testing.T) {
	e := &Element{Type: Rectangle, Box: Box{0, 0, 200, 20}, Angle: math.Pi / 2}
	if b := e.Bounds(); math.Abs(b.X-90)+math.Abs(b.Y+90)+math.Abs(b.Height-200) > 1e-9 {
		t.Errorf("bounds %v", b)
	}
	if gap := e.Gap(Point{100, 115}); math.Abs(gap-5) > 1e-9 {
		t.Errorf("gap %v", gap)
	}
	if diamond := (&Element{Type: Diamond, Box: Box{0, 0, 100, 100}}); diamond.Gap(Point{5, 5}) < 20 {
		t.Error("a diamond does not fill its corners")
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(unusual))
	f.Add([]byte(`{"type":"excalidraw","elements":[{"points":[[0,0],[1,2,3],4],"customData":{"boardwise":{"quote":"\ud800"}}},7]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := Parse("b", data)
		if err != nil {
			return
		}
		saved := s.Marshal()
		again, err := Parse("b", saved)
		if err != nil || string(again.Marshal()) != string(saved) {
			t.Fatalf("saved as %s, which reads back as %v", saved, err)
		}
	})
}
