package font

import (
	"cmp"
	"slices"
	"sort"
	"unicode/utf16"

	"github.com/ledongthuc/pdf"

	"boardwise/core/document/pdf/internal/file"
	"boardwise/core/document/pdf/internal/syntax"
)

type codeRange struct {
	length    int
	low, high uint32
}

func (r codeRange) holds(code uint32) bool { return r.low <= code && code <= r.high }

type span[T any] struct {
	low, high uint32
	value     T
}

// ranges maps runs of codes to values, without a table as large as the runs.
type ranges[T any] []span[T]

func (r *ranges[T]) add(low, high uint32, value T) { *r = append(*r, span[T]{low, high, value}) }

func (r ranges[T]) sort() {
	slices.SortStableFunc(r, func(a, b span[T]) int { return cmp.Compare(a.low, b.low) })
}

func (r ranges[T]) find(code uint32) (span[T], bool) {
	const overlap = 64 // how many single codes may lie inside a longer run
	after := sort.Search(len(r), func(i int) bool { return r[i].low > code })
	for i := after - 1; i >= max(0, after-overlap); i-- {
		if code <= r[i].high {
			return r[i], true
		}
	}
	return span[T]{}, false
}

// cmap maps codes to text or to glyph numbers. A missing one maps nothing.
type cmap struct {
	spaces  []codeRange
	texts   ranges[[]byte]
	numbers ranges[uint32]
}

func (c *cmap) text(code uint32) string {
	r, ok := c.texts.find(code)
	if !ok || len(r.value) == 0 {
		return ""
	}
	units := codeUnits(r.value)
	units[len(units)-1] += uint16(code - r.low)
	return string(utf16.Decode(units))
}

func codeUnits(text []byte) []uint16 {
	var units []uint16
	for pair := range slices.Chunk(text, 2) {
		units = append(units, uint16(codeOf(pair)))
	}
	return units
}

// TextString decodes a string that is text in its own right, not codes of a font.
func TextString(text []byte) string {
	if len(text) >= 2 && text[0] == 0xfe && text[1] == 0xff {
		return string(utf16.Decode(codeUnits(text[2:])))
	}
	runes := make([]rune, len(text))
	for i, c := range text {
		runes[i] = rune(c)
	}
	return string(runes)
}

func codeOf(text []byte) (code uint32) {
	for _, c := range text {
		code = code<<8 | uint32(c)
	}
	return code
}

func readCMap(f *file.File, v pdf.Value) *cmap {
	c := &cmap{}
	data, _ := f.Stream(v) // what is lost shows up as unmapped glyphs
	s := syntax.Scanner{Data: data}
	var operands []syntax.Token
	for token := s.Next(); token.Kind != syntax.End; token = s.Next() {
		if token.Kind != syntax.Word {
			operands = append(operands, token)
			continue
		}
		c.section(string(token.Text), operands)
		operands = operands[:0]
	}
	c.texts.sort()
	c.numbers.sort()
	return c
}

func (c *cmap) section(closing string, operands []syntax.Token) {
	const maxSpaces = 32
	code := func(i int) uint32 { return codeOf(operands[i].AppendString(nil)) }
	for len(operands) >= 2 {
		taken := 2
		switch {
		case closing == "endcodespacerange" && len(c.spaces) < maxSpaces:
			c.spaces = append(c.spaces, codeRange{max(1, min(4, len(operands[0].AppendString(nil)))), code(0), code(1)})
		case closing == "endbfchar":
			c.texts.add(code(0), code(0), operands[1].AppendString(nil))
		case closing == "endcidchar":
			c.numbers.add(code(0), code(0), uint32(operands[1].Value))
		case len(operands) < 3:
		case closing == "endcidrange":
			taken = 3
			c.numbers.add(code(0), code(1), uint32(operands[2].Value))
		case closing == "endbfrange" && operands[2].Kind == syntax.Open:
			for taken = 3; taken < len(operands) && operands[taken].Kind != syntax.Close; taken++ {
				at := code(0) + uint32(taken-3)
				c.texts.add(at, at, operands[taken].AppendString(nil))
			}
			taken++
		case closing == "endbfrange":
			taken = 3
			c.texts.add(code(0), code(1), operands[2].AppendString(nil))
		}
		operands = operands[min(taken, len(operands)):]
	}
}
