package recognize

import (
	"math"
	"slices"
	"strings"

	"boardwise/core/process"
	"boardwise/core/scene"
)

const (
	legendGap  = 50  // the entries of a legend lie this close to one another
	strayReach = 250 // a step that is not drawn quite like the others lies this close to one
)

// setLegendsAside marks what lies under a legend's title, and drops the sample arrows there.
func (d *drawing) setLegendsAside() {
	var entries []*figure
	for _, f := range d.figures {
		if whole := f.whole(); !whole.typed() && !whole.connected() && !whole.inLegend && legendTitles.is(firstLine(f.label)) {
			whole.inLegend, entries = true, append(entries, whole)
		}
	}
	for i := 0; i < len(entries); i++ {
		for _, near := range d.near.Touching(entries[i].outline().Grown(legendGap)) {
			if f := near.whole(); !f.inLegend && !f.typed() && !f.connected() && !f.isLaneSized() && !f.holdsFlow() {
				f.inLegend, entries = true, append(entries, f)
			}
		}
	}
	d.connectors = slices.DeleteFunc(d.connectors, func(c *connector) bool {
		if d.typed || c.joins() || c.StartID != "" || c.EndID != "" {
			return false
		}
		isSample := c.from == nil && c.to != nil && c.to.isText() && !c.to.connected() && longSide(c.Bounds()) <= 2*legendGap
		return isSample || len(entries) > 0 && slices.ContainsFunc(d.near.Touching(c.Bounds().Grown(legendGap/2)), func(f *figure) bool { return f.whole().inLegend })
	})
}

// look is a shape and its size, on a scale where a notch is about a third.
type look struct {
	shape         string
	width, height int
}

func (f *figure) look() look {
	notch := func(length float64) int { return int(math.Round(math.Log(max(length, 1)) / 0.3)) }
	return look{f.Type, notch(f.bounds.Width), notch(f.bounds.Height)}
}

// findStraySteps takes an unconnected shape for a node if it is drawn like the connected ones and
// lies among them. Titles, notes, legends and the controls of a mock-up do not.
func (d *drawing) findStraySteps() {
	seen, alike, roughlyAlike := map[look]bool{}, map[look]bool{}, map[look]bool{}
	top, fills := math.Inf(1), map[string]bool{}
	for _, f := range d.figures {
		if !f.kind.InFlow() {
			continue
		}
		top, fills[f.Fill] = min(top, f.bounds.Y), true
		l := f.look()
		if seen[l] {
			continue
		}
		seen[l] = true
		for i := range 25 {
			wider, taller := i%5-2, i/5-2
			near := look{l.shape, l.width + wider, l.height + taller}
			roughlyAlike[near], alike[near] = true, alike[near] || max(wider, -wider, taller, -taller) <= 1
		}
	}
	hostsFlow := map[*figure]bool{nil: true}
	for _, f := range d.figures {
		if f.isContainer() {
			hostsFlow[f] = f.kind == process.Role || f.isMostlyFlow()
		}
	}
	var strays []*figure
	for _, f := range d.figures {
		if !f.mayBeStray() || !hostsFlow[f.parent] || len(fills) > 0 && !fills[f.Fill] && f.isSticky() {
			continue
		}
		isShort := strings.Count(f.label, "\n") < 3 && len([]rune(f.label)) <= 80
		isAmong := func() bool {
			return f.bounds.Bottom() > top && slices.ContainsFunc(d.near.Touching(f.bounds.Grown(strayReach)), func(other *figure) bool {
				return other.kind.InFlow() && strings.EqualFold(other.Fill, f.Fill) && other.Dashed == f.Dashed
			})
		}
		switch {
		case math.IsInf(top, 1), f.Type == scene.Diamond && !f.captioned, alike[f.look()] && (isShort || isAmong()):
		case isShort && roughlyAlike[f.look()] && isAmong():
		default:
			continue
		}
		strays = append(strays, f)
	}
	for _, f := range strays {
		if f.kind = process.Step; f.Type == scene.Diamond && !f.captioned {
			f.kind = process.Decision
		}
	}
}

func (f *figure) mayBeStray() bool {
	isSwatch := f.captioned && longSide(f.bounds) < badgeSize
	return f.kind == "" && f.partOf == nil && hasWords(f.label) && !f.isText() && !f.isHollow() && !f.inLegend && !f.remark && !isSwatch &&
		!isNote(f.label) && !f.isLaneHeader() && !f.isBoxedAnswer()
}

// isMostlyFlow tells a box round a part of the flow from a screen with an arrow on a button or two.
func (f *figure) isMostlyFlow() bool {
	joined := 0
	for _, child := range f.children {
		if child.kind.InFlow() {
			joined++
		}
	}
	return joined >= 2 && 2*joined > len(f.children)
}
