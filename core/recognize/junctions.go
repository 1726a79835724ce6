package recognize

import (
	"cmp"
	"slices"

	"boardwise/core/internal/spatial"
	"boardwise/core/scene"
)

const junctionReach = 10 // an end this close to another stroke joins it

// network is headless strokes that meet: a connector drawn in pieces, a fork or a merge.
type network struct {
	wires     []*connector
	terminals []terminal
	leaving   []*connector // arrows that start on it
	entering  []*connector // arrows that end on it
	feeds     *connector   // an arrow that it runs into midway
	hasSpur   bool         // an end is free, as on the lifeline of a sequence diagram
}

type terminal struct {
	wire  *connector
	shape *figure
}

func (c *connector) isWire() bool {
	return !c.startHead && !c.endHead && len(c.path) > 1 && (c.isLine() || c.from == nil || c.to == nil)
}

func indexSegments(connectors []*connector, keep func(*connector) bool) *spatial.Index[segment] {
	segments := &spatial.Index[segment]{}
	for _, c := range connectors {
		for i := 1; i < len(c.path) && keep(c); i++ {
			s := segment{c, c.path[i-1], c.path[i]}
			segments.Add(s.box(), s)
		}
	}
	return segments
}

// met returns the other strokes that pass by an end.
func (c *connector) met(segments *spatial.Index[segment], at scene.Point) []*connector {
	var others []*connector
	for _, s := range segments.Near(at, junctionReach) {
		if s.owner != c && distance(s.nearest(at), at) <= junctionReach {
			others = append(others, s.owner)
		}
	}
	return others
}

// followJunctions leads the ends that lie on another stroke to the shapes that the stroke joins.
func (d *drawing) followJunctions() {
	if !slices.ContainsFunc(d.connectors, func(c *connector) bool { return c.isLine() || !c.joins() }) {
		return
	}
	var arrows, wires []*connector
	for _, c := range d.connectors {
		if c.isWire() {
			wires = append(wires, c)
		} else if len(c.path) > 1 {
			arrows = append(arrows, c)
		}
	}
	every := func(*connector) bool { return true }
	arrowSegments, wireSegments := indexSegments(arrows, every), indexSegments(wires, every)
	networks, networkOf := findNetworks(wires, wireSegments, arrowSegments)
	for _, c := range arrows {
		if on := c.met(wireSegments, c.tail()); c.from == nil && !c.tailLost && len(on) > 0 {
			networkOf[on[0]].leaving = append(networkOf[on[0]].leaving, c)
		}
		if on := c.met(wireSegments, c.head()); c.to == nil && !c.headLost && len(on) > 0 {
			networkOf[on[0]].entering = append(networkOf[on[0]].entering, c)
		}
	}
	for _, n := range networks {
		d.connect(n)
	}
	// An arrow may join one that itself joins a third.
	for range 3 {
		for _, c := range arrows {
			c.inheritEnds(arrowSegments)
		}
	}
}

func findNetworks(wires []*connector, wireSegments, arrowSegments *spatial.Index[segment]) ([]*network, map[*connector]*network) {
	neighbours := map[*connector][]*connector{}
	for _, c := range wires {
		for _, end := range c.freeEnds() {
			for _, other := range c.met(wireSegments, end) {
				neighbours[c], neighbours[other] = append(neighbours[c], other), append(neighbours[other], c)
			}
		}
	}
	var networks []*network
	networkOf := make(map[*connector]*network, len(wires))
	for _, first := range wires {
		if networkOf[first] != nil {
			continue
		}
		n := &network{wires: []*connector{first}}
		networks, networkOf[first] = append(networks, n), n
		for i := 0; i < len(n.wires); i++ {
			n.noteEnds(n.wires[i], wireSegments, arrowSegments)
			for _, other := range neighbours[n.wires[i]] {
				if networkOf[other] == nil {
					n.wires, networkOf[other] = append(n.wires, other), n
				}
			}
		}
	}
	return networks, networkOf
}

func (c *connector) freeEnds() []scene.Point {
	var ends []scene.Point
	if c.from == nil {
		ends = append(ends, c.tail())
	}
	if c.to == nil {
		ends = append(ends, c.head())
	}
	return ends
}

func (n *network) noteEnds(wire *connector, wireSegments, arrowSegments *spatial.Index[segment]) {
	for _, shape := range []*figure{wire.from, wire.to} {
		if shape != nil {
			n.terminals = append(n.terminals, terminal{wire, shape})
		}
	}
	for _, end := range wire.freeEnds() {
		if on := wire.met(arrowSegments, end); len(on) > 0 {
			n.feeds = on[0]
		} else if len(wire.met(wireSegments, end)) == 0 {
			n.hasSpur = true
		}
	}
}

