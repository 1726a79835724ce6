// Package docx reads Word documents as they look with every tracked change accepted.
package docx

import (
	"errors"
	"path"
	"strings"

	"boardwise/core/document"
	"boardwise/core/document/internal/archive"
	"boardwise/core/document/internal/outline"
	"boardwise/core/document/internal/refuse"
	"boardwise/core/document/internal/xmlpull"
	"boardwise/core/message"
)

// Read reads a DOCX file. Progress, which may be nil, is told of the bytes of content read so far.
func Read(name string, data []byte, progress func(done, total int)) (*document.Document, error) {
	files, err := archive.Open(name, data)
	if err != nil {
		return nil, err
	}
	main := files.Main()
	content, err := files.Read(main)
	if err != nil {
		return nil, err
	}
	if fewestPages(content) > refuse.MaxPages {
		return nil, refuse.TooManyPages(name)
	}
	doc := &document.Document{Name: name, Format: document.DOCX}
	related := files.Related(main)
	// The body is worth having even when a lesser part is broken.
	readPart := func(kind string, read func(x *xmlpull.Reader, part string)) {
		part := related[kind]
		if part == "" {
			part = path.Join(path.Dir(main), kind+".xml")
		}
		if !files.Has(part) {
			return
		}
		text, err := files.Read(part)
		x := xmlpull.New(text)
		if x.Child(0) {
			read(x, part)
		}
		if err != nil || x.Err != nil {
			doc.Unread = append(doc.Unread, unread(name, part))
		}
	}
	sheet, numbers := newStyles(), newNumbering()
	readPart("styles", func(x *xmlpull.Reader, _ string) { sheet.read(x) })
	readPart("numbering", func(x *xmlpull.Reader, _ string) { numbers.read(x) })

	body := walker{x: xmlpull.New(content), styles: sheet, numbering: numbers, objects: newObjects(name, files, main), progress: progress}
	if body.x.Child(0) {
		body.blocks()
	}
	if errors.Is(body.x.Err, xmlpull.ErrTooDeep) {
		return nil, refuse.TooDeep(name)
	} else if body.x.Err != nil {
		return nil, refuse.Damaged(name)
	}
	doc.Unread = append(doc.Unread, body.objects.unread...)
	if count := body.objects.pictures; count > 0 {
		doc.Unread = append(doc.Unread, message.Fail("docx.pictures-unread", message.Args{"name": name, "count": count}))
	}
	if body.fields.hiding > 0 {
		doc.Unread = append(doc.Unread, unread(name, main))
	}
	doc.Blocks = outline.Blocks(rankUnderTitle(body.out))
	for _, kind := range []string{"footnotes", "endnotes"} {
		readPart(kind, func(x *xmlpull.Reader, part string) {
			w := walker{x: x, styles: sheet, numbering: numbers, objects: newObjects(name, files, part)}
			doc.Notes = append(doc.Notes, w.notes()...)
			doc.Unread = append(doc.Unread, w.objects.unread...)
		})
	}
	return doc, nil
}

func unread(name, part string) error {
	return message.Fail("document.part-unread", message.Args{"name": name, "part": part})
}

func (w *walker) notes() []string {
	var notes []string
	for depth := w.x.Depth(); w.x.Child(depth); {
		if kind := w.x.Attr("type"); kind != "" && kind != "normal" {
			continue
		}
		if note := outline.Clean(flatten(w.collect())); note != "" {
			notes = append(notes, note)
		}
	}
	return notes
}

// rankUnderTitle makes a title the top heading, as it is in Markdown.
func rankUnderTitle(paragraphs []outline.Paragraph) []outline.Paragraph {
	shift := 0
	for i := range paragraphs {
		switch p := &paragraphs[i]; {
		case p.Heading == titleRank && strings.TrimSpace(p.Text) != "":
			p.Heading, shift = 1, 1
		case p.Heading > 0:
			p.Heading += shift
		}
	}
	return paragraphs
}

// fewestPages goes by the breaks that the author typed or that Word noted. One break may be marked in several ways.
func fewestPages(content string) int {
	return 1 + max(strings.Count(content, `<w:br w:type="page"`), strings.Count(content, "<w:pageBreakBefore/>"), strings.Count(content, "<w:lastRenderedPageBreak"))
}
