package diff

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"

	bt "boardwise/core/internal/boardtest"
	"boardwise/core/message"
)

// changed lists the ids in each kind of change, after a trip through the stored form.
func changed(t *testing.T, stored []byte, after *bt.Board) map[string][]string {
	t.Helper()
	before, err := ParseSnapshot(stored)
	if err != nil {
		t.Fatal(err)
	}
	data, _ := json.Marshal(Compare(before, Take(after.Scene(t)), message.English))
	var kinds map[string][]Change
	if err := json.Unmarshal(data, &kinds); err != nil {
		t.Fatal(err)
	}
	ids := map[string][]string{}
	for kind, changes := range kinds {
		for _, change := range changes {
			ids[kind] = append(ids[kind], change.ID)
		}
	}
	return ids
}

func TestEachKindOfChange(t *testing.T) {
	after := bt.Orders().Step("bill", "Send bill", 1400, 110).Delete("fix>review").
		Set("enter-text", bt.Fields{"originalText": "Key in order"}).
		Set("review-text", bt.Fields{"text": "Review\norder"}).
		Set("ship", bt.Fields{"y": 270.0}).Set("approve", bt.Fields{"x": 1010.0}).
		Set("approve>ship", bt.Fields{"endBinding": bt.Fields{"elementId": "bill"}}).
		Set("valid>fix-text", bt.Fields{"originalText": "Never"}).
		Data("order", bt.Fields{"nodeType": "Annotation"})
	want := map[string][]string{
		"added": {"bill"}, "removed": {"fix>review"}, "textChanged": {"enter"}, "moved": {"ship"}, "performerChanged": {"ship"},
		"rewired": {"approve>ship"}, "relabelled": {"valid>fix"}, "typeChanged": {"order"},
	}
	for form, stored := range map[string][]byte{"snapshot": Take(bt.Orders().Scene(t)).Marshal(), "whole scene": bt.Orders().JSON(t)} {
		if diff := cmp.Diff(want, changed(t, stored, after)); diff != "" {
			t.Errorf("%s:\n%s", form, diff)
		}
		if got := changed(t, stored, bt.Orders()); len(got) > 0 {
			t.Errorf("%s: an unchanged board gives %v", form, got)
		}
	}
}

func TestASnapshotWithOnlyTheRequiredFieldsShowsNoFalseChange(t *testing.T) {
	stored := `[{"id":"l","type":"rectangle","nodeType":"BusinessRole","text":"Clerk","x":20,"y":0,"width":1600,"height":200,"customData":null},
		{"id":"a","type":"rectangle","nodeType":"WorkflowStep","text":"A","x":240,"y":30,"width":200,"height":60,"customData":{}},
		{"id":"a>a","type":"arrow","startElementId":"a","endElementId":"a"}]`
	if got := changed(t, []byte(stored), bt.New().Lane("l", "Clerk", 0).Step("a", "A", 240, 30).Arrow("a", "a", "again")); len(got) > 0 {
		t.Errorf("got %v", got)
	}
}

func TestDamagedSnapshots(t *testing.T) {
	for _, data := range []string{"", "null", `[{"id":"a"`, `{"a":1}`, `[1]`, `[{}]`} {
		if _, err := ParseSnapshot([]byte(data)); err == nil {
			t.Errorf("%q was accepted", data)
		}
	}
}
