package main

import (
	"path/filepath"

	"boardwise/core/importer"
	"boardwise/core/message"
	"boardwise/core/scene"
	"boardwise/proxy/internal/store"
)

type importCommand struct {
	Document string `arg:""`
	Board    string `placeholder:"BOARD"`
	reportFlags
}

func (c *importCommand) Run(env *environment) error {
	document, err := store.ReadPath(c.Document)
	if err != nil {
		return err
	}
	source := filepath.Base(c.Document)
	board := env.namedBoard(importer.BoardName(source))
	if c.Board != "" {
		board = env.findBoard(c.Board)
	}
	folder, name, err := env.homeOf(board)
	if err != nil {
		return err
	}
	drawing, version, err := openOrStart(folder, name)
	if err != nil {
		return err
	}
	if c.Board == "" && drawing.HasSource(source) {
		return message.Fail("proxy.already-imported", message.Args{"file": board.path, "document": source})
	}

	result, err := importer.Run(importer.Request{
		Name: source, Data: document, Board: name, Occupied: drawing.Bounds(), Now: env.Now(), Lang: env.lang,
		Progress: env.tellStages(source),
	})
	if err != nil {
		return err
	}
	if err := drawing.Append(result.Elements); err != nil {
		return err
	}
	if _, err := folder.Save(name, drawing.Marshal(), version); err != nil {
		return err
	}
	env.tell("proxy.board-saved", message.Args{"file": board.path})
	return c.print(env.stdout, result.Report, result.Markdown)
}

// openOrStart returns a board and its version, or an empty board and no version if there is no such file.
func openOrStart(folder *store.Folder, name string) (*scene.Scene, string, error) {
	data, version, err := folder.Read(name)
	if store.Is(err, store.BoardMissing) {
		return scene.New(), "", nil
	}
	if err != nil {
		return nil, "", err
	}
	drawing, err := scene.Parse(folder.Path(name), data)
	return drawing, version, err
}

// tellStages announces each stage of an import once.
func (env *environment) tellStages(source string) func(importer.Progress) {
	var stage string
	return func(progress importer.Progress) {
		if progress.Stage != stage {
			stage = progress.Stage
			env.tell("proxy.stage."+stage, message.Args{"file": source})
		}
	}
}
