package main

import (
	"context"

	"boardwise/core/knowledge"
	"boardwise/core/message"
	"boardwise/proxy/internal/store"
	"boardwise/proxy/internal/syncing"
)

// stampAttempts is how often a sync tries to save a board that someone else keeps saving.
const stampAttempts = 5

type syncCommand struct {
	Board   string `arg:"" optional:""`
	Process string `placeholder:"ID_OR_NAME"`
	Group   string `placeholder:"ID_OR_NAME"`
	DryRun  bool
	Force   bool
	Prune   bool
	reportFlags
}

func (c *syncCommand) Run(env *environment) error {
	board, err := env.givenOrLatestBoard(c.Board)
	if err != nil {
		return err
	}
	folder, name, err := env.homeOf(board)
	if err != nil {
		return err
	}
	drawing, _, err := openToChange(folder, name)
	if err != nil {
		return err
	}
	if err := env.needGraph(); err != nil {
		return err
	}
	result, err := syncing.Job{
		Options: syncing.Options{Process: c.Process, Group: c.Group, Force: c.Force, Prune: c.Prune, DryRun: c.DryRun},
		Board:   name, Scene: drawing, Lang: env.lang, Graph: env.graph, States: folder, Now: env.Now,
		Save: func(marks []knowledge.Mark) error { return saveMarks(folder, name, marks) },
	}.Run(context.Background())
	if err != nil {
		return err
	}
	report := struct {
		*knowledge.Plan
		Applied bool `json:"applied"`
	}{result.Plan, result.Applied}
	if err := c.print(env.stdout, report, result.Markdown); err != nil {
		return err
	}
	if result.Plan.Blocked() {
		return message.Fail("sync-command.conflicts", message.Args{
			"file": board.path, "count": len(result.Plan.Conflicts), "process": result.Plan.Process.ID,
		})
	}
	if c.DryRun {
		env.tell("sync-command.dry-run", message.Args{"file": board.path})
	}
	return nil
}

// saveMarks stamps the board as it is stored now, which may be newer than the one that was synced.
func saveMarks(folder *store.Folder, name string, marks []knowledge.Mark) error {
	for attempt := 1; ; attempt++ {
		drawing, version, err := openToChange(folder, name)
		if err != nil {
			return err
		}
		stamps := knowledge.Stamp(drawing, marks)
		if len(stamps.Changed) == 0 {
			return nil
		}
		if err := drawing.Apply(stamps); err != nil {
			return err
		}
		if _, err = folder.Save(name, drawing.Marshal(), version); !store.Is(err, store.Conflict) || attempt == stampAttempts {
			return err
		}
	}
}
