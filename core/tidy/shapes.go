package tidy

import (
	"cmp"
	"math"

	"boardwise/core/draw"
	"boardwise/core/layout"
	"boardwise/core/process"
	"boardwise/core/scene"
)

// parts returns the box that bears a lane's name, and the one that holds its steps. They may be the same.
func (l *lane) parts() (header, band *piece) {
	switch {
	case len(l.riders) == 0:
		return l.piece, l.piece
	case l.riders[0].Bounds().Area() > l.Bounds().Area():
		return l.piece, l.riders[0]
	default:
		return l.riders[0], l.piece
	}
}

// laneWidth keeps lanes that have no type long enough to be taken for lanes.
func (d *diagram) laneWidth() float64 {
	width := d.plan.Bounds.Width
	for _, planned := range d.plan.Lanes {
		if planned.Role != nil && d.lanes[planned.Role.ID] != nil && d.lanes[planned.Role.ID].Data.NodeType == "" {
			width = max(width, 2*planned.Box.Height+2*laneLabelWidth)
		}
	}
	return width * d.scale
}

func (d *diagram) drawLanes() {
	if len(d.bands) == 0 {
		return
	}
	width, backmost := d.laneWidth(), math.MaxInt
	if len(d.members) > 0 {
		backmost = d.members[0].rank
	}
	for _, planned := range d.plan.Lanes {
		if planned.Role == nil || planned.Role.ID == nobody {
			d.bands = append(d.bands, d.addUnassignedLane())
		}
		l := d.bands[len(d.bands)-1]
		if planned.Role != nil {
			l = cmp.Or(d.lanes[planned.Role.ID], l)
		}
		box := d.onBoard(planned.Box)
		box.Width = width
		header, band := l.parts()
		labelWidth := max(laneLabelWidth, planned.Label.Box.Width) * d.scale
		if header != band {
			strip := box
			strip.Width = labelWidth + 2*padding
			header.put(strip)
			header.centreLabel(labelWidth, strip.Center())
			box.X, box.Width = strip.Right(), box.Width-strip.Width
		}
		band.put(box)
		if label := header.label; label != nil && header == band {
			text := label.wrapped(labelWidth)
			label.write(text, moved(text.Box, box.X+padding, box.Y+padding))
			label.set(fields{"textAlign": "left", "verticalAlign": "top"})
			header.bindLabel()
		}
		if header.label != nil {
			d.filled = append(d.filled, header.label.at)
		}
		if l.Type != scene.Frame {
			l.setFrame(nil)
			d.backdrop, d.sunk = append(d.backdrop, band, header), d.sunk || band.rank > backmost
		}
	}
}

// addUnassignedLane takes the lane that an import draws for a step with no performer.
func (d *diagram) addUnassignedLane() *lane {
	p := &process.Process{Language: string(d.options.Lang), Nodes: []process.Node{{ID: "step", Kind: process.Step}}}
	sample := scene.New()
	_ = sample.Append(draw.Elements([]*process.Process{p}, draw.Options{Now: d.options.Now}).Elements) // our own drawing
	model := newPiece(sample.Elements()[0])
	model.label = newPiece(sample.Elements()[1])
	return &lane{piece: d.add(model, "swimlane"), unassigned: true}
}

// footprint is the box, at the board's scale, that a node takes in its planned place.
func (d *diagram) footprint(shape layout.Shape) scene.Box {
	p, box := d.drawings[shape.Node.ID][0], d.scaled(shape.Box)
	if p.isRigid() && !isNote(shape.Node.Kind) {
		return centred(p.Bounds(), box.Center())
	}
	return box
}

func (d *diagram) drawShapes() {
	placed, used := make([]*piece, len(d.plan.Shapes)), map[string]int{}
	for i, shape := range d.plan.Shapes {
		id := shape.Node.ID
		if used[id] == len(d.drawings[id]) {
			d.drawings[id] = append(d.drawings[id], d.repeat(d.drawings[id][0]))
		}
		placed[i] = d.drawings[id][used[id]]
		used[id]++
		d.place(placed[i], shape)
	}
	for _, p := range d.members {
		for _, surplus := range d.drawings[p.ID][used[p.ID]:] {
			surplus.remove()
		}
	}
	for _, p := range d.members {
		if own := p.Data.Boardwise; own != nil && d.nodes[own.AttachedTo] != nil && d.byID[own.AttachedTo].get("isDeleted") == true {
			p.setOwnData("attachedTo", d.nodes[own.AttachedTo].ID)
		}
	}
	for _, arrow := range d.plan.Arrows {
		d.drawArrow(arrow, placed[arrow.From], placed[arrow.To])
	}
}

// repeat draws a document again, under the identity of its first drawing.
func (d *diagram) repeat(first *piece) *piece {
	p, identity := d.add(first, "doc"), first.ID
	if own := first.Data.Boardwise; own != nil {
		identity = cmp.Or(own.SameAs, identity)
	}
	p.setOwnData("sameAs", identity)
	d.nodes[p.ID] = d.nodes[first.ID]
	return p
}

func (d *diagram) place(p *piece, shape layout.Shape) {
	box := moved(d.footprint(shape), d.origin.X, d.origin.Y)
	switch note := isNote(shape.Node.Kind); {
	case note && p.Type == scene.Text:
		text := shape.Label
		if text.Original != p.Text {
			text = p.wrapped(widestNote)
			box.Height = text.Box.Height
		}
		p.write(text, box)
		if text.Wrapped != p.Text {
			p.set(fields{"autoResize": false})
		}
	case note || p.isRigid():
		p.shift(box.X-p.Bounds().X, box.Y-p.Bounds().Y)
		if p.label != nil {
			p.bindLabel()
		}
	default:
		p.put(box)
		p.centreLabel(math.Round(box.Width*p.usable())-2*padding, box.Center())
	}
	var frame any
	for _, l := range d.bands {
		if l.Type == scene.Frame && encloses(l.at, p.at) {
			frame = l.ID
		}
	}
	p.setFrame(frame)
	d.filled = append(d.filled, p.at)
}
