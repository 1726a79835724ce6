package api

import (
	"net/http"

	"boardwise/core/message"
	"boardwise/proxy/internal/store"
)

func (s server) listVersions(w http.ResponseWriter, r *http.Request) error {
	versions, err := s.storage.Versions(r.PathValue("name"))
	return answer(w, versions, err)
}

func (s server) getVersion(w http.ResponseWriter, r *http.Request) error {
	data, err := s.storage.ReadVersion(r.PathValue("name"), r.PathValue("id"))
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/json")
	_, _ = w.Write(data)
	return nil
}

// keepVersion takes the board from the request, as the page may have edits that are not saved yet.
func (s server) keepVersion(w http.ResponseWriter, r *http.Request) error {
	board, reason := r.PathValue("name"), r.URL.Query().Get("reason")
	if reason != store.AsBaseline && reason != store.BeforeRestore && reason != store.AtAnalysis {
		return message.Fail(badRequest, message.Args{"cause": "reason=baseline|restore|analysis"})
	}
	if _, _, err := s.storage.Read(board); err != nil {
		return err
	}
	data, err := readScene(w, r)
	if err != nil {
		return err
	}
	version, err := s.storage.KeepVersion(board, data, reason, r.URL.Query().Get("name"), s.now())
	return answer(w, version, err)
}

func (s server) nameVersion(w http.ResponseWriter, r *http.Request) error {
	var wanted newName
	if err := readJSON(w, r, maxQueryBytes, &wanted); err != nil {
		return err
	}
	version, err := s.storage.NameVersion(r.PathValue("name"), r.PathValue("id"), wanted.Name)
	return answer(w, version, err)
}

func (s server) deleteVersion(w http.ResponseWriter, r *http.Request) error {
	id := r.PathValue("id")
	return answer(w, map[string]string{"id": id}, s.storage.DeleteVersion(r.PathValue("name"), id))
}
