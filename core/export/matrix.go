package export

import (
	"slices"

	"boardwise/core/export/grid"
	"boardwise/core/internal/prose"
	"boardwise/core/process"
)

// Past these sizes a matrix is nearly all gaps and cannot be read, long before Excel's 16,384 columns.
const (
	mostMatrixColumns = 250
	mostMatrixCells   = 250_000
)

func (t tables) roles() grid.Sheet {
	return t.matrix("roles", process.Role, process.PerformedBy)
}

func (t tables) documents() grid.Sheet {
	return t.matrix("documents", process.Document, process.Reads, process.Produces, process.Modifies)
}

// matrix sets the steps against the nodes of one kind. Nodes of one name share a column, as the lanes
// of a role in two diagrams do.
func (t tables) matrix(key string, kind process.Kind, links ...process.LinkKind) grid.Sheet {
	var names []string
	known := map[string]bool{}
	note := func(name string) {
		if !known[name] {
			known[name], names = true, append(names, name)
		}
	}
	marks := make([][]mark, len(t.Steps))
	for i, step := range t.Steps {
		marks[i] = t.marks(step, links)
		for _, m := range marks[i] {
			note(m.name)
		}
	}
	for _, node := range t.NodesOf(kind) {
		note(t.Name(node))
	}

	s := t.sheet(key, t.column("step", 44))
	switch {
	case len(names) == 0:
	case len(names) > mostMatrixColumns || len(names)*len(marks) > mostMatrixCells:
		s.Note += " " + t.Word("sheet.listed")
		s.Columns = append(s.Columns, t.column(string(kind), 44), grid.Column{Heading: t.Word("mark"), Width: 14, Kind: grid.MarkColumn})
		for i, step := range t.Steps {
			for _, m := range marks[i] {
				addRow(&s, i+1, t.Name(step), m.name, m.letters)
			}
		}
	default:
		for _, name := range names {
			s.Columns = append(s.Columns, grid.Column{Heading: name, Width: 17, Kind: grid.MarkColumn})
		}
		for i, step := range t.Steps {
			cells := make([]string, len(names))
			for _, m := range marks[i] {
				cells[slices.Index(names, m.name)] = m.letters
			}
			addRow(&s, i+1, append([]string{t.Name(step)}, cells...)...)
		}
	}
	return orSay(s, t.Word("no-"+key))
}

// mark is what a step has to do with the role or the document of this name.
type mark struct{ name, letters string }

func (t tables) marks(step *process.Node, links []process.LinkKind) (marks []mark) {
	for _, link := range links {
		key := string(link)
		if link == process.PerformedBy {
			key = string(step.Kind)
			if step.Automated {
				key = "automated"
			}
		}
		for _, label := range t.Targets(step.ID, link) {
			name := t.Name(&process.Node{Label: label})
			at := slices.IndexFunc(marks, func(m mark) bool { return m.name == name })
			if at < 0 {
				at, marks = len(marks), append(marks, mark{name: name})
			}
			marks[at].letters = prose.Join(", ", marks[at].letters, t.Word("mark."+key))
		}
	}
	return marks
}
