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
	laneGap     = 45 // lanes this close to one another are one set
	laneAspect  = 2  // a band is at least this many times longer than wide
	captionEdge = 60 // a lane's caption starts this close to its top or left edge
)

// findLanes joins headers to their backgrounds, and takes frames and labelled bands for lanes.
func (d *drawing) findLanes() {
	var bands []*figure
	for _, f := range d.figures {
		switch {
		case f.kind == process.Role:
			f.takeCaption()
			d.joinBackground(f)
		case f.kind == "" && !f.typed() && f.partOf == nil && f.isHollow():
			bands = append(bands, f)
		}
	}
	bands = slices.DeleteFunc(bands, func(f *figure) bool { return f.partOf != nil })
	for _, band := range bands {
		isFrame := band.Type == scene.Frame && band.holdsFlow() && !slices.ContainsFunc(band.children, (*figure).isBand)
		if isFrame || band.isBand() && (d.hasNeighbourBand(band) || band.holdsFlow() && !band.Dashed && band.isLaneSized()) {
			if band.takeCaption(); band.label == "" {
				d.takeHeader(band)
			}
			if band.label != "" {
				band.kind = process.Role
			}
		}
	}
}

// isBand reports whether the figure is a long box that is not merely the pool round other bands.
func (f *figure) isBand() bool {
	long, short := max(f.bounds.Width, f.bounds.Height), min(f.bounds.Width, f.bounds.Height)
	return f.Type == scene.Rectangle && f.isHollow() && long >= laneAspect*short &&
		!slices.ContainsFunc(f.children, func(child *figure) bool { return child.isHollow() && child.spans(f) })
}

// spans reports whether the figure runs along most of another's long side.
func (f *figure) spans(other *figure) bool {
	a, b := f.bounds, other.bounds
	if b.Width > b.Height {
		return min(a.Right(), b.Right())-max(a.X, b.X) >= 0.8*max(a.Width, b.Width)
	}
	return min(a.Bottom(), b.Bottom())-max(a.Y, b.Y) >= 0.8*max(a.Height, b.Height)
}

func (d *drawing) hasNeighbourBand(band *figure) bool {
	return slices.ContainsFunc(d.near.Touching(band.bounds.Grown(laneGap)), func(other *figure) bool {
		return other != band && other != band.parent && other.isBand() && other.spans(band) && (band.holdsFlow() || other.holdsFlow())
	})
}

// takeCaption labels a lane with the loose text nearest to its top or left edge.
func (f *figure) takeCaption() {
	if f.label != "" {
		return
	}
	inset := func(text *figure) float64 {
		if f.bounds.Width > f.bounds.Height {
			return min(text.bounds.X-f.bounds.X, text.bounds.Y-f.bounds.Y+captionEdge/2)
		}
		return text.bounds.Y - f.bounds.Y
	}
	var best *figure
	for _, text := range f.captions {
		if text.kind == "" && inset(text) <= captionEdge && (best == nil || inset(text) < inset(best)) {
			best = text
		}
	}
	if best != nil {
		f.label, best.partOf = best.label, f
	}
}

// takeHeader labels a band with the box or text at its start.
func (d *drawing) takeHeader(band *figure) {
	for _, f := range d.near.Touching(band.bounds.Grown(captionEdge)) {
		if f.kind != "" || f.typed() || f.partOf != nil || f.label == "" || f.isHollow() || !f.heads(band) {
			continue
		}
		if f.isText() && f.parent != nil && f.parent != band.parent {
			continue // another lane's caption
		}
		band.label, band.area, f.partOf = f.label, band.area.Union(f.bounds), band
		return
	}
}

// heads reports whether the figure lies at a band's left or top end.
func (f *figure) heads(band *figure) bool {
	a, b, center := f.bounds, band.bounds, f.bounds.Center()
	if b.Width > b.Height {
		return a.X <= b.X+touchReach && b.Y < center.Y && center.Y < b.Bottom()
	}
	return a.Y <= b.Y+touchReach && b.X < center.X && center.X < b.Right()
}

// isLaneHeader reports whether the figure fills the start of the band that holds it.
func (f *figure) isLaneHeader() bool {
	band := f.parent
	return band != nil && band.isBand() && f.heads(band) &&
		(f.bounds.Height >= 0.9*band.bounds.Height || f.bounds.Width >= 0.9*band.bounds.Width)
}

// joinBackground extends a typed header over the untyped background that it is grouped with.
func (d *drawing) joinBackground(header *figure) {
	if len(header.GroupIDs) == 0 {
		return
	}
	for _, f := range d.near.Touching(header.bounds.Grown(laneGap)) {
		grouped := len(f.GroupIDs) > 0 && f.GroupIDs[0] == header.GroupIDs[0]
		if grouped && !f.typed() && f.kind == "" && f.partOf == nil && f.Type == scene.Rectangle && header.heads(f) {
			header.area, f.partOf = header.area.Union(f.bounds), header
		}
	}
}

// isUnassigned reports whether the figure is the lane for steps whose performer is unknown.
func (f *figure) isUnassigned() bool {
	name := collapse(f.label)
	return f.kind == process.Role && (strings.EqualFold(name, "Unassigned") || strings.EqualFold(name, "Не назначено"))
}

// laneSets groups lanes that adjoin, and returns the box round each set, from the top.
func laneSets(lanes []*figure) []scene.Box {
	lanes = slices.SortedStableFunc(slices.Values(lanes), func(a, b *figure) int {
		return cmp.Or(cmp.Compare(a.area.Y, b.area.Y), cmp.Compare(a.area.X, b.area.X))
	})
	var sets []scene.Box
	for _, lane := range lanes {
		merged := lane.area
		sets = slices.DeleteFunc(sets, func(set scene.Box) bool {
			adjoins := set.Distance(lane.area) <= laneGap
			if adjoins {
				merged = merged.Union(set)
			}
			return adjoins
		})
		sets = append(sets, merged)
	}
	return sets
}

// diagramOf numbers the nearest set of lanes. An untyped shape far from all is a drawing of its own.
func diagramOf(f *figure, sets []scene.Box) int {
	nearest, gap := 0, math.Inf(1)
	if !f.typed() {
		gap = 300
	}
	for i, set := range sets {
		if distance := set.Distance(f.bounds); distance < gap {
			nearest, gap = i+1, distance
		}
	}
	return nearest
}
