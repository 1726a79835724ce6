package recognize

import (
	"slices"

	"boardwise/core/process"
	"boardwise/core/scene"
)

// board turns the classified drawing into its process.
func (d *drawing) board() *Board {
	b := &Board{Waivers: map[string]map[string]string{}, GraphIDs: map[string]bool{}}
	nodes := make([]*figure, 0, len(d.figures))
	var lanes []*figure
	for _, f := range d.figures {
		f.name = collapse(f.label)
		if f.kind == process.Role && (f.isHollow() || !f.typed() || f.area != f.bounds) {
			lanes = append(lanes, f)
		}
		switch {
		case f.kind != "" && !f.isUnassigned():
			nodes = append(nodes, f)
		case d.typed && f.kind == "" && !f.typed() && f.partOf == nil && f.labelsArrow == nil && !f.sketched && (f.Type == scene.Rectangle || f.Type == scene.Diamond):
			b.Unclassified = append(b.Unclassified, f.Element)
		}
	}

	firsts, repeats := findRepeats(nodes)
	links := newLinkList(len(d.connectors) + len(nodes))
	way := d.arrowLinks(links)
	d.placeLinks(links, nodes, lanes)
	b.addNodes(firsts, diagramsOf(lanes), way)
	b.Links, b.ends = links.links, links.places()
	b.addRepeats(repeats)
	b.readFurtherPerformers(firsts)
	b.Arrows = slices.Grow(b.Arrows, len(d.connectors))
	for _, c := range d.connectors {
		b.Arrows = append(b.Arrows, Arrow{ID: c.ID, From: idOf(c.from), To: idOf(c.to), Box: c.Bounds(), Loose: c.isLoose()})
	}
	for _, e := range d.elements {
		if own := e.Data.Boardwise; own != nil && own.Waivers != nil {
			b.Waivers[e.ID] = own.Waivers
		}
		if id := e.Data.NodeID; id != nil {
			b.GraphIDs[*id] = true
		}
	}
	b.LabelElements, b.NotAProcess = d.labelElements(), d.isNotAProcess()
	b.Items, b.Parts = d.items(), d.parts()
	return b
}

func idOf(f *figure) string {
	if f == nil {
		return ""
	}
	return f.whole().ID
}

func (d *drawing) items() []Item {
	figures, arrows := make([]*figure, len(d.byKey)), make([]int32, len(d.byKey)) // arrows are placed from 1
	for _, f := range d.figures {
		figures[f.key] = f
	}
	for i, c := range d.connectors {
		arrows[c.Keys().ID] = int32(i + 1)
	}
	items := make([]Item, 0, len(d.figures)+len(d.connectors))
	for _, e := range d.elements {
		key := e.Keys().ID
		item, listed := Item{Element: e, Node: -1, Arrow: arrows[key] - 1}, !d.boundLabel[key]
		if f := figures[key]; f != nil {
			item.Label, listed = f.name, !f.isLooseLabel()
			if f.node == f {
				item.Node = int32(f.place)
			}
		}
		if item.Arrow >= 0 {
			item.Label, listed = d.connectors[item.Arrow].label, true
		}
		if listed {
			items = append(items, item)
		}
	}
	return items
}

func (f *figure) isLooseLabel() bool { return f.isText() && (f.partOf != nil || f.labelsArrow != nil) }

func (d *drawing) labelElements() map[string][]string {
	var texts []*figure
	for _, f := range d.figures {
		if f.isLooseLabel() {
			texts = append(texts, f)
		}
	}
	slices.SortStableFunc(texts, readingOrder)
	byOwner := map[string][]string{}
	for _, text := range texts {
		owner := text.whole().ID
		if text.labelsArrow != nil {
			owner = text.labelsArrow.ID
		}
		byOwner[owner] = append(byOwner[owner], text.ID)
	}
	return byOwner
}

func (d *drawing) parts() map[string][]string {
	parts := map[string][]string{}
	add := func(id string, f *figure) {
		if whole := f.whole(); whole != nil && whole.kind != "" && whole.ID != id {
			parts[whole.ID] = append(parts[whole.ID], id)
		}
	}
	for _, f := range d.figures {
		if f.partOf != nil {
			add(f.ID, f)
		}
	}
	for _, e := range d.strokes {
		add(e.ID, d.iconOf[e])
	}
	return parts
}
