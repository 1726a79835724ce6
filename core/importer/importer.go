// Package importer is the Import operation, as both the page and the command run it.
package importer

import (
	"cmp"
	"encoding/json"
	"math"
	"path"
	"strings"
	"time"

	"boardwise/core/document"
	"boardwise/core/document/read"
	"boardwise/core/draw"
	"boardwise/core/extract"
	"boardwise/core/internal/edit"
	"boardwise/core/language"
	"boardwise/core/message"
	"boardwise/core/report"
	"boardwise/core/scene"
	"boardwise/core/source"
)

// Request is a document and where it is to go.
type Request struct {
	Name string `json:"name"` // the file's name, without a path
	Data []byte `json:"-"`
	// Document, if the caller has read it, stands in for Data. A workbook must come this way.
	Document *document.Document `json:"-"`
	// Scene is the board as it is, or nil. A workbook's sheets add to its documents. It is not changed.
	Scene *scene.Scene `json:"-"`
	Board string       `json:"board"` // the board's name; BoardName(Name) if empty
	// Occupied is the box round what the board already holds, or nil if it is empty.
	Occupied *scene.Box     `json:"occupied"`
	Now      time.Time      `json:"now"`
	Lang     message.Lang   `json:"lang"`
	Progress func(Progress) `json:"-"`
	// Reused says that the canvas has held elements, so plain ids may be taken by deleted ones.
	Reused bool `json:"reused"`
	// Earlier are the stored records of Scene.Sources(). A document that one of them is a version of
	// updates what that import drew, unless Append is set.
	Earlier []*source.Record `json:"-"`
	Append  bool             `json:"append"`
	// TakeNew has the ids of the conflicts in which the document is to win over the board.
	TakeNew []string `json:"takeNew"`
	// Section limits the import to what stands under the headings that contain it.
	Section string      `json:"section"`
	Layout  draw.Layout `json:"layout"`
	// Pack supplies the sentence analyser for the document's language, as in extract.Options.
	Pack func(language string) (*language.Pack, error) `json:"-"`
}

// Progress says how far an import is. Total is 0 where a stage cannot be counted.
type Progress struct {
	Stage string `json:"stage"` // "reading", "extracting" or "drawing"
	Done  int    `json:"done"`
	Total int    `json:"total"`
}

// Result is the elements to add to the board, and the report in both its forms.
type Result struct {
	Board    string            `json:"board"`
	Elements []json.RawMessage `json:"elements"`
	// Changed are new versions of the board's own elements, to be applied in order.
	Changed []json.RawMessage `json:"changed,omitempty"`
	// Update is set, in place of Elements, when the document was imported before. It is the whole edit.
	Update *scene.Delta `json:"update,omitempty"`
	// Source is for the caller to store. It is nil for a workbook, and when nothing changes.
	Source   *source.Record `json:"source,omitempty"`
	Report   *report.Import `json:"report"`
	Markdown string         `json:"markdown"`
}

// Run reads a document, extracts its processes and draws them. A workbook gives entities, unless it
// was read as a process.
func Run(request Request) (*Result, error) {
	doc, err := request.read()
	if err != nil {
		return nil, err
	}
	if len(doc.Blocks) == 0 {
		return request.entities(doc)
	}
	request.tell("extracting", 0, 0)
	found, err := extract.Run(doc, extract.Options{Lang: request.Lang, Pack: request.Pack, Section: request.Section})
	if err != nil {
		return nil, err
	}
	request.tell("drawing", 0, 0)
	if last := request.lastImport(found); last != nil {
		return request.update(doc, found, last), nil
	}
	record, options := request.newRecord(doc, found, nil), request.placement()
	options.Source = record.ID
	drawn := draw.Elements(found.Processes, options)
	fill(record, found, drawn.IDs)
	result := request.result(doc, drawn, summarize(found, drawn.IDs))
	result.Source = record
	return result, nil
}

func summarize(found *extract.Result, elements map[string]string) *report.Import {
	r := report.NewImport(found.Processes, elements)
	r.Language = found.Language
	for _, sentence := range found.Sentences {
		if len(sentence.Nodes) == 0 {
			r.UnusedSentences++
		}
		if sentence.Duty {
			r.NotImported = append(r.NotImported, sentence.Source)
		}
	}
	return r
}

func (r Request) read() (*document.Document, error) {
	if r.Document != nil {
		return r.Document, nil
	}
	return read.Document(r.Name, r.Data, func(done, total int) { r.tell("reading", done, total) })
}

func (r Request) result(doc *document.Document, drawn draw.Result, summary *report.Import) *Result {
	summary.Source, summary.Board = r.Name, cmp.Or(r.Board, BoardName(r.Name))
	for _, part := range doc.Unread {
		summary.Unread = append(summary.Unread, r.Lang.Explain(part))
	}
	return &Result{Board: summary.Board, Elements: drawn.Elements, Report: summary, Markdown: summary.Markdown(r.Lang)}
}

func (r Request) tell(stage string, done, total int) {
	if r.Progress != nil {
		r.Progress(Progress{stage, done, total})
	}
}

// clearance keeps an import well apart from what is above it, so that it reads as a diagram of its own.
const clearance = 160

func (r Request) placement() draw.Options {
	options := draw.Options{Now: r.Now, Layout: r.Layout}
	if r.Occupied != nil {
		options.Origin = scene.Point{X: math.Round(r.Occupied.X) - laneLeft, Y: math.Ceil(r.Occupied.Bottom()) + clearance}
	}
	if r.Occupied != nil || r.Reused {
		options.IDPrefix = edit.FreePrefix(r.Scene, r.Now)
	}
	return options
}

// laneLeft is where lanes start on a new board.
const laneLeft = 20

// BoardName is the name of the board that a document gives.
func BoardName(fileName string) string {
	return cmp.Or(strings.TrimSpace(strings.TrimSuffix(fileName, path.Ext(fileName))), "document") + "-board"
}
