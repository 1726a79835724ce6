package store

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

func boardFiles(name string) map[string]string {
	return map[string]string{
		name + ".excalidraw": "board", name + ".meta.json": "meta", ".snapshots/" + name + "-2026-01-01T00-00-00.json": "snapshot",
	}
}

func TestRenameTakesCompanionsAndOverwritesNothing(t *testing.T) {
	f := newFolder(t)
	plant(t, f.dir, boardFiles("a"))
	plant(t, f.dir, boardFiles("a-b"))
	refused(t, f.Rename("a", "a-b"), NameTaken)
	refused(t, f.Rename("absent", "c"), BoardMissing)
	check(t, f.Rename("a", "A"))
	check(t, f.Rename("A", "новое имя"))
	want := boardFiles("a-b")
	maps.Copy(want, boardFiles("новое имя"))
	equal(t, contents(t, f.dir), want)
}

func TestTheNextWriteFinishesARenameThatWasKilled(t *testing.T) {
	for made := range 4 {
		f := newFolder(t)
		plant(t, f.dir, boardFiles("a"))
		check(t, f.view(func(root *os.Root) error {
			moves, err := planMoves(root, place{".", "a"}, place{".", "b"})
			check(t, writeJournal(root, moves))
			for _, next := range moves[:made] {
				check(t, next.make(root))
			}
			return err
		}))
		refused(t, At(f.dir).Rename("absent", "c"), BoardMissing)
		want := boardFiles("b")
		if made == 0 {
			want = boardFiles("a")
		}
		equal(t, contents(t, f.dir), want)
	}
}

func TestRenameSetsLeftoversAside(t *testing.T) {
	f := newFolder(t)
	plant(t, f.dir, map[string]string{"a.excalidraw": "board", "b.meta.json": "stale"})
	check(t, f.Rename("a", "b"))
	equal(t, slices.Collect(maps.Values(contents(t, filepath.Join(f.dir, trashDir)))), []string{"stale"})
	equal(t, len(contents(t, f.dir)), 2)
	trash, err := f.Trash()
	check(t, err)
	equal(t, trash, []Trashed{})
}

func TestTrash(t *testing.T) {
	f := newFolder(t)
	plant(t, f.dir, boardFiles("a"))
	older, err := f.Delete("a", noon)
	check(t, err)
	_, err = f.Delete("a", noon)
	refused(t, err, BoardMissing)
	plant(t, f.dir, map[string]string{"a.excalidraw": "second"})
	newer, err := f.Delete("a", noon.Add(time.Second))
	check(t, err)
	trash, err := f.Trash()
	check(t, err)
	equal(t, trash, []Trashed{{newer, "a", noon.Add(time.Second)}, {older, "a", noon}})

	for _, step := range [][2]string{{newer, "a"}, {older, "a (2)"}} {
		name, err := f.Restore(step[0])
		check(t, err)
		equal(t, name, step[1])
	}
	for _, id := range []string{older, "..", older + "/../.."} {
		_, err = f.Restore(id)
		refused(t, err, TrashMissing)
	}
	want := boardFiles("a (2)")
	want["a.excalidraw"] = "second"
	equal(t, contents(t, f.dir), want)
}
