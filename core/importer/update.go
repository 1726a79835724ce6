package importer

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"

	"boardwise/core/document"
	"boardwise/core/draw"
	"boardwise/core/extract"
	"boardwise/core/internal/edit"
	"boardwise/core/internal/merge"
	"boardwise/core/process"
	"boardwise/core/report"
	"boardwise/core/scene"
	"boardwise/core/source"
)

// update merges a new version of a document into what its last import drew.
func (r Request) update(doc *document.Document, found *extract.Result, last *source.Record) *Result {
	record := r.newRecord(doc, found, last)
	changes := &report.Update{
		Previous: last.Document, Blind: last.ID == "",
		Added: []report.Revision{}, Changed: []report.Revision{}, Gone: []report.Revision{}, Conflicts: []report.Conflict{},
	}
	editor := edit.New(r.Scene, r.Now, record.ID)
	m := &merge.Merger{Editor: editor, Update: changes, Lang: r.Lang, File: r.Name, Source: record.ID, TakeNew: r.TakeNew}
	earlier := withGoneNodes(last, editor)
	paired, elements := merge.Pair(earlier, found.Processes), map[string]string{}
	var fresh []*process.Process
	for i, p := range found.Processes {
		if paired[i] == nil {
			fresh = append(fresh, p)
		} else {
			maps.Copy(elements, m.Merge(paired[i], p))
		}
	}
	for _, p := range earlier {
		if !slices.Contains(paired, p) {
			m.Merge(p, &process.Process{})
		}
	}
	if fresh != nil {
		maps.Copy(elements, r.drawBelow(fresh, m))
	}

	summary, delta := summarize(found, elements), editor.Delta()
	fill(record, found, elements)
	// The text decides, not what is made of it: a later Boardwise may read the same words better.
	if reflect.DeepEqual(last.Blocks, doc.Blocks) {
		*changes = report.Update{Previous: last.Document, Added: changes.Added[:0], Changed: changes.Changed[:0], Gone: changes.Gone[:0], Conflicts: changes.Conflicts[:0]}
		record, delta = nil, scene.Delta{Changed: []json.RawMessage{}}
	}
	summary.Update = changes
	result := r.result(doc, draw.Result{}, summary)
	result.Update, result.Source = &delta, record
	return result
}

// withGoneNodes adds to the last import what an earlier one marked as gone, so that it can come back.
func withGoneNodes(last *source.Record, editor *edit.Editor) []*process.Process {
	processes := make([]*process.Process, len(last.Processes))
	for i, p := range last.Processes {
		processes[i] = &process.Process{Title: p.Title, Nodes: slices.Clone(p.Nodes), Links: p.Links}
	}
	for _, node := range editor.Board.Nodes {
		own := editor.Element(node.ID).Data.Boardwise
		if own == nil || !own.Gone || last.ID == "" || own.Source != last.ID && !slices.Contains(last.Replaces, own.Source) {
			continue
		}
		sameDiagram := func(other process.Node) bool {
			shape := editor.Board.Shapes[other.ID]
			return shape != nil && shape.Diagram == editor.Board.Shapes[node.ID].Diagram
		}
		if at := slices.IndexFunc(processes, func(p *process.Process) bool { return slices.ContainsFunc(p.Nodes, sameDiagram) }); at >= 0 {
			processes[at].Nodes = append(processes[at].Nodes, node)
		}
	}
	return processes
}

// drawBelow gives the document's new processes diagrams of their own.
func (r Request) drawBelow(processes []*process.Process, m *merge.Merger) map[string]string {
	bounds := m.Editor.Bounds()
	r.Occupied = &bounds
	options := r.placement()
	options.IDPrefix, options.Source = options.IDPrefix+"new-", m.Source
	drawn := draw.Elements(processes, options)
	m.Editor.Add(drawn.Elements)
	for _, p := range processes {
		for i := range p.Nodes {
			m.NoteAdded(&p.Nodes[i], drawn.IDs[p.Nodes[i].ID])
		}
	}
	return drawn.IDs
}
