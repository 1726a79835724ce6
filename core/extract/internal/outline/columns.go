package outline

import (
	"regexp"
	"slices"
	"strings"

	"boardwise/core/extract/internal/lexicon"
)

// column is what a table's column holds. The values are those of the list "column".
type column string

const (
	numberColumn      column = "number"
	actionColumn      column = "action"
	descriptionColumn column = "description"
	stageColumn       column = "stage" // "Step" may head numbers, names or the actions themselves
	performerColumn   column = "performer"
	inputColumn       column = "input"
	outputColumn      column = "output"
	documentColumn    column = "document"
	deadlineColumn    column = "deadline"
	conditionColumn   column = "condition"
	nextColumn        column = "next"
	noteColumn        column = "note"
	dutyColumn        column = "duty"
	consultedColumn   column = "consulted"
	dateColumn        column = "date"
	recordColumn      column = "record" // of a sign-off sheet, a revision history or a glossary
)

var stepNumber = regexp.MustCompile(`^(?:\p{L}+[ -]?)?(\d{1,3}(?:\.\d{1,3})*\p{Ll}?)[.)]?$`)

// grid is a table's rows below its header, and what each column holds.
type grid struct {
	header  []string
	rows    [][]string
	columns []column
}

func (g grid) find(kind column) int { return slices.Index(g.columns, kind) }

func (g grid) has(kind column) bool { return g.find(kind) >= 0 }

// cells returns what a column has in the rows that are not group headings.
func (g grid) cells(at int) []string {
	var cells []string
	for _, row := range g.rows {
		if !isBlank(row[at]) && groupTitle(row) == "" {
			cells = append(cells, row[at])
		}
	}
	return cells
}

func (g grid) meanWords(at int) float64 {
	cells := g.cells(at)
	return float64(wordCount(strings.Join(cells, " "))) / float64(max(len(cells), 1))
}

func isBlank(cell string) bool { return strings.Trim(cell, " -–—_.") == "" }

// groupTitle returns the text of a row that is merged across the table.
func groupTitle(row []string) string {
	if len(row) > 2 && strings.Join(row[1:], "") == "" {
		return row[0]
	}
	if len(row) > 3 && row[0]+strings.Join(row[2:], "") == "" {
		return row[1]
	}
	return ""
}

func (w *walker) columnOf(header string) column {
	words := lexicon.Words(header)
	at, _ := w.lists["column"].Find(words)
	switch {
	case strings.HasPrefix(header, "№"), header == "#":
		return numberColumn
	case at < 0 || len(words) > longestLabel:
		return ""
	}
	n, kind := w.lists["column"].Match(words[at:])
	// In "Task owner" and "Step description" the later word says what is there.
	_, later := w.lists["column"].Match(words[at+n:])
	if later != "" && (kind == string(stageColumn) || w.is("column-modifier", words[at]) && later != string(descriptionColumn)) {
		return column(later)
	}
	return column(kind)
}

// survey finds a table's header among its first rows, and then the columns that it does not name.
func (w *walker) survey(rows [][]string) grid {
	const headerRows = 3
	g, best := grid{rows: rows, columns: make([]column, len(rows[0]))}, 0
	for i, row := range rows[:min(len(rows), headerRows)] {
		columns, named := make([]column, len(row)), 0
		for k, cell := range row {
			if columns[k] = w.columnOf(cell); columns[k] != "" && !stepNumber.MatchString(cell) {
				named++
			}
		}
		if named > best && (i == 0 || named > 1) && !slices.ContainsFunc(row, stepNumber.MatchString) && (named > 1 || !slices.ContainsFunc(row, w.judge.Acts)) {
			g, best = grid{row, rows[i+1:], columns}, named
		}
	}
	if g.header == nil && len(rows) > 1 && !slices.ContainsFunc(rows[0], stepNumber.MatchString) && !slices.ContainsFunc(rows[0], w.isSentence) {
		g.header, g.rows = rows[0], rows[1:]
	}
	g.rows = slices.DeleteFunc(slices.Clone(g.rows), func(row []string) bool {
		return slices.Equal(row, g.header) || !slices.ContainsFunc(row, func(cell string) bool { return !isNumber(cell) && cell != "" })
	})
	w.inferColumns(g)
	return g
}

func (w *walker) isSentence(cell string) bool {
	pieces := cellBlocks(cell)
	return len(pieces) > 0 && wordCount(pieces[0].Text) > 1 && w.judge.Acts(pieces[0].Text)
}

func (w *walker) inferColumns(g grid) {
	for at, kind := range g.columns {
		if (kind == "" || kind == stageColumn || kind == actionColumn) && !g.has(numberColumn) && mostly(g.cells(at), stepNumber.MatchString) {
			g.columns[at] = numberColumn
		}
	}
	for at, kind := range g.columns {
		if kind == performerColumn && at > g.find(kind) && !g.has(actionColumn) && mostly(g.cells(at), w.isSentence) {
			g.columns[at] = dutyColumn // "Responsibility" beside "Role"
		}
	}
	action, description := g.find(actionColumn), g.find(descriptionColumn)
	switch {
	case action >= 0 && description >= 0 && g.meanWords(action) < 1.5:
		g.columns[action], g.columns[description] = stageColumn, actionColumn
	case action >= 0:
	case description >= 0:
		g.columns[description] = actionColumn
	default:
		w.inferAction(g)
	}
	for at, kind := range g.columns {
		if kind == "" && !g.has(performerColumn) && w.holdsRoles(g, at) {
			g.columns[at] = performerColumn
		}
	}
}

// inferAction takes the wordiest column that is not known to hold anything else.
func (w *walker) inferAction(g grid) {
	best := -1
	for at, kind := range g.columns {
		if (kind == "" || kind == stageColumn || kind == dutyColumn) && (best < 0 || g.meanWords(at) > g.meanWords(best)) && !mostly(g.cells(at), w.judge.IsRole) {
			best = at
		}
	}
	switch {
	case best < 0 || g.columns[best] == dutyColumn && !g.has(numberColumn):
	case !w.known && g.meanWords(best) >= 2, g.columns[best] == stageColumn && g.has(performerColumn), mostly(g.cells(best), w.judge.Acts),
		g.has(numberColumn) && g.has(performerColumn):
		g.columns[best] = actionColumn
	}
}

func (w *walker) holdsRoles(g grid, at int) bool {
	cells := g.cells(at)
	if w.known {
		return mostly(cells, w.judge.IsRole)
	}
	return g.meanWords(at) <= 3 && len(slices.Compact(slices.Sorted(slices.Values(cells)))) < len(cells) &&
		!strings.ContainsAny(strings.Join(cells, ""), "0123456789")
}
