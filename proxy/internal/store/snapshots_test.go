package store

import (
	"testing"
	"time"
)

func TestLatestSnapshot(t *testing.T) {
	f := newFolder(t)
	latest, err := f.LatestSnapshot("a")
	check(t, err)
	equal(t, latest, Snapshot{Skipped: []string{}})

	plant(t, f.dir, map[string]string{
		".snapshots/a-2026-01-01T00-00-00.json":      "[]",
		".snapshots/a-2026-01-02T00-00-00.json":      `[{"id":"good"}]`,
		".snapshots/a-2026-01-03T00-00-00.json":      "damaged",
		".snapshots/a-b-2026-01-04T00-00-00.json":    `[{"id":"another board's"}]`,
		".snapshots/a-2027-2026-01-04T00-00-00.json": `[{"id":"another board's"}]`,
	})
	latest, err = f.LatestSnapshot("a")
	check(t, err)
	equal(t, latest, Snapshot{"a-2026-01-02T00-00-00.json", `[{"id":"good"}]`, []string{"a-2026-01-03T00-00-00.json"}})
}

func TestSnapshotsKeepTheirOrder(t *testing.T) {
	f := newFolder(t)
	local := noon.In(time.FixedZone("", 3*60*60))
	for _, taken := range []struct {
		content string
		now     time.Time
	}{{"first", local}, {"same second", local}, {"clock put back", local.Add(-time.Hour)}, {"later", local.Add(time.Minute)}} {
		_, err := f.AddSnapshot("a", []byte(taken.content), taken.now)
		check(t, err)
	}
	equal(t, contents(t, f.dir), map[string]string{
		".snapshots/a-2026-03-19T15-00-00.json": "first",
		".snapshots/a-2026-03-19T15-00-01.json": "same second",
		".snapshots/a-2026-03-19T15-00-02.json": "clock put back",
		".snapshots/a-2026-03-19T15-01-00.json": "later",
	})
}
