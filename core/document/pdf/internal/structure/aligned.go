package structure

import (
	"math"
	"slices"
	"sort"
	"unicode"

	"boardwise/core/document/internal/outline"
)

// span is the width that a column's text takes up.
type span struct{ left, right float64 }

// findAlignedTables replaces each run of lines that stand in columns by a table.
func findAlignedTables(flows []flow) {
	var carried []span // of a table that ended the flow before
	for i := range flows {
		f := &flows[i]
		var kept []line
		for at := 0; at < len(f.lines); {
			var t *table
			var length int
			spans := carried
			if carried = nil; spans != nil {
				t, length = f.alignedTable(at, spans, true)
			}
			if t == nil {
				spans = seed(&f.lines[at])
				t, length = f.alignedTable(at, spans, false)
			}
			if t == nil {
				length = max(1, length)
				kept, at = append(kept, f.lines[at:at+length]...), at+length
				continue
			}
			kept = append(kept, line{table: t, left: spans[0].left, baseline: f.lines[at].baseline})
			if at += length; at == len(f.lines) {
				carried = spans
			}
		}
		f.lines = kept
	}
}

// seed gives the columns of a line that could open a table.
func seed(l *line) []span {
	pieces := l.pieces(0.55)
	if len(pieces) < 2 || len(pieces) > outline.MaxColumns {
		return nil
	}
	if isMarker(newLine(pieces[0]).text) && (len(pieces) == 2 || pieces[0][0].Text == "•") || l.stretched() {
		return nil
	}
	spans := make([]span, len(pieces))
	for i, piece := range pieces {
		spans[i] = span{piece[0].Left, piece[len(piece)-1].Right}
	}
	return spans
}

// stretched is true of a justified line, whose wide gaps are all alike.
func (l *line) stretched() bool {
	n := len(l.words)
	if n < 4 {
		return false
	}
	last := l.words[n-1].Left - l.words[n-2].Right
	for i := 2; i < n; i++ {
		if math.Abs(l.words[i].Left-l.words[i-1].Right-last) > 0.1*l.size {
			return false
		}
	}
	return last < 3*l.size && last > 0.5*l.size
}

// entry is a line's words, by column.
type entry struct {
	*line
	cells  [][]word
	filled int
}

// fit shares a line among the columns and widens them, unless it runs from one into the next.
func fit(l *line, spans []span) (entry, bool) {
	e := entry{line: l, cells: make([][]word, len(spans))}
	wider := slices.Clone(spans)
	for _, piece := range l.pieces(0.35) {
		left, right := piece[0].Left, piece[len(piece)-1].Right
		c := sort.Search(len(wider)-1, func(i int) bool { return wider[i].right > left })
		if c > 0 && right < wider[c].left {
			before := e.cells[c-1]
			if len(before) > 0 && before[len(before)-1].Spaced || left-wider[c-1].right < wider[c].left-right {
				c--
			}
		}
		wider[c] = span{min(wider[c].left, left), max(wider[c].right, right)}
		if c+1 < len(wider) && right > wider[c+1].left-0.3*l.size || c > 0 && left < wider[c-1].right+0.3*l.size {
			return e, false
		}
		if e.cells[c] == nil {
			e.filled++
		}
		e.cells[c] = append(e.cells[c], piece...)
	}
	copy(spans, wider)
	return e, l.table == nil
}

