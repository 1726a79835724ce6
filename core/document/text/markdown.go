package text

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"

	"boardwise/core/document/internal/outline"
	"boardwise/core/document/internal/refuse"
)

type markdown struct {
	source  []byte
	lines   []line
	notes   []string
	label   string // the marker of a list item, until its first line takes it
	depth   int    // of lists
	tooDeep bool
}

// markdownLines returns false if the text is nested too deeply.
func markdownLines(source string) (lines []line, notes []string, ok bool) {
	if opensTooDeep(source) {
		return nil, nil, false
	}
	m := markdown{source: []byte(withoutFrontMatter(source))}
	m.blocks(parseMarkdown(m.source))
	return m.lines, m.notes, !m.tooDeep
}

// opensTooDeep counts what each line opens, since the parser is slow on deep nesting.
func opensTooDeep(source string) bool {
	for row := range strings.SplitSeq(source, "\n") {
		if strings.Count(row, "](")-strings.Count(row, ")") > refuse.MaxDepth {
			return true
		}
		prefix := row[:len(row)-len(strings.TrimLeft(row, " \t>-*+.)0123456789"))]
		depth := strings.Count(prefix, ">")
		if depth == 0 && (len(prefix) == len(row) || strings.TrimSpace(prefix) == "") {
			continue
		}
		for _, opener := range []string{"- ", "* ", "+ ", ". ", ") "} {
			depth += strings.Count(prefix, opener)
		}
		if depth+indent(row)/4 > refuse.MaxDepth {
			return true
		}
	}
	return false
}

func withoutFrontMatter(source string) string {
	if rest, ok := strings.CutPrefix(source, "---\n"); ok {
		first, _, _ := strings.Cut(rest, "\n")
		key, _, isPair := strings.Cut(first, ":")
		if _, body, closed := strings.Cut(rest, "\n---\n"); closed && isPair && !strings.Contains(key, " ") {
			return body
		}
	}
	return source
}

func (m *markdown) blocks(parent ast.Node) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch n := node.(type) {
		case *ast.Heading:
			m.add([]line{{Paragraph: outline.Paragraph{Text: m.text(n, " "), Heading: n.Level}, fresh: true}})
		case *ast.Paragraph, *ast.TextBlock:
			m.paragraph(n)
		case *ast.List:
			m.list(n)
		case *tables.Table:
			m.table(n)
		case *tables.Footnote:
			note := markdown{source: m.source}
			note.blocks(n)
			var parts []string
			for _, l := range note.lines {
				parts = append(parts, l.Text)
			}
			m.notes = append(m.notes, outline.Clean(strings.Join(parts, " ")))
		case *ast.FencedCodeBlock:
			if language := string(n.Language(m.source)); slices.Contains([]string{"", "text", "txt", "csv", "tsv"}, language) {
				m.add(plainLines(m.rows(n)))
			}
		case *ast.CodeBlock:
			m.add(plainLines(m.rows(n)))
		case *ast.HTMLBlock:
			m.add(plainLines(htmlRows(strings.Join(m.rows(n), "\n"))))
		default:
			m.blocks(n)
		}
	}
}

func (m *markdown) rows(block ast.Node) []string {
	rows := make([]string, block.Lines().Len())
	for i := range rows {
		segment := block.Lines().At(i)
		rows[i] = strings.TrimRight(string(segment.Value(m.source)), "\n")
	}
	return rows
}

func (m *markdown) add(lines []line) {
	for _, l := range lines {
		l.Indent += m.depth * 4
		if l.Rows != nil {
			m.label = "" // a table has no place for one
		}
		if m.label != "" {
			l.Label, l.Indent, m.label = m.label, (m.depth-1)*4, ""
		}
		m.lines = append(m.lines, l)
	}
}

func (m *markdown) paragraph(block ast.Node) {
	rows := m.rows(block)
	if len(rows) == 0 {
		return
	}
	if _, used := table(rows); used > 0 {
		m.add(plainLines(rows))
		return
	}
	lines := m.inline(block)
	for i := range lines {
		if len(lines) > len(rows) {
			lines[i].width = utf8.RuneCountInString(lines[i].Text)
			continue
		}
		// Markup that spans lines joins them, so the last ones may be measured by an earlier row.
		segment := block.Lines().At(i)
		start := bytes.LastIndexByte(m.source[:segment.Start], '\n') + 1
		lines[i].width = utf8.RuneCount(m.source[start:segment.Start]) + utf8.RuneCountInString(rows[i])
	}
	m.add(lines)
}

// list keeps numbers as typed, since the text refers to them, unless one is repeated for the renderer to count.
func (m *markdown) list(list *ast.List) {
	if m.depth++; m.depth > refuse.MaxDepth {
		m.tooDeep = true
	}
	number, previous := list.Start-1, -1
	for item := list.FirstChild(); item != nil && !m.tooDeep; item = item.NextSibling() {
		m.label = "-"
		if list.IsOrdered() {
			number++
			if typed := m.typedNumber(item); typed >= 0 && typed != previous {
				number, previous = typed, typed
			}
			m.label = strconv.Itoa(number) + string(list.Marker)
		}
		m.blocks(item)
	}
	m.label = ""
	m.depth--
}

func (m *markdown) typedNumber(item ast.Node) int {
	first := item.FirstChild()
	if first == nil || first.Lines().Len() == 0 {
		return -1
	}
	before := bytes.TrimRight(m.source[:first.Lines().At(0).Start], " \t.)")
	number, err := strconv.Atoi(string(before[len(bytes.TrimRight(before, "0123456789")):]))
	if err != nil {
		return -1
	}
	return number
}

func (m *markdown) table(table ast.Node) {
	var rows [][]string
	for row := table.FirstChild(); row != nil; row = row.NextSibling() {
		var cells []string
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			cells = append(cells, m.text(cell, "\n"))
		}
		rows = append(rows, cells)
	}
	m.add([]line{{Paragraph: outline.Paragraph{Rows: rows}, fresh: true}})
}
