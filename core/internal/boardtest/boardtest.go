// Package boardtest draws small boards for tests.
package boardtest

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"testing"

	"boardwise/core/scene"
)

// Fields are an element's JSON fields.
type Fields map[string]any

// Board is a list of elements under construction. Its methods chain.
type Board struct{ elements []Fields }

// New starts an empty board.
func New() *Board { return &Board{} }

// Add appends an element as given.
func (b *Board) Add(element Fields) *Board {
	b.elements = append(b.elements, element)
	return b
}

// Shape adds an untyped shape, with a bound label unless the label is empty.
func (b *Board) Shape(id, shape, label string, x, y, width, height float64) *Board {
	b.Add(Fields{"id": id, "type": shape, "x": x, "y": y, "width": width, "height": height})
	return b.label(id, label)
}

func (b *Board) label(id, label string) *Board {
	if label == "" {
		return b
	}
	return b.Add(Fields{"id": id + "-text", "type": scene.Text, "containerId": id, "originalText": label, "text": label})
}

// Text adds a loose text.
func (b *Board) Text(id, text string, x, y float64) *Board {
	return b.Add(Fields{"id": id, "type": scene.Text, "text": text, "x": x, "y": y, "width": 8.0 * float64(len([]rune(text))), "height": 20.0})
}

// Lane adds a role's lane, 200 high.
func (b *Board) Lane(id, label string, y float64) *Board {
	return b.Shape(id, scene.Rectangle, label, 20, y, 1600, 200).Data(id, Fields{"nodeType": scene.TypeRole})
}

// Step adds a typed step.
func (b *Board) Step(id, label string, x, y float64) *Board {
	return b.Shape(id, scene.Rectangle, label, x, y, 200, 60).Data(id, Fields{"nodeType": scene.TypeStep})
}

// Decision adds a typed decision.
func (b *Board) Decision(id, label string, x, y float64) *Board {
	return b.Shape(id, scene.Diamond, label, x, y, 160, 120).Data(id, Fields{"nodeType": scene.TypeDecision})
}

// Document adds a typed document.
func (b *Board) Document(id, label string, x, y float64) *Board {
	return b.Shape(id, scene.Rectangle, label, x, y, 180, 50).Data(id, Fields{"nodeType": scene.TypeDocument})
}

// Arrow adds the bound arrow "FROM>TO", from the lower right of one shape to the upper left of the other.
func (b *Board) Arrow(from, to, label string) *Board {
	id, start, end := from+">"+to, b.box(from), b.box(to)
	b.Stroke(id, start.Right(), start.Bottom(), end.X, end.Y)
	return b.Set(id, Fields{"startBinding": Fields{"elementId": from}, "endBinding": Fields{"elementId": to}}).label(id, label)
}

// Chain joins each shape to the next with an arrow.
func (b *Board) Chain(ids ...string) *Board {
	for i := 1; i < len(ids); i++ {
		b.Arrow(ids[i-1], ids[i], "")
	}
	return b
}

// Stroke adds an arrow with neither end bound.
func (b *Board) Stroke(id string, x1, y1, x2, y2 float64) *Board {
	return b.Add(Fields{"id": id, "type": scene.Arrow, "x": x1, "y": y1, "points": [][]float64{{0, 0}, {x2 - x1, y2 - y1}}})
}

// Set overwrites fields of an element.
func (b *Board) Set(id string, fields Fields) *Board {
	maps.Copy(b.find(id), fields)
	return b
}

// Data overwrites fields of an element's customData.
func (b *Board) Data(id string, fields Fields) *Board {
	if data, ok := b.find(id)["customData"].(Fields); ok {
		maps.Copy(data, fields)
		return b
	}
	return b.Set(id, Fields{"customData": fields})
}

// Delete marks elements and their labels as deleted, as Excalidraw does.
func (b *Board) Delete(ids ...string) *Board {
	for _, e := range b.elements {
		container, _ := e["containerId"].(string)
		if id, _ := e["id"].(string); slices.Contains(ids, id) || slices.Contains(ids, container) {
			e["isDeleted"] = true
		}
	}
	return b
}

func (b *Board) find(id string) Fields {
	for _, e := range slices.Backward(b.elements) {
		if e["id"] == id {
			return e
		}
	}
	panic(fmt.Sprintf("no element %q", id))
}

func (b *Board) box(id string) scene.Box {
	number := func(field string) float64 { value, _ := b.find(id)[field].(float64); return value }
	return scene.Box{X: number("x"), Y: number("y"), Width: number("width"), Height: number("height")}
}

// JSON is the board as an Excalidraw file.
func (b *Board) JSON(t testing.TB) []byte {
	t.Helper()
	data, err := json.Marshal(Fields{"type": "excalidraw", "version": 2, "elements": append([]Fields{}, b.elements...)})
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// Scene parses the board.
func (b *Board) Scene(t testing.TB) *scene.Scene {
	t.Helper()
	s, err := scene.Parse("test.excalidraw", b.JSON(t))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// Orders is a small typed board with nothing wrong: two lanes, a decision with a rework loop, a document.
func Orders() *Board {
	return New().Lane("clerk", "Clerk", 0).Lane("manager", "Manager", 200).
		Step("enter", "Enter order", 240, 30).Step("review", "Review order", 500, 270).
		Decision("valid", "Order valid?", 760, 240).Step("fix", "Correct order", 740, 30).
		Step("approve", "Approve order", 1000, 270).Step("ship", "Ship goods", 1260, 30).
		Document("order", "Order", 250, 130).
		Chain("enter", "review", "valid").Arrow("valid", "approve", "Yes").Arrow("valid", "fix", "No").
		Chain("fix", "review").Chain("approve", "ship").Chain("enter", "order", "review")
}
