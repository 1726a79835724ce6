package store

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"boardwise/core/message"
)

const (
	trashDir = ".trash"
	// An id is the time of deletion in UTC, a hyphen and a random suffix, so ids sort by age.
	trashLayout = "20060102T150405.000Z"
)

// Trashed is a deleted board that can be restored.
type Trashed struct {
	ID      string    `json:"id"`
	Name    string    `json:"name"`
	Deleted time.Time `json:"deleted"`
}

// Delete moves a board, with its sync state, snapshots and history, to the trash and returns its id there.
func (f *Folder) Delete(name string, now time.Time) (string, error) {
	if err := CheckName(name); err != nil {
		return "", err
	}
	id := now.UTC().Format(trashLayout) + "-" + randomSuffix()
	from := place{".", name}
	return id, f.update(trashDir, func(root *os.Root) error {
		if !exists(root, from.board()) {
			return f.missing(name)
		}
		return moveBoard(root, from, place{path.Join(trashDir, id), name})
	})
}

// Trash lists the deleted boards, newest first.
func (f *Folder) Trash() ([]Trashed, error) {
	trash := []Trashed{}
	err := f.view(func(root *os.Root) error {
		ids, err := fileNames(root, trashDir)
		for _, id := range slices.Backward(ids) {
			if entry, found := findTrashed(root, id); found {
				trash = append(trash, entry)
			}
		}
		return err
	})
	if errors.Is(err, fs.ErrNotExist) {
		return trash, nil
	}
	return trash, readFailure(filepath.Join(f.dir, trashDir), err)
}

// Restore brings a board back from the trash and returns its name: a free one if the old one is taken.
func (f *Folder) Restore(id string) (name string, err error) {
	err = f.update(trashDir, func(root *os.Root) error {
		entry, found := findTrashed(root, id)
		if !found {
			return message.Fail(TrashMissing, message.Args{"id": id})
		}
		name = freeName(root, entry.Name)
		from := place{path.Join(trashDir, id), entry.Name}
		if err := moveIn(root, from, place{".", name}); err != nil {
			return err
		}
		// These fail, as they should, if someone put other files there.
		_ = root.Remove(from.snapshots())
		_ = root.Remove(path.Dir(from.history()))
		_ = root.Remove(from.dir)
		return nil
	})
	return name, err
}

func findTrashed(root *os.Root, id string) (Trashed, bool) {
	stamp, _, _ := strings.Cut(id, "-")
	deleted, err := time.Parse(trashLayout, stamp)
	if err != nil || CheckName(id) != nil {
		return Trashed{}, false
	}
	files, _ := fileNames(root, path.Join(trashDir, id))
	for _, file := range files {
		if name, isBoard := strings.CutSuffix(file, Extension); isBoard && CheckName(name) == nil {
			return Trashed{ID: id, Name: name, Deleted: deleted}, true
		}
	}
	return Trashed{}, false
}

func freeName(root *os.Root, wanted string) string {
	name := wanted
	for n := 2; exists(root, name+Extension); n++ {
		suffix := fmt.Sprintf(" (%d)", n)
		for len(wanted)+len(suffix) > maxNameBytes {
			_, size := utf8.DecodeLastRuneInString(wanted)
			wanted = wanted[:len(wanted)-size]
		}
		name = wanted + suffix
	}
	return name
}

func randomSuffix() string { return strings.ToLower(rand.Text()[:8]) }
