package bpmn

import (
	"math"
	"slices"

	"boardwise/core/internal/excalifont"
	"boardwise/core/internal/spatial"
	"boardwise/core/layout"
	"boardwise/core/process"
	"boardwise/core/scene"
)

// The sizes that BPMN tools give their shapes and text.
const (
	gatewaySize           = 50
	eventSize             = 36
	dataWidth, dataHeight = 36, 50
	taskWidth, taskHeight = 100, 80
	innerFont, outerFont  = 12, 11
	textPadding           = 7
	taskIconHeight        = 26
)

// measure returns the size of a text when wrapped. Our font is a little wider than the Arial of
// BPMN tools, so what fits here fits there.
func measure(text string, font, width float64) (float64, float64) {
	box := layout.Wrap(text, font, width, scene.Point{}, excalifont.Width).Box
	return math.Ceil(box.Width), math.Ceil(box.Height)
}

func (m *model) resizeShapes() {
	var neighbours spatial.Index[*shape]
	for _, s := range m.shapes {
		s.box = s.standardBox()
		neighbours.Add(s.box.Grown(taskHeight), s)
	}
	for _, s := range m.shapes {
		if s.is(process.Step) {
			s.grow(&neighbours)
		}
		m.taken.Add(s.box, &s.box)
	}
}

func (s *shape) standardBox() scene.Box {
	switch at := s.drawn.Center(); {
	case s.isGateway():
		return centred(at, gatewaySize, gatewaySize)
	case s.is(process.Event):
		return centred(at, eventSize, eventSize)
	case s.is(process.Document):
		return centred(at, dataWidth, dataHeight)
	case s.isAnnotation():
		width := max(s.drawn.Width, taskWidth/2) + 2*textPadding
		_, height := measure(s.node.Label, innerFont, width-2*textPadding)
		return centred(at, width, height+2*textPadding)
	default:
		return s.drawn
	}
}

// grow makes room in a task for its name to clear its icon, as far as its neighbours allow.
func (s *shape) grow(neighbours *spatial.Index[*shape]) {
	const air, tries = 6, 4
	width := max(s.drawn.Width, taskWidth)
	_, text := measure(s.node.Label, innerFont, width)
	height := max(s.drawn.Height, min(max(taskHeight, text+2*taskIconHeight), s.drawn.Height+taskIconHeight))
	for part := 1.0; part > 0; part -= 1.0 / tries {
		box := centred(s.drawn.Center(), s.drawn.Width+(width-s.drawn.Width)*part, s.drawn.Height+(height-s.drawn.Height)*part)
		if !slices.ContainsFunc(neighbours.Touching(box), func(other *shape) bool { return other != s && other.box.Overlaps(box.Grown(air)) }) {
			s.box = box
			return
		}
	}
}
