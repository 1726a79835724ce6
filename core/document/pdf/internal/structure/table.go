package structure

import (
	"math"
	"slices"
	"strings"

	"boardwise/core/document/internal/outline"
)

// table holds a merged cell at each place that it covers.
type table struct {
	rows   [][]*cell
	starts []float64 // of the columns
	bottom float64
	ruled  bool
}

type cell struct {
	column      int
	left, right float64
	words       []word
	parts       []flow // one for each page that it lies on
}

// close turns the cell's words into lines.
func (c *cell) close() {
	if len(c.words) == 0 {
		return
	}
	lines := gather(c.words)
	left, right := extent(lines)
	c.parts = []flow{{lines: lines, right: max(right, c.right-min(left-c.left, 8))}}
}

func (c *cell) empty() bool { return len(c.parts) == 0 }

func rowText(row []*cell) string {
	var text strings.Builder
	for _, c := range row {
		for _, part := range c.parts {
			for i := range part.lines {
				text.WriteString(part.lines[i].text)
			}
		}
		text.WriteByte('|')
	}
	return text.String()
}

func (s *style) cells(t *table) [][]string {
	rows := make([][]string, len(t.rows))
	texts := map[*cell]string{}
	for r, row := range t.rows {
		rows[r] = make([]string, len(row))
		for column, c := range row {
			if c.column != column {
				continue
			}
			if _, done := texts[c]; !done {
				texts[c] = s.cellText(c)
			}
			rows[r][column] = texts[c]
		}
	}
	return rows
}

func (s *style) cellText(c *cell) string {
	var paragraphs []string
	for _, p := range s.passages(c.parts) {
		paragraphs = append(paragraphs, s.text(p.lines))
	}
	return strings.Join(paragraphs, "\n")
}

// absorb appends the table that opens the next page or column, if it is more of this one.
func (t *table) absorb(next *table) bool {
	if len(next.starts) != len(t.starts) || next.ruled != t.ruled {
		return false
	}
	rows := next.rows
	for r := 0; r < min(3, len(t.rows)) && len(rows) > 0 && rowText(rows[0]) == rowText(t.rows[r]); r++ {
		rows = rows[1:]
	}
	if len(rows) == len(next.rows) {
		if !t.sameColumns(next) || boldRow(rows[0]) && boldRow(t.rows[0]) && len(t.rows) > 1 && !boldRow(t.rows[len(t.rows)-1]) {
			return false
		}
	}
	if last := t.rows[len(t.rows)-1]; len(rows) > 0 && len(t.rows) > 1 && restOfRow(last, rows[0]) {
		for column, c := range rows[0] {
			if c.column == column {
				last[column].parts = append(last[column].parts, c.parts...)
				for _, row := range rows[1:] {
					if row[column] != c {
						break
					}
					row[column] = last[column]
				}
			}
		}
		rows = rows[1:]
	}
	t.rows = append(t.rows, rows...)
	return true
}

func (t *table) sameColumns(next *table) bool {
	for i, x := range t.starts {
		if t.ruled && math.Abs(x-t.starts[0]-next.starts[i]+next.starts[0]) > 4 {
			return false
		}
	}
	return true
}

// boldRow is true of a header; a title merged across the table is not one.
func boldRow(row []*cell) bool {
	return row[0] != row[len(row)-1] && !slices.ContainsFunc(row, func(c *cell) bool { return !c.empty() && !c.parts[0].lines[0].bold })
}

// restOfRow reports whether a page's first row is what did not fit of the row before.
func restOfRow(before, row []*cell) bool {
	runsOn, blank := false, false
	for column, c := range row {
		above := before[column]
		switch {
		case c.column != above.column, !c.empty() && above.empty() && column == 0:
			return false
		case c.empty():
			blank = blank || !above.empty()
		case !above.empty():
			lines := above.parts[len(above.parts)-1].lines
			broken := c.parts[0].lines[0].lower() && !above.parts[0].lines[0].lower() && !outline.Closed(lines[len(lines)-1].text)
			if column == 0 && !broken {
				return false
			}
			runsOn = runsOn || broken
		}
	}
	if runsOn {
		return true
	}
	// Under a cell merged down only the first cell is blank; the rest of a row has others blank too.
	return blank && (len(row) == 2 || slices.ContainsFunc(row[1:], (*cell).empty))
}
