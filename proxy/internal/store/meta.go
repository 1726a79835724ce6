package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"boardwise/core/message"
)

// MetaDamaged is the catalogue key of a NAME.meta.json that is not a JSON object.
const MetaDamaged = "sync-command.meta-damaged"

// The fields of NAME.meta.json. It always has all six; other tools may add their own.
const (
	generatedAt = "lastGeneratedAt"
	generatedBy = "lastGeneratedBy"
	syncedAt    = "lastSyncedAt"
	syncStatus  = "lastSyncStatus"
	syncRunID   = "lastSyncRunId"
	syncHash    = "contentHashAtLastSync"
)

const (
	statusOK     = "ok"
	statusFailed = "failed"
	// metaLayout is that of JavaScript's toISOString, which NaCl's tools write.
	metaLayout = "2006-01-02T15:04:05.000Z"
)

// meta is NAME.meta.json, with its fields in the file's order and their values as they were written.
type meta []metaField

type metaField struct {
	name  string
	value jsontext.Value
}

// LastSync is the last good sync of a board. Its zero value means that there was none.
type LastSync struct {
	At   time.Time
	Hash string
	// FailedSince says that a later one failed.
	FailedSince bool
}

// LastSync reads a board's sync state.
func (f *Folder) LastSync(board string) (LastSync, error) {
	m, err := f.viewMeta(board)
	return m.lastSync(), err
}

// RecordSync notes that the content with this hash agrees with the graph.
func (f *Folder) RecordSync(board, hash string, now time.Time) error {
	return f.updateMeta(board, func(m meta) { m.setSynced(hash, now) })
}

// RecordPull notes that the content with this hash was drawn from the graph.
func (f *Folder) RecordPull(board, hash string, now time.Time) error {
	return f.updateMeta(board, func(m meta) {
		m.setSynced(hash, now)
		m.set(generatedAt, m.text(syncedAt))
		m.set(generatedBy, "boardwise")
	})
}

// RecordSyncedContent puts another hash to the last sync: that of its board as it was saved afterwards.
func (f *Folder) RecordSyncedContent(board, hash string) error {
	return f.updateMeta(board, func(m meta) { m.set(syncHash, hash) })
}

// RecordFailedSync keeps the facts of the last good sync.
func (f *Folder) RecordFailedSync(board string) error {
	return f.updateMeta(board, func(m meta) { m.set(syncStatus, statusFailed) })
}

// viewMeta is nil if there is no such file.
func (f *Folder) viewMeta(board string) (m meta, err error) {
	if err := CheckName(board); err != nil {
		return nil, err
	}
	err = f.view(func(root *os.Root) error {
		m, err = readMeta(root, board)
		return err
	})
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return m, readFailure(f.dir, err)
}

func (f *Folder) updateMeta(board string, change func(meta)) error {
	if err := CheckName(board); err != nil {
		return err
	}
	at := place{".", board}
	return f.update(at.meta(), func(root *os.Root) error {
		if !exists(root, at.board()) {
			return f.missing(board)
		}
		m, err := readMeta(root, board)
		if err != nil {
			return err
		}
		before := m.marshal()
		for _, name := range []string{generatedAt, generatedBy, syncedAt, syncStatus, syncRunID, syncHash} {
			if m.find(name) < 0 {
				m = append(m, metaField{name, jsontext.Value("null")})
			}
		}
		change(m)
		if after := m.marshal(); !bytes.Equal(before, after) {
			return writeFile(root, at.meta(), after, nil)
		}
		return nil
	})
}

func readMeta(root *os.Root, board string) (meta, error) {
	name := place{".", board}.meta()
	file := filepath.Join(root.Name(), name)
	data, err := readFile(root, name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, readFailure(file, err)
	}
	whole := jsontext.Value(bytes.TrimPrefix(data, []byte("\ufeff")))
	if whole.Kind() != '{' || !whole.IsValid() {
		return nil, message.Fail(MetaDamaged, message.Args{"file": file})
	}
	m, decoder := meta{}, jsontext.NewDecoder(bytes.NewReader(whole))
	for _, _ = decoder.ReadToken(); decoder.PeekKind() == '"'; {
		key, _ := decoder.ReadToken()
		name := key.String()
		value, _ := decoder.ReadValue()
		m = append(m, metaField{name, value.Clone()})
	}
	return m, nil
}

func (m meta) marshal() []byte {
	out := jsontext.Value{'{'}
	for i, field := range m {
		if i > 0 {
			out = append(out, ',')
		}
		out, _ = jsontext.AppendQuote(out, field.name)
		out = append(append(out, ':'), field.value...)
	}
	out = append(out, '}')
	_ = out.Indent(jsontext.WithIndent("  ")) // every part was checked when it was read
	return append(out, '\n')
}

func (m meta) find(name string) int {
	return slices.IndexFunc(m, func(field metaField) bool { return field.name == name })
}

// text is empty for a field that is missing or holds anything but a string.
func (m meta) text(name string) (text string) {
	if place := m.find(name); place >= 0 {
		_ = json.Unmarshal(m[place].value, &text)
	}
	return text
}

func (m meta) set(name, text string) { m[m.find(name)].value, _ = jsontext.AppendQuote(nil, text) }

func (m meta) setSynced(hash string, now time.Time) {
	m.set(syncedAt, now.UTC().Format(metaLayout))
	m.set(syncStatus, statusOK)
	m.set(syncRunID, "boardwise-"+randomSuffix())
	m.set(syncHash, hash)
}

func (m meta) lastSync() LastSync {
	at, _ := time.Parse(time.RFC3339, m.text(syncedAt)) // without a date, the rest still holds
	return LastSync{At: at, Hash: m.text(syncHash), FailedSince: m.text(syncStatus) == statusFailed}
}
