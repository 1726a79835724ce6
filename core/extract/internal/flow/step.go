package flow

import (
	"boardwise/core/extract/internal/refer"
	"boardwise/core/extract/internal/statement"
	"boardwise/core/message"
	"boardwise/core/process"
)

// lookBack bounds the search for an earlier step, which keeps long documents linear.
const lookBack = 40

var doubts = map[statement.Doubt]string{
	statement.WeakVerb: "extract.verb-weak",
	statement.Hedged:   "extract.step-hedged",
	statement.Repaired: "extract.parse-unsure",
	statement.Embedded: "extract.step-in-passing",
}

func (b *builder) step(it item, index int, open []exit) []exit {
	action := it.Actions[index]
	node := b.advance(process.Step, label(action.Verb, action.Object.Text, action.Detail), it, open)
	b.Nodes[node].Automated = action.Automated
	b.steps = append(b.steps, step{node, action})
	if !action.Actor.Empty() {
		performer, _ := b.nodeFor(process.Role, b.role(action.Actor), it)
		b.link(process.PerformedBy, node, performer, "")
	}
	b.rate(node, action, it.Bases[index])
	b.useDocuments(node, action, it)
	return []exit{{from: node}}
}

// role names the lane of a writer, a reader or a system that the text leaves unnamed.
func (b *builder) role(actor statement.Phrase) statement.Phrase {
	if len(actor.Lemmas) > 0 {
		return actor
	}
	key := "extract.writer"
	switch {
	case actor.Kind == statement.System:
		key = "extract.system"
	case actor.Party == statement.Addressee:
		key = "extract.reader"
	case actor.Plural:
		key = "extract.writers"
	}
	return statement.Phrase{Name: b.Labels.Text(key, nil), Lemmas: []string{key}}
}

// rate leaves a step at high confidence only if it is stated in full and read without doubt.
func (b *builder) rate(node int, action statement.Action, basis refer.Basis) {
	role := message.Args{"role": action.Actor.Name}
	medium := func(key string) { b.doubt(node, process.Medium, key, role) }
	switch {
	case action.Actor.Empty():
		b.doubt(node, process.Low, "extract.performer-missing", nil)
	case action.Implied:
		medium("extract.step-implied")
	case action.Actor.Pronoun && action.Actor.Kind == statement.System:
		medium("extract.system-unnamed")
	case action.Actor.Pronoun:
		medium("extract.performer-unnamed")
	case basis == refer.Carried:
		medium("extract.performer-carried")
	case basis == refer.Handed:
		medium("extract.performer-handed")
	case action.Actor.Kind != statement.Person && action.Actor.Kind != statement.System:
		medium("extract.performer-unsure")
	}
	switch {
	case action.Doubt != statement.Sure:
		medium(doubts[action.Doubt])
	case action.Recap:
		medium("extract.step-in-passing")
	case action.Object.Empty() && action.Detail == "" && !action.Actor.Empty():
		medium("extract.object-missing")
	}
}

// nodeFor returns the one node of a role or a document, and whether it has just been added.
func (b *builder) nodeFor(kind process.Kind, name statement.Phrase, it item) (node int, added bool) {
	key := string(kind) + " " + refer.Key(name)
	node, known := b.named[key]
	if !known {
		// Two readings of one name must not give two lanes or two documents.
		spelling := string(kind) + "=" + refer.Lower(name.Name)
		if node, known = b.named[spelling]; !known {
			node = b.add(kind, name.Name, it.Sentence, it.Place.Source)
		}
		b.named[key], b.named[spelling] = node, node
	}
	return node, !known
}
