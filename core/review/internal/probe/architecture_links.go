package probe

import (
	"slices"
	"strings"

	"boardwise/core/check"
	"boardwise/core/fix"
	"boardwise/core/internal/lists"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/review/internal/model"
	"boardwise/core/review/internal/phrase"
)

var (
	procedureCues = phrase.Any("process, procedure, процесс, процедур*, регламент*")
	invokingCues  = phrase.Any("start, initiate, follow, invoke, launch, trigger, run, begin, запуст*, инициир*, начать, действовать")
	boardWords    = lists.Set(phrase.Stems("board process procedure доска процесс процедура регламент порядок"))
)

// askLinks finds the steps that name another board, end where another starts, or call a process that has no board.
func (p *pass) askLinks(paths *paths) {
	steps, linked := p.ids(process.Step), map[string]bool{}
	stems := map[string][]string{}
	for _, step := range steps {
		stems[step] = phrase.Stems(p.label(step))
	}
	for _, other := range p.Others {
		if other.Board == nil || other.Board.NotAProcess {
			continue
		}
		title := slices.DeleteFunc(phrase.Stems(other.Name), func(stem string) bool { return boardWords[stem] })
		if holdsAll(phrase.Stems(p.Name), title) {
			continue // another version of this process
		}
		openings := openingsOf(other)
		for _, step := range steps {
			switch {
			case len(p.after(step)) == 0 && len(stems[step]) > 1 && openings[strings.Join(stems[step], " ")]:
				p.askLink("continues", step, other.Name)
			case holdsAll(stems[step], title) && (len(title) > 1 || procedureCues.In(p.label(step))):
				p.askLink("names", step, other.Name)
			default:
				continue
			}
			linked[step] = true
		}
	}
	for _, step := range steps {
		if !linked[step] && !slices.Contains(paths.starts, step) && invokingCues.Opens(p.label(step)) && procedureCues.In(p.label(step)) {
			p.need(p.ask(1, draft{
				probe: "undrawn-process", severity: check.Info, views: flowViews, elements: []string{step},
				args:    message.Args{"step": p.name(step)},
				options: []option{p.remarking("described", step, process.Note, "described"), {id: "outside", outcome: Intended}, standing},
			}))
		}
	}
}

func holdsAll(words, wanted []string) bool {
	return len(wanted) > 0 && !slices.ContainsFunc(wanted, func(word string) bool { return !slices.Contains(words, word) })
}

// openingsOf returns the stems of the labels that another board's flows start with.
func openingsOf(other Other) map[string]bool {
	index, openings := other.Board.Index(), map[string]bool{}
	for _, node := range other.Board.Nodes {
		if node.Kind.InFlow() && len(index.In(node.ID, process.Flow)) == 0 {
			openings[strings.Join(phrase.Stems(node.Label), " ")] = true
		}
	}
	return openings
}

func (p *pass) askLink(variant, step, board string) {
	note := p.boardText("link", message.Args{"board": board})
	if slices.Contains(p.remarks(step), note) {
		p.have()
		p.establish("link.same.statement", message.Args{"step": p.name(step), "board": p.quoted(board)})
		return
	}
	p.need(p.ask(2, draft{
		probe: "link", variant: variant, about: step + ">" + board, severity: check.Warning, views: flowViews, elements: []string{step},
		args:     message.Args{"step": p.name(step), "board": p.quoted(board)},
		evidence: append(p.evidence(step), model.Evidence{Kind: "board", Where: board}),
		options: []option{
			{id: "same", outcome: Supplied, edit: func(_, _ string) []fix.Action { return []fix.Action{drawBy(step, process.Note, note)} }},
			{id: "unrelated", outcome: Corrected},
			standing,
		},
	}))
}
