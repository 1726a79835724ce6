package store

import (
	"time"

	"boardwise/core/diff"
)

// Sync is how a board stands with the graph.
type Sync struct {
	// State is "never", "synced", "changed" or "failed".
	State string    `json:"state"`
	At    time.Time `json:"at,omitzero"`
}

// SyncOf reads a board's sync state. It is nil if the board has none that can be read.
func (f *Folder) SyncOf(board string) *Sync {
	m, _ := f.viewMeta(board)
	switch last := m.lastSync(); {
	case m == nil:
		return nil
	case last.FailedSince:
		return &Sync{"failed", last.At}
	case m.text(syncedAt) == "" && last.Hash == "":
		return &Sync{State: "never"}
	case f.hasContent(board, last.Hash):
		return &Sync{"synced", last.At}
	default:
		return &Sync{"changed", last.At}
	}
}

func (f *Folder) hasContent(board, hash string) bool {
	data, _, err := f.Read(board)
	if err != nil {
		return false
	}
	present, err := diff.ContentHash(board, data)
	return err == nil && present == hash
}
