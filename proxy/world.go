package main

import (
	"boardwise/core/message"
	"boardwise/core/review"
	"boardwise/core/scene"
	"boardwise/core/source"
	"boardwise/proxy/internal/store"
)

// world is what a review's turn or an export is worked out from, with the board as it was stored then.
type world struct {
	review.World
	stored storedBoard
}

type storedBoard struct {
	data    []byte
	version string
}

func (env *environment) emptyWorld() world {
	return world{World: review.World{Now: env.Now(), Lang: env.lang, Rules: env.Rules, CanSearch: env.SearchURL != ""}}
}

// worldOf reads the board alone.
func (env *environment) worldOf(board boardFile) (w world, err error) {
	w = env.emptyWorld()
	if w.stored.data, err = env.readBoard(board); err != nil {
		return w, err
	}
	w.BoardName, w.stored.version = board.name, store.VersionOf(w.stored.data)
	w.Board, err = scene.Parse(board.path, w.stored.data)
	return w, err
}

// consultSources adds the board's documents and what the graph knows of it. Either can be done without.
func (env *environment) consultSources(w *world, doWithout func(error)) {
	records, err := env.recordsOf(w.Board)
	doWithout(err)
	w.Records, w.Graph = records, env.graphFor(w.Board, w.BoardName)
}

// recordsOf returns the records of a board's imports. The merge does without those that are lost, and says so.
func (env *environment) recordsOf(drawing *scene.Scene) ([]*source.Record, error) {
	var records []*source.Record
	for _, id := range drawing.Sources() {
		data, err := env.boards.ReadSource(id)
		if store.Is(err, store.SourceMissing) || store.Is(err, store.SourceDamaged) || store.Is(err, store.BadSourceID) {
			continue
		}
		if err != nil {
			return nil, err
		}
		record, err := source.Parse(id, data)
		if err != nil {
			return nil, err
		}
		records = append(records, record)
	}
	return records, nil
}

// doWithout says that a source cannot be read.
func (env *environment) doWithout(err error) {
	if err != nil {
		env.tell("review-proxy.without", message.Args{"cause": err})
	}
}
