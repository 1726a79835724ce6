package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"boardwise/core/document/internal/outline"
)

// line is a line of text that may be part of a paragraph, or else a whole heading or table.
type line struct {
	outline.Paragraph
	width int  // in the source, markup and indent included
	fresh bool // it cannot continue the line before
}

// fences come along when a table is copied out of a chat or a wiki.
var fences = []string{"```", "```csv", "```tsv", "```text"}

func plainLines(rows []string) []line {
	lines := make([]line, 0, len(rows))
	fresh := true
	for i := 0; i < len(rows); i++ {
		if cells, used := table(rows[i:]); used > 0 {
			lines = append(lines, line{Paragraph: outline.Paragraph{Rows: cells}, fresh: true})
			i, fresh = i+used-1, true
			continue
		}
		row := unpadded(strings.TrimRightFunc(rows[i], unicode.IsSpace))
		text := outline.Clean(row)
		if slices.Contains(fences, text) {
			text = ""
		}
		if text == "" || isRule(text) || isBorder(text) {
			if last := len(lines) - 1; !fresh && text != "" && lines[last].fresh && !outline.Closed(lines[last].Text) {
				lines[last].Bold = true // an underline sets a title off as bold does
			}
			fresh = true
			continue
		}
		lines = append(lines, line{Paragraph: outline.Paragraph{Text: text, Indent: indent(row)}, width: utf8.RuneCountInString(row), fresh: fresh})
		fresh = false
	}
	return lines
}

func isRule(text string) bool { return len(text) >= 3 && strings.Trim(text, "-=_*~─═ ") == "" }

func indent(row string) int {
	columns := 0
	for _, r := range row {
		switch {
		case r == '\t':
			columns += 4 - columns%4
		case unicode.IsSpace(r):
			columns++
		default:
			return columns
		}
	}
	return columns
}
