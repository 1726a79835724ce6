package outline

import (
	"regexp"
	"slices"
	"strings"
)

var (
	matrixMark = regexp.MustCompile(`^[RACISVDАСРОИУКВПXХ+](?:[ ,/+]*[RACISVDАСРОИУКВП]){0,3}\*?$`)
	// In Russian matrices "И" is the one who does the work, or the one who is told; only the legend says which.
	doerLegend = regexp.MustCompile(`(?:^|[ (])(\p{Lu}) ?[-–—=] ?[Ии]сполн`)
)

// matrix reads a RACI table: each row is a piece of work, done by the role marked "R".
func (w *walker) matrix(b block) bool {
	g := grid{header: b.Rows[0], rows: b.Rows[1:]}
	var roles []int
	work := -1
	for at := range g.header {
		if mostly(g.cells(at), matrixMark.MatchString) {
			roles = append(roles, at)
		} else if work < 0 || g.meanWords(at) > g.meanWords(work) {
			work = at
		}
	}
	if len(roles) < 2 || work < 0 {
		return false
	}
	marks := w.doerMarks()
	for _, row := range g.rows {
		if groupTitle(row) != "" || isBlank(row[work]) {
			continue
		}
		s := w.place(b, 1)
		s.Standing, s.Form, s.Card = Matrix, Step, &Card{}
		for _, mark := range marks {
			if i := slices.IndexFunc(roles, func(at int) bool { return strings.ContainsRune(row[at], mark) }); i >= 0 {
				s.Card.Performer = g.header[roles[i]]
				break
			}
		}
		w.add(s, strings.ReplaceAll(row[work], "\n", " "))
	}
	return true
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
