// Package diff takes snapshots of boards and says what changed between two of them.
package diff

import (
	"bytes"
	"encoding/json"
	"slices"

	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/recognize"
	"boardwise/core/scene"
)

// Snapshot is a board reduced to what changes are measured on. Labels are folded into their shapes.
type Snapshot []item

// item is a shape or an arrow. Text and Performers are nil where another tool's snapshot lacks them.
type item struct {
	identity
	shapeState
	arrowState
}

type identity struct {
	ID   string  `json:"id"`
	Type string  `json:"type"`
	Text *string `json:"text"`
}

type shapeState struct {
	NodeType string `json:"nodeType"`
	scene.Box
	CustomData json.RawMessage `json:"customData"`
	Performers []string        `json:"performers,omitzero"`
}

// arrowState has nil for an end that dangles.
type arrowState struct {
	Start *string `json:"startElementId"`
	End   *string `json:"endElementId"`
}

// stored leaves out the fields of the other kind of item.
func (it *item) stored() any {
	if it.Type == scene.Arrow {
		return struct {
			identity
			arrowState
		}{it.identity, it.arrowState}
	}
	return struct {
		identity
		shapeState
	}{it.identity, it.shapeState}
}

// Take makes the snapshot of a scene.
func Take(s *scene.Scene) Snapshot {
	board := recognize.Scene(s)
	return TakeRecognized(board, board.Index())
}

// TakeRecognized is Take for a scene whose board is already at hand.
func TakeRecognized(board *recognize.Board, index *process.Index) Snapshot {
	snapshot := make(Snapshot, 0, len(board.Items))
	for i := range board.Items {
		read := &board.Items[i]
		e := read.Element
		if e.ID == "" {
			continue
		}
		snapshot = snapshot[:len(snapshot)+1]
		it := &snapshot[len(snapshot)-1]
		it.ID, it.Type, it.Text = e.ID, e.Type, &read.Label
		if e.Type != scene.Arrow {
			it.NodeType, it.Box, it.CustomData = e.Data.NodeType, e.Box, e.RawCustomData()
			if read.Node >= 0 && board.Nodes[read.Node].Kind.InFlow() {
				it.Performers = index.At(int(read.Node)).Targets(process.PerformedBy)
			}
		} else if read.Arrow >= 0 {
			arrow := &board.Arrows[read.Arrow]
			it.Start, it.End = optional(&arrow.From), optional(&arrow.To)
		}
	}
	return snapshot
}

func optional(id *string) *string {
	if *id == "" {
		return nil
	}
	return id
}

// Marshal writes the snapshot as a JSON array.
func (s Snapshot) Marshal() []byte {
	items := make([]any, len(s))
	for i, it := range s {
		items[i] = it.stored()
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	_ = encoder.Encode(items) // strings, finite numbers and JSON that was already read
	return out.Bytes()
}

// ParseSnapshot reads a snapshot, or a whole scene stored in place of one.
func ParseSnapshot(data []byte) (Snapshot, error) {
	data = bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\ufeff")))
	if bytes.HasPrefix(data, []byte("{")) {
		if s, err := scene.ParseJSON("", data); err == nil {
			return Take(s), nil
		}
	}
	var snapshot Snapshot
	err := json.Unmarshal(data, &snapshot)
	if err != nil || snapshot == nil || slices.ContainsFunc(snapshot, func(it item) bool { return it.ID == "" }) {
		return nil, message.Fail("diff.damaged-snapshot", nil)
	}
	return snapshot, nil
}
