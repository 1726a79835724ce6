package recognize

import (
	"cmp"
	"math"
	"slices"

	"boardwise/core/scene"
)

const (
	badgeSize = 50  // the most that a badge or an icon on a step measures
	iconSize  = 260 // the most that a picture made of grouped strokes measures
)

// mergeOverlays makes one figure of a shape and its shadow, second ring, badges or title bar.
func (d *drawing) mergeOverlays() {
	for _, f := range d.figures {
		if f.isText() || f.typed() || f.partOf != nil {
			continue
		}
		if !f.isLaneSized() && f.isCard() {
			f.absorbContent()
		}
		if f.label != "" || f.isContainer() {
			continue
		}
		for _, under := range d.near.Near(f.bounds.Center(), 0) {
			isTwin := under.Type == f.Type && !f.isLaneSized() && sharedArea(f.bounds, under.bounds) >= 0.65*max(f.bounds.Area(), under.bounds.Area())
			if under != f && under.partOf == nil && !under.typed() && (isTwin || f.highlights(under)) && !f.isBoundTo(under) {
				f.becomePartOf(under)
				break
			}
		}
	}
	d.forgetParts()
}

func (f *figure) becomePartOf(whole *figure) {
	f.partOf, whole.bound = whole, whole.bound || f.bound
}

// forgetParts stops a box from counting the parts of its children as children.
func (d *drawing) forgetParts() {
	for _, f := range d.figures {
		if len(f.children) > 0 {
			f.children = slices.DeleteFunc(f.children, func(child *figure) bool { return child.partOf != nil })
		}
	}
}

// isCard reports whether all that the figure holds is ornament.
func (f *figure) isCard() bool {
	if len(f.children) == 0 || f.Type == scene.Frame || slices.ContainsFunc(f.captions, func(text *figure) bool { return text.bound }) {
		return false
	}
	return !slices.ContainsFunc(f.children, func(child *figure) bool {
		isBadge := longSide(child.bounds) <= badgeSize && len([]rune(child.label)) <= 3 && !child.bound
		isLayer := len(f.children) == 1 && (child.bounds.Width >= 0.95*f.bounds.Width && child.bounds.Height < 0.6*f.bounds.Height && f.bounds.Height < 250 ||
			f.label == "" && child.label == "" && longSide(f.bounds) <= 2*badgeSize)
		return child.typed() || child.isContainer() || !isBadge && !isLayer
	})
}

// absorbContent makes one node of a box and the icons and texts in it.
func (f *figure) absorbContent() {
	texts := slices.DeleteFunc(slices.Clone(f.captions), func(text *figure) bool { return text.partOf != nil })
	f.absorbCaptions()
	for _, child := range f.children {
		child.absorbContent()
		child.becomePartOf(f)
		isTitleBar := child.bounds.Width >= 0.95*f.bounds.Width && len(texts) > 0 && child.bounds.Y < texts[0].bounds.Y
		switch {
		case f.label == "" || !hasWords(f.label) && hasWords(child.label):
			f.label = child.label
		case isTitleBar && child.label != "":
			f.label = child.label + "\n" + f.label
		}
	}
	f.children = nil
}

// mergeHeadings makes one node of a heading and the smaller text set right under it.
func (d *drawing) mergeHeadings() {
	for _, heading := range d.figures {
		if !heading.isSpareText() || heading.extent != nil {
			continue
		}
		for _, body := range d.near.Touching(heading.bounds.Grown(touchReach)) {
			isUnder := body.bounds.Y > heading.bounds.Y && math.Abs(body.bounds.X-heading.bounds.X) <= hugReach
			if isUnder && body.isSpareText() && body.extent == nil && body.FontSize < heading.FontSize && body.bound && !heading.isBoundTo(body) {
				d.merge(&group{figures: []*figure{heading, body}})
				break
			}
		}
	}
}

type group struct {
	id        string
	depth     int
	figures   []*figure
	strokes   []*scene.Element
	hasArrows bool
}

