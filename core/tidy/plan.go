package tidy

import (
	"cmp"
	"slices"

	"boardwise/core/layout"
	"boardwise/core/process"
	"boardwise/core/scene"
)

// The widest text that the layout keeps room for without breaking it.
const (
	widestShape      = 440
	widestNote       = 196
	widestArrowLabel = 11 * labelSize
	laneLabelWidth   = 190
)

// nobody is the role of the lane that steps with no performer need, if the diagram has none.
const nobody = "\x00nobody"

// layOut plans the diagram. Nodes go in stacking order, which is an import's own and which tidying keeps.
func (d *diagram) layOut() {
	d.scale = 1
	for _, p := range d.members {
		if !isNote(d.nodes[p.ID].Kind) {
			d.scale = max(d.scale, p.room().Width/p.usable()/widestShape)
		}
	}
	for _, link := range d.links {
		if arrow := d.byID[link.ID]; link.ID != "" && arrow.label != nil {
			// An arrow's label may be wider in a larger font, and so keep its words whole.
			d.scale = max(d.scale, min(arrow.label.longestWord()/widestArrowLabel, arrow.label.size()/labelSize))
		}
	}
	plan := &process.Process{}
	for _, l := range d.bands {
		plan.Nodes = append(plan.Nodes, process.Node{ID: l.ID, Kind: process.Role, Label: d.laneCaption(l)})
	}
	first := d.collectDrawings()
	for _, p := range d.startFirst() {
		if first[p.ID] == p.ID {
			plan.Nodes = append(plan.Nodes, d.node(p))
		}
	}
	for _, link := range d.links {
		if arrow, drawn := d.arrows[link.ID]; drawn && d.nodes[link.To] != nil && d.nodes[link.To].Kind == process.Document {
			for _, end := range []string{arrow.From, arrow.To} {
				if d.nodes[end] == d.nodes[link.To] {
					link.To = first[end]
				}
			}
		}
		if link.Label = ""; link.ID != "" && d.byID[link.ID].label != nil {
			link.Label = d.caption(d.byID[link.ID].label, labelSize, d.byID[link.ID].label.wrapped(widestArrowLabel*d.scale).Box)
		}
		plan.Links = append(plan.Links, link)
	}
	d.placeUnperformed(plan)
	d.plan = layout.Flow(plan, measureWithFiller)
}

func isNote(kind process.Kind) bool { return kind == process.Rule || kind == process.Note }

// collectDrawings groups the repeats that can stand in for one another, and returns each one's first.
// Those of NaCl's renderer cannot all: their labels say how the document is used.
func (d *diagram) collectDrawings() map[string]string {
	d.drawings = map[string][]*piece{}
	first, byLook := map[string]string{}, map[[2]string]string{}
	for _, p := range d.members {
		look := [2]string{d.nodes[p.ID].ID, d.Labels()[p.ID]}
		byLook[look] = cmp.Or(byLook[look], p.ID)
		first[p.ID] = byLook[look]
		d.drawings[first[p.ID]] = append(d.drawings[first[p.ID]], p)
	}
	return first
}

// startFirst moves a start to the front of a drawing, whose first shape may be from anywhere in a loop.
func (d *diagram) startFirst() []*piece {
	entered, left := map[string]bool{}, map[string]bool{}
	for _, link := range d.links {
		if link.Kind == process.Flow {
			left[link.From], entered[link.To] = true, true
		}
	}
	start := slices.IndexFunc(d.members, func(p *piece) bool { return left[p.ID] && !entered[p.ID] })
	if start < 0 || d.members[start].Data.NodeType != "" {
		return d.members
	}
	return slices.Concat(d.members[start:start+1], d.members[:start], d.members[start+1:])
}

// node describes a drawing to the layout, whose kinds are outlines: a step drawn round is an event to it.
func (d *diagram) node(p *piece) process.Node {
	node := process.Node{ID: p.ID, Kind: d.nodes[p.ID].Kind}
	switch {
	case isNote(node.Kind):
		node.Kind, node.Label = process.Note, d.caption(p, noteSize, p.noteRoom())
		return node
	case !node.Kind.InFlow():
	case p.Type == scene.Ellipse:
		node.Kind = process.Event
	case p.Type != scene.Diamond:
		node.Kind = process.Step
	case d.Labels()[p.ID] != "+" || p.isRigid():
		node.Kind = process.Decision
	}
	switch room := p.room(); {
	case p.isRigid():
		node.Label = standIn(scene.Box{Width: room.Width / d.scale, Height: room.Height / d.scale}, labelSize)
	case p.label != nil:
		node.Label = d.caption(p.label, labelSize, room)
	}
	return node
}

// isRigid reports whether a node keeps its size: a picture, a bare text, or a shape with things on it.
func (p *piece) isRigid() bool { return p.rigid || !p.takesLabel() || len(p.riders) > 0 }

// room is the size of the label that a node's place must hold.
func (p *piece) room() scene.Box {
	switch {
	case p.isRigid():
		box := p.Bounds()
		for _, rider := range p.riders {
			box = box.Union(rider.Bounds())
		}
		return scene.Box{Width: box.Width * p.usable(), Height: box.Height * p.usable()}
	case p.label == nil:
		return scene.Box{}
	case p.Type == scene.Rectangle:
		return p.label.block(laneLabelWidth)
	default:
		return p.label.block(0)
	}
}

func (p *piece) noteRoom() scene.Box {
	if p.Type == scene.Text {
		return p.wrapped(widestNote).Box
	}
	return scene.Box{Width: min(p.at.Width, widestNote), Height: p.at.Height}
}

func (d *diagram) caption(text *piece, size float64, room scene.Box) string {
	if text.Type == scene.Text && text.isSetIn(size) && d.scale == 1 {
		return text.Text
	}
	return standIn(scene.Box{Width: room.Width / d.scale, Height: room.Height / d.scale}, size)
}

func (d *diagram) laneCaption(l *lane) string {
	if header, _ := l.parts(); header.label != nil {
		return d.caption(header.label, laneLabelSize, header.label.block(laneLabelWidth))
	}
	return ""
}

// placeUnperformed finds a lane for each step that has none, and that suggests no performer.
func (d *diagram) placeUnperformed(plan *process.Process) {
	plan.Links = slices.DeleteFunc(plan.Links, func(link process.Link) bool { return link.Kind == process.PerformedBy && d.lanes[link.To] == nil })
	performed, spare := map[string]bool{}, nobody
	for _, link := range plan.Links {
		performed[link.From] = performed[link.From] || link.Kind == process.PerformedBy
	}
	for _, l := range d.bands {
		if l.unassigned {
			spare = l.ID
		}
	}
	needed := false
	for _, p := range d.members {
		kind, role := d.nodes[p.ID].Kind, spare
		holder := slices.IndexFunc(d.bands, func(l *lane) bool { return l.area.Holds(p.at.Center()) })
		if holder >= 0 {
			role = d.bands[holder].ID
		}
		if !performed[p.ID] && kind.InFlow() && (holder >= 0 || kind == process.Step || p.Type == scene.Rectangle) {
			plan.Links = append(plan.Links, process.Link{Kind: process.PerformedBy, From: p.ID, To: role})
			needed = needed || role == nobody
		}
	}
	if needed {
		name := d.options.Lang.Text("draw.unassigned", nil)
		plan.Nodes = append(plan.Nodes, process.Node{ID: nobody, Kind: process.Role, Label: name})
	}
}
