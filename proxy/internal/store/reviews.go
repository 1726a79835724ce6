package store

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"boardwise/core/message"
	"boardwise/core/review"
)

const (
	reviewsDir   = ".workflow/.analysis"
	reviewPrefix = "ANL-"
	stateFile    = "state.json"
)

// Catalogue keys of the failures of reviews.
const (
	BadReviewID    = "review-proxy.bad-id"
	BadReviewPath  = "review-proxy.bad-path"
	StateNotLast   = "review-proxy.state-not-last"
	ReviewConflict = "review-proxy.conflict"
	ReviewMissing  = "review-proxy.missing"
)

// Reviews keeps a project's guided reviews, a folder each. It is as safe to share as a Folder.
type Reviews struct{ folder directory }

// ListedReview is an entry in the list of reviews.
type ListedReview struct {
	review.Summary
	// Damaged marks one that cannot be resumed. It is listed as done, under its id, because that id is taken.
	Damaged bool `json:"damaged,omitempty"`
}

// ReviewsOf returns the reviews of the project at this root.
func ReviewsOf(projectRoot string) *Reviews {
	return &Reviews{directory{dir: filepath.Join(projectRoot, filepath.FromSlash(reviewsDir)), anchor: projectRoot, below: reviewsDir}}
}

// Path is the folder of the review with this id.
func (r *Reviews) Path(id string) string { return filepath.Join(r.folder.dir, id) }

// List returns the reviews, the one last worked on first.
func (r *Reviews) List() ([]ListedReview, error) {
	var ids []string
	err := r.folder.view(func(root *os.Root) (err error) {
		ids, err = fileNames(root, ".")
		return err
	})
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, readFailure(r.folder.dir, err)
	}
	listed := []ListedReview{}
	for _, id := range slices.Backward(ids) {
		if checkReviewID(id) == nil {
			listed = append(listed, r.describe(id))
		}
	}
	slices.SortStableFunc(listed, func(a, b ListedReview) int { return b.Updated.Compare(a.Updated) })
	return listed, nil
}

func (r *Reviews) describe(id string) ListedReview {
	if state, _, err := r.State(id); err == nil {
		if summary, err := review.Describe(state); err == nil {
			summary.ID = id // the folder may have been renamed
			return ListedReview{Summary: summary}
		}
	}
	return ListedReview{Summary: review.Summary{ID: id, Topic: id, Done: true}, Damaged: true}
}

// State returns the text of a review's state.json, and its version.
func (r *Reviews) State(id string) (state, version string, err error) {
	data, err := r.ReadFile(id, stateFile)
	if err != nil {
		return "", "", err
	}
	return string(data), VersionOf(data), nil
}

// ReadFile returns one of a review's files.
func (r *Reviews) ReadFile(id, name string) (data []byte, err error) {
	if err := errors.Join(checkReviewID(id), checkReviewPath(name)); err != nil {
		return nil, err
	}
	err = r.folder.view(within(id, func(own *os.Root) error {
		data, err = readFile(own, name)
		return err
	}))
	file := filepath.Join(r.Path(id), name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, message.Fail(ReviewMissing, message.Args{"file": file})
	}
	return data, readFailure(file, err)
}

// Save writes a turn's files in their order, in place of the version named, or creates the review if that is
// empty. It returns the new version. state.json must come last, so that no state runs ahead of its record.
func (r *Reviews) Save(id string, files []review.File, replaces string) (string, error) {
	if err := checkTurn(id, files); err != nil {
		return "", err
	}
	err := r.folder.update(id, func(root *os.Root) error {
		_, current, err := r.State(id)
		if err != nil && !Is(err, ReviewMissing) {
			return err
		}
		if current != replaces {
			return message.Fail(ReviewConflict, message.Args{"folder": r.Path(id)})
		}
		if err := makeDir(root, id); err != nil {
			return err
		}
		return within(id, func(own *os.Root) error {
			for _, file := range files {
				if err := writeFile(own, file.Path, []byte(file.Content), nil); err != nil {
					return writeFailure(filepath.Join(r.Path(id), file.Path), err)
				}
			}
			return nil
		})(root)
	})
	if err != nil {
		return "", err
	}
	return VersionOf([]byte(files[len(files)-1].Content)), nil
}

func checkTurn(id string, files []review.File) error {
	if err := checkReviewID(id); err != nil {
		return err
	}
	for _, file := range files {
		if err := checkReviewPath(file.Path); err != nil {
			return err
		}
		if len(file.Content) > MaxBytes {
			return tooLarge(path.Join(id, file.Path))
		}
	}
	state := slices.IndexFunc(files, func(file review.File) bool { return file.Path == stateFile })
	if state < 0 || state != len(files)-1 {
		return message.Fail(StateNotLast, message.Args{"id": id})
	}
	return nil
}

func checkReviewID(id string) error {
	if !strings.HasPrefix(id, reviewPrefix) || CheckName(id) != nil {
		return message.Fail(BadReviewID, message.Args{"id": id})
	}
	return nil
}

func checkReviewPath(name string) error {
	for part := range strings.SplitSeq(name, "/") {
		if CheckName(part) != nil {
			return message.Fail(BadReviewPath, message.Args{"path": name})
		}
	}
	return nil
}
