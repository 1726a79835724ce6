package docx

import (
	"strings"

	"boardwise/core/document/internal/outline"
)

// maxRepeated keeps a table in proportion to its file: a longer merged cell is given in its first row only.
const maxRepeated = 4096

type cell struct {
	content   []outline.Paragraph
	column    int
	span      int
	continues bool // merged with the cell above
}

func (w *walker) table() {
	var rows [][]cell
	w.each("tr", func() {
		if row := w.row(); row != nil {
			rows = append(rows, row)
		}
	})
	if !isLayout(rows) {
		w.out = append(w.out, outline.Paragraph{Rows: grid(rows)})
		return
	}
	for _, row := range rows {
		for _, c := range row {
			w.out = append(w.out, c.content...)
		}
	}
}

// each visits the children with this name, looking through content controls and the like.
func (w *walker) each(name string, visit func()) {
	for depth := w.x.Depth(); w.x.Child(depth); {
		if w.x.Name == name {
			visit()
		} else if wraps(w.x.Name) {
			w.each(name, visit)
		}
	}
}

func wraps(name string) bool {
	return name == "sdt" || name == "sdtContent" || name == "customXml" || name == "ins" || name == "moveTo"
}

// row returns nil for a deleted row.
func (w *walker) row() []cell {
	var cells []cell
	column := 0
	add := func() {
		c := w.cell()
		c.column = column
		cells, column = append(cells, c), column+c.span
	}
	for depth := w.x.Depth(); w.x.Child(depth); {
		switch {
		case w.x.Name == "tc":
			add()
		case wraps(w.x.Name):
			w.each("tc", add)
		case w.x.Name == "trPr":
			for w.x.Child(depth + 1) {
				switch w.x.Name {
				case "del":
					return nil
				case "gridBefore":
					column = min(max(w.x.Int("val", 0), 0), outline.MaxColumns)
				}
			}
		}
	}
	return cells
}

func (w *walker) cell() cell {
	outer := w.current
	w.current = cell{span: 1}
	content := w.collect()
	c := w.current
	c.content, w.current = content, outer
	return c
}

func (w *walker) readCellFormat() {
	for depth := w.x.Depth(); w.x.Child(depth); {
		switch w.x.Name {
		case "gridSpan":
			w.current.span = min(max(w.x.Int("val", 1), 1), outline.MaxColumns)
		case "vMerge":
			w.current.continues = w.x.Attr("val") != "restart"
		}
	}
}

// isLayout tells a table that only frames the page: one column, or one row that holds headings or tables.
func isLayout(rows [][]cell) bool {
	single, structured := true, false
	for _, row := range rows {
		single = single && len(row) == 1
		for _, c := range row {
			for _, p := range c.content {
				structured = structured || p.Heading != 0 || p.Rows != nil
			}
		}
	}
	return single || len(rows) == 1 && structured
}

// grid lays the cells out in the columns in which some cell starts.
func grid(rows [][]cell) [][]string {
	var index [outline.MaxColumns]int
	for _, row := range rows {
		for _, c := range row {
			index[min(c.column, len(index)-1)] = 1
		}
	}
	width := 0
	for column, used := range index {
		index[column], width = width, width+used
	}
	texts := make([][]string, len(rows))
	for r, row := range rows {
		texts[r] = make([]string, width)
		for _, c := range row {
			at, text := index[min(c.column, len(index)-1)], flatten(c.content)
			switch {
			case c.continues && r > 0:
				if len(texts[r-1][at]) <= maxRepeated {
					texts[r][at] = texts[r-1][at]
				}
			case c.column >= len(index):
				texts[r] = append(texts[r], text)
			default:
				texts[r][at] = text
			}
		}
	}
	return texts
}

// flatten writes blocks as the lines of a cell, with the numbers that a reader sees.
func flatten(paragraphs []outline.Paragraph) string {
	var lines []string
	for _, p := range paragraphs {
		for _, row := range p.Rows {
			lines = append(lines, strings.Trim(outline.Clean(strings.Join(row, " | ")), "| "))
		}
		if p.Label == "•" {
			p.Label = "-"
		}
		if p.Text != "" || p.Label != "-" {
			lines = append(lines, p.Label+" "+p.Text)
		}
	}
	return strings.Join(lines, "\n")
}
