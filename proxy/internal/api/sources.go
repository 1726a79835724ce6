package api

import (
	"encoding/json"
	"net/http"
)

func (s server) getSource(w http.ResponseWriter, r *http.Request) error {
	data, err := s.storage.ReadSource(r.PathValue("name"))
	return answer(w, json.RawMessage(data), err)
}

func (s server) putSource(w http.ResponseWriter, r *http.Request) error {
	data, err := readBounded(w, r, maxFileBytes)
	if err != nil {
		return err
	}
	id := r.PathValue("name")
	return answer(w, map[string]string{"id": id}, s.storage.AddSource(id, data))
}
