package bpmn

import (
	"math"

	"boardwise/core/process"
	"boardwise/core/scene"
)

const labelAir = 5

// labelWidths are tried in turn. Older tools wrap to about the first, whatever they are told.
var labelWidths = []float64{100, 140, 200}

// placeLabels puts each name that stands outside its shape or beside its flow where it covers least.
func (m *model) placeLabels() {
	for _, e := range m.edges {
		if e.name != "" {
			e.label = m.placeLabel(e.name, e.labelPlaces)
		}
	}
	for _, s := range m.shapes {
		if s.name() != "" && !s.is(process.Step) && !s.isAnnotation() {
			s.label = m.placeLabel(s.name(), s.labelPlaces)
		}
	}
}

func (m *model) placeLabel(text string, placesFor func(width, height float64) []scene.Box) scene.Box {
	const mostLines = 3
	var places []scene.Box
	for i, limit := range labelWidths {
		if width, height := measure(text, outerFont, limit); height < (mostLines+1)*outerFont*1.2 || i > 0 {
			places = append(places, placesFor(width, height)...)
		}
	}
	label := clearest(places, func(place scene.Box) float64 { return m.clutter(place.Grown(1), nil) })
	m.take(label)
	return label
}

func (s *shape) labelPlaces(width, height float64) (places []scene.Box) {
	sides := []scene.Point{below, above, right, left}
	corners := s.box
	if s.isGateway() {
		sides[0], sides[1], corners = above, below, s.box.Grown(-gatewaySize/4)
	}
	for _, side := range sides {
		places = append(places, beside(s.box, side, labelAir, width, height))
	}
	for _, corner := range []scene.Point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}} {
		place := beside(corners, corner, 0, width, height)
		place.Y = beside(s.box, corner, 2, width, height).Y
		places = append(places, place)
	}
	return places
}

// labelPlaces lie on both sides of a flow, nearest to its source first, as a condition is read there.
func (e *edge) labelPlaces(width, height float64) (places []scene.Box) {
	for i := 1; i < len(e.points); i++ {
		a, b := e.points[i-1], e.points[i]
		sides, extent := []scene.Point{above, below}, width
		if math.Abs(a.Y-b.Y) > math.Abs(a.X-b.X) {
			sides, extent = []scene.Point{right, left}, height
		}
		near := min((extent/2+stub)/max(distance(a, b), 1), 0.5)
		for _, part := range []float64{near, 0.5, 1 - near} {
			at := between(a, b, part)
			for _, side := range sides {
				places = append(places, beside(span(at, at), side, labelAir, width, height))
			}
		}
	}
	return places
}
