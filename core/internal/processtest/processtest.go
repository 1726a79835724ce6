// Package processtest generates random processes for property tests.
package processtest

import (
	"strconv"
	"strings"

	"pgregory.net/rapid"

	"boardwise/core/process"
)

var vocabulary = map[string][]string{
	"en": strings.Fields("check the parcel sign weekly delivery note to warehouse follow-up claim (draft) 30% send responsibilities of crew"),
	"ru": strings.Fields("проверить посылку и подписать еженедельную накладную на склад счёт-фактуру «проект» 30% работоспособность"),
}

// builder adds nodes and links to a process.
type builder struct {
	t *rapid.T
	p *process.Process
}

func newBuilder(t *rapid.T) builder {
	b := builder{t, &process.Process{Language: rapid.SampledFrom([]string{"en", "ru"}).Draw(t, "language")}}
	b.p.Title = b.words(4)
	return b
}

// number draws evenly from low to high; rapid's own ranges favour small values.
func (b builder) number(low, high int) int {
	return low + int(rapid.Uint32().Draw(b.t, "number")*2654435761>>8)%(high-low+1)
}

func (b builder) oneIn(n int) bool { return b.number(1, n) == n }

func pick[T any](b builder, from []T) T { return from[b.number(0, len(from)-1)] }

func (b builder) words(most int) string {
	words := make([]string, b.number(1, most))
	for i := range words {
		words[i] = pick(b, vocabulary[b.p.Language])
	}
	return strings.Join(words, " ")
}

// node adds a node whose label is unique in the process.
func (b builder) node(kind process.Kind, mostWords int) string {
	number := strconv.Itoa(len(b.p.Nodes))
	node := process.Node{
		ID: string(kind) + number, Kind: kind, Label: b.words(mostWords) + " " + number,
		Confidence: pick(b, []process.Confidence{process.High, process.Medium, process.Low}),
		Automated:  kind == process.Step && b.oneIn(6),
		Source:     process.Source{Document: "random.txt"},
	}
	if kind == process.Gateway {
		node.Label = "+"
	}
	b.p.Nodes = append(b.p.Nodes, node)
	return node.ID
}

func (b builder) link(kind process.LinkKind, from, to, label string) {
	b.p.Links = append(b.p.Links, process.Link{Kind: kind, From: from, To: to, Label: label})
}

// Tangled generates any graph at all: disconnected parts, self loops, duplicate links, links between the
// wrong kinds of node or to none, several performers, no roles, no steps.
func Tangled(mostNodes int) *rapid.Generator[*process.Process] {
	kinds := []process.Kind{
		process.Step, process.Step, process.Step, process.Step, process.Role, process.Role, process.Decision,
		process.Gateway, process.Event, process.Document, process.Rule, process.Note,
	}
	links := []process.LinkKind{
		process.Flow, process.Flow, process.Flow, process.PerformedBy, process.PerformedBy, process.PerformedBy,
		process.Reads, process.Produces, process.Modifies, process.AttachedTo,
	}
	return rapid.Custom(func(t *rapid.T) *process.Process {
		b, ids := newBuilder(t), []string{"missing"}
		for range b.number(0, mostNodes) {
			ids = append(ids, b.node(pick(b, kinds), 14))
		}
		for range b.number(0, 10*len(ids)) {
			kind, label := pick(b, links), ""
			if kind == process.Flow && b.oneIn(3) {
				label = b.words(6)
			}
			b.link(kind, pick(b, ids), pick(b, ids), label)
		}
		return b.p
	})
}
