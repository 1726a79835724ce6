package recognize

import (
	"strings"

	"boardwise/core/internal/spatial"
	"boardwise/core/process"
)

// noteReach is how far a rule or note may lie from the step that it is about.
const noteReach = 120

// linkList keeps each link's two figures, as their places among the nodes are only settled later.
type linkList struct {
	links []process.Link
	ends  []*figure
}

func newLinkList(room int) *linkList {
	return &linkList{make([]process.Link, 0, room), make([]*figure, 0, 2*room)}
}

func (l *linkList) add(link process.Link, from, to *figure) {
	link.From, link.To = from.node.ID, to.node.ID
	l.links, l.ends = append(l.links, link), append(l.ends, from.node, to.node)
}

func (l *linkList) places() []int32 {
	places := make([]int32, len(l.ends))
	for i, f := range l.ends {
		places[i] = int32(f.place)
	}
	return places
}

// arrowLinks reads what the arrows mean, and which way the flows run.
func (d *drawing) arrowLinks(links *linkList) axis {
	var right, lower float64
	for _, c := range d.connectors {
		if !c.joins() {
			continue
		}
		kind, from, to := c.meaning()
		if kind == "" || from.nodeID() == "" || to.nodeID() == "" {
			continue
		}
		links.add(process.Link{ID: c.ID, Kind: kind, Label: c.label}, from, to)
		from.placed = from.placed || kind == process.PerformedBy || kind == process.AttachedTo
		if kind == process.Flow {
			p, q := from.area.Center(), to.area.Center()
			right, lower = right+max(q.X-p.X, 0), lower+max(q.Y-p.Y, 0)-max(p.Y-q.Y, 0)/2
		}
	}
	return lower > right
}

// placeLinks reads what lying in a lane or beside a step means.
func (d *drawing) placeLinks(links *linkList, nodes, lanes []*figure) {
	var laneIndex spatial.Index[*figure]
	for _, lane := range lanes {
		laneIndex.Add(lane.area, lane)
	}
	for _, f := range nodes {
		var kind process.LinkKind
		var target *figure
		switch {
		case f.placed:
		case f.kind.InFlow():
			kind, target = process.PerformedBy, laneOf(f, &laneIndex)
		case f.kind == process.Document && !f.connected():
			if _, access := CutAccess(f.name); access != "" {
				if step := d.subjectOf(f); step.nodeID() != "" {
					links.add(process.Link{Kind: access}, step, f)
				}
			}
		case f.kind == process.Rule || f.kind == process.Note:
			kind, target = process.AttachedTo, d.subjectOf(f)
		}
		if target.nodeID() != "" {
			links.add(process.Link{Kind: kind}, f, target)
		}
	}
}

// meaning returns the link that an arrow draws, with its ends in the model's order.
func (c *connector) meaning() (process.LinkKind, *figure, *figure) {
	from, to := c.from.whole(), c.to.whole()
	isRemark := func(f *figure) bool { return f.kind == process.Rule || f.kind == process.Note }
	switch {
	case from.kind.InFlow() && to.kind.InFlow():
		return process.Flow, from, to
	case from.kind == process.Document && to.kind.InFlow():
		return c.access(from, process.Reads), to, from
	case from.kind.InFlow() && to.kind == process.Document:
		return c.access(to, process.Produces), from, to
	case from.kind.InFlow() && to.kind == process.Role:
		return process.PerformedBy, from, to
	case from.kind == process.Role && to.kind.InFlow():
		return process.PerformedBy, to, from
	case isRemark(from):
		return process.AttachedTo, from, to
	case isRemark(to):
		return process.AttachedTo, to, from
	default:
		return "", nil, nil
	}
}

// access is how a step uses a document: as the label's suffix says, else as the arrow points.
func (c *connector) access(document *figure, pointed process.LinkKind) process.LinkKind {
	if _, stated := CutAccess(document.name); stated != "" {
		return stated
	}
	if c.StartHead && c.EndHead {
		return process.Modifies
	}
	return pointed
}

// CutAccess splits off the "(READS)" that NaCl's renderer adds to a document's name.
func CutAccess(label string) (name string, access process.LinkKind) {
	if !strings.HasSuffix(label, ")") {
		return label, ""
	}
	for _, kind := range []process.LinkKind{process.Reads, process.Produces, process.Modifies} {
		if name, ok := strings.CutSuffix(label, " ("+strings.ToUpper(string(kind))+")"); ok {
			return name, kind
		}
	}
	return label, ""
}

// laneOf returns the smallest lane that holds a node's centre. A lane drawn by hand also keeps a
// node that runs past its end.
func laneOf(f *figure, lanes *spatial.Index[*figure]) *figure {
	center := f.bounds.Center()
	if lane := smallest(lanes.AppendTouching(make([]*figure, 0, 4), boxAt(center))); lane != nil || f.typed() {
		return lane
	}
	for _, lane := range lanes.Touching(f.bounds.Grown(headerReach)) {
		way := axis(lane.area.Height > lane.area.Width)
		band, at := way.view(lane.area), way.view(boxAt(center))
		if !lane.typed() && (band.Y <= at.Y && at.Y <= band.Bottom() && at.X > band.X || lane.area.Overlaps(f.bounds)) {
			return lane
		}
	}
	return nil
}

func smallest(lanes []*figure) *figure {
	var best *figure
	for _, lane := range lanes {
		if best == nil || lane.area.Area() < best.area.Area() {
			best = lane
		}
	}
	return best
}

// subjectOf returns the node that a rule or note was drawn for, else the nearest step.
func (d *drawing) subjectOf(note *figure) *figure {
	if key := note.Keys().AttachedTo; key != 0 && d.byKey[key] != nil {
		return d.byKey[key]
	}
	var nearest *figure
	for _, f := range d.near.Touching(note.bounds.Grown(noteReach)) {
		isSubject := f.kind == process.Step || f.kind == process.Decision
		if isSubject && (nearest == nil || f.bounds.Distance(note.bounds) < nearest.bounds.Distance(note.bounds)) {
			nearest = f
		}
	}
	return nearest
}
