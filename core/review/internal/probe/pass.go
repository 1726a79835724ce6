package probe

import (
	"slices"

	"boardwise/core/internal/edit"
	"boardwise/core/internal/lists"
	"boardwise/core/internal/prose"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/recognize"
	"boardwise/core/review/internal/model"
)

// pass is what a probe is given: the subject, whose Board is never nil, and the examination to fill in.
type pass struct {
	Subject
	Examination
	dimension model.Dimension
	index     *process.Index
	words     message.Lang    // of what edits write on the board
	taken     map[string]bool // the rules whose findings a probe words itself
	keys      map[string]bool // of the points raised
	asked     map[string]int  // how many points each probe has raised through ask
}

func newPass(subject *Subject, dimension model.Dimension) *pass {
	p := &pass{Subject: *subject, dimension: dimension, taken: map[string]bool{}, keys: map[string]bool{}, asked: map[string]int{}}
	if p.Board == nil || p.Board.NotAProcess {
		p.Board = &recognize.Board{}
	}
	p.index, p.words = p.Board.Index(), edit.Language(p.Board, p.Lang)
	return p
}

// text words the message "probe.KEY".
func (p *pass) text(key string, args message.Args) string { return p.Lang.Text("probe."+key, args) }

// establish records the sentence "probe.KEY" as sound.
func (p *pass) establish(key string, args message.Args) {
	p.Established = append(p.Established, p.text(key, args))
}

// label is an element's words, on one line.
func (p *pass) label(id string) string {
	label := p.Board.Labels()[id]
	if node := p.index.Node(id); node != nil {
		label = node.Label
	}
	return prose.OneLine(label)
}

// quoted puts words in the language's quotation marks.
func (p *pass) quoted(words string) string {
	return p.Lang.Text("rule.labelled", message.Args{"label": words})
}

// name is an element's label in quotes.
func (p *pass) name(id string) string {
	if label := p.label(id); label != "" {
		return p.quoted(label)
	}
	return p.Lang.Text("rule.unlabelled", nil)
}

// names lists the first few elements, and counts the rest.
func (p *pass) names(ids []string) string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = p.name(id)
	}
	return p.list(lists.Unique(names))
}

func (p *pass) list(items []string) string { return prose.Few(items, p.Lang) }

// role is the id of the first role that performs a node, or "".
func (p *pass) role(id string) string {
	if links := p.index.Out(id, process.PerformedBy); len(links) > 0 {
		return links[0].To
	}
	return ""
}

// ids returns the ids of the nodes of these kinds, in reading order.
func (p *pass) ids(kinds ...process.Kind) (ids []string) {
	for _, node := range p.Board.Nodes {
		if slices.Contains(kinds, node.Kind) {
			ids = append(ids, node.ID)
		}
	}
	return ids
}

// cite says where a sentence is: "Purchasing.docx, clause 4.2".
func (p *pass) cite(from process.Source) string {
	args := message.Args{"document": from.Document, "clause": from.Clause, "section": from.Section, "page": from.Page}
	switch {
	case from.Clause != "":
		return p.text("cite.clause", args)
	case from.Section != "":
		return p.text("cite.section", args)
	case from.Page > 0:
		return p.text("cite.page", args)
	}
	return from.Document
}

// clause is a sentence of the source as evidence.
func (p *pass) clause(from process.Source) model.Evidence {
	return model.Evidence{Kind: "clause", Where: p.cite(from), Quote: from.Quote}
}

// evidence points to the first few elements: by its clause where one has a source, else by its label.
func (p *pass) evidence(ids ...string) (all []model.Evidence) {
	const shown = 4
	for _, id := range ids {
		one := model.Evidence{Kind: "element", Where: p.name(id)}
		if node := p.index.Node(id); node != nil && node.Source.Quote != "" && node.Kind != process.Role {
			one = p.clause(node.Source)
		} else if p.label(id) == "" && len(all) > 0 {
			continue
		}
		one.Element = id
		if !slices.ContainsFunc(all, func(e model.Evidence) bool { return e.Where == one.Where && e.Quote == one.Quote }) {
			all = append(all, one)
		}
		if len(all) == shown {
			break
		}
	}
	return all
}

// claim records that the board asserts something of a node. It is quoted if the source states the node.
func (p *pass) claim(kind string, node *process.Node) {
	quoted := node.Source.Quote != "" && node.Confidence == process.High
	p.Claims = append(p.Claims, Claim{Key: kind + ":" + node.ID, Elements: []string{node.ID}, Quoted: quoted})
}
