package knowledge

import (
	"bytes"
	"encoding/json"
	"time"

	"boardwise/core/internal/edit"
	"boardwise/core/scene"
)

// Mark is what a sync leaves on an element.
type Mark struct {
	Element string     `json:"element"`
	NodeID  string     `json:"nodeId"`
	Base    scene.Base `json:"base"`
}

// Stamp is the edit that puts marks on a board. It passes over elements that are gone or have their mark.
// It stores no types, so a hand-drawn board is read afterwards as it was before.
func Stamp(board *scene.Scene, marks []Mark) scene.Delta {
	editor := edit.New(board, time.Time{}, "")
	for _, mark := range marks {
		if element := editor.Element(mark.Element); element != nil && !mark.isOn(element.Data) {
			editor.SetData(mark.Element, edit.Fields{"nodeId": mark.NodeID, "synced": true}, edit.Fields{"base": mark.Base})
		}
	}
	return editor.Delta()
}

func (m Mark) isOn(data scene.CustomData) bool {
	if !data.Synced || data.NodeID == nil || *data.NodeID != m.NodeID || data.Boardwise == nil {
		return false
	}
	// As JSON, an empty list and none are the same.
	present, _ := json.Marshal(data.Boardwise.Base)
	wanted, _ := json.Marshal(m.Base)
	return bytes.Equal(present, wanted)
}
