package main

import (
	"path/filepath"
	"slices"

	"boardwise/core/analysis"
	"boardwise/core/check"
	"boardwise/core/diff"
	"boardwise/core/message"
	"boardwise/core/scene"
)

type analyzeCommand struct {
	Board      string `arg:"" optional:""`
	Save       bool
	NoSnapshot bool
	FailOn     *check.Severity `enum:"critical,warning" placeholder:"critical|warning"`
	reportFlags
}

func (c *analyzeCommand) Run(env *environment) error {
	board, drawing, err := c.open(env)
	if err != nil {
		return err
	}
	previous, err := env.boards.LatestSnapshot(board.name, func(data []byte) error {
		_, err := diff.ParseSnapshot(data)
		return err
	})
	if err != nil {
		return err
	}
	now := env.Now()
	result := analysis.Run(drawing, analysis.Request{
		Board: board.name, File: filepath.Base(board.path), Now: now, Lang: env.lang, Rules: env.Rules,
		Previous:      analysis.Previous{Name: previous.Name, Content: previous.Content, Skipped: previous.Skipped},
		SavesSnapshot: !c.NoSnapshot,
	})

	// The snapshot is written last: if the report cannot be saved, the next analysis still sees these changes.
	if c.Save {
		path, err := env.boards.SaveReport(board.name, []byte(result.Markdown), now)
		if err != nil {
			return err
		}
		env.tell("proxy.report-saved", message.Args{"file": path})
	}
	if !c.NoSnapshot {
		if _, err := env.boards.AddSnapshot(board.name, diff.Take(drawing).Marshal(), now); err != nil {
			return message.Fail("proxy.snapshot-not-saved", message.Args{"cause": err})
		}
	}
	if err := c.print(env.stdout, result.Report, result.Markdown); err != nil {
		return err
	}
	if c.FailOn != nil && slices.ContainsFunc(result.Report.Findings, func(f check.Finding) bool { return f.Severity.AtLeast(*c.FailOn) }) {
		return errFindings
	}
	return nil
}

func (c *analyzeCommand) open(env *environment) (board boardFile, drawing *scene.Scene, err error) {
	if c.Board != "" {
		board = env.findBoard(c.Board)
	} else if board, err = env.latestBoard(); err != nil {
		return board, nil, err
	}
	data, err := env.readBoard(board)
	if err != nil {
		return board, nil, err
	}
	drawing, err = scene.Parse(board.path, data)
	return board, drawing, err
}
