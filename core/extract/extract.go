// Package extract finds the processes that a document describes. It works in four stages, with plain
// data between them: outline, sentence reading, references and flow assembly.
package extract

import (
	"fmt"

	"boardwise/core/document"
	"boardwise/core/extract/internal/flow"
	"boardwise/core/extract/internal/genre"
	"boardwise/core/extract/internal/lexicon"
	"boardwise/core/extract/internal/outline"
	"boardwise/core/extract/internal/reading"
	"boardwise/core/extract/internal/refer"
	"boardwise/core/extract/internal/statement"
	"boardwise/core/language"
	"boardwise/core/message"
	"boardwise/core/process"
)

// Run extracts a document's processes. It fails if there are none.
func Run(doc *document.Document, options Options) (*Result, error) {
	wanted, err := findSection(doc, options.Section)
	if err != nil {
		return nil, err
	}
	result := &Result{Language: outline.Language(doc)}
	var reader statement.Reader
	var pack *language.Pack
	if result.Language != "" {
		if pack, err = options.Pack(result.Language); err != nil {
			return nil, err
		}
		reader = newReader(result.Language, pack)
	}
	read := reading.New(reader, result.Language, pack)
	text := outline.Read(doc, result.Language, read)
	for _, s := range text.Sentences {
		result.Sentences = append(result.Sentences, Sentence{Block: s.Block, Text: s.Source.Quote, Source: s.Source, Nodes: []string{}})
	}
	items := read.Items(text.Sentences)
	if pack == nil || genre.IsProcess(text.Sentences, items, lexicon.For(result.Language), pack) {
		refer.Resolve(items)
		result.assemble(wanted.limit(items, result.Sentences), text.Titles, options)
	}
	if len(result.Processes) == 0 && wanted != nil {
		return nil, message.Fail("section.no-process", message.Args{"file": doc.Name, "section": options.Section})
	}
	if len(result.Processes) == 0 {
		return nil, message.Fail("extract.no-process", message.Args{"file": doc.Name})
	}
	if result.Language == "" {
		doubtAll(result.Processes, options.Lang)
	}
	return result, nil
}

func doubtAll(processes []*process.Process, lang message.Lang) {
	for _, p := range processes {
		for _, step := range p.NodesOf(process.Step) {
			step.Confidence, step.Reason = process.Low, lang.Text("extract.other-language", nil)
		}
	}
}

// assemble builds a process from each part that has steps, and marks what became of each sentence.
func (r *Result) assemble(items []refer.Item, titles []string, options Options) {
	parts, sizes := make([][]refer.Item, len(titles)), make([]int, len(titles))
	for i := range items {
		sizes[items[i].Place.Part]++
	}
	for i, size := range sizes {
		parts[i] = make([]refer.Item, 0, size)
	}
	for _, item := range items {
		if !item.Place.Aside {
			parts[item.Place.Part] = append(parts[item.Place.Part], item)
		}
	}
	for i, part := range parts {
		built, used := flow.Build(part, flow.Options{
			Prefix: fmt.Sprintf("p%d-", len(r.Processes)+1), Labels: message.Lang(r.Language), Reasons: options.Lang,
		})
		if built != nil {
			built.Title, built.Language = titles[i], r.Language
			r.Processes = append(r.Processes, built)
		}
		for sentence, nodes := range used {
			r.Sentences[sentence].Nodes = nodes
		}
	}
	for _, item := range items {
		if s := &r.Sentences[item.Sentence]; item.Duty && len(s.Nodes) == 0 && item.Jump == nil && item.Topic.Empty() {
			s.Duty = true
		}
	}
}
