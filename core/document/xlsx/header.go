package xlsx

import (
	"slices"
	"strings"
)

// header is the run of rows that names a sheet's columns.
type header struct {
	first, last int // indexes of the sheet's rows
	top, bottom int // the same rows' numbers
	unsure      bool
	columns     []column
}

// maxHeaderRows is the most rows that are joined into one header.
const maxHeaderRows = 4

func findHeader(rows []row) header {
	at := headerRow(rows)
	h := header{first: at, last: at}
	for h.first > 0 && h.last-h.first+1 < maxHeaderRows && stacked(rows[h.first-1], rows[h.first]) {
		h.first--
	}
	for h.last+1 < len(rows) && h.last-h.first+1 < maxHeaderRows && (stacked(rows[h.last], rows[h.last+1]) || continues(rows[h.last:])) {
		h.last++
	}
	h.top, h.bottom = rows[h.first][0].row, rows[h.last][0].row
	h.unsure = h.first == h.last && looksLikeData(rows[at:])
	h.columns = nameColumns(rows[h.first : h.last+1])
	return h
}

// headerRow takes the first row that is about as wide as the table, unless a better one follows
// before the data starts: notes can be spread over many cells too.
func headerRow(rows []row) int {
	widths, widest := make([]int, len(rows)), 0
	var seen row
	for i, r := range rows {
		seen = r.with(seen)
		widths[i] = len(seen)
		widest = max(widest, widths[i])
	}
	best := -1
	for i, r := range rows {
		if 2*widths[i] <= widest || isCaptioned(r) && i+1 < len(rows) {
			continue
		}
		if best < 0 || outranks(rows, i, best, widths[i]-widths[best]) {
			best = i
		} else if !r.allText() || i > best+maxHeaderRows && widths[best] == widest {
			break
		}
	}
	return max(best, 0)
}

// outranks reports whether a later row, wider by so many cells, is the header rather than an earlier one.
func outranks(rows []row, later, earlier, wider int) bool {
	r, rival := rows[later], rows[earlier]
	heads := later+1 < len(rows) && !rows[later+1].allBold()
	standsOut := r.allBold() && heads
	apart := !adjacent(rows[later-1], r) || 2*len(rows[later-1]) <= len(r)
	switch {
	case wider < 0:
		return false
	case wider > 0:
		overValues := heads && !rows[later+1].allText()
		return standsOut && (r.allText() || apart) || r.allText() && (overValues || apart && (!rival.allBold() || later > earlier+1))
	case len(r) == 1: // in a single column, only a gap or a font tells a title from the header
		return later <= maxHeaderRows && heads && r.allText() && (standsOut || !adjacent(rows[later-1], r) && adjacent(r, rows[later+1]))
	default:
		return later == earlier+1 && standsOut && r.allText() && !rival.allBold()
	}
}

// isCaptioned recognises a line such as "Period: | March".
func isCaptioned(r row) bool {
	return strings.HasSuffix(r[0].text, ":") && !strings.HasSuffix(r[len(r)-1].text, ":")
}

func adjacent(upper, lower row) bool {
	return slices.ContainsFunc(upper, func(c *cell) bool { return c.last.row+1 >= lower[0].row })
}

func (r row) allText() bool {
	return !slices.ContainsFunc(r, func(c *cell) bool { return c.kind != "" })
}

func (r row) allBold() bool { return !slices.ContainsFunc(r, func(c *cell) bool { return !c.bold }) }

func (r row) repeats() bool {
	texts := map[string]bool{}
	for _, c := range r {
		texts[c.text] = true
	}
	return len(texts) < len(r)
}

// stacked reports whether a row names groups of the columns that the row below it names.
func stacked(upper, lower row) bool {
	if !adjacent(upper, lower) || len(upper) == 1 && upper[0].column <= lower[0].column && upper[0].last.column >= lower[0].column {
		return false // a title
	}
	var mergedDown, mergedGroups, looseGroups, alone, paired int
	for i, c := range upper {
		below := lower.from(c.last.column+1) - lower.from(c.column)
		switch {
		case c.last.row >= lower[0].row:
			mergedDown++
		case below > 1:
			mergedGroups++
		case below == 0:
			alone++
		case lower.from(upper.reach(i)+1)-lower.from(c.column) > 1:
			looseGroups++
		default:
			paired++
		}
	}
	sameLook := lower.allBold() || !upper.allBold()
	switch {
	case mergedDown > 0:
		return mergedGroups > 0 || lower.allText() && sameLook
	case mergedGroups > 0:
		return paired == 0 || upper.allBold() && lower.allBold() && lower.repeats()
	default:
		return looseGroups > 0 && paired == 0 && lower.allText() && sameLook && !isCaptioned(upper) && (alone > 0 || lower.repeats())
	}
}

// reach is the last column before the next cell: a group's name is often typed over its first column only.
func (r row) reach(i int) int {
	if c := r[i]; c.last != c.place {
		return c.last.column
	}
	if i+1 < len(r) {
		return r[i+1].column - 1
	}
	return 1 << 20
}

// continues reports whether the second row is more of the header, by being bold like the first and unlike the third.
func continues(rows []row) bool {
	return len(rows) > 2 && adjacent(rows[0], rows[1]) && rows[0].allBold() && rows[1].allBold() && rows[1].allText() &&
		len(rows[1]) > 1 && !rows[2].allBold()
}

// looksLikeData reports whether the first row has values of the same kinds and look as the second.
func looksLikeData(rows []row) bool {
	if rows[0].allText() || len(rows) == 1 {
		return !rows[0].allText()
	}
	return slices.EqualFunc(rows[0], rows[1], func(a, b *cell) bool { return a.kind == b.kind && a.style == b.style })
}
