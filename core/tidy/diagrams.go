package tidy

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"boardwise/core/internal/edit"
	"boardwise/core/layout"
	"boardwise/core/process"
	"boardwise/core/scene"
)

// diagram is a part of the board that is laid out on its own.
type diagram struct {
	*board
	members []*piece // the drawings of its nodes, from back to front
	bands   []*lane  // in order
	links   []process.Link
	was     scene.Box // round its lanes or, with none, its shapes
	title   *piece

	drawings map[string][]*piece // by the id of the first
	scale    float64             // above 1 where something is wider than the layout's widest shape
	plan     layout.Diagram
	origin   scene.Point // of the plan on the board
	filled   []scene.Box // shapes, labels and the segments of arrows
}

// groups is a union-find over ids.
type groups map[string]string

func (g groups) find(id string) string {
	root := id
	for g[root] != "" {
		root = g[root]
	}
	for id != root {
		id, g[id] = g[id], root
	}
	return root
}

func (g groups) join(a, b string) {
	if a, b = g.find(a), g.find(b); a != b {
		g[a] = b
	}
}

// diagrams parts the board, from the top. Lanes that adjoin stay together, as does all that is linked.
func (b *board) diagrams() []*diagram {
	g := b.group()
	var all []*diagram
	byRoot := map[string]*diagram{}
	for _, p := range b.pieces {
		if b.nodes[p.ID] == nil && b.lanes[p.ID] == nil {
			continue
		}
		root := g.find(p.ID)
		if byRoot[root] == nil {
			byRoot[root] = &diagram{board: b, was: p.at}
			all = append(all, byRoot[root])
		}
		d := byRoot[root]
		if l := b.lanes[p.ID]; l != nil {
			d.bands = append(d.bands, l)
		} else {
			d.members, d.was = append(d.members, p), d.was.Union(p.at)
		}
	}
	for _, link := range b.Links {
		if b.nodes[link.From] != nil {
			d := byRoot[g.find(link.From)]
			d.links = append(d.links, link)
		}
	}
	for _, d := range all {
		d.orderLanes()
	}
	slices.SortStableFunc(all, func(c, d *diagram) int { return cmp.Or(cmp.Compare(c.was.Y, d.was.Y), cmp.Compare(c.was.X, d.was.X)) })
	return all
}

func (b *board) group() groups {
	g := groups{}
	for _, link := range b.Links {
		if b.isPlaced(link.From) && b.isPlaced(link.To) {
			g.join(link.From, link.To)
		}
	}
	var lanes []*lane
	for _, p := range b.pieces {
		if node := b.nodes[p.ID]; node != nil {
			g.join(p.ID, node.ID)
		} else if l := b.lanes[p.ID]; l != nil {
			lanes = append(lanes, l)
			if !l.unassigned {
				g.join(p.ID, "\x00"+strconv.Itoa(b.Shapes[p.ID].Diagram))
			}
		}
	}
	for _, l := range lanes {
		for _, p := range b.within(l.area.Grown(edit.LaneGap)) {
			if l.unassigned && (b.lanes[p.ID] != nil || b.nodes[p.ID] != nil && l.area.Holds(p.at.Center())) {
				g.join(p.ID, l.ID)
			}
		}
	}
	b.adoptStrays(g, lanes)
	return g
}

// adoptStrays gives what has neither a lane nor a flow to the nearest diagram.
func (b *board) adoptStrays(g groups, lanes []*lane) {
	sound := map[string]bool{}
	for _, l := range lanes {
		sound[g.find(l.ID)] = true
	}
	for _, link := range b.Links {
		if link.Kind == process.Flow {
			sound[g.find(link.From)] = true
		}
	}
	var hosts, strays []*piece
	for _, p := range b.pieces {
		switch {
		case b.nodes[p.ID] == nil && b.lanes[p.ID] == nil:
		case sound[g.find(p.ID)]:
			hosts = append(hosts, p)
		default:
			strays = append(strays, p)
		}
	}
	for _, stray := range strays {
		if len(hosts) == 0 || sound[g.find(stray.ID)] {
			continue
		}
		// A diagram's spare documents lie under it, and so may be nearer to the next one.
		gap := func(host *piece) float64 {
			if host.at.Y > stray.at.Bottom() {
				return host.at.Distance(stray.at) + 10*diagramGap
			}
			return host.at.Distance(stray.at)
		}
		g.join(stray.ID, slices.MinFunc(hosts, func(p, q *piece) int { return cmp.Compare(gap(p), gap(q)) }).ID)
	}
}

