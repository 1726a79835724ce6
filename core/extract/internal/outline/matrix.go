package outline

import (
	"regexp"
	"slices"
	"strings"
)

var (
	matrixMark  = regexp.MustCompile(`^[RACISVDАСРОИУКВПXХ+](?:[ ,/+]*[RACISVDАСРОИУКВП]){0,3}\*?$`)
	legendEntry = regexp.MustCompile(`(?:^|[,;:] )[RACIОИУКС] `)
	// In Russian matrices "И" is the one who does the work, or the one who is told; only the legend says which.
	doerLegend = regexp.MustCompile(`(?:^|[ (])(\p{Lu}) ?[-–—=] ?[Ии]сполн`)
)

// matrix reads a RACI table as a table of steps, each done by the role marked "R".
func (w *walker) matrix(b block) bool {
	marked := grid{header: b.Rows[0], rows: b.Rows[1:]}
	var roles, others []int
	for at := range marked.header {
		if mostly(marked.cells(at), matrixMark.MatchString) {
			roles = append(roles, at)
		} else if len(marked.cells(at)) > 0 {
			others = append(others, at)
		}
	}
	if len(roles) < 2 || len(others) == 0 {
		return false
	}
	g := grid{}
	for _, row := range marked.rows {
		var kept []string
		for _, at := range others {
			kept = append(kept, row[at])
		}
		if groupTitle(row) == "" {
			g.rows = append(g.rows, append(kept, w.doer(marked.header, row, roles)))
		}
	}
	for _, at := range others {
		g.columns = append(g.columns, w.columnOf(marked.header[at]))
	}
	g.columns = append(g.columns, performerColumn)
	w.inferColumns(g)
	if !g.has(actionColumn) {
		g.columns[slices.IndexFunc(g.columns, func(kind column) bool { return kind != numberColumn })] = actionColumn
	}
	w.steps(b, g, Matrix)
	return true
}

func (w *walker) doer(header, row []string, roles []int) string {
	for _, mark := range w.doerMarks() {
		if i := slices.IndexFunc(roles, func(at int) bool { return strings.ContainsRune(row[at], mark) }); i >= 0 {
			return header[roles[i]]
		}
	}
	return ""
}

// isLegend is true of "R does the work, A answers for it, C is asked".
func isLegend(text string) bool {
	return strings.Count(text, ",")+strings.Count(text, ";")+strings.Count(text, ":") >= 2 && len(legendEntry.FindAllString(text, 3)) == 3
}

// doerMarks returns the letters that may mark a performer, likeliest first.
func (w *walker) doerMarks() string {
	if w.marks == "" {
		w.marks = "RРОAАИXХ+"
		for _, b := range w.blocks {
			if m := doerLegend.FindStringSubmatch(b.Text); m != nil {
				w.marks = m[1] + w.marks
				break
			}
		}
	}
	return w.marks
}