// alignedTable reads a table from a line on. Without one, it says how many lines can be passed over.
func (f *flow) alignedTable(at int, spans []span, continued bool) (*table, int) {
	if spans == nil {
		return nil, 0
	}
	var entries []entry
	for i := at; i < len(f.lines); i++ {
		l, step := &f.lines[i], 0.0
		if i > at {
			step = l.baseline - f.lines[i-1].baseline
		}
		if step > 4*l.size || l.size > 1.15*f.lines[at].size {
			break
		}
		trial := slices.Clone(spans)
		e, ok := fit(l, trial)
		apart := i == at || step > 1.6*l.size
		if !ok || apart && e.cells[0] != nil && (e.filled == 1 || len(spans) > 2 && e.clause(spans)) && !f.ruledBetween(l.baseline, l.baseline+l.size, spans) {
			break
		}
		copy(spans, trial)
		entries = append(entries, e)
	}
	if len(entries) == 0 {
		return nil, 0
	}
	t := &table{}
	for _, s := range spans {
		t.starts = append(t.starts, s.left)
	}
	full := 0
	for _, group := range f.rows(entries, spans) {
		row, filled := newRow(group, spans)
		if t.rows = append(t.rows, row); filled > 1 {
			full++
		}
	}
	if !continued && (full < 2 || full == 2 && len(spans) == 2 && !entries[0].bold) {
		return nil, len(entries) / 2
	}
	return t, len(entries)
}

// clause is true of a hanging number and its text, which does not start where the second column does.
func (e *entry) clause(spans []span) bool {
	return e.filled == 2 && e.cells[1] != nil && isMarker(e.cells[0][0].Text) && math.Abs(e.cells[1][0].Left-spans[1].left) > 1
}

func newRow(entries []entry, spans []span) (row []*cell, filled int) {
	for column, s := range spans {
		c := &cell{column: column, left: s.left, right: s.right}
		for _, e := range entries {
			c.words = append(c.words, e.cells[column]...)
		}
		if c.close(); !c.empty() {
			filled++
		}
		row = append(row, c)
	}
	return row, filled
}

// ruledBetween looks for a rule across the table between two heights.
func (f *flow) ruledBetween(top, bottom float64, spans []span) bool {
	levels := f.page.levels
	first := sort.Search(len(levels), func(i int) bool { return levels[i].at > top })
	for _, s := range levels[first:min(first+16, len(levels))] {
		if s.at < bottom && s.from < spans[0].right && s.to > spans[len(spans)-1].left {
			return true
		}
	}
	return false
}

// rows groups lines by the rules between them, else by their spacing, else by the first column.
func (f *flow) rows(entries []entry, spans []span) [][]entry {
	leading := 1.6 * entries[0].size
	above := make([]*line, len(spans))
	for _, e := range entries {
		for c, words := range e.cells {
			if words == nil {
				continue
			}
			if above[c] != nil {
				leading = min(leading, e.baseline-above[c].baseline)
			}
			above[c] = e.line
		}
	}
	ruled, spaced := make([]bool, len(entries)), make([]bool, len(entries))
	rules, spaces := 0, 0
	for i := 1; i < len(entries); i++ {
		top, bottom := entries[i-1].baseline, entries[i].baseline
		if ruled[i] = f.ruledBetween(top, bottom-0.5*entries[i].size, spans); ruled[i] {
			rules++
		}
		if spaced[i] = bottom-top > leading*1.1+0.5; spaced[i] && !ruled[i] {
			spaces++
		}
	}
	var rows [][]entry
	start := 0
	for i := 1; i < len(entries); i++ {
		opens := ruled[i] || start == 0 && entries[0].bold && entries[i-1].bold && !entries[i].bold
		switch {
		case opens || rules > 1:
		case spaces > 1:
			opens = spaced[i] && severalColumns(entries[i:], spaced[i:])
		default:
			e := entries[i]
			opens = e.cells[0] != nil && e.filled > 1 && (!startsLower(e.cells[0]) || startsLower(entries[start].cells[0]) || e.filled == len(spans) && !startsLower(e.cells[1]))
		}
		if opens {
			rows, start = append(rows, entries[start:i]), i
		}
	}
	return append(rows, entries[start:])
}

// severalColumns tells a new row from a cell's next paragraph.
func severalColumns(entries []entry, spaced []bool) bool {
	for i, e := range entries {
		if i > 0 && spaced[i] {
			break
		}
		if e.filled > 1 || e.cells[0] != nil {
			return true
		}
	}
	return false
}

func startsLower(words []word) bool {
	return len(words) > 0 && unicode.IsLower(firstRune(words[0].Text))
}
