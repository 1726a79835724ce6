package store

import (
	"encoding/json"
	"os"
	"path"
)

// journalName lists a board's moves while they are being made, since several renames are not one atomic step.
const journalName = ".moving.json"

func writeJournal(root *os.Root, moves []move) error {
	data, _ := json.Marshal(moves) // only strings
	return writeFile(root, journalName, data, nil)
}

// finishMoves completes what a killed writer began, so that a board's history is not left under its old name.
func finishMoves(root *os.Root) {
	data, err := readFile(root, journalName)
	if err != nil {
		return
	}
	var moves []move
	if json.Unmarshal(data, &moves) == nil && len(moves) > 0 && !exists(root, moves[0].From) {
		for _, next := range moves[1:] {
			if exists(root, next.From) && !exists(root, next.To) {
				_ = next.make(root) // what cannot move stays where it is, and must not stop the write in hand
			}
		}
	}
	_ = root.Remove(journalName)
}

func (m move) make(root *os.Root) error {
	if err := makeDir(root, path.Dir(m.To)); err != nil {
		return err
	}
	return root.Rename(m.From, m.To)
}
