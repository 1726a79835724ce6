package api

import (
	"os"
	"testing"
	"time"

	"boardwise/proxy/internal/store"
)

func TestExportsAreNeitherStoredNorOverwritten(t *testing.T) {
	folder := store.At(t.TempDir())
	c := client{t, New(folder, nil, Project{}, Settings{}, time.Now)}
	for _, export := range []string{"# Drawing\n```json\n" + emptyBoard + "\n```\n", `{"type":"excalidraw/clipboard","elements":[]}`} {
		c.expect(422, store.ReadOnly, "PUT /api/boards/new", export, "If-None-Match", "*")
		c.expect(404, store.BoardMissing, "GET /api/boards/new", "")

		if err := os.WriteFile(folder.Path("renamed"), []byte(export), 0o600); err != nil {
			t.Fatal(err)
		}
		version := c.expect(200, export, "GET /api/boards/renamed", "").Header().Get("ETag")
		c.expect(422, store.ReadOnly, "PUT /api/boards/renamed", emptyBoard, "If-Match", version)
		c.expect(200, export, "GET /api/boards/renamed", "")
	}
}