// orderLanes reads lanes from the top or, if they stand side by side, from the left.
func (d *diagram) orderLanes() {
	if len(d.bands) == 0 {
		return
	}
	d.was = d.bands[0].area
	var widths, heights float64
	for _, l := range d.bands {
		d.was, widths, heights = d.was.Union(l.area), widths+l.area.Width, heights+l.area.Height
	}
	upright := widths/math.Max(d.was.Width, 1) < heights/math.Max(d.was.Height, 1)
	slices.SortStableFunc(d.bands, func(k, l *lane) int {
		if upright {
			return cmp.Compare(k.area.X, l.area.X)
		}
		return cmp.Compare(k.area.Y, l.area.Y)
	})
}

// findTitles gives each diagram the largest free text just above it.
func (b *board) findTitles(diagrams []*diagram) {
	const reach = 150
	for _, d := range diagrams {
		for _, p := range b.within(scene.Box{X: d.was.X, Y: d.was.Y - reach, Width: d.was.Width, Height: reach}) {
			_, free := b.Labels()[p.ID]
			if free && !p.claimed && p.Type == scene.Text && len(p.GroupIDs) == 0 && p.at.Bottom() <= d.was.Y+1 && (d.title == nil || p.FontSize > d.title.FontSize) {
				d.title = p
			}
		}
		if d.title != nil {
			d.title.claimed = true
		}
	}
}

// settle keeps the diagram's corner where it was, or moves it down until it is clear. It returns the room taken.
func (d *diagram) settle(taken []scene.Box) scene.Box {
	content := d.extent()
	room := scene.Box{X: d.was.X, Y: d.was.Y, Width: content.Width, Height: content.Height}
	var title scene.Box
	if d.title != nil {
		title = d.title.at
		title.X = max(room.X, min(title.X, room.Right()-title.Width))
		room = room.Union(title)
	}
	drop := 0.0
	for again := true; again; {
		again = false
		for _, other := range taken {
			if moved(room, 0, drop).Overlaps(other.Grown(diagramGap / 2)) {
				drop, again = other.Bottom()+diagramGap-room.Y, true
			}
		}
	}
	d.origin = scene.Point{X: d.was.X - content.X, Y: d.was.Y + drop - content.Y}
	if d.title != nil {
		d.title.shift(title.X-d.title.at.X, drop)
	}
	if len(d.bands) == 0 {
		return moved(room, 0, drop).Union(d.onBoard(d.drawn()))
	}
	return moved(room, 0, drop)
}

// extent is the box, at the board's scale, that `was` will be next time, with all below and right of it.
func (d *diagram) extent() scene.Box {
	if len(d.bands) > 0 {
		all := d.scaled(d.plan.Bounds)
		all.Width = d.laneWidth()
		return all
	}
	box := d.footprint(d.plan.Shapes[0])
	for _, shape := range d.plan.Shapes {
		box = box.Union(d.footprint(shape))
	}
	return box
}

// drawn is the box round the plan's shapes and arrows.
func (d *diagram) drawn() scene.Box {
	box := d.plan.Shapes[0].Box
	for _, shape := range d.plan.Shapes {
		box = box.Union(shape.Box)
	}
	for _, arrow := range d.plan.Arrows {
		for _, p := range arrow.Points {
			box = box.Union(scene.Box{X: p.X, Y: p.Y})
		}
	}
	return box
}

func (d *diagram) scaled(box scene.Box) scene.Box {
	return scene.Box{X: box.X * d.scale, Y: box.Y * d.scale, Width: box.Width * d.scale, Height: box.Height * d.scale}
}

func (d *diagram) onBoard(box scene.Box) scene.Box {
	return moved(d.scaled(box), d.origin.X, d.origin.Y)
}
