package xlsx

import (
	"archive/zip"
	"bytes"
	"cmp"
	"io"
	"path"
	"strings"

	"boardwise/core/document/internal/archive"
	"boardwise/core/document/internal/refuse"
	"boardwise/core/document/internal/xmlpull"
	"boardwise/core/message"
)

// maxWholePart bounds the parts that are not streamed: the list of sheets, and the styles.
const maxWholePart = 32 << 20

// workbook is an opened package.
type workbook struct {
	name          string
	parts         map[string]*zip.File
	sheets        []*sheet
	sharedStrings *zip.File
	styles        string
	date1904      bool
}

func open(name string, data []byte) (*workbook, error) {
	if len(data) > refuse.MaxBytes {
		return nil, refuse.TooLarge(name)
	}
	files, err := archive.Open(name, data)
	if err != nil {
		return nil, err
	}
	main := files.Main()
	if strings.HasSuffix(main, ".bin") {
		return nil, refuse.Because("workbook.binary", name)
	}
	b := &workbook{name: name, parts: map[string]*zip.File{}}
	directory, _ := zip.NewReader(bytes.NewReader(data), int64(len(data))) // archive.Open has checked it
	for _, file := range directory.File {
		b.parts[partKey(file.Name)] = file
	}
	related := files.Related(main)
	b.sharedStrings = b.part(cmp.Or(related["sharedStrings"], "xl/sharedStrings.xml"))
	if styles := cmp.Or(related["styles"], "xl/styles.xml"); b.fits(styles) {
		if b.styles, err = files.Read(styles); err != nil {
			return nil, err
		}
	}
	folder, file := path.Split(main)
	relations := folder + "_rels/" + file + ".rels"
	if !b.fits(main) || !b.fits(relations) {
		return nil, refuse.Damaged(name)
	}
	list, err := files.Read(main)
	if err != nil {
		return nil, err
	}
	targets, err := files.Read(relations)
	if err != nil {
		return nil, err
	}
	return b, b.listSheets(list, readRelations(folder, targets))
}

func partKey(name string) string {
	return strings.ToLower(strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "/"))
}

func (b *workbook) part(name string) *zip.File { return b.parts[partKey(name)] }

func (b *workbook) fits(name string) bool {
	return b.part(name) != nil && b.part(name).UncompressedSize64 <= maxWholePart
}

type relation struct{ kind, target string }

func readRelations(folder, content string) map[string]relation {
	relations := map[string]relation{}
	for x := xmlpull.New(content); x.Descendant(0); {
		target := x.Attr("Target")
		if !path.IsAbs(target) {
			target = path.Join(folder, target)
		}
		relations[x.Attr("Id")] = relation{path.Base(x.Attr("Type")), target}
	}
	return relations
}

func (b *workbook) listSheets(content string, relations map[string]relation) error {
	taken := map[*zip.File]bool{nil: true}
	x := xmlpull.New(content)
	for x.Descendant(0) {
		if x.Name == "workbookPr" && x.Depth() == 2 {
			b.date1904 = x.Attr("date1904") == "1" || x.Attr("date1904") == "true"
		}
		if x.Name != "sheet" {
			continue
		}
		if len(b.sheets) == maxSheets {
			return message.Fail("workbook.too-many-sheets", message.Args{"name": b.name, "limit": maxSheets})
		}
		related := relations[x.Attr("id")]
		s := &sheet{name: collapse(x.Attr("name")), part: b.part(related.target)}
		switch state := x.Attr("state"); {
		case state == "hidden" || state == "veryHidden":
			s.skipped = hiddenSheet
		case taken[s.part]:
			s.skipped = damagedSheet
		case related.kind != "worksheet":
			s.skipped = chartSheet
		}
		taken[s.part] = true
		b.sheets = append(b.sheets, s)
	}
	return b.refusal(x.Err)
}

// load fills sheets with their first rows, as a reader sees them.
func (b *workbook) load(sheets []*sheet, rowLimit int, progress func(done, total int)) error {
	meter := &meter{tell: progress}
	for _, s := range sheets {
		if s.skipped == "" {
			meter.total += int(s.part.UncompressedSize64)
		}
	}
	room := maxCells
	for _, s := range sheets {
		if s.skipped != "" {
			continue
		}
		err := stream(s.part, func(content io.Reader) error { return s.scan(io.TeeReader(content, meter), rowLimit, &room) })
		if isLimit(err) {
			return b.refusal(err)
		}
		if err != nil {
			s.skipped, s.rows = damagedSheet, nil
		}
	}
	if err := b.resolveStrings(sheets); err != nil {
		return b.refusal(err)
	}
	if err := b.display(sheets); err != nil {
		return b.refusal(err)
	}
	for _, s := range sheets {
		s.settle()
	}
	return nil
}

// meter reports the bytes written to it, a megabyte at a time.
type meter struct {
	done, total int
	tell        func(done, total int)
}

func (m *meter) Write(data []byte) (int, error) {
	before := m.done
	if m.done += len(data); m.tell != nil && (m.done>>20 > before>>20 || m.done == m.total) {
		m.tell(m.done, m.total)
	}
	return len(data), nil
}
