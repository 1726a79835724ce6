package store

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"boardwise/core/diff"
)

const (
	snapshotsDir = ".snapshots"
	reportsDir   = ".reports"
	stampLayout  = "2006-01-02T15-04-05"
)

// Snapshot is the newest snapshot of a board that can be read. Name is empty if there is none.
type Snapshot struct {
	Name    string `json:"name"`
	Content string `json:"content"`
	// Skipped names the damaged snapshots after it, newest first.
	Skipped []string `json:"skipped"`
}

// LatestSnapshot returns the board's newest snapshot that can be read.
func (f *Folder) LatestSnapshot(board string) (Snapshot, error) {
	latest := Snapshot{Skipped: []string{}}
	if err := CheckName(board); err != nil {
		return latest, err
	}
	err := f.view(func(root *os.Root) error {
		stamps, err := snapshotStamps(root, snapshotsDir, board)
		for _, stamp := range slices.Backward(stamps) {
			name := snapshotName(board, stamp)
			if data, err := readFile(root, path.Join(snapshotsDir, name)); err == nil && isSnapshot(data) {
				latest.Name, latest.Content = name, string(data)
				break
			}
			latest.Skipped = append(latest.Skipped, name)
		}
		return err
	})
	if errors.Is(err, fs.ErrNotExist) {
		return latest, nil
	}
	return latest, readFailure(filepath.Join(f.dir, snapshotsDir), err)
}

// AddSnapshot stores a new snapshot and returns its file name. The name is always later than those before
// it, so two in one second both survive, and a clock that is put back does not hide the newest.
func (f *Folder) AddSnapshot(board string, data []byte, now time.Time) (name string, err error) {
	if err := CheckName(board); err != nil {
		return "", err
	}
	err = f.update(snapshotsDir, func(root *os.Root) error {
		stamps, err := snapshotStamps(root, snapshotsDir, board)
		if err != nil {
			return err
		}
		stamp := time.Date(now.Year(), now.Month(), now.Day(), now.Hour(), now.Minute(), now.Second(), 0, time.UTC)
		if len(stamps) > 0 && !stamp.After(stamps[len(stamps)-1]) {
			stamp = stamps[len(stamps)-1].Add(time.Second)
		}
		name = snapshotName(board, stamp)
		return writeFile(root, path.Join(snapshotsDir, name), data, nil)
	})
	return name, err
}

// SaveReport stores the board's report of this day, in place of an earlier one, and returns its path.
func (f *Folder) SaveReport(board string, markdown []byte, now time.Time) (string, error) {
	if err := CheckName(board); err != nil {
		return "", err
	}
	name := path.Join(reportsDir, board+"-analysis-"+now.Format(time.DateOnly)+".md")
	err := f.update(name, func(root *os.Root) error { return writeFile(root, name, markdown, nil) })
	return filepath.Join(f.dir, name), err
}

func isSnapshot(data []byte) bool {
	_, err := diff.ParseSnapshot(data)
	return err == nil
}

func snapshotName(board string, stamp time.Time) string {
	return board + "-" + stamp.Format(stampLayout) + ".json"
}

// snapshotStamps returns the times of a board's snapshots, oldest first. All that follows the board's
// name must be a time, which keeps the snapshots of "a-b" from "a".
func snapshotStamps(root *os.Root, dir, board string) ([]time.Time, error) {
	names, err := fileNames(root, dir)
	var stamps []time.Time
	for _, name := range names {
		rest, found := strings.CutPrefix(name, board+"-")
		if !found {
			continue
		}
		if stamp, err := time.Parse(stampLayout+".json", rest); err == nil && snapshotName(board, stamp) == name {
			stamps = append(stamps, stamp)
		}
	}
	return stamps, err
}
