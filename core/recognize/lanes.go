package recognize

import (
	"math"
	"slices"
	"strings"

	"boardwise/core/process"
	"boardwise/core/scene"
)

const (
	laneGap     = 45  // lanes this close to one another are one set
	laneAspect  = 2   // a band is at least this many times longer than wide
	captionEdge = 60  // a lane's caption starts this close to its top or left edge
	headerReach = 120 // or ends this close before it
)

// findLanes joins headers to their backgrounds, and takes strips, frames and labelled bands for lanes.
func (d *drawing) findLanes() {
	for _, f := range d.figures {
		if f.kind == process.Role {
			f.takeCaption(f.way())
			d.joinBackground(f)
		}
	}
	d.findStrips()
	hasFlow := slices.ContainsFunc(d.figures, (*figure).connected)
	var lanes []*figure
	for _, f := range d.figures {
		if f.kind != "" || f.typed() || f.partOf != nil || f.inLegend || !f.isHollow() || d.isPool(f) {
			continue
		}
		way, inSet := d.wayAmongNeighbours(f, hasFlow)
		isFrame := f.Type == scene.Frame && f.holdsFlow()
		if isFrame || inSet || f.isBand() && f.holdsFlow() && !f.Dashed && f.isLaneSized() {
			if d.nameLane(f, way, inSet); f.label != "" {
				lanes = append(lanes, f)
			}
		}
	}
	if len(lanes) == 1 && d.isMereBox(lanes[0]) {
		return
	}
	for _, lane := range lanes {
		lane.kind = process.Role
	}
	for i := 0; i < len(lanes); i++ {
		lanes = append(lanes, d.emptyLanesBeside(lanes[i])...)
	}
}

// isMereBox reports whether the only band of a board without roles leaves most of the flow outside.
func (d *drawing) isMereBox(band *figure) bool {
	inside, outside := 0, 0
	for _, f := range d.figures {
		if f.kind == process.Role {
			return false
		}
		if f.kind.InFlow() {
			holds := band.area.Holds(f.bounds.Center())
			inside, outside = inside+count(holds), outside+count(!holds)
		}
	}
	return band.Type != scene.Frame && outside > inside
}

// way is the axis of the figure's long side.
func (f *figure) way() axis { return f.bounds.Height >= f.bounds.Width }

// isBand reports whether the figure is a long box that is not merely the pool round other bands.
func (f *figure) isBand() bool {
	box := f.way().view(f.bounds)
	return f.Type == scene.Rectangle && f.isHollow() && box.Width >= laneAspect*box.Height && !f.holdsBands()
}

func (f *figure) holdsBands() bool {
	return f.withBands.of(func() bool {
		return slices.ContainsFunc(f.children, func(child *figure) bool {
			way := child.way()
			inner, outer := way.view(child.bounds), way.view(f.bounds)
			return child.isHollow() && inner.Width >= 0.75*outer.Width && inner.Width >= laneAspect*inner.Height
		})
	})
}

// isPool reports whether the figure is drawn round lanes.
func (d *drawing) isPool(f *figure) bool {
	return f.holdsBands() || slices.ContainsFunc(d.near.Touching(f.bounds), func(inner *figure) bool {
		return inner.kind == process.Role && inner.parent == f
	})
}

// wayAmongNeighbours reports whether a box is one of a row of lanes, and which way they run.
// Boxes that are not long must share a side.
func (d *drawing) wayAmongNeighbours(f *figure, hasFlow bool) (way axis, inSet bool) {
	if f.Type != scene.Rectangle {
		return f.way(), false
	}
	for _, other := range d.near.Touching(f.bounds.Grown(laneGap)) {
		if other == f || other == f.parent || other.parent == f || other.Type != scene.Rectangle || !other.isHollow() || hasFlow && !f.holdsFlow() && !other.holdsFlow() {
			continue
		}
		if f.isBand() && other.isBand() && f.way().runsWith(f.bounds, other.bounds) {
			return f.way(), true
		}
		for _, way := range []axis{across, down} {
			a, b := way.view(f.bounds), way.view(other.bounds)
			isLong := a.Width >= 1.3*a.Height && b.Width >= 1.3*b.Height && !f.Dashed && math.Abs(a.Width-b.Width) < 5
			if hasFlow && !f.connected() && way.runsWith(f.bounds, other.bounds) && (isLong || a.Distance(b) <= 8) {
				return way, true
			}
		}
	}
	return f.way(), false
}

