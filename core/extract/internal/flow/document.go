package flow

import (
	"slices"
	"strings"

	"boardwise/core/extract/internal/refer"
	"boardwise/core/extract/internal/statement"
	"boardwise/core/process"
)

func (b *builder) useDocuments(step int, action statement.Action, it item) {
	use := action.Use
	if slices.ContainsFunc(action.Outputs, func(p statement.Phrase) bool { return p.Name == action.Object.Name }) {
		use = statement.Makes
	}
	b.useDocument(step, action.Object, use, it)
	for _, input := range action.Inputs {
		b.useDocument(step, input, statement.Takes, it)
	}
	for _, output := range action.Outputs {
		b.useDocument(step, output, statement.Makes, it)
	}
}

func (b *builder) useDocument(step int, name statement.Phrase, use statement.Use, it item) {
	if name.Kind != statement.Document || len(name.Lemmas) == 0 {
		return
	}
	if use == statement.Takes && len(name.Lemmas) <= 2 {
		b.spellOut(name)
	}
	document, added := b.nodeFor(process.Document, name, it)
	kind := process.Reads
	switch {
	case use != statement.Takes && added, use == statement.Makes && b.produced[document]:
		kind, b.produced[document] = process.Produces, true
	case use == statement.Makes:
		kind = process.Modifies // it was read before, so it is not new
	}
	b.link(kind, step, document, "")
}

// spellOut gives a document known so far by its bare noun the first full name that it is called by.
func (b *builder) spellOut(name statement.Phrase) {
	prefix := string(process.Document) + " "
	bare, found := b.named[prefix+name.Head]
	if _, known := b.named[prefix+refer.Key(name)]; found && !known && !strings.Contains(b.Nodes[bare].Label, " ") {
		b.named[prefix+refer.Key(name)], b.Nodes[bare].Label = bare, name.Name
	}
}

// addOrphans adds the documents that the text names and no step uses, each with its note.
func (b *builder) addOrphans(items []item) {
	heads := map[string]bool{}
	for _, s := range b.steps {
		for _, name := range slices.Concat([]statement.Phrase{s.action.Object}, s.action.Inputs, s.action.Outputs) {
			heads[name.Head] = true
		}
	}
	// What an introduction names is background, not a paper that the process has lost.
	for _, it := range items[max(0, slices.IndexFunc(items, item.acts)):] {
		for _, name := range it.Mentions {
			if len(name.Lemmas) == 0 || len(name.Lemmas) == 1 && heads[name.Head] {
				continue
			}
			if document, added := b.nodeFor(process.Document, name, it); added {
				b.doubt(document, process.Medium, "extract.orphan-reason", nil)
				note := b.add(process.Note, b.Labels.Text("extract.orphan-note", nil), it.Sentence, it.Place.Source)
				b.link(process.AttachedTo, note, document, "")
			}
		}
	}
}
