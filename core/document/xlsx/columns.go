package xlsx

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"boardwise/core/document"
)

type column struct {
	number int
	name   string
}

// nameColumns gives a column to each header cell that has none below it, named by all the cells above.
func nameColumns(rows []row) []column {
	var columns []column
	for level, r := range rows {
		for _, c := range r {
			hasBelow := func(lower row) bool { return lower.from(c.last.column+1) > lower.from(c.column) }
			if !slices.ContainsFunc(rows[level+1:], hasBelow) {
				columns = append(columns, column{c.column, strings.Join(append(groupsOver(rows[:level], c), collapse(c.text)), " / ")})
			}
		}
	}
	slices.SortStableFunc(columns, func(a, b column) int { return a.number - b.number })
	uses := map[string]int{}
	for i, c := range columns {
		if uses[c.name]++; uses[c.name] > 1 {
			columns[i].name = fmt.Sprintf("%s (%d)", c.name, uses[c.name])
		}
	}
	return columns
}

func groupsOver(rows []row, c *cell) []string {
	var names []string
	for _, r := range rows {
		if i := r.from(c.column+1) - 1; i >= 0 && r.reach(i) >= c.column && r[i].text != c.text {
			names = append(names, collapse(r[i].text))
		}
	}
	return names
}

func (s *sheet) summary() document.Sheet {
	found := document.Sheet{Name: s.name, HeaderRow: s.header.top, Unsure: s.header.unsure}
	for _, c := range s.header.columns {
		found.Columns = append(found.Columns, c.name)
	}
	found.Steps = len(found.Columns) <= maxStepColumns && isStepTable(s.table())
	return found
}

// uncalculatedHeaders names the first few header cells whose formulas gave nothing.
func (s *sheet) uncalculatedHeaders() []string {
	var names []string
	for _, at := range s.blank {
		if len(names) < mostNamed && (len(s.rows) == 0 || at.row <= s.header.bottom) {
			names = append(names, at.String())
		}
	}
	return names
}

const maxStepColumns = 64

// table is the header as one row, and all the rows below it.
func (s *sheet) table() [][]string {
	columns := s.header.columns[:min(len(s.header.columns), maxStepColumns)]
	table := [][]string{make([]string, len(columns))}
	for i, c := range columns {
		table[0][i] = c.name
	}
	var seen row
	for _, r := range s.rows {
		if r[0].row <= s.header.bottom {
			continue
		}
		seen = r.with(seen)
		texts := make([]string, len(columns))
		for i, column := range columns {
			if c := seen.over(column.number); c != nil && (i == 0 || seen.over(columns[i-1].number) != c) {
				texts[i] = c.text
			}
		}
		table = append(table, texts)
	}
	return table
}

var (
	stepWord      = regexp.MustCompile(`(?i)\bsteps?\b|(^|\PL)шаг`)
	actionWord    = regexp.MustCompile(`(?i)\b(actions?|activit(y|ies)|tasks?|operations?|procedures?|what)\b|(^|\PL)(действи|операци|задач|этап|процедур|мероприяти|работ[аы]?($|\PL)|что\PL)`)
	detailWord    = regexp.MustCompile(`(?i)\b(description|details|instructions?)\b|описание|содержание`)
	performerWord = regexp.MustCompile(`(?i)\b(roles?|responsib\w+|performe\w+|actors?|owners?|who|done by|lane)\b|(^|\PL)(рол[ьи]|исполнител|ответственн|участник|кто($|\PL))`)
)

// isStepTable wants a column of phrases that is headed as steps, or as actions with someone to do them.
func isStepTable(table [][]string) bool {
	steps, performers := slices.ContainsFunc(table[0], stepWord.MatchString), slices.ContainsFunc(table[0], performerWord.MatchString)
	actions := slices.ContainsFunc(table[0], actionWord.MatchString)
	if !steps && (!actions || !performers) {
		return false
	}
	for i, name := range table[0] {
		if !stepWord.MatchString(name) && !actionWord.MatchString(name) && !detailWord.MatchString(name) {
			continue
		}
		phrases := map[string]bool{}
		for _, cells := range table[1:] {
			if strings.Contains(cells[i], " ") {
				phrases[cells[i]] = true
			}
		}
		if len(phrases) >= 2 && 2*len(phrases) >= len(table)-1 {
			return true
		}
	}
	return false
}
