package bpmn

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"boardwise/core/message"
	"boardwise/core/process"
	"boardwise/core/scene"
)

// listFields gives a document's fields an annotation, as a data object shows only its name.
func (m *model) listFields() {
	for _, document := range m.board.NodesOf(process.Document) {
		if len(document.Attributes) == 0 {
			continue
		}
		text := m.labelLang.Text("bpmn.fields", message.Args{"fields": strings.Join(document.Attributes, "; ")})
		subject, id := m.byElement[document.ID], "fields_"+document.ID
		note := &shape{node: &process.Node{ID: id, Kind: process.Note, Label: text}, drawn: subject.drawn}
		note.drawn.Y += dataHeight
		m.addShape(id, note)
		m.addEdge(association, process.Link{From: id}, subject, note)
	}
}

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
	for _, s := range m.shapes {
		if s.isMovable() {
			e := s.edges[0]
			s.box = m.roomRound(e.from, s)
			e.route()
			m.take(s.box)
			m.takePath(e.points)
		}
	}
}

func (m *model) roomRound(subject, note *shape) (best scene.Box) {
	const air, costOfMoving, visibleTie = 3, 0.05, 24
	type choice struct {
		place scene.Box
		cost  float64
	}
	var choices []choice
	for _, place := range note.placesRound(subject.box) {
		choices = append(choices, choice{place, costOfMoving*distance(place.Center(), note.drawn.Center()) + max(visibleTie-place.Distance(subject.box), 0)})
	}
	slices.SortStableFunc(choices, func(a, b choice) int { return cmp.Compare(a.cost, b.cost) })
	least := math.Inf(1)
	for _, c := range choices {
		if c.cost >= least {
			break
		}
		tie := direct(c.place, subject.box)
		c.cost += m.clutter(c.place.Grown(air), nil) + m.clutter(span(tie[0], subject.crossing(tie[0], tie[1])), subject)/10
		if c.cost < least {
			best, least = c.place, c.cost
		}
	}
	return best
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
