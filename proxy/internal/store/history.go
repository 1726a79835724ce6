package store

import (
	"path"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"boardwise/core/diff"
	"boardwise/core/message"
	"boardwise/core/scene"
)

// Catalogue keys of the failures of history.
const (
	BadBaseline    = "history.bad-name"
	BaselineTaken  = "history.name-taken"
	VersionMissing = "history.version-missing"
	HistoryDamaged = "history.damaged"
	HistoryNewer   = "history.newer"
)

// Why a version was kept.
const (
	AtAnalysis    = "analysis"
	AsBaseline    = "baseline"
	BeforeImport  = "import"
	BeforeRestore = "restore"
	WhileEditing  = "edit"
)

const (
	maxBaselineRunes = 100
	editInterval     = 10 * time.Minute
)

// Version is an earlier state of a board. One with a name is a baseline.
type Version struct {
	ID     string    `json:"id"`
	Kept   time.Time `json:"kept"`
	Reason string    `json:"reason"`
	Name   string    `json:"name"`
	Size   int       `json:"size"`
	// Content names its file, which all versions of the same drawing share.
	Content string `json:"content"`
}

// Versions lists a board's history, newest first.
func (f *Folder) Versions(board string) ([]Version, error) {
	versions := []Version{}
	err := f.viewHistory(board, func(h *history) error {
		versions = append(versions, h.Versions...)
		return nil
	})
	slices.Reverse(versions)
	return versions, err
}

// ReadVersion returns the whole board as it was.
func (f *Folder) ReadVersion(board, id string) (data []byte, err error) {
	err = f.viewHistory(board, func(h *history) error {
		place, err := h.find(id)
		if err != nil {
			return err
		}
		file := h.file(h.Versions[place].Content)
		data, err = readFile(h.root, file)
		return readFailure(path.Join(f.dir, file), err)
	})
	if err == nil && data == nil {
		return nil, message.Fail(VersionMissing, message.Args{"id": id, "board": board})
	}
	return data, err
}

// KeepVersion adds this content to a board's history, with a name if the reason is AsBaseline. If it is the
// same drawing as the newest version, that one stands for it.
func (f *Folder) KeepVersion(board string, data []byte, reason, name string, now time.Time) (kept Version, err error) {
	hash, err := diff.ContentHash(f.Path(board), data)
	if err != nil {
		return kept, err
	}
	content := strings.TrimPrefix(hash, "sha256:")[:contentDigits]
	if reason != AsBaseline {
		name = ""
	} else if name, err = baselineName(name); err != nil {
		return kept, err
	}
	err = f.updateHistory(board, func(h *history) error {
		if named := h.named(name); named != nil {
			if kept = *named; kept.Content != content {
				return message.Fail(BaselineTaken, message.Args{"name": kept.Name})
			}
			return nil
		}
		if !exists(h.root, h.file(content)) {
			if err := writeFile(h.root, h.file(content), data, nil); err != nil {
				return err
			}
		}
		kept = h.add(Version{Kept: now.Truncate(time.Second), Reason: reason, Name: name, Size: len(data), Content: content})
		return nil
	})
	return kept, err
}

// KeepBeforeSave keeps the board that a save is about to replace, unless it is empty or a version was kept
// in the last ten minutes.
func (f *Folder) KeepBeforeSave(board string, now time.Time) error {
	versions, err := f.Versions(board)
	if err != nil || len(versions) > 0 && now.Sub(versions[0].Kept).Abs() < editInterval {
		return err
	}
	data, _, err := f.Read(board)
	if err != nil {
		return err
	}
	drawing, err := scene.Parse(f.Path(board), data)
	if err != nil || len(drawing.Elements()) == 0 {
		return err
	}
	_, err = f.KeepVersion(board, data, WhileEditing, "", now)
	return err
}

// NameVersion makes a version a baseline, or renames one.
func (f *Folder) NameVersion(board, id, name string) (named Version, err error) {
	if name, err = baselineName(name); err != nil {
		return named, err
	}
	err = f.updateHistory(board, func(h *history) error {
		place, err := h.find(id)
		if err != nil {
			return err
		}
		if other := h.named(name); other != nil && other.ID != id {
			return message.Fail(BaselineTaken, message.Args{"name": other.Name})
		}
		h.Versions[place].Name = name
		named = h.Versions[place]
		return nil
	})
	return named, err
}

// DeleteVersion removes a version for good.
func (f *Folder) DeleteVersion(board, id string) error {
	return f.updateHistory(board, func(h *history) error {
		place, err := h.find(id)
		if err == nil {
			h.Versions = slices.Delete(h.Versions, place, place+1)
		}
		return err
	})
}

func baselineName(typed string) (string, error) {
	name := strings.Join(strings.Fields(typed), " ")
	if name == "" || !utf8.ValidString(name) || utf8.RuneCountInString(name) > maxBaselineRunes || strings.ContainsFunc(name, unicode.IsControl) {
		return "", message.Fail(BadBaseline, message.Args{"limit": maxBaselineRunes})
	}
	return name, nil
}
