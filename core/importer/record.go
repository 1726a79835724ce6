package importer

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"

	"boardwise/core/document"
	"boardwise/core/extract"
	"boardwise/core/internal/merge"
	"boardwise/core/process"
	"boardwise/core/recognize"
	"boardwise/core/source"
)

// newRecord starts the record of an import. Its id depends on all that decides the rest of it.
func (r Request) newRecord(doc *document.Document, found *extract.Result, last *source.Record) *source.Record {
	record := &source.Record{Version: source.Version, Document: r.Name, Section: r.Section, Blocks: doc.Blocks}
	if last != nil && last.ID != "" {
		record.Replaces = append(slices.Clone(last.Replaces), last.ID)
	}
	facts, _ := json.Marshal([]any{record, found.Processes, r.placement().IDPrefix, r.Layout, r.TakeNew}) // strings and numbers
	sum := sha256.Sum256(facts)
	record.ID = hex.EncodeToString(sum[:16])
	return record
}

// fill completes a record, given each node's element.
func fill(record *source.Record, found *extract.Result, elements map[string]string) {
	for _, p := range found.Processes {
		kept := *p
		kept.Nodes, kept.Links = slices.Clone(p.Nodes), slices.Clone(p.Links)
		for i, node := range p.Nodes {
			kept.Nodes[i].ID = elements[node.ID]
		}
		for i, link := range p.Links {
			kept.Links[i].From, kept.Links[i].To = elements[link.From], elements[link.To]
		}
		record.Processes = append(record.Processes, &kept)
	}
	for _, s := range found.Sentences {
		sentence := source.Sentence{Block: s.Block, Source: s.Source, Duty: s.Duty}
		for _, id := range s.Nodes {
			sentence.Elements = append(sentence.Elements, elements[id])
		}
		record.Sentences = append(record.Sentences, sentence)
	}
}

// lastImport returns the record that this document is a new version of, or nil. It has the same name,
// or else mostly the same sentences, since version 2 often comes under another name.
func (r Request) lastImport(found *extract.Result) *source.Record {
	if r.Append || r.Scene == nil {
		return nil
	}
	now := map[string]bool{}
	for _, s := range found.Sentences {
		now[s.Source.Quote] = true
	}
	var last *source.Record
	best, named := 0.0, false
	for _, record := range r.Earlier {
		named = named || record.Document == r.Name
		if record.Section != r.Section || slices.ContainsFunc(r.Earlier, func(other *source.Record) bool { return slices.Contains(other.Replaces, record.ID) }) {
			continue
		}
		was := map[string]bool{}
		for _, s := range record.Sentences {
			was[s.Source.Quote] = true
		}
		const mostly, something = 0.5, 0.25 // two pasted texts have one name, yet may have nothing in common
		score := merge.Overlap(was, now)
		if record.Document == r.Name && max(score, merge.Likeness(record.Processes, found.Processes)) >= something {
			score++
		}
		if score >= mostly && score > best {
			best, last = score, record
		}
	}
	if last == nil && !named && r.Section == "" {
		return r.recordOnBoard()
	}
	return last
}

// recordOnBoard stands in for a record that is lost, with what the board's own shapes say. It has no id.
func (r Request) recordOnBoard() *source.Record {
	if !r.Scene.HasSource(r.Name) {
		return nil
	}
	board := recognize.Scene(r.Scene)
	record, byDiagram, owner := &source.Record{Document: r.Name}, map[int]*process.Process{}, map[string]*process.Process{}
	for _, node := range board.Nodes {
		if node.Source.Document != r.Name {
			continue
		}
		diagram := board.Shapes[node.ID].Diagram
		if byDiagram[diagram] == nil {
			byDiagram[diagram] = &process.Process{}
			record.Processes = append(record.Processes, byDiagram[diagram])
		}
		owner[node.ID] = byDiagram[diagram]
		owner[node.ID].Nodes = append(owner[node.ID].Nodes, node)
	}
	for _, link := range board.Links {
		if p := owner[link.From]; p != nil && p == owner[link.To] {
			p.Links = append(p.Links, link)
		}
	}
	// A workbook's entities alone are no earlier import of its process.
	if record.Processes = slices.DeleteFunc(record.Processes, func(p *process.Process) bool { return p.NodesOf(process.Step) == nil }); len(record.Processes) == 0 {
		return nil
	}
	return record
}
