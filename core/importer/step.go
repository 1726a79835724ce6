package importer

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"boardwise/core/document"
	"boardwise/core/extract"
	"boardwise/core/internal/edit"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/scene"
	"boardwise/core/source"
)

// MakeStep draws one of a record's sentences as a step, at its place in the flow, and returns the edit
// and the step's id. Of the request it uses Now, Lang and Pack.
func MakeStep(board *scene.Scene, record *source.Record, sentence int, request Request) (scene.Delta, string, error) {
	if sentence < 0 || sentence >= len(record.Sentences) {
		return scene.Delta{}, "", message.Fail("source.damaged", message.Args{"file": record.Document})
	}
	editor := edit.New(board, request.Now, record.ID)
	index := editor.Board.Index()
	from := record.Sentences[sentence].Source
	earlier := slices.Clone(record.Sentences[:sentence])
	slices.Reverse(earlier)
	before, after := nearestStep(earlier, index, editor, true), nearestStep(record.Sentences[sentence+1:], index, editor, false)
	beside := cmp.Or(before, after)
	lane := editor.LaneOf(beside)

	label, role := request.wordStep(from.Quote)
	named := func(id string) bool {
		name := strings.ToLower(editor.Board.Labels()[id])
		return name != "" && (name == strings.ToLower(role) || role == "" && strings.Contains(strings.ToLower(from.Quote), name))
	}
	if stack := editor.Stack(lane); slices.ContainsFunc(stack, named) {
		lane = stack[slices.IndexFunc(stack, named)]
	} else if role != "" {
		lane = editor.AddLane(&process.Node{Kind: process.Role, Label: role, Confidence: process.High, Source: from}, lane)
	}

	var onward *process.Link
	if out := index.Out(before, process.Flow); len(out) == 1 {
		onward = out[0]
		editor.Remove(onward.ID)
	}
	step := &process.Node{Kind: process.Step, Label: label, Confidence: process.Medium, Reason: request.Lang.Text("update.made-step", nil), Source: from}
	id := editor.AddNode(step, beside, lane)
	editor.Connect(before, id, process.Flow, "")
	if onward != nil {
		editor.Connect(id, onward.To, process.Flow, onward.Label)
	} else if before == "" {
		editor.Connect(id, after, process.Flow, "")
	}
	return editor.Delta(), id, nil
}

// nearestStep returns the board's last, or first, step from the first of these sentences that has one.
func nearestStep(sentences []source.Sentence, index *process.Index, editor *edit.Editor, last bool) (found string) {
	steps := editor.Board.NodesOf(process.Step)
	for _, s := range sentences {
		ids := slices.Clone(s.Elements)
		for _, step := range steps {
			if step.Source.Quote == s.Source.Quote && !slices.Contains(ids, step.ID) {
				ids = append(ids, step.ID) // made by hand earlier
			}
		}
		for _, id := range ids {
			if node := index.Node(id); node != nil && node.Kind == process.Step && (last || found == "") {
				found = id
			}
		}
		if found != "" {
			break
		}
	}
	return found
}

// wordStep reads a sentence on its own. If even so it gives no step, its first words are the label.
func (r Request) wordStep(quote string) (label, role string) {
	doc := &document.Document{Blocks: []document.Block{{Kind: document.Item, Level: 1, Number: "1", Text: quote}}}
	if found, err := extract.Run(doc, extract.Options{Lang: r.Lang, Pack: r.Pack}); err == nil {
		p := found.Processes[0]
		step := p.NodesOf(process.Step)[0]
		return step.Label, cmp.Or(p.Index().Performers(step.ID)...)
	}
	const longest = 10
	words := strings.Fields(quote)
	return strings.TrimRightFunc(strings.Join(words[:min(len(words), longest)], " "), unicode.IsPunct), ""
}
