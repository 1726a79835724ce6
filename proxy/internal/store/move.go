package store

import (
	"errors"
	"os"
	"path"
	"slices"

	"boardwise/core/message"
)

// place is where a board and its companion files lie: in the boards folder or in the trash.
type place struct{ dir, name string }

func (p place) board() string     { return path.Join(p.dir, p.name+Extension) }
func (p place) meta() string      { return path.Join(p.dir, p.name+".meta.json") }
func (p place) snapshots() string { return path.Join(p.dir, snapshotsDir) }
func (p place) history() string   { return path.Join(p.dir, historyDir, p.name) }

type move struct{ From, To string }

// Rename moves a board with its sync state, snapshots and history.
func (f *Folder) Rename(name, newName string) error {
	if err := errors.Join(CheckName(name), CheckName(newName)); err != nil {
		return err
	}
	from, to := place{".", name}, place{".", newName}
	return f.update(to.board(), func(root *os.Root) error {
		if !exists(root, from.board()) {
			return f.missing(name)
		}
		if name == newName {
			return nil
		}
		if !exists(root, to.board()) {
			return moveIn(root, from, to)
		}
		// A file system that ignores case finds the board itself under its new spelling.
		names, err := fileNames(root, ".")
		if err != nil {
			return err
		}
		if slices.Contains(names, to.board()) || !sameFile(root, from.board(), to.board()) {
			return message.Fail(NameTaken, message.Args{"name": newName})
		}
		return moveBoard(root, from, to)
	})
}

func sameFile(root *os.Root, a, b string) bool {
	first, errFirst := root.Lstat(a)
	second, errSecond := root.Lstat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}

// moveIn moves a board to a free name. What an earlier board of that name left behind goes to the
// trash, so that it is neither overwritten nor taken for this board's.
func moveIn(root *os.Root, from, to place) error {
	if err := moveBoard(root, to, place{path.Join(trashDir, "leftovers-"+randomSuffix()), to.name}); err != nil {
		return err
	}
	return moveBoard(root, from, to)
}

// moveBoard moves whichever of a board's files exist: all of them or, on a failure, none.
func moveBoard(root *os.Root, from, to place) error {
	moves, err := planMoves(root, from, to)
	if err != nil {
		return err
	}
	if len(moves) > 1 {
		if err := writeJournal(root, moves); err != nil {
			return err
		}
		defer func() { _ = root.Remove(journalName) }()
	}
	var dirs []string
	for i, next := range moves {
		if err := next.make(root); err != nil {
			for _, done := range moves[:i] {
				_ = root.Rename(done.To, done.From)
			}
			return err
		}
		dirs = append(dirs, path.Dir(next.From), path.Dir(next.To))
	}
	slices.Sort(dirs)
	for _, dir := range slices.Compact(dirs) {
		if err := syncDir(root, dir); err != nil {
			return err
		}
	}
	return nil
}

func planMoves(root *os.Root, from, to place) ([]move, error) {
	moves := slices.DeleteFunc([]move{{from.board(), to.board()}, {from.meta(), to.meta()}, {from.history(), to.history()}},
		func(m move) bool { return !exists(root, m.From) })
	stamps, err := snapshotStamps(root, from.snapshots(), from.name)
	for _, stamp := range stamps {
		moves = append(moves, move{
			path.Join(from.snapshots(), snapshotName(from.name, stamp)),
			path.Join(to.snapshots(), snapshotName(to.name, stamp)),
		})
	}
	return moves, err
}
