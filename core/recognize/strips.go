package recognize

import (
	"cmp"
	"math"
	"slices"

	"boardwise/core/internal/spatial"
	"boardwise/core/process"
	"boardwise/core/scene"
)

const (
	ruleLength    = 300 // the least for a line between lanes
	stripLeast    = 60
	stripMost     = 900
	captionMargin = 250 // a strip's caption lies this close to where the lines start
)

// findStrips takes the captioned strips between parallel lines for lanes. A caption stands for its lane.
func (d *drawing) findStrips() {
	var taken spatial.Index[bool]
	for _, way := range []axis{across, down} {
		for _, rules := range d.parallelRules(way) {
			if len(taken.Touching(way.view(rules[0].Union(rules[len(rules)-1])))) > 0 {
				continue // these lines cut lanes into phases
			}
			for _, lane := range d.takeStrips(way, rules) {
				taken.Add(lane.area, true)
			}
		}
	}
}

// parallelRules returns the sets of long lines that run one way, as the axis views them.
func (d *drawing) parallelRules(way axis) [][]scene.Box {
	var rules []scene.Box
	for _, rule := range d.rules {
		if box := way.view(rule); box.Width >= ruleLength && box.Height <= box.Width/30 {
			rules = append(rules, scene.Box{X: box.X, Y: box.Center().Y, Width: box.Width})
		}
	}
	slices.SortStableFunc(rules, func(a, b scene.Box) int { return cmp.Compare(a.Y, b.Y) })
	var sets [][]scene.Box
	var earlier spatial.Index[int]
	for _, rule := range rules {
		set := len(sets)
		for _, i := range earlier.Touching(scene.Box{X: rule.X, Y: rule.Y - stripMost, Width: rule.Width, Height: stripMost}) {
			if across.runsWith(sets[i][0], rule) {
				set = i
			}
		}
		if set == len(sets) {
			sets = append(sets, nil)
		}
		sets[set] = append(sets[set], rule)
		earlier.Add(rule, set)
	}
	return sets
}

// takeStrips makes lanes of the strips between a set of lines, and of the open ones on either side.
func (d *drawing) takeStrips(way axis, rules []scene.Box) []*figure {
	first, last := rules[0], rules[len(rules)-1]
	open := float64(stripMost)
	if len(rules) > 1 {
		open = 1.25 * (last.Y - first.Y) / float64(len(rules)-1)
	}
	edges := []float64{first.Y - open}
	for _, rule := range rules {
		edges = append(edges, rule.Y)
	}
	edges = append(edges, last.Y+open)

	var captions []*figure
	var areas []scene.Box
	busy, closed := 0, 0
	for i := 1; i < len(edges); i++ {
		strip := scene.Box{X: first.X, Y: edges[i-1], Width: first.Width, Height: edges[i] - edges[i-1]}
		caption, steps := d.stripCaption(way, strip)
		holdsFlow := len(steps) > 0
		isOpen := i == 1 || i == len(edges)-1
		// Beyond the last line, a text over no steps is a title unless it stands in the margin.
		if caption == nil || strip.Height < stripLeast || isOpen && !holdsFlow && way.view(caption.bounds).Center().X > first.X {
			continue
		}
		if len(rules) == 1 {
			// With no second line to measure by, a strip reaches as far as what is in it.
			strip = first.Union(way.view(caption.bounds.Grown(laneGap)))
			for _, step := range steps {
				strip = strip.Union(step.Grown(laneGap))
			}
			top, bottom := max(strip.Y, edges[i-1]), min(strip.Bottom(), edges[i])
			strip.Y, strip.Height = top, bottom-top
		}
		captions, areas = append(captions, caption), append(areas, way.view(strip).Union(caption.bounds))
		if holdsFlow {
			busy++
		}
		if !isOpen {
			closed++
		}
	}
	if busy == 0 || closed == 0 && len(captions) < 2 {
		return nil
	}
	for i, caption := range captions {
		caption.kind, caption.area = process.Role, areas[i]
	}
	return captions
}

// stripCaption returns the short text or box that comes before all of a strip's steps, and those steps.
func (d *drawing) stripCaption(way axis, strip scene.Box) (caption *figure, steps []scene.Box) {
	zone := scene.Box{X: strip.X - captionMargin, Y: strip.Y, Width: strip.Width + captionMargin, Height: strip.Height}
	firstStep := math.Inf(1)
	var candidates []*figure
	for _, f := range d.near.Touching(way.view(zone)) {
		box := way.view(f.bounds)
		switch {
		case !zone.Holds(box.Center()):
		case f.kind == process.Role:
			return nil, nil
		case f.kind.InFlow():
			firstStep, steps = min(firstStep, box.X), append(steps, box)
		case f.mayNameLane() && box.Height <= strip.Height+touchReach && box.X <= strip.X+captionMargin:
			candidates = append(candidates, f)
		}
	}
	// A title lies further out than the captions do, so the one nearest to the lines' start wins.
	offset := func(f *figure) float64 {
		return way.view(f.bounds).Distance(scene.Box{X: strip.X, Y: strip.Y, Height: strip.Height})
	}
	for _, f := range candidates {
		if way.view(f.bounds).X < firstStep && (caption == nil || offset(f) < offset(caption)) {
			caption = f
		}
	}
	return caption, steps
}
