package content

import (
	"errors"
	"slices"

	"github.com/ledongthuc/pdf"

	"boardwise/core/document/internal/refuse"
	"boardwise/core/document/pdf/internal/file"
	"boardwise/core/document/pdf/internal/font"
)

// ErrTooManyPages is the error past the limit on pages.
var ErrTooManyPages = errors.New("too many pages")

// sheet is a page with what it inherits. Its value is null where the page tree is broken.
type sheet struct{ value, resources, bounds pdf.Value }

// Pages reads every page. One that fails is marked Damaged, and the others are still read.
func Pages(f *file.File, progress func(done, total int)) ([]Page, error) {
	tree := pageTree{seen: map[int]bool{}}
	if err := tree.collect(func() pdf.Value { return f.Catalog.Key("Pages") }, sheet{}, 0); err != nil {
		return nil, err
	}
	pages := make([]Page, len(tree.sheets))
	fonts := map[int]*font.Font{}
	for i, s := range tree.sheets {
		p := newPainter(f, fonts)
		if err := p.paintSheet(s); errors.Is(err, file.ErrTooLarge) || errors.Is(err, file.ErrTooDeep) {
			return nil, err
		} else if err != nil {
			p.page.Damaged = true
		}
		pages[i] = p.finish()
		pages[i].Number = i + 1
		progress(i+1, len(pages))
	}
	return pages, nil
}

type pageTree struct {
	sheets []sheet
	seen   map[int]bool
}

// collect takes the node as a function because merely loading a malformed one panics.
func (t *pageTree) collect(load func() pdf.Value, inherited sheet, depth int) (err error) {
	defer func() {
		if recover() != nil {
			t.sheets = append(t.sheets, sheet{})
		}
		if len(t.sheets) > refuse.MaxPages {
			err = ErrTooManyPages
		}
	}()
	if depth > refuse.MaxDepth {
		return file.ErrTooDeep
	}
	node := load()
	inherited.value = node
	inherit := func(into *pdf.Value, key string) {
		if v := node.Key(key); !v.IsNull() {
			*into = v
		}
	}
	inherit(&inherited.resources, "Resources")
	inherit(&inherited.bounds, "MediaBox")
	kids := node.Key("Kids")
	if kids.IsNull() {
		t.sheets = append(t.sheets, inherited)
		return nil
	}
	if id := file.ID(node); t.seen[id] {
		return nil
	} else if id != 0 {
		t.seen[id] = true
	}
	for i := 0; i < kids.Len() && err == nil; i++ {
		err = t.collect(func() pdf.Value { return kids.Index(i) }, inherited, depth+1)
	}
	return err
}

func (p *painter) paintSheet(s sheet) (err error) {
	defer func() {
		if recover() != nil {
			err = file.ErrDamaged
		}
	}()
	if s.value.IsNull() {
		return file.ErrDamaged
	}
	corners := boxOf(point{s.bounds.Index(0).Float64(), s.bounds.Index(1).Float64()}, point{s.bounds.Index(2).Float64(), s.bounds.Index(3).Float64()})
	if corners.width() < 1 || corners.height() < 1 {
		corners = box{high: point{612, 842}}
	}
	p.paper = box{high: point{corners.width(), corners.height()}}
	p.clip, p.transform = p.paper, matrix{a: 1, d: -1, e: -corners.low.x, f: corners.high.y}

	contents := s.value.Key("Contents")
	if contents.IsNull() && slices.Contains(s.value.Keys(), "Contents") {
		return file.ErrDamaged // it names an object that the file has lost
	}
	var program []byte
	for _, part := range file.Items(contents) {
		data, partErr := p.file.Stream(part)
		if err = errors.Join(err, partErr, p.file.Spend(len(data))); errors.Is(err, file.ErrTooLarge) {
			return err
		}
		program = append(append(program, data...), '\n')
	}
	return errors.Join(err, p.run(program, s.resources, 0))
}
