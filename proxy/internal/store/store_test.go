package store

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

var noon = time.Date(2026, 3, 19, 12, 0, 0, 0, time.UTC)

func newFolder(t *testing.T) *Folder { return At(filepath.Join(t.TempDir(), "boards")) }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func refused(t *testing.T, err error, key string) {
	t.Helper()
	if !Is(err, key) {
		t.Errorf("got %v, want %s", err, key)
	}
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if difference := cmp.Diff(want, got); difference != "" {
		t.Errorf("(-want +got)\n%s", difference)
	}
}

func plant(t *testing.T, dir string, files map[string]string) {
	t.Helper()
	for name, content := range files {
		check(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777))
		check(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o666))
	}
}

// contents returns every file under a folder but the lock.
func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	check(t, filepath.WalkDir(dir, func(name string, entry os.DirEntry, err error) error {
		if err != nil || entry.IsDir() || entry.Name() == ".lock" {
			return err
		}
		data, err := os.ReadFile(name)
		files[filepath.ToSlash(name[len(dir)+1:])] = string(data)
		return err
	}))
	return files
}

func TestSaveNamesTheVersionItReplaces(t *testing.T) {
	f := newFolder(t)
	first, err := f.Save("Закупки 采购", []byte("one"), "")
	check(t, err)
	_, err = f.Save("Закупки 采购", []byte("two"), first)
	check(t, err)
	for _, stale := range []string{"", first} {
		_, err = f.Save("Закупки 采购", []byte("three"), stale)
		refused(t, err, Conflict)
	}
	_, err = f.Save("gone", []byte("three"), first)
	refused(t, err, Conflict)
	equal(t, contents(t, f.dir), map[string]string{"Закупки 采购.excalidraw": "two"})
}

func TestSaveKeepsPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("no permission bits")
	}
	f := newFolder(t)
	version, err := f.Save("private", []byte("one"), "")
	check(t, errors.Join(err, os.Chmod(f.Path("private"), 0o600)))
	_, err = f.Save("private", []byte("two"), version)
	check(t, err)
	info, err := os.Stat(f.Path("private"))
	check(t, err)
	equal(t, info.Mode().Perm(), 0o600)
}

// Each writer has a Folder of its own, as a second process would, so only the lock on disk keeps them apart.
func TestRivalWritersLoseNoUpdate(t *testing.T) {
	const writers, rounds = 4, 10
	f := newFolder(t)
	plant(t, f.dir, map[string]string{"counter.excalidraw": "0"})
	var group sync.WaitGroup
	for range writers {
		group.Go(func() {
			own := At(f.dir)
			for done := 0; done < rounds; {
				data, version, readErr := own.Read("counter")
				n, tornErr := strconv.Atoi(string(data))
				_, err := own.Save("counter", []byte(strconv.Itoa(n+1)), version)
				if err == nil {
					done++
				} else if Is(err, Conflict) {
					err = nil
				}
				if err := errors.Join(readErr, tornErr, err); err != nil {
					t.Error(err)
					return
				}
			}
		})
	}
	group.Wait()
	equal(t, contents(t, f.dir), map[string]string{"counter.excalidraw": strconv.Itoa(writers * rounds)})
}

func TestNames(t *testing.T) {
	f := newFolder(t)
	for _, name := range []string{"", " ", ".", "..", "../up", "a/b", `a\b`, ".hidden", "a\x00", "a\nb", "\xff", strings.Repeat("я", 113)} {
		_, err := f.Save(name, nil, "")
		refused(t, err, BadName)
		_, _, err = f.Read(name)
		refused(t, err, BadName)
		_, err = f.AddSnapshot(name, nil, noon)
		refused(t, err, BadName)
		refused(t, f.Rename("a", name), BadName)
	}
	longest := strings.Repeat("x", maxNameBytes)
	_, snapshotErr := f.AddSnapshot(longest, nil, noon)
	_, reportErr := f.SaveReport(longest, nil, noon)
	check(t, errors.Join(snapshotErr, reportErr))
}

func TestListIsNewestFirstAndOnlyBoards(t *testing.T) {
	f := newFolder(t)
	boards, err := f.List()
	check(t, err)
	equal(t, boards, []Board{})

	plant(t, f.dir, map[string]string{"a.excalidraw": "1", "b.excalidraw": "22", "a.meta.json": "", "._a.excalidraw": "", "dir.excalidraw/x": ""})
	check(t, errors.Join(os.Chtimes(f.Path("a"), noon, noon), os.Chtimes(f.Path("b"), noon, noon.Add(time.Hour))))
	boards, err = f.List()
	check(t, err)
	equal(t, boards, []Board{{"b", noon.Add(time.Hour), 2}, {"a", noon, 1}})
}

func TestLinksDoNotLeadOut(t *testing.T) {
	f, outside := newFolder(t), t.TempDir()
	private := map[string]string{"private.excalidraw": "private", "a-2026-03-19T12-00-00.json": "private"}
	plant(t, outside, private)
	plant(t, f.dir, map[string]string{"a.excalidraw": "a"})
	if err := os.Symlink(filepath.Join(outside, "private.excalidraw"), f.Path("link")); err != nil {
		t.Skip(err)
	}
	for _, dir := range []string{snapshotsDir, reportsDir, trashDir} {
		check(t, os.Symlink(outside, filepath.Join(f.dir, dir)))
	}
	_, _, err := f.Read("link")
	refused(t, err, LinkOutside)
	_, err = f.Save("link", []byte("x"), VersionOf([]byte("private")))
	refused(t, err, LinkOutside)
	_, err = f.LatestSnapshot("a")
	refused(t, err, LinkOutside)
	_, err = f.AddSnapshot("a", nil, noon)
	refused(t, err, LinkOutside)
	_, err = f.SaveReport("a", nil, noon)
	refused(t, err, LinkOutside)
	_, err = f.Delete("a", noon)
	refused(t, err, LinkOutside)
	boards, err := f.List()
	check(t, err)
	equal(t, len(boards), 1)
	equal(t, contents(t, outside), private)
}

func TestTheFirstWriteSweepsOurDraftsAlone(t *testing.T) {
	f, draft := newFolder(t), draftPrefix+strings.Repeat("A", 26)
	kept := map[string]string{".saving-notes": "theirs", "drafts/" + draft: "theirs"}
	plant(t, f.dir, kept)
	plant(t, f.dir, map[string]string{draft: "", ".history/a/" + draft: "", ".sources/" + draft: "", "ANL-a/notes/" + draft: ""})
	_, err := f.Save("a", []byte("a"), "")
	check(t, err)
	kept["a.excalidraw"] = "a"
	equal(t, contents(t, f.dir), kept)
}

func TestWatch(t *testing.T) {
	t.Parallel() // it waits for a rescan
	f := newFolder(t)
	changes := f.Watch(t.Context())
	expect := func(want Change) {
		t.Helper()
		for {
			select {
			case got := <-changes:
				if got == want {
					return
				}
			case <-time.After(time.Minute):
				t.Fatalf("never told of %+v", want)
			}
		}
	}
	version, err := f.Save("a", []byte("made with its folder"), "")
	check(t, err)
	expect(Change{"a", version})
	plant(t, f.dir, map[string]string{"a.excalidraw": "edited in place"})
	expect(Change{"a", VersionOf([]byte("edited in place"))})
	check(t, os.Remove(f.Path("a")))
	expect(Change{Name: "a"})
}
