package api

import (
	"context"
	"net/http"
	"path"
	"strings"

	"boardwise/core/message"
	"boardwise/core/review"
	"boardwise/proxy/internal/store"
)

const searchNotConfigured = "review-proxy.no-search"

// ReviewStorage keeps guided reviews. store.Reviews documents each method.
type ReviewStorage interface {
	List() ([]store.ListedReview, error)
	Path(id string) string
	State(id string) (state, version string, err error)
	ReadFile(id, name string) ([]byte, error)
	Save(id string, files []review.File, replaces string) (version string, err error)
}

// Project is what a guided review needs of a host.
type Project struct {
	Reviews   ReviewStorage
	BoardsDir string // relative to the project's root
	Read      func() (*review.Project, error)
	Search    func(ctx context.Context, query string) review.Search // nil if no service is set
}

func (s server) listReviews(w http.ResponseWriter, _ *http.Request) error {
	reviews, err := s.project.Reviews.List()
	return answer(w, reviews, err)
}

// moveReviews has a board's reviews follow it to its new name. The board is renamed whatever becomes of them:
// one that is left behind is still listed, and follows when it is resumed.
func (s server) moveReviews(name, newName string) {
	fileOf := func(board string) string { return path.Join(s.project.BoardsDir, board+store.Extension) }
	listed, _ := s.project.Reviews.List()
	for _, entry := range listed {
		if entry.Board != name {
			continue
		}
		state, version, _ := s.project.Reviews.State(entry.ID)
		if moved, ok := review.Rename(state, fileOf(name), newName, fileOf(newName)); ok {
			_, _ = s.project.Reviews.Save(entry.ID, []review.File{moved}, version)
		}
	}
}

func (s server) getReview(w http.ResponseWriter, r *http.Request) error {
	id := r.PathValue("name")
	state, version, err := s.project.Reviews.State(id)
	return answer(w, map[string]string{"state": state, "version": version, "folder": s.project.Reviews.Path(id)}, err)
}

// getReviewFile answers in plain text whatever the file's name, so that a browser runs nothing in it.
func (s server) getReviewFile(w http.ResponseWriter, r *http.Request) error {
	data, err := s.project.Reviews.ReadFile(r.PathValue("name"), r.PathValue("path"))
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	_, _ = w.Write(data)
	return nil
}

func (s server) putReview(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Files    []review.File `json:"files"`
		Replaces string        `json:"replaces"`
	}
	if err := readJSON(w, r, maxFileBytes, &body); err != nil {
		return err
	}
	if len(body.Files) > 0 {
		state := body.Files[len(body.Files)-1]
		if err := checkBounds(state.Path, []byte(state.Content)); err != nil {
			return err
		}
		if _, err := review.Describe(state.Content); err != nil {
			return unprocessable{err}
		}
	}
	id := r.PathValue("name")
	version, err := s.project.Reviews.Save(id, body.Files, body.Replaces)
	return answer(w, map[string]string{"version": version, "folder": s.project.Reviews.Path(id)}, err)
}

func (s server) getProject(w http.ResponseWriter, _ *http.Request) error {
	project, err := s.project.Read()
	if err != nil {
		return err
	}
	files := append([]review.File{}, project.Files...)
	return answer(w, map[string]any{"files": files, "skipped": project.Skipped, "boardsDir": s.project.BoardsDir}, nil)
}

func (s server) search(w http.ResponseWriter, r *http.Request) error {
	if s.project.Search == nil {
		return message.Fail(searchNotConfigured, nil)
	}
	var body struct {
		Query string `json:"query"`
	}
	if err := readJSON(w, r, maxQueryBytes, &body); err != nil {
		return err
	}
	if strings.TrimSpace(body.Query) == "" {
		return message.Fail(badRequest, message.Args{"cause": "query"})
	}
	return answer(w, s.project.Search(r.Context(), body.Query), nil)
}
