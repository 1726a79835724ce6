package bpmn

import "boardwise/core/scene"

// isMovable reports whether the shape is a rule or note that only lies beside its subject. It needs
// more room than on the board, for its bracket and its association.
func (s *shape) isMovable() bool {
	return s.isAnnotation() && len(s.edges) == 1 && s.edges[0].to == s && s.edges[0].from != s && !s.edges[0].drawn
}

func (s *shape) annotationSize(limit float64) (width, height float64) {
	width, height = measure(s.node.Label, innerFont, max(limit, taskWidth))
	return width + 2*textPadding, height + 2*textPadding
}

// placeAnnotations moves each movable one to the clear place round its subject that is nearest to its own.
func (m *model) placeAnnotations() {
	const air, costOfMoving, visibleTie = 3, 0.05, 24
	for _, s := range m.shapes {
		if !s.isMovable() {
			continue
		}
		e := s.edges[0]
		s.box = clearest(s.placesRound(e.from.box), func(place scene.Box) float64 {
			tie := direct(place, e.from.box)
			cost := m.clutter(place.Grown(air), nil) + m.clutter(span(tie[0], e.from.crossing(tie[0], tie[1])), e.from)/10
			cost += max(visibleTie-place.Distance(e.from.box), 0)
			return cost + costOfMoving*distance(place.Center(), s.drawn.Center())
		})
		e.route()
		m.take(s.box)
		m.takePath(e.points)
	}
}

func (s *shape) placesRound(subject scene.Box) (places []scene.Box) {
	const aside = 12 // clears an arrow at the middle of the subject's side
	for _, limit := range []float64{s.drawn.Width, 160, 240, 360} {
		width, height := s.annotationSize(limit)
		for _, reach := range []float64{24, 16, 8, 40} {
			for _, side := range []scene.Point{below, above, right, left} {
				for _, way := range []float64{0, 1, -1, 1.6, -1.6} {
					place := beside(subject, side, reach, width, height)
					place.X += way * side.Y * (width/2 + aside)
					place.Y += way * side.X * (height/2 + aside)
					places = append(places, place)
				}
			}
		}
	}
	return places
}
