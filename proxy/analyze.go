package main

import (
	"path/filepath"
	"slices"

	"boardwise/core/analysis"
	"boardwise/core/check"
	"boardwise/core/diff"
	"boardwise/core/message"
	"boardwise/core/scene"
	"boardwise/proxy/internal/store"
)

type analyzeCommand struct {
	Board      string `arg:"" optional:""`
	Save       bool
	NoSnapshot bool
	Since      string          `placeholder:"BASELINE"`
	Baseline   *string         `placeholder:"NAME"`
	FailOn     *check.Severity `enum:"critical,warning" placeholder:"critical|warning"`
	reportFlags
}

func (c *analyzeCommand) Run(env *environment) error {
	board, err := env.givenOrLatestBoard(c.Board)
	if err != nil {
		return err
	}
	data, err := env.readBoard(board)
	if err != nil {
		return err
	}
	drawing, err := scene.Parse(board.path, data)
	if err != nil {
		return err
	}
	previous, err := c.previous(env, board.name)
	if err != nil {
		return err
	}
	now := env.Now()
	result := analysis.Run(drawing, analysis.Request{
		Board: board.name, File: filepath.Base(board.path), Now: now, Lang: env.lang, Rules: env.Rules,
		Previous:      previous,
		Graph:         env.graphFor(drawing, board.name),
		SavesSnapshot: !c.NoSnapshot,
	})

	if c.Baseline != nil {
		kept, err := env.boards.KeepVersion(board.name, data, store.AsBaseline, *c.Baseline, now)
		if err != nil {
			return err
		}
		env.tell("history.baseline-saved", message.Args{"name": kept.Name})
	}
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
		if _, err := env.boards.KeepVersion(board.name, data, store.AtAnalysis, "", now); err != nil {
			env.tell("history.not-kept", message.Args{"cause": env.lang.Explain(err)})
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

// previous is what changes are counted from.
func (c *analyzeCommand) previous(env *environment, board string) (analysis.Previous, error) {
	if c.Since != "" {
		return env.earlierVersion(board, c.Since)
	}
	return env.lastSnapshot(board)
}
