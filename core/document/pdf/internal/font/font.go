// Package font says which letters a PDF font's codes stand for, and how wide they are.
package font

import (
	"slices"
	"strings"

	"github.com/ledongthuc/pdf"

	"boardwise/core/document/pdf/internal/file"
)

// Glyph is what one code paints.
type Glyph struct {
	Text  string  // empty if the font does not say
	Width float64 // as a share of the font's size
}

// Font decodes strings.
type Font struct {
	Bold bool
	// Scale turns the size that a page sets into the height of the letters. Only Type 3 fonts differ from 1.
	Scale float64

	codeLengths []codeRange // nil where every code is one byte
	describe    func(code uint32) Glyph
	known       map[uint32]Glyph
}

// Load reads a font dictionary.
func Load(f *file.File, v pdf.Value) *Font {
	font := &Font{Scale: 1, known: map[uint32]Glyph{}}
	toUnicode := readCMap(f, v.Key("ToUnicode"))
	descriptor := v.Key("FontDescriptor")
	if v.Key("Subtype").Name() == "Type0" {
		descendant := v.Key("DescendantFonts").Index(0)
		descriptor = descendant.Key("FontDescriptor")
		font.loadComposite(f, v.Key("Encoding"), descendant, toUnicode)
	} else {
		font.loadSimple(f, v, toUnicode)
	}
	name := strings.ToLower(v.Key("BaseFont").Name() + descriptor.Key("FontName").Name())
	font.Bold = descriptor.Key("FontWeight").Int64() >= 600 || containsAny(name, "bold", "black", "heavy", "demi", "cmbx", "sfbx", "-medi")
	if containsAny(name, "wingdings", "webdings", "dingbats") {
		describe := font.describe
		font.describe = func(code uint32) Glyph { return pictogram(describe(code)) }
	}
	return font
}

func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

// pictogram takes a picture font's glyph for a bullet, whichever letter's place it has.
func pictogram(g Glyph) Glyph {
	if g.Text != " " {
		g.Text = "•"
	}
	return g
}

// Next decodes the first code of a string, and returns its length in bytes.
func (f *Font) Next(text []byte) (Glyph, int) {
	length := 1
	for _, r := range f.codeLengths {
		if length = min(r.length, len(text)); r.holds(codeOf(text[:length])) {
			break
		}
	}
	code := codeOf(text[:length])
	glyph, ok := f.known[code]
	if !ok {
		glyph = f.describe(code)
		glyph.Text = Tidy(glyph.Text)
		f.known[code] = glyph
	}
	return glyph, length
}

var ligatures = strings.NewReplacer("ﬀ", "ff", "ﬁ", "fi", "ﬂ", "fl", "ﬃ", "ffi", "ﬄ", "ffl", "ﬅ", "st", "ﬆ", "st", "\u00ad", "-")

// Tidy expands ligatures, turns symbol fonts' private codes into bullets, and drops what is no letter.
func Tidy(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t', r == '\n', r == '\r', r == '\u00a0', r >= '\u2000' && r <= '\u200a', r == '\u202f', r == '\uf020':
			return ' '
		case r == '\uf02d':
			return '-'
		case r > '\uf020' && r <= '\uf0ff':
			return '•'
		case r < ' ', r == '\ufffd', r >= '\ufffe' && r <= '\uffff', r >= '\ue000' && r <= '\uf8ff':
			return -1
		default:
			return r
		}
	}, ligatures.Replace(text))
}

func (f *Font) loadComposite(source *file.File, encoding, descendant pdf.Value, toUnicode *cmap) {
	cids := readCMap(source, encoding)
	if f.codeLengths = cids.spaces; len(f.codeLengths) == 0 {
		f.codeLengths = []codeRange{{length: 2, high: 0xffff}}
	}
	widths := compositeWidths(descendant.Key("W"))
	usual := 1000.0
	if given := descendant.Key("DW"); !given.IsNull() {
		usual = given.Float64()
	}
	isUnicode := containsAny(encoding.Name(), "UCS2", "UTF16")
	f.describe = func(code uint32) Glyph {
		glyph := Glyph{Text: toUnicode.text(code), Width: usual / 1000}
		if glyph.Text == "" && isUnicode {
			glyph.Text = string(rune(code))
		}
		if r, ok := cids.numbers.find(code); ok {
			code = r.value + code - r.low
		}
		if r, ok := widths.find(code); ok {
			glyph.Width = r.value / 1000
		}
		return glyph
	}
}

// compositeWidths reads a W array, whose entries are "first [widths]" or "first last width".
func compositeWidths(w pdf.Value) (widths ranges[float64]) {
	for items := file.Items(w); len(items) >= 2; {
		first := uint32(items[0].Int64())
		if items[1].Kind() == pdf.Array {
			for i, width := range file.Items(items[1]) {
				widths.add(first+uint32(i), first+uint32(i), width.Float64())
			}
			items = items[2:]
			continue
		}
		if len(items) > 2 {
			widths.add(first, uint32(items[1].Int64()), items[2].Float64())
		}
		items = items[min(3, len(items)):]
	}
	widths.sort()
	return widths
}
