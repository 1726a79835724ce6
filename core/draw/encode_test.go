package draw

import (
	"encoding/json"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"boardwise/core/process"
)

func TestCustomDataIsWrittenAsTheLibraryWould(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		node := rapid.Make[process.Node]().Draw(t, "node")
		node.Source.Document += rapid.SampledFrom([]string{"", ".docx"}).Draw(t, "ending")
		data := CustomData(&node)
		own := data.Boardwise
		own.Source, own.SameAs, own.AttachedTo = rapid.String().Draw(t, "source"), rapid.String().Draw(t, "same"), rapid.String().Draw(t, "about")
		w := encoder{out: []byte(`{"id":""`)}
		w.customData(data)
		w.raw(`}`)
		expected, _ := json.Marshal(map[string]any{"id": "", "customData": data})
		var got, want any
		_ = json.Unmarshal(expected, &want)
		if err := json.Unmarshal(w.out, &got); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("wrote %s (%v), want %s", w.out, err, expected)
		}
	})
}

func TestEncodedValuesReadBackAsTheLibrarysDo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.OneOf(rapid.String(), rapid.StringMatching(`[aя"\\\n\t<]*`), rapid.Map(rapid.SliceOf(rapid.Byte()), func(b []byte) string { return string(b) })).Draw(t, "text")
		number := rapid.Float64Range(-1e12, 1e12).Draw(t, "number")
		var w encoder
		w.text(`[`, text)
		w.number(`,`, number)
		w.number(`,`, round(number))
		w.number(`,`, round(number/1e9))
		w.raw(`]`)
		expected, _ := json.Marshal([]any{text, number, round(number), round(number / 1e9)})
		var got, want [4]any
		_ = json.Unmarshal(expected, &want)
		if err := json.Unmarshal(w.out, &got); err != nil || got != want {
			t.Fatalf("wrote %s (%v), want %s", w.out, err, expected)
		}
	})
}
