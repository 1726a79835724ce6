package api

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"boardwise/core/diff"
	"boardwise/proxy/internal/store"
)

const drawnBoard = `{"type":"excalidraw","elements":[{"id":"a","type":"rectangle"}]}`

func TestHistory(t *testing.T) {
	c := newClient(t)
	const history, first = "/api/boards/a/history", "/api/boards/a/history/2026-03-19T14-30-00"
	c.expect(404, store.BoardMissing, "POST "+history+"?reason=restore", drawnBoard)
	version := c.expect(200, "version", "PUT /api/boards/a", drawnBoard, "If-Match", c.create("a")).Header().Get("ETag")
	c.expect(200, "[]", "GET "+history, "")
	c.expect(200, "version", "PUT /api/boards/a", emptyBoard, "If-Match", version)
	c.expect(200, `"reason":"edit"`, "GET "+history, "")
	c.expect(200, drawnBoard, "GET "+first, "")

	c.expect(200, `"name":"signed off"`, "POST "+history+"?reason=baseline&name=signed+off", emptyBoard)
	c.expect(400, store.BadBaseline, "POST "+history+"?reason=baseline", emptyBoard)
	c.expect(400, badRequest, "POST "+history, emptyBoard)
	c.expect(422, "scene.not-excalidraw", "POST "+history+"?reason=restore", "{}")
	c.expect(409, store.BaselineTaken, "PATCH "+first, `{"name":"signed off"}`)
	c.expect(200, `"name":"draft"`, "PATCH "+first, `{"name":"draft"}`)
	c.expect(200, "id", "DELETE "+first, "")
	c.expect(404, store.VersionMissing, "GET "+first, "")
}

func TestSyncStateInTheList(t *testing.T) {
	dir := t.TempDir()
	c := client{t, New(store.At(dir), nil, Project{}, Settings{}, time.Now)}
	c.create("a")
	if list := c.expect(200, `"a"`, "GET /api/boards", "").Body.String(); strings.Contains(list, "sync") {
		t.Errorf("a board with no sync state is listed as %s", list)
	}
	hash, err := diff.ContentHash("a", []byte(emptyBoard))
	if err != nil {
		t.Fatal(err)
	}
	const synced = `{"lastSyncedAt":"2026-03-19T14:30:00.000Z","lastSyncStatus":"ok","contentHashAtLastSync":"`
	for meta, want := range map[string]string{
		`{"lastSyncedAt":null}`:       `{"state":"never"}`,
		`{"lastSyncStatus":"failed"}`: `{"state":"failed"}`,
		synced + hash + `"}`:          `{"state":"synced","at":"2026-03-19T14:30:00Z"}`,
		synced + `sha256:0"}`:         `"state":"changed"`,
		`{`:                           `"name":"a"`,
	} {
		if err := os.WriteFile(filepath.Join(dir, "a.meta.json"), []byte(meta), 0o666); err != nil {
			t.Fatal(err)
		}
		c.expect(200, want, "GET /api/boards", "")
	}
}
