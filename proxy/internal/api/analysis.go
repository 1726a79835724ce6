package api

import (
	"net/http"

	"boardwise/core/diff"
)

func (s server) latestSnapshot(w http.ResponseWriter, r *http.Request) error {
	latest, err := s.storage.LatestSnapshot(r.PathValue("name"))
	return answer(w, latest, err)
}

func (s server) addSnapshot(w http.ResponseWriter, r *http.Request) error {
	data, err := readBounded(w, r, maxFileBytes)
	if err != nil {
		return err
	}
	if _, err := diff.ParseSnapshot(data); err != nil {
		return unprocessable{err}
	}
	name, err := s.storage.AddSnapshot(r.PathValue("name"), data, s.now())
	return answer(w, map[string]string{"name": name}, err)
}

func (s server) saveReport(w http.ResponseWriter, r *http.Request) error {
	markdown, err := readBody(w, r, maxFileBytes)
	if err != nil {
		return err
	}
	path, err := s.storage.SaveReport(r.PathValue("name"), markdown, s.now())
	return answer(w, map[string]string{"path": path}, err)
}
