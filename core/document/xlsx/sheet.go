package xlsx

import (
	"archive/zip"
	"cmp"
	"io"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"boardwise/core/document/internal/xmlpull"
	"boardwise/core/message"
)

// Why a sheet is skipped, as catalogue keys.
const (
	hiddenSheet  = "workbook.hidden"
	emptySheet   = "workbook.empty"
	chartSheet   = "workbook.chart"
	damagedSheet = "workbook.damaged-sheet"
)

type place struct{ column, row int } // from 1

type sheet struct {
	name    string
	part    *zip.File
	skipped string
	rows    []row
	cut     bool            // it has more rows than were kept
	merges  map[place]place // from a merged range's first cell to its last
	blank   []place         // formulas whose value is unknown
	header  header
}

// row holds the cells that have a value, left to right.
type row []*cell

type cell struct {
	place
	last    place // of its merged range, or its own place
	text    string
	kind    string // the file's cell type where that is not text: "n", "d" or "b"
	shared  int    // the index of its shared string, or -1
	style   int
	formula string // only where no value is stored
	bold    bool
}

func (s *sheet) because(key string) error { return message.Fail(key, message.Args{"sheet": s.name}) }

func (s *sheet) cells() iter.Seq[*cell] {
	return func(yield func(*cell) bool) {
		for _, r := range s.rows {
			for _, c := range r {
				if !yield(c) {
					return
				}
			}
		}
	}
}

// scan keeps the first rows with values. It must still pass over the rest, since merged ranges come last.
func (s *sheet) scan(content io.Reader, rowLimit int, room *int) error {
	s.rows, s.cut, s.merges, s.blank = nil, false, map[place]place{}, nil
	number, complete := 0, false
	found := elements(content, func(local []byte, closing bool) bool {
		if closing {
			complete = complete || string(local) == "worksheet"
			return false
		}
		return string(local) == "mergeCell" || !s.cut && string(local) == "row"
	})
	kept := map[place]bool{}
	for found.Scan() {
		x := xmlpull.New(found.Text())
		if x.Child(0); x.Name == "mergeCell" {
			first, last, _ := strings.Cut(x.Attr("ref"), ":")
			if at := placeOf(first); kept[at] {
				s.merges[at] = placeOf(last)
			}
			continue
		}
		number = x.Int("r", number+1)
		cells := readRow(x, number)
		if x.Err != nil {
			return x.Err
		}
		if s.cut = len(cells) > 0 && len(s.rows) == rowLimit; s.cut || len(cells) == 0 {
			continue
		}
		if *room -= len(cells); *room < 0 {
			return errTooManyCells
		}
		for _, c := range cells {
			kept[c.place] = true
		}
		s.rows = append(s.rows, cells)
	}
	if !complete {
		return xmlpull.ErrMalformed
	}
	return found.Err()
}

// placeOf reads a reference such as "B7". It gives the zero place for anything else.
func placeOf(reference string) place {
	column, number, err := excelize.CellNameToCoordinates(reference)
	if err != nil {
		return place{}
	}
	return place{column, number}
}

func readRow(x *xmlpull.Reader, number int) row {
	var cells row
	for column := 0; x.Child(1); {
		if x.Name != "c" {
			continue
		}
		if column = cmp.Or(placeOf(x.Attr("r")).column, column+1); column > excelize.MaxColumns {
			break
		}
		if c := readCell(x, place{column, number}); c != nil {
			cells = append(cells, c)
		}
	}
	slices.SortStableFunc(cells, func(a, b *cell) int { return a.column - b.column })
	return slices.CompactFunc(cells, func(a, b *cell) bool { return a.column == b.column })
}

// readCell returns nil for a cell that holds nothing.
func readCell(x *xmlpull.Reader, at place) *cell {
	c := cell{place: at, last: at, shared: -1, style: max(x.Int("s", 0), 0)}
	kind, stored := cmp.Or(x.Attr("t"), "n"), false
	for x.Child(2) {
		switch x.Name {
		case "v":
			c.text, stored = x.Text(), kind == "str"
		case "is":
			c.text = richText(x)
		case "f":
			c.formula = x.Text()
		}
	}
	switch {
	case c.text == "" && c.formula != "" && !stored:
		return &c
	case strings.TrimSpace(c.text) == "" || kind == "e":
		return nil
	case kind == "s":
		index, err := strconv.Atoi(strings.TrimSpace(c.text))
		if err != nil || index < 0 {
			x.Err = xmlpull.ErrMalformed
		}
		c.shared = index
	case kind == "n" || kind == "d" || kind == "b":
		c.kind = kind
	}
	c.formula = ""
	return &c
}

// escaped is how a workbook writes a character that XML cannot hold.
var escaped = regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`)

// richText joins the runs of the current string, without its phonetic hints.
func richText(x *xmlpull.Reader) string {
	var text strings.Builder
	for depth := x.Depth(); x.Child(depth); {
		switch x.Name {
		case "t":
			text.WriteString(x.Text())
		case "r":
			text.WriteString(richText(x))
		}
	}
	return text.String()
}

// maxText is far more than a header or a step needs, and bounds what one string repeated can cost.
const maxText = 8 << 10

// clean leaves a cell's lines, each with its white space collapsed.
func clean(text string) string {
	if len(text) > maxText {
		text = text[:maxText] + "…"
	}
	text = escaped.ReplaceAllStringFunc(strings.ToValidUTF8(text, ""), func(code string) string {
		char, _ := strconv.ParseUint(code[2:6], 16, 16)
		return string(rune(char))
	})
	var lines []string
	for line := range strings.Lines(text) {
		if line = collapse(line); line != "" {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}

var invisible = strings.NewReplacer("\u200b", "", "\ufeff", "", "\u00ad", "", "\x00", "")

func collapse(text string) string { return strings.Join(strings.Fields(invisible.Replace(text)), " ") }

// settle applies merged ranges, and drops what shows nothing or lies under a range.
func (s *sheet) settle() {
	cleaned := map[string]string{}
	var above row // ranges that reach down from earlier rows
	for i, r := range s.rows {
		above = slices.DeleteFunc(above, func(c *cell) bool { return c.last.row < r[0].row })
		covered := 0
		s.rows[i] = slices.DeleteFunc(r, func(c *cell) bool {
			if _, known := cleaned[c.text]; !known {
				cleaned[c.text] = clean(c.text)
			}
			if c.text = cleaned[c.text]; c.text == "" || c.column <= covered || above.over(c.column) != nil {
				return true
			}
			last := s.merges[c.place]
			c.last = place{max(c.column, last.column), max(c.row, last.row)}
			covered = c.last.column
			return false
		})
		above = s.rows[i].with(above)
	}
	s.rows = slices.DeleteFunc(s.rows, func(r row) bool { return len(r) == 0 })
}

// over returns the cell whose range spans a column, or nil.
func (r row) over(column int) *cell {
	if i := r.from(column+1) - 1; i >= 0 && r[i].last.column >= column {
		return r[i]
	}
	return nil
}

// from is the index of the first cell at or after a column.
func (r row) from(column int) int {
	i, _ := slices.BinarySearchFunc(r, column, func(c *cell, column int) int { return c.column - column })
	return i
}

// with adds the cells of an earlier row that are merged down into this one.
func (r row) with(above row) row {
	all := slices.Clone(r)
	for _, c := range above {
		if len(r) == 0 || c.last.row >= r[0].row {
			all = append(all, c)
		}
	}
	slices.SortStableFunc(all, func(a, b *cell) int { return a.column - b.column })
	return all
}
