package main

import (
	"archive/zip"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

// The host's own archive is unpacked and run by ../check.
func TestWindowsGetsAZipThatReplacesEarlierArchives(t *testing.T) {
	binary, out := filepath.Join(t.TempDir(), "windows-arm64"), t.TempDir()
	if err := os.WriteFile(binary, []byte("program"), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, version := range []string{"1.0", "1.1"} {
		if err := release(out, version, []string{binary}, []entry{{"docs/credits.md", 0o644, []byte("credits")}}); err != nil {
			t.Fatal(err)
		}
	}
	if files, _ := os.ReadDir(out); len(files) != 2 {
		t.Errorf("got %v, want one archive and its checksum", files)
	}
	archive, err := zip.OpenReader(filepath.Join(out, "boardwise-1.1-windows-arm64.zip"))
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	for name, want := range map[string]string{"boardwise.exe": "program", "docs/credits.md": "credits"} {
		if got, err := fs.ReadFile(archive, "boardwise-1.1-windows-arm64/"+name); string(got) != want {
			t.Errorf("%s holds %q: %v", name, got, err)
		}
	}
}
