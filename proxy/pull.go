package main

import (
	"boardwise/core/diff"
	"boardwise/core/knowledge"
	"boardwise/core/message"
	"boardwise/proxy/internal/store"
)

type pullCommand struct {
	Process string `arg:""`
	Board   string `placeholder:"BOARD"`
	Force   bool
	reportFlags
}

func (c *pullCommand) Run(env *environment) error {
	if err := env.needGraph(); err != nil {
		return err
	}
	pulled, err := c.draw(env)
	if err != nil {
		return err
	}
	board := env.namedBoard(pulled.Board)
	if c.Board != "" {
		board = env.findBoard(c.Board)
	}
	if err := c.save(env, board, pulled.Scene.Marshal()); err != nil {
		return err
	}
	pulled.Board = board.name
	env.tell("proxy.board-saved", message.Args{"file": board.path})
	return c.print(env.stdout, pulled, pulled.Markdown(env.lang))
}

func (c *pullCommand) draw(env *environment) (*knowledge.Pulled, error) {
	id, err := knowledge.FindProcess(c.Process, env.readGraph)
	if err != nil {
		return nil, err
	}
	view, err := env.readGraph(knowledge.Query{Processes: []string{id}})
	if err != nil {
		return nil, err
	}
	return knowledge.Pull(view, id, knowledge.PullOptions{Now: env.Now(), Lang: env.lang})
}

// save replaces a board that differs only when forced to, and keeps it in the history first.
func (c *pullCommand) save(env *environment, board boardFile, data []byte) error {
	folder, name, err := env.homeOf(board)
	if err != nil {
		return err
	}
	if _, err := folder.LastSync(name); err != nil {
		return err
	}
	hash, err := diff.ContentHash(board.path, data)
	if err != nil {
		return err
	}
	old, version, err := folder.Read(name)
	if err != nil && !store.Is(err, store.BoardMissing) {
		return err
	}
	if oldHash, _ := diff.ContentHash(board.path, old); version != "" && oldHash != hash {
		if !c.Force {
			return message.Fail("pull.board-exists", message.Args{"file": board.path})
		}
		if _, err := env.boards.KeepVersion(board.name, old, store.BeforeImport, "", env.Now()); err != nil {
			return err
		}
	}
	if _, err := folder.Save(name, data, version); err != nil {
		return err
	}
	return folder.RecordPull(name, hash, env.Now())
}
