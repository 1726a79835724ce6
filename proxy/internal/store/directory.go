package store

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// directory is a folder that nothing leads out of, and whose writers take turns.
type directory struct {
	// dir is anchor joined with below. The user chose the anchor, so only that may be a link to elsewhere.
	dir, anchor, below string

	writing sync.Mutex
	swept   bool
}

func (d *directory) view(read func(*os.Root) error) error {
	return inAnchor(d.anchor, within(d.below, read))
}

// update makes a change while no other goroutine or process does. A failure is blamed on the subject file.
func (d *directory) update(subject string, change func(*os.Root) error) error {
	d.writing.Lock()
	defer d.writing.Unlock()
	if err := os.MkdirAll(d.anchor, 0o777); err != nil {
		return writeFailure(d.anchor, err)
	}
	return writeFailure(filepath.Join(d.dir, subject), inAnchor(d.anchor, func(anchor *os.Root) error {
		if err := makeDir(anchor, d.below); err != nil {
			return err
		}
		return within(d.below, func(root *os.Root) error {
			held, err := lock(root)
			if err != nil {
				return err
			}
			defer held.Close()
			if !d.swept {
				sweep(root)
				d.swept = true
			}
			finishMoves(root)
			return change(root)
		})(anchor)
	}))
}

// sweep removes the drafts of writers that were killed. A writer that is alive would be holding the lock.
func sweep(root *os.Root) {
	_ = fs.WalkDir(root.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		top, _, _ := strings.Cut(name, "/")
		switch {
		case err != nil:
		case entry.IsDir() && !isOurs(top):
			return fs.SkipDir
		case isDraft(entry.Name()):
			_ = root.Remove(name) // one that stays costs only space
		}
		return nil
	})
}

func isOurs(dir string) bool {
	return slices.Contains([]string{".", snapshotsDir, reportsDir, historyDir, sourcesDir, trashDir}, dir) || checkReviewID(dir) == nil
}

func inAnchor(anchor string, work func(*os.Root) error) error {
	root, err := os.OpenRoot(anchor)
	if err != nil {
		return err
	}
	defer root.Close()
	return work(root)
}

// within confines work to a folder under the root.
func within(dir string, work func(*os.Root) error) func(*os.Root) error {
	if dir == "." {
		return work
	}
	return func(root *os.Root) error {
		own, err := root.OpenRoot(dir)
		if err != nil {
			return err
		}
		defer own.Close()
		return work(own)
	}
}
