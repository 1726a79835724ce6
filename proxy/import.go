package main

import (
	"encoding/json"
	"path/filepath"

	"boardwise/core/draw"
	"boardwise/core/importer"
	"boardwise/core/language/packs"
	"boardwise/core/message"
	"boardwise/core/scene"
	"boardwise/proxy/internal/store"
)

type importCommand struct {
	Document  string      `arg:""`
	Board     string      `placeholder:"BOARD"`
	Layout    draw.Layout `enum:"flow,grid" default:"flow" placeholder:"flow|grid"`
	Section   string      `placeholder:"TEXT"`
	Append    bool
	DryRun    bool
	AsProcess bool
	reportFlags
}

func (c *importCommand) Run(env *environment) error {
	data, err := store.ReadPath(c.Document)
	if err != nil {
		return err
	}
	fileName := filepath.Base(c.Document)
	board := env.namedBoard(importer.BoardName(fileName))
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
	tell := env.tellStages(fileName)
	tell(importer.Progress{Stage: "reading"})
	doc, err := readDocument(fileName, data, c.AsProcess)
	if err != nil {
		return err
	}
	earlier, err := env.recordsOf(drawing)
	if err != nil {
		return err
	}

	result, err := importer.Run(importer.Request{
		Name: fileName, Document: doc, Scene: drawing, Board: name, Occupied: drawing.Bounds(), Now: env.Now(), Lang: env.lang,
		Earlier: earlier, Append: c.Append, Section: c.Section, Layout: c.Layout, Progress: tell, Pack: packs.Load,
	})
	if err != nil {
		return err
	}
	outcome := "proxy.board-saved"
	switch {
	case result.Report.Update != nil && result.Source == nil:
		outcome = "proxy.board-unchanged"
	case c.DryRun:
		outcome = "proxy.dry-run"
	default:
		if version != "" {
			if err := env.keepBeforeImport(board); err != nil {
				return err
			}
		}
		if err := env.land(result, drawing); err != nil {
			return err
		}
		if _, err := folder.Save(name, drawing.Marshal(), version); err != nil {
			return err
		}
	}
	env.tell(outcome, message.Args{"file": board.path})
	return c.print(env.stdout, result.Report, result.Markdown)
}

func (env *environment) keepBeforeImport(board boardFile) error {
	data, err := env.readBoard(board)
	if err == nil {
		_, err = env.boards.KeepVersion(board.name, data, store.BeforeImport, "", env.Now())
	}
	return err
}

// land puts an import in the drawing and stores its record, so that no saved board names a record that is not there.
func (env *environment) land(result *importer.Result, drawing *scene.Scene) error {
	edit := scene.Delta{Changed: result.Changed}
	if result.Update != nil {
		edit = *result.Update
	}
	if err := drawing.Apply(edit); err != nil {
		return err
	}
	if err := drawing.Append(result.Elements); err != nil || result.Source == nil {
		return err
	}
	data, err := json.Marshal(result.Source)
	if err != nil {
		return err
	}
	return env.boards.AddSource(result.Source.ID, data)
}

// openOrStart returns a board and its version, or an empty board and no version if there is no such file.
func openOrStart(folder *store.Folder, name string) (*scene.Scene, string, error) {
	drawing, version, err := openToChange(folder, name)
	if store.Is(err, store.BoardMissing) {
		return scene.New(), "", nil
	}
	return drawing, version, err
}

// tellStages announces each stage of an import once.
func (env *environment) tellStages(fileName string) func(importer.Progress) {
	var stage string
	return func(progress importer.Progress) {
		if progress.Stage != stage {
			stage = progress.Stage
			env.tell("proxy.stage."+stage, message.Args{"file": fileName})
		}
	}
}
