package structure

import (
	"math"
	"slices"
	"strings"

	"boardwise/core/document/internal/marker"
	"boardwise/core/document/internal/outline"
)

// passage is the lines of one paragraph, or one table.
type passage struct {
	lines  []*line
	page   int
	indent float64
	hang   float64 // where the text after its marker starts, or 0
	bullet bool
}

// joint is the place between two lines.
type joint struct {
	above, below *line
	from, to     *flow
	justified    bool
}

// passages joins the lines of flows into paragraphs, and the parts of a table into one.
func (s *style) passages(flows []flow) []passage {
	var all []passage
	var numbers []marker.Marker
	var j joint
	for i := range flows {
		f := &flows[i]
		justified := f.justified()
		for k := range f.lines {
			l := &f.lines[k]
			j = joint{above: j.below, from: j.to, below: l, to: f, justified: justified && k > 0}
			if last := len(all) - 1; last >= 0 {
				p := &all[last]
				if t := p.lines[0].table; t != nil && l.table != nil && k == 0 && t.absorb(l.table) {
					continue
				}
				if j.above.table == nil && l.table == nil && s.continues(p, j, numbers) {
					p.lines = append(p.lines, l)
					continue
				}
			}
			p := passage{lines: []*line{l}, indent: l.left - f.shift}
			if f.page != nil {
				p.page = f.page.number
			}
			if m, _, ok := marker.Parse(l.text); ok && len(l.words) > 1 {
				p.hang, p.bullet = l.words[1].Left-f.shift, m.Bullet()
				if !p.bullet {
					numbers = append(numbers[max(0, len(numbers)-24):], m)
				}
			}
			all = append(all, p)
		}
	}
	return all
}

// justified is true where a good share of the lines end exactly at the margin.
func (f *flow) justified() bool {
	flush := 0
	for i := range f.lines {
		if math.Abs(f.lines[i].right-f.right) < 0.75 {
			flush++
		}
	}
	return flush >= 4 && flush*4 > len(f.lines)
}

// full reports whether the next word would not have fitted on the line above.
func (j joint) full() bool {
	closed := outline.Closed(j.above.text)
	if j.justified && closed {
		return j.above.right > j.from.right-0.3*j.above.size
	}
	words := j.below.words
	width := words[0].Right - words[0].Left
	// A short word is often tied to the next by a space that does not break.
	if !closed && len(words) > 1 && width < 1.3*j.below.size {
		width = words[1].Right - words[0].Left
	}
	return j.above.right+width+0.6*j.above.size > j.from.right
}

func (s *style) continues(p *passage, j joint, numbers []marker.Marker) bool {
	above, l := j.above, j.below
	if math.Abs(above.size-l.size) > 0.09*l.size || l.words[0].note {
		return false
	}
	step := (l.baseline - above.baseline) / l.size
	turned := j.from != j.to
	tight := turned || step < s.leading*1.1+0.04 || l.size > s.size*1.1 && step < 1.45
	closed, full := outline.Closed(above.text), j.full()
	// A taller font in a line spreads it.
	tight = tight || !closed && step < s.leading*1.3 && above.right > j.from.right-1.5*l.size
	left := l.left - j.to.shift
	moved := (left - above.left + j.from.shift) / l.size
	hanging := p.hang > 0 && math.Abs(left-p.hang) < 0.3*l.size

	if m, _, ok := marker.Parse(l.text); ok {
		if !tight || !full || opensItem(p, j, m, numbers, hanging) {
			return false
		}
	} else if isMarker(above.text) && len(p.lines) == 1 && step < 1 && !turned {
		return true
	} else if l.lower() && !closed && (tight || step < s.leading*1.4 || full && step < 2.6) {
		return full || math.Abs(moved) < 0.5 && j.from.page != nil && len(above.words) > 3 || hanging
	}
	switch {
	case !tight || !full || above.bold != l.bold && (closed || len(p.lines) == 1):
		return false
	case hanging:
		return true
	case math.Abs(above.left+above.right-l.left-l.right) < 2 && math.Abs(moved) > 0.5:
		return !closed // centred
	case moved > 0.5:
		return len(p.lines) == 1 && !closed
	case moved < -0.5:
		return len(p.lines) == 1 && (!closed || p.hang == 0 || !above.tabbed() || !turned)
	}
	return !turned || !closed || l.lower()
}

// opensItem tells a list's marker from a number or a dash that a full line happened to wrap before.
func opensItem(p *passage, j joint, m marker.Marker, numbers []marker.Marker, hanging bool) bool {
	l := j.below
	closed := outline.Closed(j.above.text)
	outdented := len(p.lines) > 1 && math.Abs(l.left-j.to.shift-j.above.left+j.from.shift) > 0.5*l.size
	if l.tabbed() || outdented {
		return true
	}
	if m.Bullet() {
		return closed || p.bullet && !hanging || !strings.ContainsRune("-–—−+*→", firstRune(l.text))
	}
	expected := slices.ContainsFunc(numbers, m.Follows) || m.First() && len(numbers) > 0 && m.Under(numbers[len(numbers)-1])
	if closed {
		return expected || !m.Doubtful && (!hanging || m.First())
	}
	last := strings.ToLower(j.above.words[len(j.above.words)-1].Text)
	return expected && !hanging && !slices.Contains(citing, last)
}

// citing words come before a reference to a clause.
var citing = strings.Fields(`step steps clause clauses section paragraph item point to in see of under and or
	шаг шагу шага шаге пункт пункту пункта пункте пунктом п. пп. раздел разделу раздела разделе разделом к в с и или`)

// markDrawnBullets finds lists whose bullets are shapes, not text: paragraphs set in alike after a colon.
func markDrawnBullets(passages []passage, paragraphs []outline.Paragraph) {
	for i := 0; i < len(passages); i++ {
		if outline.Ending(paragraphs[i].Text) != ':' {
			continue
		}
		lead, end := passages[i], i+1
		for ; end < len(passages); end++ {
			p := passages[end]
			if p.hang > 0 || p.lines[0].table != nil || p.indent < lead.indent+0.1*p.lines[0].size ||
				math.Abs(p.indent-passages[i+1].indent) > 1.5 || lead.lines[0].tabbed() && math.Abs(p.indent-lead.hang) < 1.5 {
				break
			}
		}
		if end-i > 2 {
			for k := i + 1; k < end; k++ {
				paragraphs[k].Label = "•"
			}
			i = end - 1
		}
	}
}
