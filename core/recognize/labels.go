package recognize

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"boardwise/core/process"
	"boardwise/core/scene"
)

const (
	labelReach   = 30 // a loose text this close to an arrow is its label
	branchReach  = 90 // a branch's short condition may lie further off
	captionReach = 30 // a loose text this close under an unlabelled shape is its label
	bodyLines    = 6  // under a heading, this many lines are a description and not part of the name
)

func (f *figure) isSpareText() bool {
	return f.isText() && !f.typed() && f.kind == "" && f.partOf == nil && f.labelsArrow == nil && !strings.HasPrefix(f.label, scene.RulePrefix)
}

// placeLooseText makes the text lying on a shape its label.
func (d *drawing) placeLooseText() {
	for _, text := range d.figures {
		if text.isSpareText() && text.parent != nil {
			text.parent.captions = append(text.parent.captions, text)
		}
	}
	for _, shape := range d.figures {
		if len(shape.captions) == 0 {
			continue
		}
		slices.SortStableFunc(shape.captions, readingOrder)
		if !shape.isHollow() {
			shape.absorbCaptions()
		}
	}
}

func (f *figure) absorbCaptions() {
	texts := slices.DeleteFunc(f.captions, func(text *figure) bool { return text.partOf != nil })
	for _, text := range texts {
		text.partOf = f
	}
	f.label, f.captions = cmp.Or(f.label, nameIn(texts)), nil
}

// nameIn joins texts that are in reading order, leaving out a long description under a heading.
func nameIn(texts []*figure) string {
	var lines []string
	for _, text := range texts {
		lines = append(lines, text.label)
	}
	name := strings.Join(lines, "\n")
	if len(texts) > 1 && texts[0].FontSize > texts[1].FontSize && hasWords(texts[0].label) && strings.Count(name, "\n") >= bodyLines {
		return texts[0].label
	}
	return name
}

// captionIcons labels each icon, image and bare shape with the text under, over or beside it.
func (d *drawing) captionIcons() {
	type pair struct {
		icon, text *figure
		cost       float64
	}
	var pairs []pair
	for _, icon := range d.figures {
		if icon.isText() || icon.typed() || icon.partOf != nil || hasWords(icon.label) || icon.label == "+" || icon.isHollow() {
			continue
		}
		for _, text := range d.near.Touching(icon.outline().Grown(captionReach)) {
			if !text.isSpareText() || !hasWords(text.label) || answers.is(text.label) || icon.isBoundTo(text) {
				continue
			}
			if cost, ok := captionCost(icon.outline(), text.bounds); ok {
				pairs = append(pairs, pair{icon, text, cost})
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(a.cost, b.cost) })
	for _, p := range pairs {
		if !p.icon.captioned && p.text.partOf == nil {
			p.icon.label, p.icon.captioned, p.text.partOf = p.text.label, true, p.icon
		}
	}
}

// captionCost ranks a text as a caption: under the icon is likeliest, beside it least.
func captionCost(icon, text scene.Box) (cost float64, ok bool) {
	gap, a, b := icon.Distance(text), icon.Center(), text.Center()
	switch centred := math.Abs(a.X-b.X) <= max(icon.Width, text.Width)/3; {
	case centred && b.Y > a.Y:
		return gap, true
	case centred:
		return gap + captionReach, true
	default:
		return gap + 2*captionReach, math.Abs(a.Y-b.Y) <= max(icon.Height, text.Height)/3 && gap <= touchReach
	}
}

// labelArrows gives each spare text to the nearest arrow beside it.
func (d *drawing) labelArrows() {
	d.claimTexts(labelReach, func(*figure) bool { return true }, func(*connector) bool { return true })
	d.claimTexts(branchReach, func(text *figure) bool { return len(strings.Fields(text.label)) <= 3 },
		func(c *connector) bool { return c.from != nil && c.from.kind == process.Decision })
}

// claimTexts pairs texts with unlabelled arrows, the closest first.
func (d *drawing) claimTexts(reach float64, suits func(*figure) bool, wants func(*connector) bool) {
	var spare []*figure
	for _, f := range d.figures {
		if isSpareBox := f.kind == "" && f.labelsArrow == nil && f.isBoxedAnswer(); (f.isSpareText() || isSpareBox) && !f.inLegend && suits(f) {
			spare = append(spare, f)
		}
	}
	if len(spare) == 0 {
		return
	}
	var strokes []*connector
	arrowOf := map[*connector]*connector{}
	for _, c := range d.connectors {
		for _, stroke := range []*connector{c, c.lead} {
			if stroke != nil && c.label == "" && wants(c) && arrowOf[stroke] == nil {
				strokes, arrowOf[stroke] = append(strokes, stroke), c
			}
		}
	}
	segments := indexSegments(strokes, func(*connector) bool { return true })
	type claim struct {
		text  *figure
		arrow *connector
		gap   float64
	}
	var claims []claim
	for _, text := range spare {
		for _, s := range segments.Touching(text.bounds.Grown(reach)) {
			gap, arrow := text.Gap(s.nearest(text.bounds.Center())), arrowOf[s.owner]
			if gap >= reach {
				continue
			}
			if at := s.nearest(text.bounds.Center()); at == s.owner.tail() || at == s.owner.head() {
				gap += hugReach // past an end, it is more likely a remark on the shape
			}
			if answers.is(text.label) && arrow.from != nil && arrow.from.kind == process.Decision {
				gap -= reach
			}
			claims = append(claims, claim{text, arrow, gap})
		}
	}
	slices.SortStableFunc(claims, func(a, b claim) int { return cmp.Compare(a.gap, b.gap) })
	for _, c := range claims {
		if c.arrow.label == "" && c.text.labelsArrow == nil {
			c.arrow.label, c.text.labelsArrow = collapse(c.text.label), c.arrow
		}
	}
}

// readingOrder is by line, then from left to right.
func readingOrder(a, b *figure) int {
	const lineHeight = 10
	return cmp.Or(cmp.Compare(int(a.bounds.Y/lineHeight), int(b.bounds.Y/lineHeight)), cmp.Compare(a.bounds.X, b.bounds.X))
}
