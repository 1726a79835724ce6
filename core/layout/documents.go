package layout

import (
	"cmp"
	"slices"

	"boardwise/core/process"
)

// A document further than this from a step is drawn again.
const (
	reachColumns = 3
	reachLanes   = 2
)

// placeDocuments draws each document by its first use. A later step shares the drawing if it is near and
// an arrow with one bend can reach it; otherwise the document is repeated.
func (g *graph) placeDocuments(cells *grid, place func(*satellite)) {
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
		for _, e := range step.documents {
			document := e.document()
			node := (*document).node
			users[node] = users[node][1:]
			if s := latest[node]; s != nil {
				if s.host == step || s.item.placed && cells.keepWay(s.item.cell, step.cell) {
					*document = s.item
					continue
				}
				*document = g.addItem(node)
			}
			latest[node] = documentBy(step, *document, users[node])
			place(latest[node])
		}
	}
}

// documentBy turns a document towards the next step that uses it.
func documentBy(step, document *item, later []*item) *satellite {
	s := &satellite{item: document, host: step, side: -1}
	if len(later) > 0 && withinReach(step.cell, later[0].cell) {
		if side := later[0].cell.compare(step.cell.row); side != 0 {
			s.side, s.shared = side, true
		}
	}
	return s
}

func withinReach(a, b cell) bool {
	return abs(a.column-b.column) <= reachColumns && abs(a.lane-b.lane) <= reachLanes
}

// keepWay reserves the way from a document along its row, then up or down to a step, if it is open.
func (g *grid) keepWay(document, step cell) bool {
	upright := span{document.row, step.row}
	if !withinReach(document, step) || !g.clear(step.column, upright) {
		return false
	}
	for column := document.column + 1; column <= step.column; column++ {
		if !g.free(cell{document.row, column}) {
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
	return slices.ContainsFunc(a.documents, func(e *edge) bool {
		return slices.ContainsFunc(b.documents, func(other *edge) bool { return e.link.To == other.link.To })
	})
}
