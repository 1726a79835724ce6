package main

import (
	"os"
	"path/filepath"
	"strings"

	"boardwise/core/export"
	"boardwise/core/export/workbook"
	"boardwise/core/message"
	"boardwise/proxy/internal/dialogue"
	"boardwise/proxy/internal/project"
	"boardwise/proxy/internal/store"
)

type exportCommand struct {
	Board  string        `arg:"" optional:""`
	To     export.Format `required:"" enum:"bpmn,mermaid,xlsx,html" placeholder:"bpmn|mermaid|xlsx|html"`
	Output string        `short:"o" placeholder:"FILE"`
}

func (c *exportCommand) Run(env *environment) error {
	board, err := env.givenOrLatestBoard(c.Board)
	if err != nil {
		return err
	}
	printed := c.Output == "" || c.Output == "-"
	if printed && c.To == export.Workbook && dialogue.IsTerminal(env.stdout) {
		return message.Fail("export-command.terminal", nil)
	}
	file, err := env.export(board, c.To)
	if err != nil {
		return err
	}
	if printed {
		_, err := env.stdout.Write(file.Data)
		return err
	}
	if info, err := os.Stat(c.Output); err == nil && info.IsDir() {
		c.Output = filepath.Join(c.Output, file.Name)
	}
	if namesBoard(c.Output, board) {
		return message.Fail("export-command.over-board", message.Args{"file": c.Output})
	}
	if err := store.WritePath(c.Output, file.Data); err != nil {
		return err
	}
	env.tell("export-command.written", message.Args{"file": c.Output})
	return nil
}

func (env *environment) export(board boardFile, format export.Format) (*export.File, error) {
	w, err := env.worldOf(board)
	if err != nil {
		return nil, err
	}
	request := export.Request{Format: format}
	// A diagram is made from the board alone, and need not wait for the graph.
	if format == export.Workbook || format == export.HTML {
		env.consultSources(&w, env.doWithout)
		request.Reviews = env.reviewsOf(board)
	}
	request.World = w.World
	file, err := export.Run(request)
	if err == nil && format == export.Workbook {
		file.Data, err = workbook.Write(file.Sheets)
	}
	return file, err
}

// reviewsOf returns the states of a board's reviews, the latest first.
func (env *environment) reviewsOf(board boardFile) (states []string) {
	reviews := store.ReviewsOf(project.Root())
	listed, err := reviews.List()
	env.doWithout(err)
	for _, entry := range listed {
		if entry.Board == board.name {
			state, _, err := reviews.State(entry.ID)
			env.doWithout(err)
			states = append(states, state)
		}
	}
	return states
}

// namesBoard reports whether a file is the exported board under any name, or is named as a board is.
func namesBoard(file string, exported boardFile) bool {
	if target, err := filepath.EvalSymlinks(file); err == nil {
		file = target
	}
	return sameFile(file, exported.path) || strings.EqualFold(filepath.Ext(file), store.Extension)
}
