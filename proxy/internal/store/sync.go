package store

import (
	"bytes"
	"encoding/json"
	"os"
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
	var meta struct {
		At     string `json:"lastSyncedAt"`
		Status string `json:"lastSyncStatus"`
		Hash   string `json:"contentHashAtLastSync"`
	}
	if CheckName(board) != nil || f.view(func(root *os.Root) error {
		data, err := readFile(root, place{".", board}.meta())
		if err != nil {
			return err
		}
		return json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &meta)
	}) != nil {
		return nil
	}
	at, _ := time.Parse(time.RFC3339, meta.At) // without a date, the state still holds
	switch {
	case meta.Status == "failed":
		return &Sync{"failed", at}
	case meta.At == "" && meta.Hash == "":
		return &Sync{State: "never"}
	case f.hasContent(board, meta.Hash):
		return &Sync{"synced", at}
	}
	return &Sync{"changed", at}
}

func (f *Folder) hasContent(board, hash string) bool {
	data, _, err := f.Read(board)
	if err != nil {
		return false
	}
	present, err := diff.ContentHash(board, data)
	return err == nil && present == hash
}
