// Package store keeps boards, their history, snapshots, reports and records of imports as files in the boards folder.
//
// Every path goes through os.Root, so neither a name nor a link leads out of the folder. The folder is
// opened afresh for each operation, so it may be replaced while the proxy runs, and is made by the first write.
package store

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"boardwise/core/message"
	"boardwise/core/scene"
)

// Extension ends the file name of a board.
const Extension = ".excalidraw"

// maxNameBytes leaves room for the longest suffix in a file name of 255 bytes.
const maxNameBytes = 225

// Catalogue keys of the failures that callers tell apart.
const (
	BadName      = "proxy.bad-name"
	BoardMissing = "proxy.board-missing"
	TrashMissing = "proxy.trash-missing"
	NameTaken    = "proxy.name-taken"
	Conflict     = "proxy.conflict"
	TooLarge     = "proxy.too-large"
	ReadOnly     = "scene.read-only"
	LinkOutside  = "proxy.link-outside"
)

// Is reports whether the failure has this catalogue key.
func Is(err error, key string) bool {
	known, ok := errors.AsType[*message.Error](err)
	return ok && known.Key == key
}

// Folder is a boards folder. It is safe for several goroutines, and for several processes.
type Folder struct{ directory }

// Board is an entry in the list of boards.
type Board struct {
	Name     string    `json:"name"`
	Modified time.Time `json:"modified"`
	Size     int64     `json:"size"`
}

// At returns the boards folder at this path, which need not exist yet.
func At(dir string) *Folder { return &Folder{directory{dir: dir, anchor: dir, below: "."}} }

// Path is where the board of this name is kept.
func (f *Folder) Path(name string) string { return filepath.Join(f.dir, name+Extension) }

// List returns the boards, newest first.
func (f *Folder) List() ([]Board, error) {
	files, err := f.scan()
	boards := make([]Board, 0, len(files))
	for name, info := range files {
		boards = append(boards, Board{Name: name, Modified: info.ModTime(), Size: info.Size()})
	}
	slices.SortFunc(boards, func(a, b Board) int {
		return cmp.Or(b.Modified.Compare(a.Modified), strings.Compare(a.Name, b.Name))
	})
	return boards, err
}

// Read returns a board as stored, and its version.
func (f *Folder) Read(name string) (data []byte, version string, err error) {
	if err := CheckName(name); err != nil {
		return nil, "", err
	}
	err = f.view(func(root *os.Root) error {
		data, err = readFile(root, name+Extension)
		return err
	})
	if errors.Is(err, fs.ErrNotExist) {
		return nil, "", f.missing(name)
	}
	if err != nil {
		return nil, "", readFailure(f.Path(name), err)
	}
	return data, VersionOf(data), nil
}

// Save stores a board in place of the version named, or creates it if that is empty, and returns the new version.
func (f *Folder) Save(name string, data []byte, replaces string) (string, error) {
	if err := CheckName(name); err != nil {
		return "", err
	}
	if len(data) > MaxBytes {
		return "", tooLarge(f.Path(name))
	}
	if err := scene.RefuseExport(f.Path(name), data); err != nil {
		return "", err
	}
	err := f.update(name+Extension, func(root *os.Root) error {
		// The check comes after the slow part, which leaves an editor that takes no lock the least time to slip in.
		return writeFile(root, name+Extension, data, func() error {
			old, current, err := f.Read(name)
			if err != nil && !Is(err, BoardMissing) {
				return err
			}
			if current != replaces {
				return message.Fail(Conflict, message.Args{"file": f.Path(name)})
			}
			return scene.RefuseExport(f.Path(name), old)
		})
	})
	if err != nil {
		return "", err
	}
	return VersionOf(data), nil
}

// CheckName refuses a name that cannot be one visible file in the folder.
func CheckName(name string) error {
	if strings.TrimSpace(name) == "" || name[0] == '.' || len(name) > maxNameBytes || !utf8.ValidString(name) ||
		strings.ContainsAny(name, `/\`) || strings.ContainsFunc(name, unicode.IsControl) || !filepath.IsLocal(name) {
		return message.Fail(BadName, message.Args{"name": name, "limit": maxNameBytes})
	}
	return nil
}

// VersionOf is the version of a file with this content.
func VersionOf(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:16])
}

func (f *Folder) missing(name string) error {
	return message.Fail(BoardMissing, message.Args{"file": f.Path(name)})
}

// scan returns each board's file by the board's name.
func (f *Folder) scan() (map[string]fs.FileInfo, error) {
	files := map[string]fs.FileInfo{}
	err := f.view(func(root *os.Root) error {
		names, err := fileNames(root, ".")
		for _, file := range names {
			name, isBoard := strings.CutSuffix(file, Extension)
			if !isBoard || CheckName(name) != nil {
				continue
			}
			if info, err := root.Stat(file); err == nil && info.Mode().IsRegular() {
				files[name] = info
			}
		}
		return err
	})
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, readFailure(f.dir, err)
	}
	return files, nil
}
