package tidy

import (
	"cmp"
	"slices"

	"boardwise/core/process"
	"boardwise/core/scene"
)

// findBlocks makes one rigid node of each box that an arrow points at as a whole, with all that is in it.
// Emptied, such a box would turn into a step.
func (b *board) findBlocks() {
	var boxes []*piece
	for _, arrow := range b.Arrows {
		for _, id := range []string{arrow.From, arrow.To} {
			if p := b.byID[id]; p != nil && !p.claimed && b.Shapes[id] == nil && arrow.From != "" && arrow.To != "" {
				boxes = append(boxes, p)
			}
		}
	}
	slices.SortStableFunc(boxes, func(p, q *piece) int { return cmp.Compare(q.at.Area(), p.at.Area()) })
	for _, box := range boxes {
		inside := slices.DeleteFunc(b.within(box.at), func(p *piece) bool { return p.at.Area() >= box.at.Area() || !box.at.Holds(p.at.Center()) })
		if !box.claimed && !slices.ContainsFunc(inside, func(p *piece) bool { return b.lanes[p.ID] != nil }) {
			b.makeBlock(box, inside)
		}
	}
	if len(b.carriers) > 0 {
		b.linkBlocks()
	}
}

func (b *board) makeBlock(box *piece, inside []*piece) {
	b.nodes[box.ID], b.carriers[box.ID], box.claimed = &process.Node{ID: box.ID, Kind: process.Step}, box.ID, true
	box.rigid = true
	carry := func(p *piece) {
		box.riders, b.carriers[p.ID], p.claimed = append(box.riders, p), box.ID, true
		delete(b.nodes, p.ID)
	}
	for _, p := range inside {
		if p.Type != scene.Arrow && b.byID[p.ContainerID] == nil && b.carriers[p.ID] == "" {
			carry(p)
		}
	}
	for _, p := range inside {
		staysIn := func(end string) bool { return end == "" || b.carriers[end] == box.ID }
		if arrow := b.arrows[p.ID]; p.Type == scene.Arrow && !p.claimed && staysIn(arrow.From) && staysIn(arrow.To) {
			carry(p)
			b.routed[p.ID] = true
		}
	}
}

// linkBlocks has the layout see a block in place of what it carries.
func (b *board) linkBlocks() {
	outer := func(id string) string { return cmp.Or(b.carriers[id], id) }
	var links []process.Link
	for _, link := range b.Links {
		if b.carriers[link.From] == "" && b.carriers[link.To] == "" || link.Kind == process.PerformedBy {
			link.From = outer(link.From)
			links = append(links, link)
		}
	}
	for _, arrow := range b.Arrows {
		from, to := outer(arrow.From), outer(arrow.To)
		if (b.carriers[from] != "" || b.carriers[to] != "") && from != to && b.nodes[from] != nil && b.nodes[to] != nil {
			links = append(links, process.Link{ID: arrow.ID, Kind: process.Flow, From: from, To: to})
		}
	}
	b.Links = links
}
