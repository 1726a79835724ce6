// Package edit changes a board as a careful person would: labels are wrapped, arrows follow their shapes,
// new things go where there is room, and all else is left alone. The result is one delta.
package edit

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"boardwise/core/draw"
	"boardwise/core/process"
	"boardwise/core/recognize"
	"boardwise/core/scene"
)

// Fields are fields of an element, or of its customData.
type Fields = map[string]any

// Editor is a board being edited. An id that is not on the board is passed over.
type Editor struct {
	// Board is the board as it was recognised before any edit.
	Board *recognize.Board

	pen       *draw.Pen
	order     []string
	elements  map[string]*scene.Element
	changed   map[string]json.RawMessage
	reordered bool
	lanes     []string
	headed    map[string]bool // lanes that are larger than their element
}

// FreePrefix returns a prefix for new ids that nothing on the board has. The board may be nil.
func FreePrefix(board *scene.Scene, now time.Time) string {
	for stamp := now.UnixMilli(); ; stamp++ {
		prefix := fmt.Sprintf("imp-%d-", stamp)
		if board == nil || !slices.ContainsFunc(board.Elements(), func(e *scene.Element) bool { return strings.HasPrefix(e.ID, prefix) }) {
			return prefix
		}
	}
}

// New starts an edit. New shapes name the import record with the id source, if that is not empty.
func New(board *scene.Scene, now time.Time, source string) *Editor {
	e := &Editor{
		Board: recognize.Scene(board), pen: draw.NewPen(draw.Options{IDPrefix: FreePrefix(board, now), Now: now, Source: source}),
		elements: map[string]*scene.Element{}, changed: map[string]json.RawMessage{}, headed: map[string]bool{},
	}
	roles := map[string]bool{}
	for _, role := range e.Board.NodesOf(process.Role) {
		roles[role.ID] = true
	}
	for _, element := range board.Elements() {
		if e.elements[element.ID] == nil {
			e.order, e.elements[element.ID] = append(e.order, element.ID), element
		}
		e.headed[element.ID] = roles[element.ID] && e.Board.Shapes[element.ID].Box != element.Bounds()
		if e.headed[element.ID] || element.Type != scene.Text && (roles[element.ID] || element.Data.NodeType == scene.TypeRole) {
			e.lanes = append(e.lanes, element.ID)
		}
	}
	return e
}

// Delta is all that was done.
func (e *Editor) Delta() scene.Delta {
	delta := scene.Delta{Changed: []json.RawMessage{}}
	for _, id := range e.order {
		if raw := e.changed[id]; raw != nil {
			delta.Changed = append(delta.Changed, raw)
		}
	}
	if e.reordered {
		delta.Order = append([]string{}, e.order...)
	}
	return delta
}

// Element returns an element as it is now, or nil.
func (e *Editor) Element(id string) *scene.Element { return e.elements[id] }

func (e *Editor) where(test func(*scene.Element) bool) (found []*scene.Element) {
	for _, id := range e.order {
		if test(e.elements[id]) {
			found = append(found, e.elements[id])
		}
	}
	return found
}

func (e *Editor) put(raw json.RawMessage) string {
	holder := scene.New()
	_ = holder.Append([]json.RawMessage{raw}) // it was just written
	element := holder.Elements()[0]
	e.elements[element.ID], e.changed[element.ID] = element, raw
	return element.ID
}

// Add puts drawn elements in front, and returns the id of the first.
func (e *Editor) Add(elements []json.RawMessage) string {
	for _, raw := range elements {
		e.order = append(e.order, e.put(raw))
	}
	return e.order[len(e.order)-len(elements)]
}

// Set overwrites fields of an element.
func (e *Editor) Set(id string, fields Fields) {
	if element := e.elements[id]; element != nil {
		e.put(element.With(fields))
	}
}

// SetData overwrites fields of an element's customData, and of the part of it that is our own.
// An own field is removed if its value is nil.
func (e *Editor) SetData(id string, shared, own Fields) {
	element := e.elements[id]
	if element == nil {
		return
	}
	var present, presentOwn map[string]json.RawMessage
	_ = json.Unmarshal(element.RawCustomData(), &present) // anything but an object counts as empty
	_ = json.Unmarshal(present["boardwise"], &presentOwn)
	data, ours := Fields{}, Fields{"version": scene.DataVersion}
	for name, value := range present {
		data[name] = value
	}
	for name, value := range presentOwn {
		ours[name] = value
	}
	maps.Copy(data, shared)
	maps.Copy(ours, own)
	maps.DeleteFunc(ours, func(_ string, value any) bool { return value == nil || value == "" })
	data["boardwise"] = ours
	e.Set(id, Fields{"customData": data})
}

// SetConfidence also gives a shape the outline that shows it.
func (e *Editor) SetConfidence(id string, level process.Confidence, reason string) {
	e.SetData(id, Fields{"confidence": level}, Fields{"reason": reason})
	if element := e.elements[id]; element != nil && element.Type != scene.Text && !e.isLane(id) {
		e.Set(id, Fields{"strokeColor": scene.Stroke(level)})
	}
}

// SetAutomated gives a step the fill that says who performs it.
func (e *Editor) SetAutomated(id string, automated bool) {
	fill := scene.FillStep
	if automated {
		fill = scene.FillAutomated
	}
	e.Set(id, Fields{"backgroundColor": fill})
}

type boundElement struct {
	ID   string `json:"id"`
	Type string `json:"type"`
}

// list adds an arrow or a label to an element's boundElements or, with an empty kind, takes it out.
func (e *Editor) list(id, member, kind string) {
	if e.elements[id] == nil {
		return
	}
	var fields struct{ BoundElements []boundElement }
	_ = json.Unmarshal(e.elements[id].With(nil), &fields)
	bound := slices.DeleteFunc(append([]boundElement{}, fields.BoundElements...), func(b boundElement) bool { return b.ID == member })
	if kind != "" {
		bound = append(bound, boundElement{member, kind})
	}
	e.Set(id, Fields{"boundElements": bound})
}

// Remove deletes an element with its label and its arrows.
func (e *Editor) Remove(id string) {
	element := e.elements[id]
	if element == nil {
		return
	}
	delete(e.elements, id)
	is := func(other string) bool { return other == id }
	e.order, e.lanes, e.reordered = slices.DeleteFunc(e.order, is), slices.DeleteFunc(e.lanes, is), true
	for _, holder := range []string{element.StartID, element.EndID, element.ContainerID} {
		e.list(holder, id, "")
	}
	for _, label := range e.Board.LabelElements[id] {
		e.Remove(label)
	}
	for _, other := range e.where(func(o *scene.Element) bool { return is(o.ContainerID) || is(o.StartID) || is(o.EndID) }) {
		e.Remove(other.ID)
	}
}
