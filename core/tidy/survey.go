package tidy

import (
	"math"
	"slices"
	"strings"

	"boardwise/core/internal/prose"
	"boardwise/core/internal/spatial"
	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/recognize"
	"boardwise/core/scene"
)

// board is a recognised scene in which each element knows what it belongs to.
type board struct {
	*recognize.Board
	options  Options
	pieces   []*piece
	byID     map[string]*piece
	near     spatial.Index[*piece]
	nodes    map[string]*process.Node // by the id of any of a node's drawings
	arrows   map[string]recognize.Arrow
	lanes    map[string]*lane
	carriers map[string]string // the id of the block that an element is, or is in

	routed   map[string]bool // arrows that the layout has drawn
	backdrop []*piece        // what lanes are made of
	sunk     bool            // a lane would cover something, unless it goes to the back
}

type lane struct {
	*piece
	name       string
	area       scene.Box
	unassigned bool
}

func survey(s *scene.Scene, read recognize.Board, options Options, keepSizes bool) *board {
	b := &board{
		Board: &read, carriers: map[string]string{}, options: options, byID: map[string]*piece{}, nodes: map[string]*process.Node{},
		arrows: map[string]recognize.Arrow{}, lanes: map[string]*lane{}, routed: map[string]bool{},
	}
	for _, e := range s.Elements() {
		if b.byID[e.ID] == nil {
			p := newPiece(e)
			p.rank = len(b.pieces)
			b.pieces, b.byID[e.ID] = append(b.pieces, p), p
			b.near.Add(p.at, p)
		}
	}
	for _, p := range b.pieces {
		if container := b.byID[p.ContainerID]; container != nil && p.Type == scene.Text && container.Type != scene.Text {
			container.label, p.claimed = p, true
		}
	}
	for i, node := range b.Nodes {
		for _, id := range append([]string{node.ID}, b.Shapes[node.ID].Repeats...) {
			if node.Kind != process.Role {
				b.nodes[id], b.byID[id].claimed = &b.Nodes[i], true
			}
		}
	}
	for _, arrow := range b.Arrows {
		b.arrows[arrow.ID] = arrow
	}
	b.findLanes()
	b.findBlocks()
	for _, p := range b.pieces {
		if b.nodes[p.ID] != nil && p.Type != scene.Text {
			b.findRiders(p)
			p.rigid = p.rigid || keepSizes && p.Data.NodeType == ""
		}
	}
	for _, arrow := range b.Arrows {
		if p := b.byID[arrow.ID]; b.isPlaced(arrow.From) || b.isPlaced(arrow.To) {
			p.claimed = true
			b.findLooseLabel(p, b.Labels()[p.ID], p.at)
		}
	}
	return b
}

func (b *board) isPlaced(id string) bool { return b.byID[id] != nil && b.byID[id].claimed }

// isLooseLabel reports whether recognition took a free text for the label of something else.
func (b *board) isLooseLabel(p *piece) bool {
	_, ownWords := b.Labels()[p.ID]
	return p.Type == scene.Text && !ownWords && !p.claimed
}

// within returns the elements that touch a box, from back to front.
func (b *board) within(box scene.Box) []*piece {
	return slices.SortedFunc(slices.Values(b.near.Touching(box)), func(p, q *piece) int { return p.rank - q.rank })
}

// findLanes leaves out a role that is only a small box at the end of arrows.
func (b *board) findLanes() {
	for _, p := range b.pieces {
		l := &lane{piece: p, name: b.Labels()[p.ID], area: p.at}
		shape := b.Shapes[p.ID]
		if shape != nil {
			l.area = shape.Box
		}
		l.unassigned = shape == nil && (p.Type == scene.Rectangle || p.Type == scene.Frame) && isUnassigned(l.name)
		if p.claimed || shape == nil && !l.unassigned {
			continue
		}
		holdsNode := slices.ContainsFunc(b.near.Touching(l.area), func(q *piece) bool { return b.nodes[q.ID] != nil && l.area.Holds(q.at.Center()) })
		if holdsNode || max(l.area.Width, l.area.Height) >= 600 || p.Type == scene.Frame {
			b.lanes[p.ID], p.claimed = l, true
		}
	}
	for _, p := range b.pieces {
		if l := b.lanes[p.ID]; l != nil {
			b.findHeader(l)
		}
	}
}

