// Package merge brings a new version of a document into its board. It compares three things: what the
// last import gave, what the text gives now, and the board. Only what the text changed is changed.
package merge

import (
	"slices"

	"boardwise/core/draw"
	"boardwise/core/internal/edit"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/report"
	"boardwise/core/scene"
)

// Merger merges the processes of one document.
type Merger struct {
	Editor  *edit.Editor
	Update  *report.Update
	Lang    message.Lang
	File    string
	Source  string   // the id of the new record
	TakeNew []string // the conflicts that the document wins
}

// pass is the merge of one process.
type pass struct {
	*Merger
	earlier, later  *process.Process
	was, now, board *process.Index
	// ids gives each later node its element. One that the analyst deleted keeps its old id.
	ids   map[string]string
	added map[string]bool // by later id
	// passedOver are the elements that flows are compared through: deleted, or kept against the text.
	passedOver, gone map[string]bool
}

// Merge edits the board, and returns the element id of each node of the later process.
func (m *Merger) Merge(earlier, later *process.Process) map[string]string {
	p := &pass{
		Merger: m, earlier: earlier, later: later, was: earlier.Index(), now: later.Index(), board: m.Editor.Board.Index(),
		ids: match(earlier, later), added: map[string]bool{}, passedOver: map[string]bool{}, gone: map[string]bool{},
	}
	matched := map[string]bool{}
	for i := range later.Nodes {
		node := &later.Nodes[i]
		if id := p.ids[node.ID]; id == "" || !p.revise(p.was.Node(id), node) {
			p.added[node.ID] = true
		}
		matched[p.ids[node.ID]] = true
	}
	for _, node := range earlier.Nodes {
		if !matched[node.ID] {
			p.retire(node)
		}
	}
	for id := range p.added {
		p.ids[id] = "undrawn-" + id
	}
	p.removeLinks()
	p.addNodes()
	p.movePerformers()
	p.addLinks()
	return p.ids
}

// onBoard returns an imported node as the board has it, or nil if the analyst deleted it.
// A document lives on in its repeats.
func (p *pass) onBoard(id string) *process.Node {
	if node := p.board.Node(id); node != nil {
		return node
	}
	for _, document := range p.Editor.Board.NodesOf(process.Document) {
		if element := p.Editor.Element(document.ID); element != nil && element.Data.Boardwise != nil && element.Data.Boardwise.SameAs == id {
			return document
		}
	}
	return nil
}

func (p *pass) drawings(node *process.Node) []string {
	return append([]string{node.ID}, p.Editor.Board.Shapes[node.ID].Repeats...)
}

func (m *Merger) text(key string, args message.Args) string { return m.Lang.Text("update."+key, args) }

func (m *Merger) name(node *process.Node) string {
	return m.text(string(node.Kind), message.Args{"label": node.Label})
}

// NoteAdded reports a node that was drawn.
func (m *Merger) NoteAdded(node *process.Node, element string) {
	m.Update.Added = append(m.Update.Added, report.Revision{Element: element, Message: m.name(node)})
}

func (p *pass) changed(node *process.Node, key, to string) {
	p.Update.Changed = append(p.Update.Changed, report.Revision{Element: node.ID, Message: p.text(key, message.Args{"element": p.name(node), "to": to})})
}

// conflict reports one, and returns whether the document wins it.
func (p *pass) conflict(kind, element string, args message.Args, keep, take string) bool {
	id := kind + ":" + element
	c := report.Conflict{
		ID: id, Revision: report.Revision{Element: element, Message: p.text("conflict."+kind, args)}, TakenNew: slices.Contains(p.TakeNew, id),
		Board: p.text(keep, message.Args{"value": args["board"]}), Document: p.text(take, message.Args{"value": args["document"]}),
	}
	p.Update.Conflicts = append(p.Update.Conflicts, c)
	return c.TakenNew
}

// reworded reports whether the text changed a node. With no record to go by, the node of the last
// import is the board's own, so only its quote can tell.
func (p *pass) reworded(was, now *process.Node) bool {
	return was.Label != now.Label && (!p.Update.Blind || was.Source.Quote != now.Source.Quote)
}

