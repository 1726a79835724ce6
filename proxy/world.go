package main

import (
	"boardwise/core/review"
	"boardwise/core/scene"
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
