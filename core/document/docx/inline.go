package docx

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"boardwise/core/document/internal/outline"
)

// paragraph is one being read.
type paragraph struct {
	format format
	text   []byte
	plain  bool // some word is not bold
	hid    bool // some text was hidden
	boxes  []outline.Paragraph
}

// field is an open field. Its code is never shown, and its result is unless it is a table of contents.
type field struct {
	code  string
	shown bool
}

// fields are the open fields, which may span paragraphs.
type fields struct {
	open   []field
	hiding int
}

func (f *fields) mark(kind string) {
	last := len(f.open) - 1
	switch {
	case kind == "begin":
		f.open = append(f.open, field{})
		f.hiding++
	case last < 0 || f.open[last].shown && kind != "end":
	case kind == "separate" && !isContents(f.open[last].code):
		f.open[last].shown = true
		f.hiding--
	case kind == "end":
		if !f.open[last].shown {
			f.hiding--
		}
		f.open = f.open[:last]
	}
}

// endParagraph closes a field left in its code, which would otherwise hide the rest of the document.
func (f *fields) endParagraph() {
	for last := len(f.open) - 1; last >= 0 && !f.open[last].shown && !isContents(f.open[last].code); last-- {
		f.mark("end")
	}
}

func (f *fields) instruct(code string) {
	if last := len(f.open) - 1; last >= 0 && len(f.open[last].code) < len("TOC ") {
		f.open[last].code = strings.TrimLeft(f.open[last].code+code, " ")
	}
}

func isContents(code string) bool {
	return strings.HasPrefix(strings.ToUpper(strings.TrimSpace(code))+" ", "TOC ")
}

func (w *walker) inline(p *paragraph) {
	for depth := w.x.Depth(); w.x.Child(depth); {
		switch w.x.Name {
		case "pPr":
			w.readFormat(p)
		case "r":
			w.run(p)
		case "sdtPr":
			if w.boilerplate() {
				return
			}
		case "fldSimple":
			if !isContents(w.x.Attr("instr")) {
				w.inline(p)
			}
		case "AlternateContent":
			w.alternatives(p, w.inline)
		case "del", "moveFrom", "rt":
		default:
			w.inline(p)
		}
	}
}

// alternatives reads the first version of some content that has anything to read.
func (w *walker) alternatives(p *paragraph, read func(*paragraph)) {
	before := len(p.text) + len(p.boxes)
	for depth := w.x.Depth(); len(p.text)+len(p.boxes) == before && w.x.Child(depth); {
		read(p)
	}
}

func (w *walker) run(p *paragraph) {
	f := p.format
	for depth := w.x.Depth(); w.x.Child(depth); {
		text := ""
		switch w.x.Name {
		case "rPr":
			var own format
			own.readRun(w.x)
			f = own.over(w.styles.resolve(own.style)).over(f)
		case "t":
			text = strings.ReplaceAll(w.x.Text(), "\n", " ")
		case "tab", "ptab":
			text = " "
		case "br", "cr":
			text = "\n"
		case "noBreakHyphen":
			text = "-"
		case "sym":
			text = symbol(w.x.Attr("font"), w.x.Attr("char"), len(p.text) == 0)
		case "fldChar":
			w.fields.mark(w.x.Attr("fldCharType"))
		case "instrText":
			w.fields.instruct(w.x.Text())
		case "AlternateContent":
			w.alternatives(p, w.run)
		case "ruby":
			w.inline(p)
		case "drawing", "pict", "object":
			w.drawing(p)
		}
		p.add(text, f.bold == on, f.hidden == on || w.fields.hiding > 0)
	}
}

func (p *paragraph) add(text string, bold, hidden bool) {
	if hidden {
		p.hid = p.hid || text != ""
		return
	}
	p.text = append(p.text, text...)
	p.plain = p.plain || !bold && strings.ContainsFunc(text, unicode.IsLetter)
}

func (w *walker) drawing(p *paragraph) {
	side := 0
	for depth := w.x.Depth(); w.x.Descendant(depth); {
		switch w.x.Name {
		case "extent":
			side = min(w.x.Int("cx", 0), w.x.Int("cy", 0))
		case "blip":
			w.objects.picture(w.x.Attr("embed"), side)
		case "txbxContent":
			p.boxes = append(p.boxes, w.collect()...)
		case "relIds":
			p.boxes = append(p.boxes, w.objects.smartArt(w.x.Attr("dm"))...)
		case "OLEObject", "objectEmbed", "objectLink", "chart":
			w.objects.skip(w.x.Attr("id"), cmp.Or(w.x.Attr("ProgID"), w.x.Attr("progId")))
		}
	}
}

var symbolFont = map[uint64]string{
	0x2D: "–", 0x3C: "<", 0x3E: ">", 0xA3: "≤", 0xB3: "≥", 0xB9: "≠", 0xB1: "±", 0xB4: "×", 0xB0: "°", 0xAE: "→", 0xBE: "—",
}

// symbol reads a character of a symbol font. A pictogram that opens a paragraph is a bullet.
func symbol(font, char string, first bool) string {
	code, _ := strconv.ParseUint(char, 16, 16)
	switch r := rune(code); {
	case font == "Symbol" && symbolFont[code&0xFF] != "":
		return symbolFont[code&0xFF]
	case r > 0xFF && utf8.ValidRune(r) && !unicode.Is(unicode.Co, r):
		return string(r)
	case first:
		return "• "
	}
	return " "
}
