package html

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"strings"

	"boardwise/core/scene"
)

// look is what the picture needs of an element beyond what a scene reads.
type look struct {
	Text        string // as it is wrapped
	TextAlign   string
	StrokeColor string
	StrokeWidth float64
	Roundness   any
}

// sketch draws a scene's boxes, arrows and labels where there is no page to draw it.
type sketch struct {
	markup
	elements map[string]*scene.Element
}

func plainPicture(drawing *scene.Scene, frame scene.Box) string {
	s := &sketch{elements: map[string]*scene.Element{}}
	for _, e := range drawing.Elements() {
		s.elements[e.ID] = e
	}
	s.markupf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="%.1f %.1f %.1f %.1f" font-family="Arial, Helvetica, sans-serif" stroke-linejoin="round">`,
		frame.X, frame.Y, frame.Width, frame.Height)
	for _, e := range drawing.Elements() {
		var l look
		_ = json.Unmarshal(e.With(nil), &l) // a field of the wrong type is left at its default
		l.StrokeColor = cmp.Or(l.StrokeColor, scene.StrokeInk)
		if e.Type == scene.Text {
			s.text(e, l)
			continue
		}
		dashes := "none"
		if e.Dashed {
			dashes = "8 6"
		}
		s.markupf(`<g fill="%s" stroke="%s" stroke-width="%.1f" stroke-dasharray="%s">`,
			cmp.Or(e.Fill, "none"), l.StrokeColor, cmp.Or(l.StrokeWidth, 1), dashes)
		if len(e.Points) > 0 {
			s.line(e)
		} else {
			s.shape(e, l)
		}
		s.markupf("</g>")
	}
	s.markupf("</svg>")
	return s.String()
}

// placed is the transform that puts the origin at a point, turned by an angle.
func placed(at scene.Point, radians float64) string {
	return fmt.Sprintf("translate(%.1f %.1f) rotate(%.1f)", at.X, at.Y, radians*180/math.Pi)
}

func (s *sketch) shape(e *scene.Element, l look) {
	place, x, y := placed(e.Center(), e.Angle), math.Abs(e.Width)/2, math.Abs(e.Height)/2
	switch e.Type {
	case scene.Ellipse:
		s.markupf(`<ellipse transform="%s" rx="%.1f" ry="%.1f"/>`, place, x, y)
	case scene.Diamond:
		s.markupf(`<path transform="%s" d="M%.1f 0L0 %.1fL%.1f 0L0 %.1fZ"/>`, place, -x, -y, x, y)
	default:
		corner := 0
		if l.Roundness != nil {
			corner = 10
		}
		s.markupf(`<rect transform="%s" x="%.1f" y="%.1f" width="%.1f" height="%.1f" rx="%d"/>`, place, -x, -y, 2*x, 2*y, corner)
	}
}

func (s *sketch) line(e *scene.Element) {
	path := e.Path()
	points := make([]string, len(path))
	for i, p := range path {
		points[i] = fmt.Sprintf("%.1f,%.1f", p.X, p.Y)
	}
	s.markupf(`<polyline fill="none" points="%s"/>`, strings.Join(points, " "))
	head := func(from, tip scene.Point) {
		s.markupf(`<path transform="%s" fill="none" stroke-dasharray="none" d="M-12 -5L0 0L-12 5"/>`, placed(tip, math.Atan2(tip.Y-from.Y, tip.X-from.X)))
	}
	last := len(path) - 1
	if e.EndHead && last > 0 {
		head(path[last-1], path[last])
	}
	if e.StartHead && last > 0 {
		head(path[1], path[0])
	}
}

func (s *sketch) text(e *scene.Element, l look) {
	size, center, halo := cmp.Or(e.FontSize, 16), e.Center(), "none"
	if container := s.elements[e.ContainerID]; container != nil {
		// Other tools leave a bound label for Excalidraw to place.
		if box := container.Bounds(); e.Width == 0 || !box.Grown(size).Holds(center) {
			center, l.TextAlign = box.Center(), "center"
		}
		if container.Type == scene.Arrow {
			halo = "#fff"
		}
	}
	anchor, x := "start", -e.Width/2
	switch l.TextAlign {
	case "center":
		anchor, x = "middle", 0
	case "right":
		anchor, x = "end", e.Width/2
	}
	s.markupf(`<g transform="%s" font-size="%.1f" text-anchor="%s" fill="%s" stroke="%s" stroke-width="8" paint-order="stroke">`,
		placed(center, e.Angle), size, anchor, l.StrokeColor, halo)
	const lineHeight, baseline = 1.25, 0.35
	lines := strings.Split(cmp.Or(l.Text, e.Text), "\n")
	for i, line := range lines {
		s.markupf(`<text x="%.1f" y="%.1f">%s</text>`, x, size*((float64(i)-float64(len(lines)-1)/2)*lineHeight+baseline), line)
	}
	s.markupf("</g>")
}
