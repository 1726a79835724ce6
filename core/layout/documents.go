package layout

import (
	"cmp"
	"slices"

	"boardwise/core/process"
)

// A document further than this from a step is drawn again.
const (
	reachColumns = 3
	reachLanes   = 1
)

// placeDocuments draws each document by its first use. A later step shares the drawing if it is near, the
// drawing faces it and an arrow with one bend can reach it; otherwise the document is repeated.
func (g *graph) placeDocuments(cells *grid, wanted map[int][]span, place func(*satellite)) {
	steps := slices.Clone(g.flow)
	slices.SortStableFunc(steps, func(a, b *item) int { return cmp.Compare(a.cell.column, b.cell.column) })
	users := map[*process.Node][]*item{}
	for _, step := range steps {
		for _, e := range step.documents {
			node := (*e.document()).node
			users[node] = append(users[node], step)
		}
	}
	latest := map[*process.Node]*satellite{}
	for _, step := range steps {
		var drawn []*satellite
		for _, e := range step.documents {
			document := e.document()
			node := (*document).node
			users[node] = users[node][1:]
			if s := latest[node]; s != nil {
				if s.host == step || s.faces(step) && cells.keepWay(s.item.cell, step, wanted) {
					*document = s.item
					continue
				}
				*document = g.addItem(node)
			}
			latest[node] = documentBy(step, e, users[node])
			drawn = append(drawn, latest[node])
		}
		// Those that a later step will share choose their side first.
		for _, shared := range []bool{true, false} {
			for _, s := range drawn {
				if s.shared == shared {
					s.paired = len(drawn) > 1
					place(s)
				}
			}
		}
	}
}

// faces reports whether an arrow from a document to a step would not have to pass the document's host.
func (s *satellite) faces(step *item) bool {
	return s.item.placed && s.item.cell.compare(s.host.cell.row)*step.cell.compare(s.host.cell.row) >= 0
}

// documentBy puts what a step reads above it and what it makes below, unless the next step to use the
// document lies the other way.
func documentBy(step *item, e *edge, later []*item) *satellite {
	s := &satellite{item: *e.document(), host: step, side: 1, lean: 1}
	if e.link.Kind == process.Reads {
		s.side, s.lean = -1, -1
	}
	if len(later) > 0 && withinReach(step.cell, later[0].cell) {
		if side := later[0].cell.compare(step.cell.row); side != 0 {
			s.side, s.shared = side, true
		}
	}
	return s
}

func withinReach(a, b cell) bool {
	columns := abs(a.column - b.column)
	if a.lane == b.lane {
		return columns <= reachColumns
	}
	return columns <= 1 && abs(a.lane-b.lane) <= reachLanes // any further, it would cross the flow between them
}

// keepWay reserves the way from a document along its row, then up or down to a step, if it is open and no
// branch wants to cross it. A join in another lane needs its sides for its flows.
func (g *grid) keepWay(document cell, user *item, wanted map[int][]span) bool {
	step := user.cell
	upright := span{document.row, step.row}
	if !withinReach(document, step) || document.lane != step.lane && len(user.in) > 1 || !g.clear(step.column, upright) {
		return false
	}
	for column := document.column + 1; column <= step.column; column++ {
		if !g.free(cell{document.row, column}) || anyHolds(wanted[column], document.row) {
			return false
		}
	}
	for column := document.column + 1; column <= step.column; column++ {
		g.taken[cell{document.row, column}] = true
	}
	g.kept[step.column] = append(g.kept[step.column], upright)
	return true
}

// sharesDocument reports whether two nodes use the same document.
func sharesDocument(a, b *item) bool {
	used := make(map[string]bool, len(a.documents))
	for _, e := range a.documents {
		used[e.link.To] = true
	}
	return slices.ContainsFunc(b.documents, func(e *edge) bool { return used[e.link.To] })
}
