package knowledge

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"boardwise/core/draw"
	"boardwise/core/internal/edit"
	"boardwise/core/internal/markdown"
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
	read := func(Query) (*View, error) { return view, nil }
	p := &puller{graph: newKnownGraph(read), added: map[Ref]bool{}}
	if err := p.graph.load(Query{Processes: []string{processID}}); err != nil {
		return nil, err
	}
	stored := p.graph.find(LabelProcess, processID)
	if stored == nil {
		return nil, message.Fail("pull.gone", message.Args{"process": processID})
	}
	steps := p.stepsOf(stored.Ref)
	if len(steps) == 0 {
		return nil, message.Fail("pull.no-steps", message.Args{"process": processID})
	}
	p.read(stored, steps)
	p.Language = string(edit.Language(&recognize.Board{Process: p.Process}, options.Lang))
	board, err := p.draw(options.Now)
	if err != nil {
		return nil, err
	}

	pulled := &Pulled{
		Board: pulledBoardName(stored), Process: processID, Name: p.Title, Counts: map[process.Kind]int{}, Notes: []string{}, Scene: board,
	}
	for _, kind := range countedKinds {
		pulled.Counts[kind] = len(p.NodesOf(kind))
	}
	if p.ordered {
		pulled.Notes = append(pulled.Notes, options.Lang.Text("pull.ordered", nil))
	}
	plan, err := PlanSync(board, Request{Board: pulled.Board, Process: processID, Force: true}, read)
	if err != nil {
		return nil, err
	}
	return pulled, board.Apply(Stamp(board, p.marksAsStored(plan.Marks)))
}

// draw gives a rule that applies at several steps an arrow to each: one shape can lie beside only one.
func (p *puller) draw(now time.Time) (*scene.Scene, error) {
	board, drawn := scene.New(), draw.Elements([]*process.Process{&p.Process}, draw.Options{Now: now})
	if err := board.Append(drawn.Elements); err != nil {
		return nil, err
	}
	editor, index := edit.New(board, now, ""), p.Index()
	for _, rule := range p.NodesOf(process.Rule) {
		if links := index.Out(rule.ID, process.AttachedTo); len(links) > 1 {
			for _, link := range links {
				editor.Connect(drawn.IDs[link.From], drawn.IDs[link.To], link.Kind, "")
			}
		}
	}
	return board, board.Apply(editor.Delta())
}

// marksAsStored leaves out the links that only the drawing has, such as arrows made from the order. A sync
// would otherwise take them for links that were removed from the graph.
func (p *puller) marksAsStored(marks []Mark) []Mark {
	for i := range marks {
		base := &marks[i].Base
		step := p.graph.find(LabelStep, base.ID)
		if step == nil {
			continue
		}
		stored := slices.Concat(p.graph.out[step.Ref], p.graph.in[step.Ref])
		base.Links = slices.DeleteFunc(slices.Clone(base.Links), func(drawn scene.BaseLink) bool {
			return !slices.ContainsFunc(stored, func(link Link) bool {
				return link.Type == drawn.Type && (link.To.ID == drawn.ID || link.Type == AppliesAtStep)
			})
		})
	}
	return marks
}

// pulledBoardName makes a file name that every system takes, and that needs no quotes in a shell.
func pulledBoardName(stored *Node) string {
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
	out.WriteString("## " + lang.Text("pull.title", message.Args{"process": markdown.Escape(p.Process + " " + p.Name)}) + "\n\n")
	fact("pull.board", markdown.Escape(p.Board))
	for _, kind := range countedKinds {
		fact("pull.count."+string(kind), strconv.Itoa(p.Counts[kind]))
	}
	for _, note := range p.Notes {
		out.WriteString("\n" + note + "\n")
	}
	return out.String()
}
