package recognize

import (
	"strings"

	"boardwise/core/internal/spatial"
	"boardwise/core/process"
)

// noteReach is how far a rule or note may lie from the step that it is about.
const noteReach = 120

// links reads what the arrows mean, then what lying in a lane or beside a step does.
func (d *drawing) links(nodes, lanes []*figure, nodeIDs map[*figure]string) []process.Link {
	links := make([]process.Link, 0, len(d.connectors)+len(nodes))
	placed := map[string]bool{} // nodes whose role or subject an arrow gives
	for _, c := range d.connectors {
		if c.from == nil || c.to == nil {
			continue
		}
		kind, from, to := c.meaning()
		if kind == "" || nodeIDs[from] == "" || nodeIDs[to] == "" {
			continue
		}
		links = append(links, process.Link{ID: c.ID, Kind: kind, From: nodeIDs[from], To: nodeIDs[to], Label: c.label})
		if kind == process.PerformedBy || kind == process.AttachedTo {
			placed[from.ID] = true
		}
	}

	var laneIndex spatial.Index[*figure]
	for _, lane := range lanes {
		laneIndex.Add(lane.area, lane)
	}
	for _, f := range nodes {
		var kind process.LinkKind
		var target *figure
		switch {
		case placed[f.ID]:
		case f.kind.InFlow():
			kind, target = process.PerformedBy, laneOf(f, &laneIndex)
		case f.kind == process.Document && !f.connected():
			if _, access := CutAccess(collapse(f.label)); access != "" {
				if step := nodeIDs[d.subjectOf(f)]; step != "" {
					links = append(links, process.Link{Kind: access, From: step, To: nodeIDs[f]})
				}
			}
		case f.kind == process.Rule || f.kind == process.Note:
			kind, target = process.AttachedTo, d.subjectOf(f)
		}
		if to := nodeIDs[target]; to != "" {
			links = append(links, process.Link{Kind: kind, From: f.ID, To: to})
		}
	}
	return links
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
	if _, stated := CutAccess(collapse(document.label)); stated != "" {
		return stated
	}
	if c.StartHead && c.EndHead {
		return process.Modifies
	}
	return pointed
}

// CutAccess splits off the "(READS)" that NaCl's renderer adds to a document's name.
func CutAccess(label string) (name string, access process.LinkKind) {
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
	if lane := smallest(lanes.Near(center, 0)); lane != nil || f.typed() {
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
	if own := note.Data.Boardwise; own != nil && own.AttachedTo != "" && d.byID[own.AttachedTo] != nil {
		return d.byID[own.AttachedTo]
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
