package store

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func drawingAt(x int) []byte {
	return fmt.Appendf(nil, `{"type":"excalidraw","elements":[{"id":"a","type":"rectangle","version":1,"x":%d}]}`, x)
}

func keep(t *testing.T, f *Folder, board string, data []byte, name string, now time.Time) Version {
	t.Helper()
	reason := AtAnalysis
	if name != "" {
		reason = AsBaseline
	}
	version, err := f.KeepVersion(board, data, reason, name, now)
	check(t, err)
	return version
}

func versionsOf(t *testing.T, f *Folder, board string) []Version {
	t.Helper()
	versions, err := f.Versions(board)
	check(t, err)
	return versions
}

func versionFiles(t *testing.T, f *Folder, board string) int {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(f.dir, historyDir, board, "*"+Extension))
	check(t, err)
	return len(files)
}

func TestOneDrawingIsStoredOnce(t *testing.T) {
	f := newFolder(t)
	first := keep(t, f, "a", drawingAt(1), "", noon)
	touched := strings.Replace(string(drawingAt(1)), `"version":1`, `"version":7`, 1)
	equal(t, keep(t, f, "a", []byte(touched), "", noon.Add(time.Hour)).ID, first.ID)
	equal(t, keep(t, f, "a", drawingAt(1), " signed  off ", noon).Name, "signed off")
	equal(t, len(versionsOf(t, f, "a")), 1)

	keep(t, f, "a", drawingAt(2), "", noon)
	again := keep(t, f, "a", drawingAt(1), "", noon)
	equal(t, again.ID, "2026-03-19T12-00-02")
	equal(t, versionFiles(t, f, "a"), 2)
	_, err := f.KeepVersion("a", drawingAt(2), AsBaseline, "Signed Off", noon)
	refused(t, err, BaselineTaken)

	check(t, f.DeleteVersion("a", first.ID))
	data, err := f.ReadVersion("a", again.ID)
	check(t, err)
	equal(t, data, drawingAt(1))
}

func TestThinningSparesBaselines(t *testing.T) {
	t.Parallel()
	versions := []Version{{Name: "signed off", Kept: noon, Size: MaxBytes}}
	for i := range 5000 {
		versions = thin(append(versions, Version{Kept: noon.Add(time.Duration(i) * 5 * time.Hour)}))
	}
	newest := versions[len(versions)-1].Kept
	if len(versions) > 1+latestKept+daysKept+monthsKept || versions[0].Name == "" || newest.Sub(versions[1].Kept) < 600*24*time.Hour {
		t.Errorf("%d versions are left, starting %v", len(versions), versions[:2])
	}
	for range 10 {
		versions = thin(append(versions, Version{Kept: newest, Size: MaxBytes}))
	}
	size := 0
	for _, v := range versions[1:] {
		size += v.Size
	}
	equal(t, size, maxUnnamedBytes)

	f := newFolder(t)
	for x := range latestKept + 3 {
		keep(t, f, "a", drawingAt(x), "", noon)
	}
	equal(t, versionFiles(t, f, "a"), latestKept)
}

func TestSavesKeepAVersionEveryTenMinutes(t *testing.T) {
	f := newFolder(t)
	for minute := range 25 {
		plant(t, f.dir, map[string]string{"a.excalidraw": string(drawingAt(minute))})
		check(t, f.KeepBeforeSave("a", noon.Add(time.Duration(minute)*time.Minute)))
	}
	equal(t, len(versionsOf(t, f, "a")), 3)
}

func TestHistoryFollowsItsBoardAlone(t *testing.T) {
	f := newFolder(t)
	plant(t, f.dir, map[string]string{"a.excalidraw": "{}", "a-b.excalidraw": "{}"})
	ours, theirs := keep(t, f, "a", drawingAt(1), "ours", noon), keep(t, f, "a-b", drawingAt(2), "theirs", noon)
	check(t, f.Rename("a", "c"))
	equal(t, versionsOf(t, f, "a"), []Version{})
	id, err := f.Delete("c", noon)
	check(t, err)
	equal(t, versionsOf(t, f, "c"), []Version{})
	_, err = f.Restore(id)
	check(t, err)
	equal(t, versionsOf(t, f, "c"), []Version{ours})
	equal(t, versionsOf(t, f, "a-b"), []Version{theirs})
	if _, err := os.Stat(filepath.Join(f.dir, trashDir, id)); err == nil {
		t.Error("the restored board left a folder in the trash")
	}
}

func TestAnIndexThatCannotBeReadIsLeftAlone(t *testing.T) {
	for index, key := range map[string]string{
		`{"version":1,"versions":[`:                                 HistoryDamaged,
		`{"version":1,"versions":[{"id":"x","content":"../../a"}]}`: HistoryDamaged,
		`{"version":2,"versions":{}}`:                               HistoryNewer,
	} {
		f := newFolder(t)
		plant(t, f.dir, map[string]string{".history/a/index.json": index})
		_, err := f.KeepVersion("a", drawingAt(1), AtAnalysis, "", noon)
		refused(t, err, key)
		left, err := ReadPath(filepath.Join(f.dir, ".history/a/index.json"))
		check(t, err)
		equal(t, string(left), index)
	}
}
