package content

import (
	"math"

	"boardwise/core/document/pdf/internal/file"
	"boardwise/core/document/pdf/internal/font"
	"boardwise/core/document/pdf/internal/syntax"
)

// textOperator reports whether the operator was one of those for text.
func (p *painter) textOperator(operator []byte, operands []syntax.Token, n []float64, in *scope) bool {
	number := func(i int) float64 {
		if i < len(n) {
			return n[i]
		}
		return 0
	}
	switch string(operator) {
	case "Tj", "TJ":
		p.show(operands)
	case "Td":
		p.startLine(p.line.moved(number(0), number(1)))
	case "TD":
		p.stride = -number(1)
		p.startLine(p.line.moved(number(0), number(1)))
	case "Tm":
		if len(n) == 6 {
			p.startLine(matrixOf(n))
		}
	case "BT":
		p.startLine(identity)
	case `"`:
		p.wordGap, p.letterGap, operands = number(0), number(1), operands[min(2, len(operands)):]
		fallthrough
	case "T*", "'":
		p.startLine(p.line.moved(0, -p.stride))
		p.show(operands)
	case "Tf":
		if len(operands) > 0 {
			p.font, p.size = p.fontNamed(operands[0].Text, in), number(0)
		}
	case "Tc":
		p.letterGap = number(0)
	case "Tw":
		p.wordGap = number(0)
	case "Tz":
		p.stretch = number(0) / 100
	case "TL":
		p.stride = number(0)
	case "Ts":
		p.rise = number(0)
	case "Tr":
		p.outlined = number(0) == 2 // filled and stroked: how bold is faked
	default:
		return false
	}
	return true
}

func (p *painter) startLine(at matrix) { p.line, p.cursor = at, at }

// fontNamed returns nil for a font that the file has lost.
func (p *painter) fontNamed(name []byte, in *scope) *font.Font {
	if known, ok := in.named[string(name)]; ok {
		return known
	}
	key := string(name)
	v := in.fonts.Key(key)
	if v.IsNull() {
		v = in.fonts.Key(file.Parse(append([]byte("/"), name...)).Name()) // with #20 and the like undone
	}
	id := file.ID(v)
	if !v.IsNull() && (id == 0 || p.fonts[id] == nil) {
		p.fonts[id] = font.Load(p.file, v)
	}
	if in.named[key] = nil; !v.IsNull() {
		in.named[key] = p.fonts[id]
	}
	return in.named[key]
}

func (p *painter) show(operands []syntax.Token) {
	for _, operand := range operands {
		switch operand.Kind {
		case syntax.Number:
			p.cursor = p.cursor.moved(-operand.Value/1000*p.size*p.stretch, 0)
		case syntax.Literal, syntax.Hex:
			p.scratch = operand.AppendString(p.scratch[:0])
			p.showString(p.scratch)
		default:
		}
	}
}

func (p *painter) showString(text []byte) {
	if p.font == nil {
		p.page.Glyphs, p.page.Unmapped = p.page.Glyphs+len(text), p.page.Unmapped+len(text)
		return
	}
	m := p.cursor.then(p.transform)
	direction, square := directionOf(m.a*p.size*p.stretch, m.b*p.size*p.stretch)
	g := glyph{direction: direction, size: math.Abs(p.size) * math.Sqrt(m.c*m.c+m.d*m.d) * p.font.Scale, bold: p.font.Bold || p.outlined}
	advance := 0.0
	for len(text) > 0 {
		shape, length := p.font.Next(text)
		g.start, g.end = m.apply(advance, p.rise), m.apply(advance+shape.Width*p.size*p.stretch, p.rise)
		advance += (shape.Width*p.size + p.letterGap) * p.stretch
		if length == 1 && text[0] == ' ' {
			advance += p.wordGap * p.stretch
		}
		text = text[length:]
		// Slanting text is a watermark or a stamp.
		if square && p.visible(g) {
			g.text = p.meaning(shape.Text)
			p.addGlyph(g)
		}
	}
	p.cursor = p.cursor.moved(advance, 0)
}

// directionOf returns the nearest quarter turn, and whether the text runs close to it.
func directionOf(x, y float64) (direction int, square bool) {
	const tilt = 0.12
	switch across, down := math.Abs(x), math.Abs(y); {
	case across >= down && x >= 0:
		return 0, down <= tilt*across
	case across >= down:
		return 2, down <= tilt*across
	case y > 0:
		return 1, across <= tilt*down
	default:
		return 3, across <= tilt*down
	}
}

// visible passes over the lines that a browser paints again, clipped away, on the next page.
// Text cut off at the side of a cell is kept.
func (p *painter) visible(g glyph) bool {
	middle, clip := g.start.turned(g.direction), p.clip.turned(g.direction)
	middle.y -= g.size / 3
	inWatermark := len(p.marks) > 0 && p.marks[len(p.marks)-1].hidden
	return !inWatermark && clip.low.y <= middle.y && middle.y <= clip.high.y && g.size > 0.5 && g.size < 1e4 && math.Abs(g.start.x+g.end.x+g.start.y+g.end.y) < 1e6
}

// mark is a marked stretch of content.
type mark struct {
	hidden   bool
	replaced bool   // its glyphs stand for text, whatever their font says
	text     string // what is left to give of that
}

func (p *painter) openMark(operands []syntax.Token) {
	m := mark{hidden: len(p.marks) > 0 && p.marks[len(p.marks)-1].hidden}
	for i, operand := range operands {
		m.hidden = m.hidden || operand.Is(syntax.Name, "Watermark")
		if i > 0 && operands[i-1].Is(syntax.Name, "ActualText") {
			// Only ligatures and the like: the words of a longer text need their own places.
			const longest = 4
			m.text = font.Tidy(font.TextString(operand.AppendString(nil)))
			m.replaced = m.text != "" && len([]rune(m.text)) <= longest
		}
	}
	if len(p.marks) < maxSaved {
		p.marks = append(p.marks, m)
	}
}

// meaning returns the text that a glyph stands for, and counts it.
func (p *painter) meaning(text string) string {
	p.page.Glyphs++
	if last := len(p.marks) - 1; last >= 0 && p.marks[last].replaced {
		text, p.marks[last].text = p.marks[last].text, ""
	} else if text == "" {
		p.page.Unmapped++
	}
	return text
}
