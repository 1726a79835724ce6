package tidy

import (
	"math"
	"slices"

	"boardwise/core/internal/spatial"
	"boardwise/core/scene"
)

// clearance is wider than the reach at which a text would be read as an arrow's label.
const clearance = 35

// clearTheWay moves what is no part of a process, and would be covered, to the right of everything.
// The things moved keep their places relative to one another.
func (b *board) clearTheWay(diagrams []*diagram, taken []scene.Box) {
	var filled spatial.Index[scene.Box]
	var lanes []*lane
	right := math.Inf(-1)
	for i, d := range diagrams {
		if d.title != nil {
			d.filled = append(d.filled, d.title.at.Grown(-clearance/2))
		}
		for _, box := range d.filled {
			filled.Add(box, box)
		}
		lanes, right = append(lanes, d.bands...), max(right, taken[i].Right())
	}
	bystanders := slices.DeleteFunc(slices.Clone(b.pieces), func(p *piece) bool { return p.claimed })
	g, inTheWay := b.clusters(bystanders), map[string]bool{}
	for _, p := range bystanders {
		room := p.at.Grown(clearance)
		crowded := slices.ContainsFunc(filled.Touching(room), room.Overlaps)
		covered := slices.ContainsFunc(lanes, func(l *lane) bool {
			_, band := l.parts()
			wasInside := encloses(l.area, p.at) && encloses(band.at, p.at)
			return (band.at.Overlaps(p.at) || l.at.Overlaps(p.at)) && !wasInside
		})
		if crowded || covered {
			inTheWay[g.find(p.ID)] = true
		}
	}
	left := math.Inf(1)
	for _, p := range bystanders {
		if inTheWay[g.find(p.ID)] {
			left = min(left, p.at.X)
		} else {
			right = max(right, p.at.Right())
		}
	}
	for _, p := range bystanders {
		if inTheWay[g.find(p.ID)] {
			p.shift(math.Ceil(right+diagramGap-left), 0)
			if frame, _ := p.stored["frameId"].(string); b.lanes[frame] != nil {
				p.setFrame(nil)
			}
		}
	}
}

// clusters joins the bystanders that touch, are grouped or are bound, so that a legend moves as one.
func (b *board) clusters(bystanders []*piece) groups {
	const touch = 20
	g := groups{}
	for _, p := range bystanders {
		for _, group := range p.GroupIDs {
			g.join(p.ID, "\x00"+group)
		}
		for _, other := range append(b.near.Touching(p.at.Grown(touch)), b.byID[p.StartID], b.byID[p.EndID]) {
			if other != nil && !other.claimed {
				g.join(p.ID, other.ID)
			}
		}
	}
	return g
}
