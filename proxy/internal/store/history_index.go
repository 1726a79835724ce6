package store

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"boardwise/core/message"
)

const (
	historyDir    = ".history"
	historyFormat = 1
	contentDigits = 32
)

// Of the unnamed versions, thinning leaves the latest few, then the last of each day, then of each month.
const (
	latestKept      = 20
	daysKept        = 30
	monthsKept      = 24
	maxUnnamedBytes = 5 * MaxBytes
)

// history is the index of one board's folder under .history. Its versions are oldest first.
type history struct {
	Format   int       `json:"version"`
	Versions []Version `json:"versions"`

	root  *os.Root
	board string
}

func (h *history) index() string { return path.Join(historyDir, h.board, "index.json") }

func (h *history) file(content string) string {
	return path.Join(historyDir, h.board, content+Extension)
}

func openHistory(root *os.Root, board string) (*history, error) {
	h := &history{root: root, board: board}
	file := filepath.Join(root.Name(), h.index())
	data, err := readFile(root, h.index())
	if errors.Is(err, fs.ErrNotExist) {
		h.Format = historyFormat
		return h, nil
	}
	if err != nil {
		return nil, readFailure(file, err)
	}
	err = json.Unmarshal(data, h)
	if h.Format > historyFormat {
		return nil, message.Fail(HistoryNewer, message.Args{"file": file})
	}
	if err != nil || h.Format != historyFormat || slices.ContainsFunc(h.Versions, func(v Version) bool {
		return v.ID == "" || len(v.Content) != contentDigits || strings.Trim(v.Content, "0123456789abcdef") != ""
	}) {
		return nil, message.Fail(HistoryDamaged, message.Args{"file": file})
	}
	return h, nil
}

// viewHistory reads nothing if there is no boards folder.
func (f *Folder) viewHistory(board string, read func(*history) error) error {
	if err := CheckName(board); err != nil {
		return err
	}
	err := f.view(func(root *os.Root) error {
		h, err := openHistory(root, board)
		if err != nil {
			return err
		}
		return read(h)
	})
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return readFailure(f.dir, err)
}

// updateHistory removes files only after the index is written, so that it never names one that is gone.
func (f *Folder) updateHistory(board string, change func(*history) error) error {
	if err := CheckName(board); err != nil {
		return err
	}
	return f.update(path.Join(historyDir, board), func(root *os.Root) error {
		h, err := openHistory(root, board)
		if err != nil {
			return err
		}
		before := slices.Clone(h.Versions)
		if err := change(h); err != nil || slices.Equal(before, h.Versions) {
			return err
		}
		data, err := json.MarshalIndent(h, "", "  ")
		if err != nil {
			return err
		}
		if err := writeFile(root, h.index(), append(data, '\n'), nil); err != nil {
			return err
		}
		used := map[string]bool{}
		for _, v := range h.Versions {
			used[v.Content] = true
		}
		for _, v := range before {
			if !used[v.Content] {
				_ = root.Remove(h.file(v.Content)) // one that stays costs only space
			}
		}
		return nil
	})
}

func (h *history) find(id string) (int, error) {
	place := slices.IndexFunc(h.Versions, func(v Version) bool { return v.ID == id })
	if place < 0 {
		return 0, message.Fail(VersionMissing, message.Args{"id": id, "board": h.board})
	}
	return place, nil
}

func (h *history) named(name string) *Version {
	for i, v := range h.Versions {
		if name != "" && strings.EqualFold(v.Name, name) {
			return &h.Versions[i]
		}
	}
	return nil
}

// add gives the version an id, its time or a later one that is free, and returns what stands for it.
func (h *history) add(v Version) Version {
	last := len(h.Versions) - 1
	if last >= 0 && h.Versions[last].Content == v.Content {
		newest := &h.Versions[last]
		if v.Name == "" {
			return *newest
		}
		if newest.Name == "" {
			newest.Name = v.Name
			return *newest
		}
	}
	for stamp := v.Kept; v.ID == ""; stamp = stamp.Add(time.Second) {
		if _, err := h.find(stamp.Format(stampLayout)); err != nil {
			v.ID = stamp.Format(stampLayout)
		}
	}
	h.Versions = thin(append(h.Versions, v))
	return v
}

func thin(versions []Version) (left []Version) {
	days, months := map[string]bool{}, map[string]bool{}
	unnamed, size := 0, 0
	for _, v := range slices.Backward(versions) {
		if v.Name == "" {
			unnamed++
			lastOfDay := claim(days, v.Kept.Format(time.DateOnly), daysKept)
			lastOfMonth := claim(months, v.Kept.Format("2006-01"), monthsKept)
			if unnamed > latestKept && !lastOfDay && !lastOfMonth || size+v.Size > maxUnnamedBytes {
				continue
			}
			size += v.Size
		}
		left = append(left, v)
	}
	slices.Reverse(left)
	return left
}

// claim reports whether the period is a new one, with room left for it.
func claim(periods map[string]bool, period string, most int) bool {
	if periods[period] || len(periods) == most {
		return false
	}
	periods[period] = true
	return true
}
