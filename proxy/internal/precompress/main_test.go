package main

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/andybalholm/brotli"
)

func TestRebuildFollowsTheContentAndPrunesTheCache(t *testing.T) {
	dir, cache := t.TempDir(), t.TempDir()
	script := filepath.Join(dir, "app.js")
	for _, word := range []string{"first", "first", "second"} {
		content := bytes.Repeat([]byte(word), minBytes)
		if err := os.WriteFile(script, content, 0o666); err != nil {
			t.Fatal(err)
		}
		if err := compressTree(dir, cache, false); err != nil {
			t.Fatal(err)
		}
		packed, _ := os.ReadFile(script + ".br")
		if unpacked, err := io.ReadAll(brotli.NewReader(bytes.NewReader(packed))); err != nil || !bytes.Equal(unpacked, content) {
			t.Errorf("%s does not come back: %v", word, err)
		}
		if _, err := os.Stat(script); err == nil {
			t.Errorf("%s is kept twice", word)
		}
		if kept, _ := os.ReadDir(cache); len(kept) != 1 {
			t.Errorf("the cache holds %d files after %s", len(kept), word)
		}
	}
}
