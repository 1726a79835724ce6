package probe

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"boardwise/core/process"
	"boardwise/core/review/internal/phrase"
	"boardwise/core/source"
)

// obligation is a sentence of the source that gave elements, or looks like a duty.
type obligation struct {
	source.Sentence
	drawn bool
	after string // the last step on the board that the source has before it
}

// key stays the same when the document is imported again.
func (o obligation) key() string {
	sum := sha256.Sum256([]byte(o.Source.Document + "\n" + o.Source.Quote))
	return hex.EncodeToString(sum[:6])
}

// currentRecords leaves out the imports that a later one updated.
func (p *pass) currentRecords() []*source.Record {
	var replaced []string
	for _, record := range p.Records {
		replaced = append(replaced, record.Replaces...)
	}
	return slices.DeleteFunc(slices.Clone(p.Records), func(record *source.Record) bool { return slices.Contains(replaced, record.ID) })
}

// noDutyWords mark the sentences that waive a duty, or are about the document itself.
var noDutyWords = phrase.Matching(`(?:not|never|\S+n t) (?:need|have|has|required) to|need not|^subject|^тема|(?:owns|maintains|reviews) this (?:procedure|document|policy)`,
	`не (?:нужно|требуется|обязан*)|настоящ* (?:регламент*|положени*|инструкци*) (?:определяет|устанавливает|вступает|пересматривается)`)

// states reports whether a kind of node can carry a duty. A role or a document outlives the step that named it.
func states(kind process.Kind) bool {
	return kind == process.Step || kind == process.Decision || kind == process.Rule
}

func (p *pass) obligations() (all []obligation) {
	quoted, seen := map[string]bool{}, map[string]bool{}
	for _, node := range p.Board.Nodes {
		if states(node.Kind) {
			quoted[gist(node.Source.Quote)], quoted[gist(node.Label)] = true, true
		}
	}
	for _, record := range p.currentRecords() {
		after, stating := "", map[string]bool{}
		for _, imported := range record.Processes {
			for _, node := range imported.Nodes {
				stating[node.ID] = states(node.Kind)
			}
		}
		for _, sentence := range record.Sentences {
			o := obligation{Sentence: sentence, drawn: quoted[gist(sentence.Source.Quote)], after: after}
			o.Elements = slices.DeleteFunc(slices.Clone(o.Elements), func(id string) bool { return !stating[id] })
			for _, id := range o.Elements {
				if node := p.index.Node(id); node != nil {
					o.drawn = true
					if node.Kind == process.Step {
						after = id
					}
				}
			}
			if (sentence.Duty && !noDutyWords.In(sentence.Source.Quote) || len(o.Elements) > 0) && !seen[o.key()] {
				seen[o.key()], all = true, append(all, o)
			}
		}
	}
	return all
}

// countSentences counts the obligations that matter to a dimension. Ruling one out is the concept's question.
func (p *pass) countSentences(relevant func(quote string) bool) {
	for _, o := range p.obligations() {
		if relevant(o.Source.Quote) {
			p.Clauses = append(p.Clauses, Fact{Met: o.drawn, Point: "undrawn-duty:" + o.key()})
		}
	}
}
