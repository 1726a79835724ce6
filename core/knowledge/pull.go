package knowledge

import (
	"strconv"
	"strings"
	"time"
	"unicode"

	"boardwise/core/draw"
	"boardwise/core/internal/edit"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/recognize"
	"boardwise/core/scene"
)

// PullOptions says when a board is drawn, and for whom.
type PullOptions struct {
	Now  time.Time
	Lang message.Lang
}

// Pulled is a process drawn from the graph.
type Pulled struct {
	// Board is a name for it, which opens with the process's id.
	Board   string               `json:"board"`
	Process string               `json:"process"`
	Name    string               `json:"name"`
	Counts  map[process.Kind]int `json:"counts"`
	// Notes say where the board shows more or less than the graph holds.
	Notes []string     `json:"notes"`
	Scene *scene.Scene `json:"-"`
}

var countedKinds = []process.Kind{process.Step, process.Decision, process.Role, process.Document, process.Rule}

// Pull draws the process with this id as a board that is synced. The view answers a query for that process.
func Pull(view *View, processID string, options PullOptions) (*Pulled, error) {
	p := newPuller(view)
	stored, found := p.nodes[Ref{LabelProcess, processID}]
	if !found {
		return nil, message.Fail("pull.gone", message.Args{"process": processID})
	}
	steps := p.stepsOf(stored.Ref)
	if len(steps) == 0 {
		return nil, message.Fail("pull.no-steps", message.Args{"process": processID})
	}
	p.read(stored, steps)
	p.Language = string(edit.Language(&recognize.Board{Process: p.Process}, options.Lang))

	board := scene.New()
	if err := board.Append(draw.Elements([]*process.Process{&p.Process}, draw.Options{Now: options.Now}).Elements); err != nil {
		return nil, err
	}
	pulled := &Pulled{Board: pulledBoardName(stored), Process: processID, Name: p.Title, Counts: p.counts(), Notes: []string{}, Scene: board}
	if p.ordered {
		pulled.Notes = append(pulled.Notes, options.Lang.Text("pull.ordered", nil))
	}
	return pulled, nil
}

// counts takes a rule once, however many steps it is drawn at.
func (p *puller) counts() map[process.Kind]int {
	counts := map[process.Kind]int{}
	for _, kind := range countedKinds {
		ids := map[string]bool{}
		for _, node := range p.NodesOf(kind) {
			ids[node.GraphID] = true
		}
		counts[kind] = len(ids)
	}
	return counts
}

// pulledBoardName makes a file name that every system takes, and that needs no quotes in a shell.
func pulledBoardName(stored Node) string {
	const maxRunes = 56
	words := strings.FieldsFunc(stored.ID+" "+stored.Name(), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark)
	})
	name := []rune(strings.Join(words, "-"))
	if len(name) <= maxRunes {
		return string(name)
	}
	cut := string(name[:maxRunes])
	if end := strings.LastIndex(cut, "-"); end > len(stored.ID) {
		return cut[:end]
	}
	return cut
}

// Markdown says what was drawn.
func (p *Pulled) Markdown(lang message.Lang) string {
	var out strings.Builder
	fact := func(key, value string) { out.WriteString("- **" + lang.Text(key, nil) + ":** " + value + "\n") }
	out.WriteString("## " + lang.Text("pull.title", message.Args{"process": p.Process + " " + p.Name}) + "\n\n")
	fact("pull.board", p.Board)
	for _, kind := range countedKinds {
		fact("pull.count."+string(kind), strconv.Itoa(p.Counts[kind]))
	}
	for _, note := range p.Notes {
		out.WriteString("\n" + note + "\n")
	}
	return out.String()
}