// connect draws the flows that a network stands for.
func (d *drawing) connect(n *network) {
	if len(n.terminals)+len(n.entering) == 0 {
		return
	}
	before := len(d.implied)
	switch {
	case len(n.terminals) > 0 && len(n.entering) > 0 && (len(n.leaving) == 0 || n.hasSpur):
		for _, c := range n.entering {
			c.to, c.indirect = n.terminals[0].shape, true
		}
		for _, c := range n.leaving {
			c.from, c.indirect = n.terminals[0].shape, true
		}
	case len(n.leaving) > 0:
		d.connectThrough(n)
	case n.feeds != nil:
		for _, t := range n.terminals {
			if t.shape != n.feeds.from {
				d.imply(t.wire, t.shape, n.feeds.to)
			}
		}
	case len(n.terminals) > 1:
		for _, t := range n.terminals[1:] {
			if source := n.terminals[0].shape; t.wire.isLine() && (source.label == "" || t.shape.label == "" || source.isText() && t.shape.isText() && source.parent != t.shape.parent) {
				continue // a part of some picture
			}
			d.imply(t.wire, n.terminals[0].shape, t.shape)
		}
	}
	if len(d.implied) > before || len(n.leaving)+len(n.entering) > 0 && len(n.terminals) > 0 || len(n.leaving) > 0 {
		for _, wire := range n.wires {
			wire.spent = true
		}
	}
}

// connectThrough joins all that runs into a network to the arrows that leave it.
func (d *drawing) connectThrough(n *network) {
	sources := slices.Clone(n.terminals)
	for _, c := range n.entering {
		c.spent = true
		sources = append(sources, terminal{c, c.from})
	}
	for _, c := range n.leaving {
		c.from, c.indirect, c.label = sources[0].shape, true, cmp.Or(c.label, sources[0].wire.label)
		c.lead = sources[0].wire
	}
	for _, source := range sources[1:] {
		d.imply(source.wire, source.shape, n.leaving[0].to)
	}
}

// imply adds a flow that a stroke draws together with others.
func (d *drawing) imply(stroke *connector, from, to *figure) {
	if from != nil && to != nil && from != to {
		flow := *stroke
		flow.from, flow.to, flow.indirect = from, to, true
		d.implied = append(d.implied, &flow)
	}
}

// inheritEnds makes an arrow that forks from another share its source, and one that merges, its target.
func (c *connector) inheritEnds(arrows *spatial.Index[segment]) {
	if c.from == nil && !c.tailLost {
		for _, other := range c.met(arrows, c.tail()) {
			if c.from == nil && other.from != nil && (other.to != c.to || c.to == nil) {
				c.from, c.indirect = other.from, true
			}
			if c.from != nil && c.from == c.to {
				c.from = other.to // a second head, drawn as a stub
			}
			if c.from != nil && other.to == nil && distance(other.head(), c.tail()) <= 2*junctionReach {
				other.spent, c.lead, c.label = true, other, cmp.Or(c.label, other.label)
			}
		}
	}
	if c.to == nil && !c.headLost && !c.spent {
		for _, other := range c.met(arrows, c.head()) {
			if c.to == nil && other.to != nil && other.to != c.from && distance(other.tail(), c.head()) > 2*junctionReach {
				c.to, c.indirect = other.to, true
			}
		}
	}
}

// bridgeAnswers reads "decision → Yes → step", drawn as two arrows, as one with a label.
func (d *drawing) bridgeAnswers() {
	into := map[*figure]*connector{}
	for _, c := range d.connectors {
		if c.joins() && !c.spent && (c.to.isText() && !c.to.typed() && answers.is(c.to.label) || c.from.isDrawnAsDiamond() && c.to.isBoxedAnswer()) {
			into[c.to] = c
		}
	}
	for _, c := range d.connectors {
		if first := into[c.from]; first != nil && c.to != nil && first != c {
			c.from.labelsArrow, first.spent = c, true
			c.from, c.label, c.indirect = first.from, collapse(c.from.label), true
		}
	}
}

// settleConnectors keeps the arrows and the lines that join something, and counts them at their ends.
// The other lines may divide lanes.
func (d *drawing) settleConnectors() {
	d.connectors = slices.DeleteFunc(d.connectors, func(c *connector) bool {
		isRule := c.isWire() && (c.isLine() || !d.typed && c.from == nil && c.to == nil && c.StartID+c.EndID == "")
		if isRule && !c.spent {
			d.rules = append(d.rules, c.Bounds())
		}
		return c.spent || isRule || c.isLine() && (!c.joins() || c.from == c.to)
	})
	d.connectors = append(d.connectors, d.implied...)
	for _, c := range d.connectors {
		if c.joins() {
			c.from.out++
			c.to.in++
		}
	}
}