// mergeGroups makes one figure of each group that draws one thing: an icon with its caption, or a
// heading with its text. Outer groups are tried first.
func (d *drawing) mergeGroups() {
	byID := map[string]*group{}
	var groups []*group
	join := func(e *scene.Element, add func(*group)) {
		for i, id := range e.GroupIDs {
			g := byID[id]
			if g == nil {
				g = &group{id: id, depth: len(e.GroupIDs) - i}
				byID[id], groups = g, append(groups, g)
			}
			add(g)
		}
	}
	for _, f := range d.figures {
		join(f.Element, func(g *group) { g.figures = append(g.figures, f) })
	}
	for _, e := range d.strokes {
		join(e, func(g *group) { g.strokes = append(g.strokes, e) })
	}
	for _, c := range d.connectors {
		join(c.Element, func(g *group) {
			g.hasArrows = g.hasArrows || longSide(c.Bounds()) > badgeSize || c.StartID != "" && c.EndID != ""
		})
	}
	slices.SortStableFunc(groups, func(a, b *group) int { return cmp.Compare(a.depth, b.depth) })
	for _, g := range groups {
		if d.isOneThing(g) {
			d.merge(g)
		}
	}
	d.forgetParts()
}

func (d *drawing) isOneThing(g *group) bool {
	if g.hasArrows || len(g.figures)+len(g.strokes) < 2 {
		return false
	}
	if slices.ContainsFunc(g.strokes, func(e *scene.Element) bool { return d.iconOf[e] != nil || longSide(e.Bounds()) > iconSize }) {
		return false
	}
	named, texts, bareShapes := 0, 0, 0
	for _, f := range g.figures {
		holdsOthers := slices.ContainsFunc(f.children, func(child *figure) bool { return !slices.Contains(child.GroupIDs, g.id) })
		if f.whole().typed() || f.extent != nil || holdsOthers || !f.isText() && f.isLaneSized() || f.Type == scene.Frame {
			return false
		}
		switch {
		case f.partOf != nil:
		case f.isText():
			texts++
		case hasWords(f.label):
			named++
		case f.bound:
			bareShapes++
		}
	}
	return named <= 1 && texts <= 4 && (bareShapes <= 1 || texts <= 1) && !g.isLinkedWithin()
}

func (g *group) isLinkedWithin() bool {
	members := make(map[*figure]bool, len(g.figures))
	for _, f := range g.figures {
		members[f] = true
	}
	return slices.ContainsFunc(g.figures, func(f *figure) bool {
		return slices.ContainsFunc(f.targets, func(target *figure) bool { return target != f && members[target] })
	})
}

func (d *drawing) merge(g *group) {
	var shapes, texts []*figure
	var boxes []scene.Box
	for _, f := range g.figures {
		switch boxes = append(boxes, f.bounds); {
		case f.partOf != nil:
		case f.isText():
			texts = append(texts, f)
		default:
			shapes = append(shapes, f)
		}
	}
	for _, e := range g.strokes {
		boxes = append(boxes, e.Bounds())
	}
	extent := boxes[0]
	for _, box := range boxes {
		extent = extent.Union(box)
	}
	slices.SortStableFunc(texts, readingOrder)
	var owner *figure
	switch {
	case len(shapes)+len(texts) <= 1 && len(g.strokes) == 0:
		return
	case len(shapes) > 0:
		owner = slices.MaxFunc(shapes, func(a, b *figure) int { return cmp.Compare(a.bounds.Area(), b.bounds.Area()) })
		for _, shape := range shapes {
			if hasWords(shape.label) {
				owner.label = shape.label
			}
		}
		if !hasWords(owner.label) && len(texts) > 0 {
			owner.label, owner.captioned = nameIn(texts), owner.Gap(texts[0].bounds.Center()) > 0
		}
	case len(texts) > 0:
		owner = slices.MaxFunc(texts, func(a, b *figure) int { return cmp.Compare(a.FontSize, b.FontSize) })
		if !slices.ContainsFunc(texts, func(text *figure) bool { return text.FontSize < owner.FontSize }) {
			owner.label = nameIn(texts)
		}
	case len(g.strokes) > 0 && longSide(extent) > headSize:
		owner = d.addSketch(g.strokes[0], scene.Image, extent)
	default:
		return // the two strokes of a drawn head
	}
	for _, e := range g.strokes {
		d.iconOf[e] = owner
	}
	for _, f := range slices.Concat(shapes, texts) {
		if f != owner {
			f.becomePartOf(owner)
		}
		f.children, f.captions = nil, nil
	}
	owner.extent = &extent
	d.near.Add(extent, owner)
}
