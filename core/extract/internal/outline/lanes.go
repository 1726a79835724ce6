package outline

import (
	"slices"
	"strings"
)

// lanes reads a table with a column for each role, such as "User | System".
func (w *walker) lanes(b block) bool {
	g := grid{rows: b.Rows[1:]}
	roles, count := make([]string, len(b.Rows[0])), 0
	for at, header := range b.Rows[0] {
		roles[at] = w.laneRole(header)
		if roles[at] != "" && mostly(g.cells(at), w.isSentence) {
			count++
		} else {
			roles[at] = ""
		}
	}
	if count < 2 {
		return false
	}
	for _, row := range g.rows {
		for at, cell := range row {
			if roles[at] != "" {
				s := w.place(b, 1)
				s.Card = &Card{Performer: roles[at], Parent: s.Card}
				if isNumber(row[0]) {
					s.Source.Clause = strings.TrimRight(row[0], ".)")
				}
				w.cell(s, cell, Step)
			}
		}
	}
	return true
}

// laneRole returns the role in a header such as "System response".
func (w *walker) laneRole(header string) string {
	role := strings.Join(slices.DeleteFunc(strings.Fields(header), func(word string) bool { return w.is("lane-header", word) }), " ")
	if role != "" && (role != header && w.columnOf(role) != stageColumn || w.judge.IsRole(role)) {
		return role
	}
	return ""
}