func isUnassigned(name string) bool {
	return slices.ContainsFunc([]message.Lang{"en", "ru"}, func(lang message.Lang) bool {
		return strings.EqualFold(name, lang.Text("draw.unassigned", nil))
	})
}

// findHeader gives a lane the other box that it is drawn with, if any, and its caption.
func (b *board) findHeader(l *lane) {
	for _, p := range b.within(l.area) {
		isBackground := p.at.Area() > l.at.Area() && l.area != l.at
		if !p.claimed && p.Type != scene.Text && p.Type != scene.Arrow && encloses(l.area.Grown(1), p.at) && (isBackground || b.Labels()[p.ID] == l.name) {
			l.riders, p.claimed = []*piece{p}, true
			if !isBackground {
				b.findLooseLabel(p, l.name, p.at)
				return
			}
			break
		}
	}
	if l.Type != scene.Frame {
		b.findLooseLabel(l.piece, l.name, l.area)
	}
}

func (b *board) findLooseLabel(owner *piece, words string, area scene.Box) {
	if owner.hasWords() || words == "" {
		return
	}
	const reach = 60
	var label *piece
	nearest := math.Inf(1)
	for _, p := range b.within(area.Grown(reach)) {
		if !b.isLooseLabel(p) || prose.OneLine(p.Text) != words {
			continue
		}
		if gap := distanceTo(owner, p.at); gap < nearest {
			label, nearest = p, gap
		}
	}
	if label != nil {
		owner.adopt(label)
	}
}

func (p *piece) hasWords() bool { return p.label != nil && prose.OneLine(p.label.Text) != "" }

// adopt makes a loose text the label, in place of a blank one.
func (p *piece) adopt(label *piece) {
	if p.label != nil {
		p.label.remove()
		p.list(p.label, false)
	}
	p.label, label.claimed = label, true
}

func distanceTo(p *piece, box scene.Box) float64 {
	path := p.Path()
	if len(path) < 2 {
		return p.at.Distance(box)
	}
	const samples = 16
	gap := math.Inf(1)
	for i, to := range path[1:] {
		for part := range samples + 1 {
			t := float64(part) / samples
			gap = min(gap, box.Distance(scene.Box{X: path[i].X + (to.X-path[i].X)*t, Y: path[i].Y + (to.Y-path[i].Y)*t}))
		}
	}
	return gap
}

// findRiders takes what lies on a shape. A lone text becomes its label.
func (b *board) findRiders(shape *piece) {
	for _, p := range b.within(shape.at) {
		isIcon := p.Type != scene.Text && p.Type != scene.Arrow && b.Shapes[shape.ID] != nil && b.Shapes[shape.ID].Inferred && encloses(shape.at.Grown(2), p.at)
		isCaption := b.isLooseLabel(p) && shape.Gap(p.at.Center()) <= 0 && (shape.hasWords() || strings.Contains(b.Labels()[shape.ID], prose.OneLine(p.Text)))
		if !p.claimed && (isIcon || isCaption) {
			shape.riders, p.claimed = append(shape.riders, p), true
		}
	}
	lying := len(shape.riders)
	for _, id := range b.Parts[shape.ID] {
		if p := b.byID[id]; !p.claimed {
			shape.riders, p.claimed = append(shape.riders, p), true
		}
	}
	if lying == 1 && len(shape.riders) == 1 && shape.riders[0].Type == scene.Text && !shape.hasWords() && shape.takesLabel() && !shape.rigid {
		shape.adopt(shape.riders[0])
		shape.riders = nil
	}
}

func (p *piece) takesLabel() bool {
	return p.Type == scene.Rectangle || p.Type == scene.Diamond || p.Type == scene.Ellipse
}
