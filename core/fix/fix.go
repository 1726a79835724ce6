// Package fix carries out what the analyst asks for in the panel: fixes, waivers, and edits from the
// inspector, the palette and the list of lanes.
package fix

import (
	"encoding/json"
	"slices"
	"strings"
	"time"

	"boardwise/core/internal/edit"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/recognize"
	"boardwise/core/scene"
)

// Result is one edit, however many actions made it.
type Result struct {
	Delta scene.Delta `json:"delta"`
	// Added are the ids of the nodes that were drawn.
	Added []string `json:"added"`
}

// job is one action under way.
type job struct {
	Action
	*edit.Editor
	index *process.Index
	lang  message.Lang // of the board's labels
	added []string
}

// handling is how a kind of action is carried out, and what it cannot do without.
type handling struct {
	run                    func(*job)
	needsTarget, needsText bool
}

// handlings is a function so that the analysis module, which only offers actions, does not link their code.
func handlings() map[Kind]handling {
	return map[Kind]handling{
		AssignPerformer: {run: (*job).assignPerformer},
		BindArrow:       {run: (*job).bindArrows},
		AttachArrow:     {run: (*job).attachArrows, needsTarget: true},
		AcceptTypes:     {run: (*job).acceptTypes},
		SetType:         {run: (*job).setType, needsText: true},
		SetConfidence:   {run: (*job).setConfidence, needsText: true},
		SetAutomated:    {run: (*job).setAutomated},
		SetLabel:        {run: (*job).setLabel, needsText: true},
		AddBranch:       {run: (*job).addBranch},
		AddEvents:       {run: (*job).addEvents},
		Connect:         {run: (*job).connect, needsTarget: true},
		InsertAfter:     {run: (*job).insertAfter, needsTarget: true},
		Merge:           {run: (*job).merge},
		Split:           {run: (*job).split},
		Join:            {run: (*job).join},
		Dissolve:        {run: (*job).dissolve},
		Separate:        {run: (*job).separate},
		Unsync:          {run: (*job).unsync},
		FollowGraph:     {run: (*job).followGraph},
		Delete:          {run: (*job).delete},
		Waive:           {run: (*job).waive},
		Add:             {run: (*job).add},
		MoveLane:        {run: (*job).moveLane},
		RemoveLane:      {run: (*job).removeLane},
	}
}

// Apply carries out actions in order. The board is not changed.
func Apply(board *scene.Scene, actions []Action, now time.Time, lang message.Lang) (*Result, error) {
	work := *board // Apply replaces the list of elements, and leaves the original's alone
	result := &Result{Added: []string{}}
	for _, action := range actions {
		editor := edit.New(&work, now, "")
		j := &job{Action: action, Editor: editor, index: editor.Board.Index(), lang: edit.Language(editor.Board, lang)}
		if err := j.validate(len(actions) == 1); err != nil {
			return nil, err
		}
		if len(j.Elements) > 0 || j.Kind == Add {
			handlings()[j.Kind].run(j)
		}
		if err := work.Apply(editor.Delta()); err != nil {
			return nil, err
		}
		if err := keepMeanings(&work, editor.Board, now); err != nil {
			return nil, err
		}
		result.Added = append(result.Added, j.added...)
	}
	result.Delta = difference(board, &work)
	return result, nil
}

// validate drops the elements that are gone. Among several actions, an earlier one may have removed them.
func (j *job) validate(alone bool) error {
	h, known := handlings()[j.Kind]
	asked := len(j.Elements)
	j.Elements = slices.DeleteFunc(slices.Clone(j.Elements), func(id string) bool { return j.Element(id) == nil })
	j.Text = strings.TrimSpace(j.Text)
	switch {
	case !known:
		return message.Fail("fix.unknown", message.Args{"kind": string(j.Kind)})
	case alone && len(j.Elements) < asked, h.needsTarget && j.Target != "" && j.Element(j.Target) == nil:
		return message.Fail("fix.outdated", nil)
	case h.needsTarget && j.Target == "":
		return message.Fail("fix.no-target", nil)
	case h.needsText && j.Text == "", j.Kind == AssignPerformer && j.Element(j.Target) == nil && j.Text == "":
		return message.Fail("fix.no-text", nil)
	}
	return nil
}

// keepMeanings stores what a shape was taken for, where an edit has left it unclassified. The first
// typed shape on a board would otherwise turn every title and stray step into a finding.
func keepMeanings(board *scene.Scene, before *recognize.Board, now time.Time) error {
	editor, index := edit.New(board, now, ""), before.Index()
	for _, shape := range editor.Board.Unclassified {
		if node := index.Node(shape.ID); node != nil {
			storeType(editor, node)
		} else if !slices.ContainsFunc(before.Unclassified, func(e *scene.Element) bool { return e.ID == shape.ID }) {
			editor.SetData(shape.ID, edit.Fields{"nodeType": scene.TypeDecoration}, nil)
		}
	}
	return board.Apply(editor.Delta())
}

func difference(before, after *scene.Scene) scene.Delta {
	delta := scene.Delta{Changed: []json.RawMessage{}}
	was := before.Elements()
	untouched := make(map[*scene.Element]bool, len(was))
	for _, element := range was {
		untouched[element] = true
	}
	order, reordered := []string{}, len(after.Elements()) < len(was)
	for i, element := range after.Elements() {
		if !untouched[element] {
			delta.Changed = append(delta.Changed, element.With(nil))
		}
		order, reordered = append(order, element.ID), reordered || i < len(was) && was[i].ID != element.ID
	}
	if reordered {
		delta.Order = order
	}
	return delta
}

// drawn returns the elements with the further drawings of any document among them.
func (j *job) drawn() []string {
	ids := slices.Clone(j.Elements)
	for id, shape := range j.Board.Shapes {
		if all := append([]string{id}, shape.Repeats...); len(all) > 1 && slices.ContainsFunc(all, func(id string) bool { return slices.Contains(j.Elements, id) }) {
			ids = append(ids, all...)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// draw adds a node that the analyst asked for, and so is sure of.
func (j *job) draw(kind process.Kind, label, beside string) string {
	id := j.AddNode(&process.Node{Kind: kind, Label: label, Confidence: process.High}, beside, j.LaneOf(beside))
	j.added = append(j.added, id)
	return id
}

func (j *job) word(key string) string { return j.lang.Text("fix.word."+key, nil) }
