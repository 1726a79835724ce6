package flow

import (
	"slices"

	"boardwise/core/extract/internal/refer"
	"boardwise/core/extract/internal/statement"
	"boardwise/core/message"
	"boardwise/core/process"
)

// lookBack bounds the search for an earlier step, which keeps long documents linear.
const lookBack = 40

func (b *builder) recentSteps() []step { return b.steps[max(0, len(b.steps)-lookBack):] }

func (b *builder) step(item refer.Item, index int, open []exit) []exit {
	action := item.Actions[index]
	if action.Recap && (action.Actor.Empty() || b.done(action)) {
		return open
	}
	node := b.advance(process.Step, label(action.Verb, action.Object.Text, action.Detail), item, open)
	b.Nodes[node].Automated = action.Automated
	b.steps = append(b.steps, step{node, action})

	role := message.Args{"role": action.Actor.Name}
	switch {
	case action.Actor.Empty():
		b.doubt(node, process.Low, "extract.performer-missing", nil)
	case action.Implied:
		b.doubt(node, process.Medium, "extract.step-implied", role)
	case item.Carried[index]:
		b.doubt(node, process.Medium, "extract.performer-carried", role)
	}
	if !action.Actor.Empty() {
		performer, _ := b.nodeFor(process.Role, action.Actor, item)
		b.link(process.PerformedBy, node, performer, "")
	}
	b.useDocument(node, action.Object, action.Use, item)
	for _, input := range action.Inputs {
		b.useDocument(node, input, statement.Takes, item)
	}
	for _, output := range action.Outputs {
		b.useDocument(node, output, statement.Makes, item)
	}
	return []exit{{from: node}}
}

// done reports whether an action that is only recalled is a step already.
func (b *builder) done(action statement.Action) bool {
	return slices.ContainsFunc(b.recentSteps(), func(s step) bool {
		return s.action.Verb == action.Verb && (s.action.Actor.Name == action.Actor.Name || s.action.Object.Head == action.Object.Head)
	})
}

// nodeFor returns the one node of a role or a document, and whether it has just been added.
func (b *builder) nodeFor(kind process.Kind, name statement.Phrase, item refer.Item) (node int, added bool) {
	key := string(kind) + " " + refer.Key(name)
	node, known := b.named[key]
	if !known {
		node = b.add(kind, name.Name, item.Sentence, item.Place.Source)
		b.named[key] = node
	}
	return node, !known
}

func (b *builder) useDocument(step int, name statement.Phrase, use statement.Use, item refer.Item) {
	if name.Kind != statement.Document {
		return
	}
	document, added := b.nodeFor(process.Document, name, item)
	kind := process.Reads
	switch {
	case use != statement.Takes && added, use == statement.Makes && b.produced[document]:
		kind, b.produced[document] = process.Produces, true
	case use == statement.Makes:
		kind = process.Modifies // it was read before, so it is not new
	}
	b.link(kind, step, document, "")
}

// addOrphans adds the documents that the text names and no step uses, each with its note.
func (b *builder) addOrphans(items []refer.Item) {
	heads := map[string]bool{}
	for _, s := range b.steps {
		for _, name := range slices.Concat([]statement.Phrase{s.action.Object}, s.action.Inputs, s.action.Outputs) {
			heads[name.Head] = true
		}
	}
	for _, item := range items {
		for _, name := range item.Mentions {
			if len(name.Lemmas) == 1 && heads[name.Head] {
				continue
			}
			if document, added := b.nodeFor(process.Document, name, item); added {
				b.doubt(document, process.Medium, "extract.orphan-reason", nil)
				note := b.add(process.Note, b.Labels.Text("extract.orphan-note", nil), item.Sentence, item.Place.Source)
				b.link(process.AttachedTo, note, document, "")
			}
		}
	}
}
