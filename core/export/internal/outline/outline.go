// Package outline puts a board into words, step by step, for the workbook and the printable page.
package outline

import (
	"cmp"
	"slices"

	"boardwise/core/internal/prose"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/recognize"
	"boardwise/core/review"
)

// Outline is a board with its steps numbered.
type Outline struct {
	*recognize.Board
	*process.Index
	// Steps are the steps, the decisions and the named events on the way, in flow order. The first is number 1.
	Steps []*process.Node

	lang    message.Lang
	numbers map[string]int
	loops   map[*process.Link]bool
}

// Of numbers a board's steps.
func Of(board *recognize.Board, lang message.Lang) *Outline {
	o := &Outline{Board: board, Index: board.Index(), lang: lang, numbers: map[string]int{}, loops: map[*process.Link]bool{}}
	for _, node := range o.flowOrder() {
		onTheWay := node.Label != "" && len(o.In(node.ID, process.Flow)) > 0 && len(o.Out(node.ID, process.Flow)) > 0
		if node.Kind == process.Step || node.Kind == process.Decision || node.Kind == process.Event && onTheWay {
			o.Steps = append(o.Steps, node)
			o.numbers[node.ID] = len(o.Steps)
		}
	}
	return o
}

// Say words a message of the export's catalogue.
func (o *Outline) Say(key string, args message.Args) string { return o.lang.Text("export."+key, args) }

// Word is Say for a message with no placeholders.
func (o *Outline) Word(key string) string { return o.Say(key, nil) }

// Number is a step's number, or 0 for anything else.
func (o *Outline) Number(id string) int { return o.numbers[id] }

// Name is a node's label, or says that it has none.
func (o *Outline) Name(node *process.Node) string { return cmp.Or(node.Label, o.Word("unnamed")) }

// mention names a node, with its number if it has one.
func (o *Outline) mention(id string) string {
	args := message.Args{"number": o.numbers[id], "name": o.Name(o.Node(id))}
	if o.numbers[id] == 0 {
		return o.Say("quoted", args)
	}
	return o.Say("numbered", args)
}

// Mentions names the steps and documents among these elements, each once, steps in their order.
func (o *Outline) Mentions(ids []string) (names []string) {
	ids = slices.Clone(ids)
	slices.SortFunc(ids, func(a, b string) int { return cmp.Or(cmp.Compare(o.numbers[a], o.numbers[b]), cmp.Compare(a, b)) })
	for _, id := range slices.Compact(ids) {
		if node := o.Node(id); node != nil && (o.numbers[id] > 0 || node.Label != "") {
			names = append(names, o.mention(id))
		}
	}
	return names
}

// Subjects names what a rule or a note is about.
func (o *Outline) Subjects(id string) []string {
	var ids []string
	for _, link := range o.Out(id, process.AttachedTo) {
		ids = append(ids, link.To)
	}
	return o.Mentions(ids)
}

// Attached returns a node's rules, or its notes.
func (o *Outline) Attached(id string, kind process.Kind) (nodes []*process.Node) {
	for _, link := range o.In(id, process.AttachedTo) {
		if node := o.Node(link.From); node.Kind == kind && node.ID != o.Shapes[id].PerformerNote {
			nodes = append(nodes, node)
		}
	}
	return nodes
}

// Place cites where in its document a node came from. It is empty for what was drawn by hand.
func (o *Outline) Place(source process.Source) string {
	parts := []string{source.Document, source.Section}
	if source.Clause != "" {
		parts[1] = o.lang.Text("report.clause", message.Args{"clause": source.Clause})
	}
	if source.Page > 0 {
		parts = append(parts, o.lang.Text("report.page", message.Args{"page": source.Page}))
	}
	return prose.Join(", ", parts...)
}

// Cite gives a place with the words that stand there. Either may be empty.
func (o *Outline) Cite(place, quote string) string {
	if quote != "" {
		quote = o.Say("quoted", message.Args{"name": quote})
	}
	return prose.Join(": ", place, quote)
}

// Grounds cites the first passages that a question rests on.
func (o *Outline) Grounds(question review.OpenQuestion) (citations []string) {
	const most = 2
	for _, e := range question.Evidence {
		if citation := o.Cite(e.Where, e.Quote); e.Quote != "" && len(citations) < most && !slices.Contains(citations, citation) {
			citations = append(citations, citation)
		}
	}
	return citations
}
