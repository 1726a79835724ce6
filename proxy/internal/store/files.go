package store

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"

	"boardwise/core/message"
)

// MaxBytes is the size limit of a board, a snapshot and a document.
const MaxBytes = 100 << 20

const draftPrefix = ".saving-"

// isDraft reports whether writeFile gave a file this name.
var isDraft = regexp.MustCompile(`^` + regexp.QuoteMeta(draftPrefix) + `[A-Z2-7]{26,}$`).MatchString

// ReadPath reads a file that the user named, wherever it is, within the size limit.
func ReadPath(name string) ([]byte, error) {
	file, err := os.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, message.Fail("proxy.file-missing", message.Args{"file": name})
	}
	if err != nil {
		return nil, readFailure(name, err)
	}
	defer file.Close()
	data, err := readLimited(file)
	return data, readFailure(name, err)
}

// WritePath replaces a file that the user named, wherever it is, atomically. A link keeps leading to it.
func WritePath(name string, data []byte) error {
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		// A pipe or a device is written to, not replaced.
		return writeFailure(name, os.WriteFile(name, data, 0o666))
	}
	target := name
	if linked, err := filepath.EvalSymlinks(name); err == nil {
		target = linked
	}
	root, err := os.OpenRoot(filepath.Dir(target))
	if errors.Is(err, fs.ErrNotExist) {
		return message.Fail("export-command.no-folder", message.Args{"file": name, "dir": filepath.Dir(target)})
	}
	if err != nil {
		return writeFailure(name, err)
	}
	defer root.Close()
	return writeFailure(name, writeFile(root, filepath.Base(target), data, nil))
}

func readFile(root *os.Root, name string) ([]byte, error) {
	info, err := root.Stat(name)
	if err != nil {
		return nil, err
	}
	// Opening a pipe would wait for ever.
	if !info.Mode().IsRegular() {
		return nil, message.Fail("proxy.not-a-file", message.Args{"file": path.Join(root.Name(), name)})
	}
	file, err := root.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return readLimited(file)
}

func readLimited(file *os.File) ([]byte, error) {
	info, err := file.Stat()
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, message.Fail("proxy.not-a-file", message.Args{"file": file.Name()})
	case info.Size() > MaxBytes:
		return nil, errTooLarge
	}
	content := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	if _, err := content.ReadFrom(io.LimitReader(file, MaxBytes+1)); err != nil {
		return nil, err
	}
	if content.Len() > MaxBytes {
		return nil, errTooLarge
	}
	return content.Bytes(), nil
}

// writeFile replaces a file atomically and durably. The optional check has the last word before it does.
func writeFile(root *os.Root, name string, data []byte, check func() error) error {
	dir := path.Dir(name)
	if err := makeDir(root, dir); err != nil {
		return err
	}
	draft := path.Join(dir, draftPrefix+rand.Text())
	file, err := root.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer func() { _ = root.Remove(draft) }()
	if old, err := root.Stat(name); err == nil {
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	_, err = file.Write(data)
	if err := cmp.Or(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	if check != nil {
		if err := check(); err != nil {
			return err
		}
	}
	if err := root.Rename(draft, name); err != nil {
		return err
	}
	return syncDir(root, dir)
}

// makeDir makes a folder and its parents durably.
func makeDir(root *os.Root, dir string) error {
	if _, err := root.Stat(dir); dir == "." || !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := makeDir(root, path.Dir(dir)); err != nil {
		return err
	}
	if err := root.Mkdir(dir, 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	return syncDir(root, path.Dir(dir))
}

// fileNames lists a folder in order. A folder that does not exist is empty.
func fileNames(root *os.Root, dir string) ([]string, error) {
	entries, err := fs.ReadDir(root.FS(), dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return names, err
}

func exists(root *os.Root, name string) bool {
	_, err := root.Lstat(name)
	return err == nil
}