// revise brings one node up to date. It returns false if the node is to be drawn afresh.
func (p *pass) revise(was, now *process.Node) bool {
	drawn := p.onBoard(was.ID)
	if drawn == nil {
		restored := p.reworded(was, now) && p.conflict("deleted", was.ID, message.Args{"label": was.Label, "document": now.Label}, "stay-deleted", "restore")
		p.passedOver[was.ID] = true
		return !restored
	}
	reported := len(p.Update.Changed) + len(p.Update.Conflicts)
	if p.reworded(was, now) && drawn.Label != now.Label &&
		(drawn.Label == was.Label || p.conflict("label", drawn.ID, message.Args{"board": drawn.Label, "document": now.Label}, "keep", "take")) {
		p.relabel(drawn, now.Label)
	}
	if was.Automated != now.Automated && drawn.Automated != now.Automated && !p.Update.Blind {
		p.Editor.SetAutomated(drawn.ID, now.Automated)
		p.changed(drawn, map[bool]string{true: "automated", false: "manual"}[now.Automated], "")
	}
	back := p.isMarkedGone(drawn.ID)
	if back {
		p.changed(drawn, "back", "")
	}
	moved, renamed := was.Source != now.Source, was.Source
	if renamed.Document = now.Source.Document; renamed != now.Source && reported == len(p.Update.Changed)+len(p.Update.Conflicts) {
		p.Update.Renumbered++
	}
	for _, id := range p.drawings(drawn) {
		if back {
			p.Editor.Set(id, edit.Fields{"strokeStyle": "solid"})
		}
		// A level that the analyst set stays.
		if back || was.Confidence != now.Confidence && drawn.Confidence == was.Confidence && !p.Update.Blind {
			p.Editor.SetConfidence(id, now.Confidence, now.Reason)
		}
		// Lanes always name the new record, so that it is found though nothing else changed.
		if data := draw.CustomData(now); moved || back || now.Kind == process.Role {
			p.Editor.SetData(id, edit.Fields{"sourceDoc": data.SourceDoc, "sourcePage": data.SourcePage},
				edit.Fields{"quote": now.Source.Quote, "clause": now.Source.Clause, "section": now.Source.Section, "source": p.Source, "gone": nil})
		}
	}
	return true
}

func (p *pass) relabel(drawn *process.Node, label string) {
	p.changed(drawn, "reworded", label)
	if drawn.Kind == process.Rule {
		label = scene.RulePrefix + label
	}
	for _, id := range p.drawings(drawn) {
		p.Editor.Rename(id, label)
	}
}

func (p *pass) isMarkedGone(id string) bool {
	own := p.Editor.Element(id).Data.Boardwise
	return own != nil && own.Gone
}

// retire deals with a node that the text no longer gives. What carries meaning is marked, not deleted.
func (p *pass) retire(was process.Node) {
	drawn := p.onBoard(was.ID)
	switch {
	case drawn == nil:
		p.passedOver[was.ID] = true
		return
	case was.Kind == process.Role || p.isMarkedGone(drawn.ID):
		return
	case drawn.Label != was.Label && was.Label != "" && !p.conflict("removed", drawn.ID, message.Args{"label": drawn.Label}, "keep-it", "mark-gone"):
		p.passedOver[was.ID] = true
		return
	}
	p.gone[was.ID] = true
	p.Update.Gone = append(p.Update.Gone, report.Revision{Element: drawn.ID, Message: p.name(drawn)})
	for _, id := range p.drawings(drawn) {
		if was.Kind == process.Gateway || was.Kind == process.Event || was.Kind == process.Note {
			p.Editor.Remove(id)
		}
		p.Editor.Set(id, edit.Fields{"strokeStyle": "dashed"})
		p.Editor.SetConfidence(id, process.Low, p.text("gone-reason", message.Args{"file": p.File}))
		p.Editor.SetData(id, nil, edit.Fields{"gone": true, "source": p.Source})
	}
}
