package bpmn

import (
	"math"
	"slices"
	"strings"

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

// textWidth errs on the wide side: a tool breaks a word that does not fit, and its font may be any.
func textWidth(line string, font float64) float64 {
	return excalifont.Width(line, font)*1.15 + font/2
}

// measure returns the size of a text when wrapped. It passes the width rather than break a word.
func measure(text string, font, width float64) (float64, float64) {
	const widestWord = 200
	for word := range strings.FieldsSeq(text) {
		width = max(width, min(textWidth(word, font), widestWord))
	}
	box := layout.Wrap(text, font, width, scene.Point{}, textWidth).Box
	return math.Ceil(box.Width), math.Ceil(box.Height)
}

// enlarge scales up a drawing whose steps are mostly too small for a task's text, such as icons.
func (m *model) enlarge() {
	const mostScale = 3
	var widths []float64
	for _, s := range m.shapes {
		if s.is(process.Step) {
			widths = append(widths, s.drawn.Width)
		}
	}
	slices.Sort(widths)
	if len(widths) == 0 || widths[len(widths)/2] >= taskWidth {
		return
	}
	by := taskWidth / max(widths[len(widths)/2], taskWidth/mostScale)
	scale := func(b *scene.Box) {
		*b = scene.Box{X: b.X * by, Y: b.Y * by, Width: b.Width * by, Height: b.Height * by}
	}
	for _, s := range m.shapes {
		scale(&s.drawn)
	}
	for _, l := range m.lanes {
		scale(&l.box)
	}
	for _, e := range m.edges {
		for i, p := range e.points {
			e.points[i] = scene.Point{X: p.X * by, Y: p.Y * by}
		}
	}
}

func (m *model) resizeShapes() {
	var neighbours spatial.Index[*shape]
	for _, s := range m.shapes {
		s.box = s.standardBox()
	}
	fixed := slices.DeleteFunc(slices.Clone(m.shapes), (*shape).isMovable)
	for _, s := range fixed {
		neighbours.Add(s.box.Grown(taskHeight), s)
	}
	for _, s := range fixed {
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
		width, height := s.annotationSize(s.drawn.Width)
		return centred(at, width, height)
	default:
		return s.drawn
	}
}

// grow makes room in a task for its name to clear its icon, as far as its neighbours allow.
func (s *shape) grow(neighbours *spatial.Index[*shape]) {
	const air, tries = stub + cornerAir, 4
	width, text := measure(s.node.Label, innerFont, max(s.drawn.Width, taskWidth)-2*textPadding)
	width = max(width+2*textPadding, s.drawn.Width, taskWidth)
	height := max(s.drawn.Height, min(max(taskHeight, text+2*taskIconHeight), s.drawn.Height+taskIconHeight))
	for part := 1.0; part > 0; part -= 1.0 / tries {
		box := centred(s.drawn.Center(), s.drawn.Width+(width-s.drawn.Width)*part, s.drawn.Height+(height-s.drawn.Height)*part)
		if !slices.ContainsFunc(neighbours.Touching(box), func(other *shape) bool { return other != s && other.box.Overlaps(box.Grown(air)) }) {
			s.box = box
			return
		}
	}
}
