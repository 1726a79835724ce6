package recognize

import (
	"math"

	"boardwise/core/internal/spatial"
	"boardwise/core/scene"
)

const (
	touchReach = 20 // an unbound end this close to a shape is attached to it
	labelReach = 30 // a loose text this close to an arrow is its label
)

func (d *drawing) attachArrows() {
	for _, c := range d.connectors {
		var start, end *scene.Point
		if len(c.path) > 0 {
			start, end = &c.path[0], &c.path[len(c.path)-1]
		}
		c.from, c.to = d.attach(c.StartID, start), d.attach(c.EndID, end)
		if c.from == c.to && c.StartID != c.EndID {
			c.loosenSelfLoop()
		}
		if c.StartHead && !c.EndHead {
			c.from, c.to = c.to, c.from
		}
		if c.from != nil && c.to != nil {
			c.from.out++
			c.to.in++
		}
	}
}

// loosenSelfLoop frees the unbound end of a stub too short to leave the shape that it starts from.
func (c *connector) loosenSelfLoop() {
	switch {
	case c.StartID == "":
		c.from = nil
	case c.EndID == "":
		c.to = nil
	}
}

// attach returns the figure at an arrow's end, or nil if the end dangles.
func (d *drawing) attach(boundID string, at *scene.Point) *figure {
	if boundID != "" {
		bound := d.byID[boundID]
		if bound == nil {
			return nil
		}
		// Excalidraw binds an end that is let go anywhere inside a filled lane.
		if at == nil || bound.ID != boundID || !bound.isHollow() || bound.Gap(*at) > -touchReach {
			return bound.whole()
		}
	}
	if at == nil {
		return nil
	}
	return d.touched(*at)
}

// isHollow reports whether only the figure's border stands for it, and not the space inside.
func (f *figure) isHollow() bool { return f.isContainer() || f.isLaneSized() }

// touched returns the figure nearest to an unbound end. Shapes come before loose text, which may
// be the arrow's own label, and both before the box that holds them.
func (d *drawing) touched(at scene.Point) *figure {
	var best *figure
	bestScore := math.Inf(1)
	for _, f := range d.near.Near(at, touchReach) {
		gap, handicap := max(f.Gap(at), 0), 0.0
		switch {
		case f.Data.NodeType == scene.TypeAnnotation, f.Data.NodeType == scene.TypeRole && f.isHollow():
			continue
		case f.isHollow():
			gap, handicap = math.Abs(f.Gap(at)), 2*touchReach
		case f.whole().isText():
			handicap = touchReach
		}
		if gap <= touchReach && gap+handicap < bestScore {
			best, bestScore = f.whole(), gap+handicap
		}
	}
	return best
}

type segment struct {
	arrow    *connector
	from, to scene.Point
}

// labelArrows gives each spare text to the nearest arrow beside it. Of several, an arrow keeps the closest.
func (d *drawing) labelArrows() {
	var spare []*figure
	for _, f := range d.figures {
		if f.isText() && !f.typed() && f.kind == "" && f.partOf == nil {
			spare = append(spare, f)
		}
	}
	if len(spare) == 0 {
		return
	}
	segments := d.unlabelledSegments()
	type claim struct {
		text *figure
		gap  float64
	}
	claims := map[*connector]claim{}
	for _, text := range spare {
		var nearest *connector
		gap := float64(labelReach)
		for _, s := range segments.Touching(text.bounds.Grown(labelReach)) {
			if distance := s.distanceTo(text); distance < gap {
				nearest, gap = s.arrow, distance
			}
		}
		if held, ok := claims[nearest]; nearest != nil && (!ok || gap < held.gap) {
			claims[nearest] = claim{text, gap}
		}
	}
	for arrow, won := range claims {
		arrow.label, won.text.labelsArrow = collapse(won.text.label), arrow
	}
}

func (d *drawing) unlabelledSegments() *spatial.Index[segment] {
	segments := &spatial.Index[segment]{}
	for _, c := range d.connectors {
		for i := 1; i < len(c.path) && c.label == ""; i++ {
			from, to := c.path[i-1], c.path[i]
			segments.Add(scene.Box{X: from.X, Y: from.Y}.Union(scene.Box{X: to.X, Y: to.Y}), segment{c, from, to})
		}
	}
	return segments
}

// distanceTo measures from the segment's point nearest to the text's middle.
func (s segment) distanceTo(text *figure) float64 {
	center := text.bounds.Center()
	dx, dy := s.to.X-s.from.X, s.to.Y-s.from.Y
	along := 0.0
	if length := dx*dx + dy*dy; length > 0 {
		along = max(0, min(1, ((center.X-s.from.X)*dx+(center.Y-s.from.Y)*dy)/length))
	}
	return text.Gap(scene.Point{X: s.from.X + along*dx, Y: s.from.Y + along*dy})
}
