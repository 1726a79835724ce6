package tidy

import (
	"cmp"
	"math"
	"strings"
	"unicode/utf8"

	"boardwise/core/internal/excalifont"
	"boardwise/core/layout"
	"boardwise/core/scene"
)

// The sizes that the layout sets text in, and the padding that Excalidraw gives a label.
const (
	labelSize     = 14
	laneLabelSize = 16
	noteSize      = 12
	padding       = 5
)

// Excalidraw's font families.
const (
	cascadia    = 3
	ownFont     = 5 // Excalifont
	comicShanns = 8
)

func (p *piece) number(name string, otherwise float64) float64 {
	if value, _ := p.stored[name].(float64); value > 0 {
		return value
	}
	return otherwise
}

func (p *piece) size() float64 { return p.number("fontSize", labelSize) }

// measure is exact for Excalifont, and errs on the wide side for other fonts.
func (p *piece) measure(line string, size float64) float64 {
	switch p.number("fontFamily", ownFont) {
	case ownFont:
		return excalifont.Width(line, size)
	case cascadia, comicShanns:
		return max(excalifont.Width(line, size), 0.6*size*float64(utf8.RuneCountInString(line)))
	default:
		return 1.05 * excalifont.Width(line, size)
	}
}

// wrapped is the text in its own font, broken to a width.
func (p *piece) wrapped(width float64) layout.Text {
	text := layout.Wrap(p.Text, p.size(), width, scene.Point{}, p.measure)
	text.Box.X, text.Box.Y = 0, 0
	text.Box.Height *= p.number("lineHeight", layout.LineHeight) / layout.LineHeight
	return text
}

// block is the room that the text wants: at least this wide, wider if it is long, and with no word broken.
func (p *piece) block(width float64) scene.Box {
	const flatness = 3
	width = max(width, math.Sqrt(flatness*p.wrapped(math.Inf(1)).Box.Area()))
	return p.wrapped(max(width, min(p.longestWord(), 16*p.size()))).Box
}

func (p *piece) longestWord() (width float64) {
	for word := range strings.FieldsSeq(p.Text) {
		width = max(width, math.Ceil(p.measure(word, p.size())))
	}
	return width
}

// isSetIn reports whether the layout, which knows one font, measures this text rightly.
func (p *piece) isSetIn(size float64) bool {
	return p.size() == size && p.number("fontFamily", ownFont) == ownFont
}

func (p *piece) write(text layout.Text, box scene.Box) {
	p.put(box)
	if text.Wrapped != p.stored["text"] {
		p.set(fields{"text": text.Wrapped, "originalText": p.Text})
	}
}

// centreLabel wraps the label and binds it in the middle of a shape or an arrow.
func (p *piece) centreLabel(width float64, on scene.Point) {
	if p.label == nil {
		return
	}
	text := p.label.wrapped(width)
	p.label.write(text, centred(text.Box, on))
	p.label.set(fields{"textAlign": "center", "verticalAlign": "middle"})
	p.bindLabel()
}

// usable is the part of a shape's width and height that Excalidraw lets a label fill.
func (p *piece) usable() float64 {
	return cmp.Or(map[string]float64{scene.Diamond: 0.5, scene.Ellipse: math.Sqrt2 / 2}[p.Type], 1)
}

// filler is one pixel wide. A block of it makes the layout keep room for what it cannot measure.
const filler = "\uE000"

func standIn(room scene.Box, size float64) string {
	const most = 1000
	line := strings.Repeat(filler, int(max(1, min(math.Ceil(room.Width), most))))
	return line + strings.Repeat("\n"+filler, int(max(1, min(math.Ceil(room.Height/size/layout.LineHeight), most)))-1)
}

func measureWithFiller(line string, size float64) float64 {
	if count := strings.Count(line, filler); count > 0 {
		return float64(count)
	}
	return excalifont.Width(line, size)
}
