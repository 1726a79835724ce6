package docx

import (
	"cmp"
	"strings"

	"boardwise/core/document/internal/marker"
	"boardwise/core/document/internal/outline"
	"boardwise/core/document/internal/xmlpull"
)

const (
	levelIndent   = 720 // twips
	progressBytes = 256 << 10
)

// walker turns one part's content into paragraphs.
type walker struct {
	x         *xmlpull.Reader
	styles    *styles
	numbering *numbering
	objects   *objects
	progress  func(done, total int)
	reported  int

	out     []outline.Paragraph
	fields  fields
	current cell   // the table cell being read
	carried []byte // the text before a deleted paragraph mark
}

// collect reads the current element's blocks apart from those around it.
func (w *walker) collect() []outline.Paragraph {
	outer, carried := w.out, w.carried
	w.out, w.carried = nil, nil
	w.blocks()
	w.flushCarried()
	inner := w.out
	w.out, w.carried = outer, carried
	return inner
}

func (w *walker) flushCarried() {
	if len(w.carried) > 0 {
		w.out, w.carried = append(w.out, outline.Paragraph{Text: string(w.carried)}), nil
	}
}

func (w *walker) blocks() {
	for depth := w.x.Depth(); w.x.Child(depth); {
		switch w.x.Name {
		case "p":
			w.paragraph()
			w.report()
		case "tbl":
			w.flushCarried()
			w.table()
		case "sdtPr":
			if w.boilerplate() {
				return
			}
		case "tcPr":
			w.readCellFormat()
		case "altChunk":
			w.objects.skip(w.x.Attr("id"), "")
		case "body":
			w.blocks()
			w.flushCarried()
		case "del", "moveFrom", "sectPr", "Fallback", "background":
		default:
			w.blocks()
		}
	}
}

func (w *walker) report() {
	if done, total := w.x.Progress(); w.progress != nil && done-w.reported >= progressBytes {
		w.reported = done
		w.progress(done, total)
	}
}

// boilerplate reports whether a content control is a table of contents or still shows its prompt.
func (w *walker) boilerplate() bool {
	for depth := w.x.Depth(); w.x.Descendant(depth); {
		if w.x.Name == "showingPlcHdr" && readToggle(w.x) == on ||
			w.x.Name == "docPartGallery" && w.x.Attr("val") == "Table of Contents" {
			return true
		}
	}
	return false
}

func (w *walker) paragraph() {
	p := paragraph{text: w.carried, plain: len(w.carried) > 0}
	p.format = w.styles.resolve(w.styles.normal)
	w.carried = nil
	w.inline(&p)
	w.fields.endParagraph()
	if p.format.deleted {
		w.carried = p.text
	} else if !p.format.contents && (len(p.text) > 0 || !p.hid) {
		w.emit(&p)
	}
	w.out = append(w.out, p.boxes...)
}

func (w *walker) readFormat(p *paragraph) {
	var own format
	own.readParagraph(w.x)
	style := w.styles.resolve(cmp.Or(own.style, w.styles.normal))
	p.format = own.over(style)
	p.format.contents = style.contents
}

func (w *walker) emit(p *paragraph) {
	next := outline.Paragraph{Indent: p.format.indent, Bold: !p.plain}
	if p.format.rank != bodyRank {
		next.Heading = p.format.rank
	}
	if label, level := w.numbering.next(p.format); label != "" {
		next.Label, next.Indent = label, level*levelIndent
		if label == "•" {
			// Bullets are often nested by indent alone.
			next.Indent = cmp.Or(p.format.indent, next.Indent+levelIndent)
		}
	}
	text := string(p.text)
	if next.Heading != 0 && isClause(text) {
		next.Heading = 0
	}
	// Typed lists often use line breaks for paragraphs.
	start := 0
	for at := 0; next.Heading == 0; {
		length := strings.IndexByte(text[at:], '\n')
		if length < 0 {
			break
		}
		at += length + 1
		line, _, _ := strings.Cut(text[at:], "\n")
		m, _, marked := marker.Parse(strings.TrimSpace(line))
		if before := text[start : at-1]; length > 0 && (marked && !m.Doubtful || line == "" || next.Label == "" && outline.Closed(before)) {
			next.Text = before
			w.out = append(w.out, next)
			next.Label, start = "", at
		}
	}
	if next.Text = text[start:]; next.Text != "" || next.Label != "" {
		w.out = append(w.out, next)
	}
}

// isClause tells a sentence that only borrows a heading style for its numbering.
func isClause(text string) bool {
	words := len(strings.Fields(text))
	return words > 30 || words > 5 && strings.ContainsRune(".;", outline.Ending(text))
}
