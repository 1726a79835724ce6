package main

import (
	"path/filepath"
	"slices"

	"boardwise/core/document"
	"boardwise/core/importer"
	"boardwise/core/language/packs"
	"boardwise/core/message"
	"boardwise/core/scene"
	"boardwise/proxy/internal/store"
)

type importCommand struct {
	Document  string `arg:""`
	Board     string `placeholder:"BOARD"`
	AsProcess bool
	reportFlags
}

func (c *importCommand) Run(env *environment) error {
	data, err := store.ReadPath(c.Document)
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
	tell := env.tellStages(source)
	tell(importer.Progress{Stage: "reading"})
	doc, err := readDocument(source, data, c.AsProcess)
	if err != nil {
		return err
	}
	if c.Board == "" && isRepeated(doc, drawing) {
		return message.Fail("proxy.already-imported", message.Args{"file": board.path, "document": source})
	}

	result, err := importer.Run(importer.Request{
		Name: source, Document: doc, Scene: drawing, Board: name, Occupied: drawing.Bounds(), Now: env.Now(), Lang: env.lang,
		Progress: tell, Pack: packs.Load,
	})
	if err != nil {
		return err
	}
	if err := drawing.Apply(scene.Delta{Changed: result.Changed}); err != nil {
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

// isRepeated reports whether an import would draw a second copy. Entities join those that are there,
// and a workbook's process may follow its entities.
func isRepeated(doc *document.Document, drawing *scene.Scene) bool {
	if doc.Format != document.XLSX {
		return drawing.HasSource(doc.Name)
	}
	return len(doc.Blocks) > 0 && slices.ContainsFunc(drawing.Elements(), func(e *scene.Element) bool {
		return e.Data.NodeType == scene.TypeStep && e.Data.SourceDoc != nil && *e.Data.SourceDoc == doc.Name
	})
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
