package api

import (
	"encoding/json"
	"net/http"

	"boardwise/core/diff"
	"boardwise/core/knowledge"
	"boardwise/core/message"
	"boardwise/core/scene"
	"boardwise/proxy/internal/reply"
	"boardwise/proxy/internal/store"
	"boardwise/proxy/internal/syncing"
)

// needingGraph refuses the request if no graph is configured.
func (s server) needingGraph(next endpoint) endpoint {
	if s.graph != nil {
		return next
	}
	return func(http.ResponseWriter, *http.Request) error { return message.Fail(syncing.NotConfigured, nil) }
}

func (s server) viewGraph(w http.ResponseWriter, r *http.Request) error {
	var query knowledge.Query
	if err := readJSON(w, r, maxQueryBytes, &query); err != nil {
		return err
	}
	view, err := s.graph.Read(r.Context(), query)
	return answer(w, view, err)
}

// syncBoard takes the board from the request, and leaves stamping and saving it to the page.
func (s server) syncBoard(w http.ResponseWriter, r *http.Request) error {
	board := r.PathValue("name")
	if _, _, err := s.storage.Read(board); err != nil {
		return err
	}
	var body struct {
		syncing.Options
		Scene json.RawMessage `json:"scene"`
	}
	if err := readJSON(w, r, maxFileBytes, &body); err != nil {
		return err
	}
	var fileText string
	if json.Unmarshal(body.Scene, &fileText) == nil {
		body.Scene = []byte(fileText)
	}
	drawing, err := scene.Parse(board+store.Extension, body.Scene)
	if err != nil {
		return unprocessable{err}
	}
	result, err := syncing.Job{
		Options: body.Options, Board: board, Scene: drawing, Lang: reply.LangOf(r), Graph: s.graph, States: s.storage, Now: s.now,
	}.Run(r.Context())
	if err != nil {
		return unprocessable{err}
	}
	return answer(w, result, nil)
}

// markSynced takes a board that has no sync behind it for one that the page has pulled.
func (s server) markSynced(w http.ResponseWriter, r *http.Request) error {
	board := r.PathValue("name")
	data, _, err := s.storage.Read(board)
	if err != nil {
		return err
	}
	hash, err := diff.ContentHash(board+store.Extension, data)
	if err != nil {
		return unprocessable{err}
	}
	last, err := s.storage.LastSync(board)
	switch {
	case err != nil:
	case last.Hash == "":
		err = s.storage.RecordPull(board, hash, s.now())
	default:
		err = s.storage.RecordSyncedContent(board, hash)
	}
	return answer(w, s.storage.SyncOf(board), err)
}
