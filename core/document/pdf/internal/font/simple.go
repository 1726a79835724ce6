package font

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"strings"
	"sync"

	"github.com/ledongthuc/pdf"
	"golang.org/x/text/encoding/charmap"

	"boardwise/core/document/pdf/internal/file"
	"boardwise/core/document/pdf/internal/syntax"
)

// loadSimple reads a font with one byte to a glyph. ToUnicode comes first, then glyph names, then the
// base encoding.
func (f *Font) loadSimple(source *file.File, v pdf.Value, toUnicode *cmap) {
	encoding, descriptor := v.Key("Encoding"), v.Key("FontDescriptor")
	base := encoding.Name() + encoding.Key("BaseEncoding").Name()
	names := sync.OnceValue(func() map[uint32]string {
		names := map[uint32]string{}
		if base == "" {
			program, _ := source.Stream(descriptor.Key("FontFile"))
			addBuiltInNames(names, program)
		}
		addDifferences(names, encoding.Key("Differences"))
		return names
	})
	// An embedded symbolic TrueType font with no encoding numbers its glyphs as it likes.
	const symbolic = 4
	arbitrary := base == "" && descriptor.Key("Flags").Int64()&symbolic != 0 && v.Key("Subtype").Name() == "TrueType"

	widths, first, missing, unit := v.Key("Widths"), v.Key("FirstChar").Int64(), descriptor.Key("MissingWidth").Float64(), 0.001
	if v.Key("Subtype").Name() == "Type3" {
		unit = math.Abs(v.Key("FontMatrix").Index(0).Float64())
		f.Scale = typeThreeScale(widths, unit)
	}
	fontName := v.Key("BaseFont").Name()
	f.describe = func(code uint32) Glyph {
		glyph := Glyph{Text: toUnicode.text(code), Width: missing * unit}
		if glyph.Text == "" {
			if name, named := names()[code]; named {
				glyph.Text = textOfName(name)
			} else if !arbitrary {
				glyph.Text = baseText(base, fontName, byte(code))
			}
		}
		if width := widths.Index(int(int64(code) - first)); !width.IsNull() {
			glyph.Width = width.Float64() * unit
		} else if widths.Len() == 0 {
			glyph.Width = standardWidth(fontName, glyph.Text)
		}
		return glyph
	}
}

// typeThreeScale guesses the size of a font drawn in units of its own, from letters being half an em wide.
func typeThreeScale(widths pdf.Value, unit float64) float64 {
	total, count := 0.0, 0.0
	for _, width := range file.Items(widths) {
		if width.Float64() > 0 {
			total, count = total+width.Float64()*unit, count+1
		}
	}
	if scale := 2 * total / max(count, 1); scale > 3 || scale > 0 && scale < 0.3 {
		return scale
	}
	return 1
}

func addDifferences(names map[uint32]string, differences pdf.Value) {
	var code uint32
	for _, item := range file.Items(differences) {
		if item.Kind() != pdf.Name {
			code = uint32(item.Int64())
			continue
		}
		names[code] = item.Name()
		code++
	}
}

// addBuiltInNames reads the "dup 12 /fi put" lines in the clear part of a Type 1 font.
func addBuiltInNames(names map[uint32]string, program []byte) {
	clearText, _, _ := bytes.Cut(program, []byte("eexec"))
	s := syntax.Scanner{Data: clearText}
	var code, name syntax.Token
	for token := s.Next(); token.Kind != syntax.End; code, name, token = name, token, s.Next() {
		if token.Is(syntax.Word, "put") && code.Kind == syntax.Number && name.Kind == syntax.Name {
			names[uint32(code.Value)] = string(name.Text)
		}
	}
}

// textOfName follows the Adobe glyph list's conventions: "a.sc", "f_i", "uni0416".
func textOfName(name string) string {
	name, _, _ = strings.Cut(name, ".")
	var text strings.Builder
	for part := range strings.SplitSeq(name, "_") {
		digits := strings.TrimPrefix(strings.TrimPrefix(part, "uni"), "u")
		if code, err := strconv.ParseUint(digits, 16, 21); err == nil && len(digits) >= 4 && digits != part {
			text.WriteRune(rune(code))
			continue
		}
		// The library has the list, but lends it only through a font. An unknown name gives back the 0.
		probe := pdf.Font{V: file.Parse(fmt.Appendf(nil, "<</Encoding<</Differences[0/%s]>>>>", lettersOnly(part)))}
		text.WriteString(probe.Encoder().Decode("\x00"))
	}
	return text.String()
}

func lettersOnly(name string) string {
	return strings.Map(func(r rune) rune {
		if r < '0' || r > 'z' || strings.ContainsRune("<>[]", r) {
			return 'X'
		}
		return r
	}, name)
}

// standardExtras are the codes at which Adobe's standard encoding differs from Windows', in prose.
var standardExtras = map[byte]string{
	0x27: "’", 0x60: "‘", 0xa9: "'", 0xaa: "“", 0xae: "fi", 0xaf: "fl", 0xb1: "–", 0xb7: "•", 0xba: "”", 0xbc: "…", 0xd0: "—",
}

func baseText(encoding, fontName string, code byte) string {
	switch {
	case encoding == "MacRomanEncoding":
		return string(charmap.Macintosh.DecodeByte(code))
	case code == 0x7f, code == 0xb7 && strings.Contains(fontName, "Symbol"):
		return "•"
	case encoding != "WinAnsiEncoding" && standardExtras[code] != "":
		return standardExtras[code]
	default:
		return string(charmap.Windows1252.DecodeByte(code))
	}
}