// emptyLanesBeside finds the lanes that hold nothing, and so look like large steps.
func (d *drawing) emptyLanesBeside(lane *figure) []*figure {
	var found []*figure
	for _, f := range d.near.Touching(lane.bounds.Grown(laneGap)) {
		way := lane.way()
		if f.kind != "" || f.typed() || f.partOf != nil || f.connected() || f.isContainer() || f.Type != scene.Rectangle ||
			!way.runsWith(f.bounds, lane.bounds) || way.view(f.bounds).Height < 0.6*way.view(lane.bounds).Height || f.parent != lane.parent {
			continue
		}
		if d.nameLane(f, way, true); f.label != "" {
			f.kind, found = process.Role, append(found, f)
		}
	}
	return found
}

func (f *figure) mayNameLane() bool {
	return f.kind == "" && !f.typed() && f.partOf == nil && f.labelsArrow == nil && !f.connected() && !f.inLegend && !f.isContainer() &&
		hasWords(f.label) && !answers.is(f.label) && strings.Count(f.label, "\n") < 4
}

// nameLane labels a lane with its header box, else a text in it, else one before or over it.
func (d *drawing) nameLane(lane *figure, way axis, inSet bool) {
	if lane.label != "" {
		return
	}
	var header *figure
	box := way.view(lane.bounds)
	offset := func(f *figure) float64 {
		return f.bounds.Distance(way.view(scene.Box{X: box.X, Y: box.Y, Height: box.Height}))
	}
	for _, f := range d.near.Touching(lane.bounds.Grown(headerReach)) {
		inOtherLane := f.parent != nil && f.parent != lane && f.parent != lane.parent
		if f == lane || !f.mayNameLane() || inOtherLane || f.isText() && f.parent == lane {
			continue
		}
		isOver := inSet && way == across && f.isText() && f.parent != lane && f.bounds.Y < box.Y && f.bounds.Distance(box) <= touchReach &&
			f.bounds.X < box.X+captionEdge
		if (f.heads(lane.bounds, way) || isOver) && (header == nil || offset(f) < offset(header)) {
			header = f
		}
	}
	if header == nil || header.isText() || offset(header) > touchReach {
		lane.takeCaption(way)
	}
	if lane.label == "" && header != nil {
		lane.label, lane.area, header.partOf = header.label, lane.area.Union(header.bounds), lane
	}
}

// takeCaption labels a lane with the loose text nearest to its top or left edge.
func (f *figure) takeCaption(way axis) {
	if f.label != "" {
		return
	}
	inset := func(text *figure) float64 {
		if way == down {
			return text.bounds.Y - f.bounds.Y
		}
		return min(text.bounds.X-f.bounds.X, text.bounds.Y-f.bounds.Y+captionEdge/2+(text.bounds.X-f.bounds.X)/100)
	}
	var best *figure
	for _, text := range f.captions {
		if text.mayNameLane() && inset(text) <= 1.5*captionEdge && (best == nil || inset(text) < inset(best)) {
			best = text
		}
	}
	if best != nil {
		f.label, best.partOf = best.label, f
	}
}

// heads reports whether the figure lies at a band's left or top end, and not at that of several.
func (f *figure) heads(band scene.Box, way axis) bool {
	a, b := way.view(f.bounds), way.view(band)
	return a.X <= b.X+touchReach && b.Y < a.Center().Y && a.Center().Y < b.Bottom() && a.Height <= 1.3*b.Height
}

// isLaneHeader reports whether the figure fills the start of the band that holds it.
func (f *figure) isLaneHeader() bool {
	band := f.parent
	return band != nil && band.isBand() && f.heads(band.bounds, band.way()) &&
		(f.bounds.Height >= 0.9*band.bounds.Height || f.bounds.Width >= 0.9*band.bounds.Width)
}

// joinBackground extends a typed header over the untyped background that it is grouped with.
func (d *drawing) joinBackground(header *figure) {
	if len(header.GroupIDs) == 0 {
		return
	}
	for _, f := range d.near.Touching(header.bounds.Grown(laneGap)) {
		grouped := slices.Contains(f.GroupIDs, header.GroupIDs[0])
		if grouped && !f.typed() && f.kind == "" && f.partOf == nil && f.Type == scene.Rectangle && (header.heads(f.bounds, across) || header.heads(f.bounds, down)) {
			header.area, f.partOf = header.area.Union(f.bounds), header
		}
	}
}

// isUnassigned reports whether the figure is the lane for steps whose performer is unknown.
func (f *figure) isUnassigned() bool {
	return f.kind == process.Role && (strings.EqualFold(f.name, "Unassigned") || strings.EqualFold(f.name, "Не назначено"))
}
