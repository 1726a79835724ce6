package structure

import (
	"cmp"
	"slices"
	"sort"

	"boardwise/core/document/internal/outline"
	"boardwise/core/document/pdf/internal/content"
)

const (
	touch      = 2.5 // rules this close meet
	maxStrokes = 600 // more on one page, in one direction, are a drawing
)

// stroke is a level rule at a height, or an upright one at a distance from the left.
type stroke struct{ at, from, to float64 }

// strokes joins the pieces of each rule.
func strokes(rules []content.Rule, edges bool) (level, upright []stroke) {
	for _, r := range rules {
		switch {
		case r.Edge && !edges:
		case r.Right-r.Left > r.Bottom-r.Top:
			level = append(level, stroke{(r.Top + r.Bottom) / 2, r.Left, r.Right})
		default:
			upright = append(upright, stroke{(r.Left + r.Right) / 2, r.Top, r.Bottom})
		}
	}
	return joinStrokes(level), joinStrokes(upright)
}

func joinStrokes(all []stroke) []stroke {
	slices.SortFunc(all, func(a, b stroke) int { return cmp.Compare(a.at, b.at) })
	for i := 1; i < len(all); i++ {
		if all[i].at-all[i-1].at <= touch {
			all[i].at = all[i-1].at
		}
	}
	slices.SortFunc(all, func(a, b stroke) int { return cmp.Or(cmp.Compare(a.at, b.at), cmp.Compare(a.from, b.from)) })
	var joined []stroke
	for _, s := range all {
		if last := len(joined) - 1; last >= 0 && joined[last].at == s.at && s.from <= joined[last].to+touch {
			joined[last].to = max(joined[last].to, s.to)
		} else {
			joined = append(joined, s)
		}
	}
	return slices.DeleteFunc(joined, func(s stroke) bool { return s.to-s.from < 6 })
}

// grid is a set of rules that meet, and the places where they cut rows and columns.
type grid struct {
	level, upright []stroke
	xs, ys         []float64
}

func grids(level, upright []stroke) []*grid {
	if len(level) > maxStrokes || len(upright) > maxStrokes {
		return nil
	}
	var all []*grid
	for len(level) > 0 {
		g := &grid{level: []stroke{level[0]}}
		level = level[1:]
		for h, v := 0, 0; h < len(g.level); h++ {
			upright, g.upright = takeMeeting(g.level[h], upright, g.upright)
			for ; v < len(g.upright); v++ {
				level, g.level = takeMeeting(g.upright[v], level, g.level)
			}
		}
		g.xs, g.ys = cuts(g.upright, g.level), cuts(g.level, g.upright)
		if len(g.xs) > 2 && len(g.ys) > 1 && len(g.xs) <= outline.MaxColumns {
			all = append(all, g)
		}
	}
	return all
}

func takeMeeting(s stroke, across, taken []stroke) (rest, more []stroke) {
	rest = across[:0]
	for _, other := range across {
		if other.at > s.from-touch && other.at < s.to+touch && s.at > other.from-touch && s.at < other.to+touch {
			taken = append(taken, other)
		} else {
			rest = append(rest, other)
		}
	}
	return rest, taken
}

// cuts includes the ends of the rules across, since a table may lack its outer border.
func cuts(along, across []stroke) []float64 {
	if len(along) == 0 || len(across) == 0 {
		return nil
	}
	slices.SortFunc(along, func(a, b stroke) int { return cmp.Compare(a.at, b.at) })
	var places []float64
	for _, s := range along {
		places = append(places, s.at)
	}
	places = slices.Compact(places)
	if from := slices.MinFunc(across, func(a, b stroke) int { return cmp.Compare(a.from, b.from) }).from; from < places[0]-6 {
		places = slices.Insert(places, 0, from)
	}
	if to := slices.MaxFunc(across, func(a, b stroke) int { return cmp.Compare(a.to, b.to) }).to; to > places[len(places)-1]+6 {
		places = append(places, to)
	}
	return places
}

func ruledAt(sorted []stroke, at, middle float64) bool {
	i := sort.Search(len(sorted), func(i int) bool { return sorted[i].at >= at })
	for ; i < len(sorted) && sorted[i].at == at; i++ {
		if sorted[i].from <= middle && middle <= sorted[i].to {
			return true
		}
	}
	return false
}

// table lays out the empty cells; those merged are one cell.
func (g *grid) table() *table {
	t := &table{ruled: true, starts: g.xs[:len(g.xs)-1], bottom: g.ys[len(g.ys)-1]}
	for r := range len(g.ys) - 1 {
		row := make([]*cell, len(g.xs)-1)
		for c := range row {
			switch {
			case c > 0 && !ruledAt(g.upright, g.xs[c], (g.ys[r]+g.ys[r+1])/2):
				row[c] = row[c-1]
			case r > 0 && !ruledAt(g.level, g.ys[r], (g.xs[c]+g.xs[c+1])/2):
				row[c] = t.rows[r-1][c]
			default:
				row[c] = &cell{column: c, left: g.xs[c]}
			}
			row[c].right = max(row[c].right, g.xs[c+1])
		}
		t.rows = append(t.rows, row)
	}
	return t
}

// ruledTables takes the words that lie in grids, and returns the rest.
func ruledTables(page content.Page, words []word) (tables []line, rest []word) {
	for _, g := range grids(strokes(page.Rules, false)) {
		t := g.table()
		if g.frames(t, page.Height) {
			continue
		}
		var outside []word
		var filled []*cell
		size := 0.0
		for _, w := range words {
			r := sort.SearchFloat64s(g.ys, w.Baseline-0.3*w.Size) - 1
			c := sort.SearchFloat64s(g.xs, min(w.Left+0.3*w.Size, (w.Left+w.Right)/2)) - 1
			if r < 0 || c < 0 || r >= len(t.rows) || c >= len(t.starts) {
				outside = append(outside, w)
				continue
			}
			in := t.rows[r][c]
			if in.words == nil {
				filled = append(filled, in)
			}
			in.words, size = append(in.words, w), w.Size
		}
		if len(filled) == 0 {
			continue
		}
		l := line{table: t, left: g.xs[0], right: g.xs[len(g.xs)-1], baseline: g.ys[0], size: size}
		for _, in := range filled {
			in.close()
		}
		if len(t.rows) <= 2 && t.rowsUnruled() {
			continue
		}
		for _, row := range t.rows[:min(len(t.rows), 5)] {
			l.text += rowText(row)
		}
		tables, words = append(tables, l), outside
	}
	return tables, words
}

// frames is true of a border round the page's text, with a title block in it.
func (g *grid) frames(t *table, height float64) bool {
	for r, row := range t.rows {
		if g.ys[r+1]-g.ys[r] > height*0.55 &&
			slices.ContainsFunc(row, func(c *cell) bool { return c.right-c.left > 0.93*(g.xs[len(g.xs)-1]-g.xs[0]) }) {
			return true
		}
	}
	return false
}

// rowsUnruled is true where only the columns are ruled, so that one band holds many rows.
func (t *table) rowsUnruled() bool {
	row := t.rows[len(t.rows)-1]
	if row[0] == row[1] || len(row[0].parts) == 0 || len(row[1].parts) == 0 {
		return false
	}
	starts := map[int]bool{}
	for _, l := range row[1].parts[0].lines {
		starts[int(l.baseline)] = !l.lower()
	}
	first := row[0].parts[0].lines
	fresh := 0
	for _, l := range first {
		if !l.lower() && starts[int(l.baseline)] {
			fresh++
		}
	}
	return fresh >= 3 && fresh*3 >= len(first)*2
}
