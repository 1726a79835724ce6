package store

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"boardwise/core/message"
	"boardwise/core/source"
)

const sourcesDir = ".sources"

// Catalogue keys of the failures of records.
const (
	BadSourceID   = "proxy.bad-source-id"
	SourceMissing = "proxy.source-missing"
	SourceDamaged = "source.damaged"
	SourceNewer   = "source.newer"
)

// ReadSource returns the record of an import as stored, once it is known to be readable.
func (f *Folder) ReadSource(id string) (data []byte, err error) {
	name, err := sourceName(id)
	if err != nil {
		return nil, err
	}
	file := filepath.Join(f.dir, name)
	err = f.view(func(root *os.Root) error {
		data, err = readFile(root, name)
		return err
	})
	if errors.Is(err, fs.ErrNotExist) {
		return nil, message.Fail(SourceMissing, message.Args{"file": file})
	}
	if err != nil {
		return nil, readFailure(file, err)
	}
	return data, checkSource(file, id, data)
}

// AddSource stores the record of an import. One that is there already stays as it is, unless it is damaged.
func (f *Folder) AddSource(id string, data []byte) error {
	name, err := sourceName(id)
	if err != nil {
		return err
	}
	if len(data) > MaxBytes {
		return tooLarge(filepath.Join(f.dir, name))
	}
	if err := checkSource(name, id, data); err != nil {
		return err
	}
	return f.update(name, func(root *os.Root) error {
		switch _, err := f.ReadSource(id); {
		case Is(err, SourceMissing), Is(err, SourceDamaged):
			return writeFile(root, name, data, nil)
		case Is(err, SourceNewer):
			return nil
		default:
			return err
		}
	})
}

func sourceName(id string) (string, error) {
	if !source.ValidID(id) {
		return "", message.Fail(BadSourceID, message.Args{"id": id})
	}
	return path.Join(sourcesDir, id+".json"), nil
}

func checkSource(file, id string, data []byte) error {
	record, err := source.Parse(file, data)
	if err == nil && record.ID != id {
		return message.Fail(SourceDamaged, message.Args{"file": file})
	}
	return err
}
