package api

import (
	"net/http"
	"strconv"
	"strings"

	"boardwise/core/message"
	"boardwise/proxy/internal/store"
)

func (s server) listBoards(w http.ResponseWriter, _ *http.Request) error {
	type entry struct {
		store.Board
		Sync *store.Sync `json:"sync,omitempty"`
	}
	boards, err := s.storage.List()
	entries := make([]entry, len(boards))
	for i, board := range boards {
		entries[i] = entry{board, s.storage.SyncOf(board.Name)}
	}
	return answer(w, entries, err)
}

func (s server) getBoard(w http.ResponseWriter, r *http.Request) error {
	data, version, err := s.storage.Read(r.PathValue("name"))
	if err != nil {
		return err
	}
	w.Header().Set("ETag", `"`+version+`"`)
	if r.Header.Get("If-None-Match") == `"`+version+`"` {
		w.WriteHeader(http.StatusNotModified)
		return nil
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Content-Length", strconv.Itoa(len(data)))
	_, _ = w.Write(data)
	return nil
}

func (s server) putBoard(w http.ResponseWriter, r *http.Request) error {
	name := r.PathValue("name")
	if err := store.CheckName(name); err != nil {
		return err
	}
	replaces := strings.Trim(r.Header.Get("If-Match"), `"`)
	if replaces == "" && r.Header.Get("If-None-Match") != "*" {
		return message.Fail(versionRequired, message.Args{"name": name})
	}
	data, err := readScene(w, r)
	if err != nil {
		return err
	}
	_ = s.storage.KeepBeforeSave(name, s.now()) // trouble with the history must not cost the analyst an edit
	version, err := s.storage.Save(name, data, replaces)
	if err != nil {
		return err
	}
	w.Header().Set("ETag", `"`+version+`"`)
	return answer(w, map[string]string{"version": version}, nil)
}

func (s server) renameBoard(w http.ResponseWriter, r *http.Request) error {
	var wanted newName
	if err := readJSON(w, r, maxQueryBytes, &wanted); err != nil {
		return err
	}
	err := s.storage.Rename(r.PathValue("name"), wanted.Name)
	if err == nil {
		s.moveReviews(r.PathValue("name"), wanted.Name)
	}
	return answer(w, wanted, err)
}

func (s server) deleteBoard(w http.ResponseWriter, r *http.Request) error {
	id, err := s.storage.Delete(r.PathValue("name"), s.now())
	return answer(w, map[string]string{"id": id}, err)
}

func (s server) listTrash(w http.ResponseWriter, _ *http.Request) error {
	trash, err := s.storage.Trash()
	return answer(w, trash, err)
}

func (s server) restoreBoard(w http.ResponseWriter, r *http.Request) error {
	name, err := s.storage.Restore(r.PathValue("id"))
	return answer(w, map[string]string{"name": name}, err)
}
