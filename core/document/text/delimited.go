package text

import (
	"slices"
	"strings"
	"unicode"

	"boardwise/core/document/internal/marker"
	"boardwise/core/document/internal/outline"
)

// The bounds on lines keep unbalanced quotes from making every line a search to the end.
const (
	maxHeaderWords = 8
	maxHeaderLines = 10
	maxRecordLines = 200
)

// delimitedTable reads cells between tabs, semicolons or commas, as a spreadsheet copies or saves them.
func delimitedTable(rows []string, separator string) ([][]string, int) {
	if !strings.Contains(strings.TrimSpace(rows[0]), separator) {
		return nil, 0
	}
	header, used := record(rows[:min(len(rows), maxHeaderLines)], separator)
	if separator == "\t" && isTabbedItem(rows[0]) || separator != "\t" && !isHeader(header) {
		return nil, 0
	}
	// Prose has commas too, with a space after them, so such rows must prove more.
	spaced := separator != "\t" && strings.Count(rows[0], separator+" ") == strings.Count(rows[0], separator)
	if spaced && (len(header) < 3 || slices.ContainsFunc(header, func(cell string) bool { return startsLower(strings.TrimSpace(cell)) })) {
		return nil, 0
	}
	cells := [][]string{header}
	for at := used; at < len(rows); {
		row, length := record(rows[at:min(len(rows), at+maxRecordLines)], separator)
		gap := at > used
		if at += length; filled(row) == 0 {
			if separator == "\t" && len(row) == 1 {
				break
			}
			continue
		}
		ragged := len(row) != len(header) && separator != "\t"
		if len(row) < 2 || ragged && (spaced || gap || len(cells) == 1 && len(row) > len(header) || !hasBare(rows[at-length], separator)) {
			break
		}
		cells, used = append(cells, row), at
	}
	if len(cells) < 2 || spaced && len(cells) < 3 {
		return nil, 0
	}
	return withoutEmptyColumns(cells), used
}

// hasBare reports whether some separator has no space after it.
func hasBare(row, separator string) bool {
	return strings.Count(row, separator) > strings.Count(row, separator+" ")
}

// isTabbedItem is true of a line whose only tab follows its marker.
func isTabbedItem(row string) bool {
	head, rest, _ := strings.Cut(strings.TrimSpace(row), "\t")
	_, text, ok := marker.Parse(outline.Clean(head) + " X")
	return ok && text == "X" && !strings.Contains(strings.TrimSpace(rest), "\t")
}

// isHeader tells the names of columns from a clause, or from a line with an amount such as 1,500 in it.
func isHeader(cells []string) bool {
	if m, _, listed := marker.Parse(strings.TrimSpace(cells[0])); listed && !m.Doubtful || filled(cells) < 2 {
		return false
	}
	for i, cell := range cells {
		amount := i > 0 && strings.IndexFunc(cell, unicode.IsDigit) == 0 && strings.TrimRightFunc(cells[i-1], unicode.IsDigit) != cells[i-1]
		if words := len(strings.Fields(cell)); amount || words > maxHeaderWords || words > 2 && outline.Ending(cell) == '.' {
			return false
		}
	}
	return true
}

func filled(cells []string) int {
	count := 0
	for _, cell := range cells {
		if strings.TrimSpace(cell) != "" {
			count++
		}
	}
	return count
}

// record reads one row of cells, and says how many lines it takes.
func record(rows []string, separator string) (cells []string, used int) {
	rest, used := rows[0], 1
	for more := true; more; {
		cell, after, lines, ok := quoted(strings.TrimLeft(rest, " "), rows[used:], separator)
		if ok {
			used += lines
			rest, more = strings.CutPrefix(after, separator)
		} else {
			cell, rest, more = strings.Cut(rest, separator)
		}
		cells = append(cells, cell)
	}
	return cells, used
}

// quoted reads a cell that is wholly in quotes, which may run on into the lines below. Unlike
// encoding/csv it leaves any other quote, as in a name or a ditto mark, as it was typed.
func quoted(rest string, below []string, separator string) (cell, after string, lines int, ok bool) {
	rest, ok = strings.CutPrefix(rest, `"`)
	if !ok || separator == "\t" && (rest == "" || rest[0] == '\t') {
		return "", "", 0, false
	}
	var text strings.Builder
	for {
		part, after, found := strings.Cut(rest, `"`)
		text.WriteString(part)
		switch {
		case !found && lines == len(below):
			return "", "", 0, false
		case !found:
			text.WriteByte('\n')
			rest, lines = below[lines], lines+1
		case strings.HasPrefix(after, `"`):
			text.WriteByte('"')
			rest = after[1:]
		default:
			after = strings.TrimLeft(after, " ")
			return text.String(), after, lines, after == "" || strings.HasPrefix(after, separator)
		}
	}
}

func withoutEmptyColumns(rows [][]string) [][]string {
	used := map[int]bool{}
	for _, row := range rows {
		for i, cell := range row {
			used[i] = used[i] || strings.TrimSpace(cell) != ""
		}
	}
	for r, row := range rows {
		rows[r] = row[:0]
		for i, cell := range row {
			if used[i] {
				rows[r] = append(rows[r], cell)
			}
		}
	}
	return rows
}

// unpadded strips the empty cells that a spreadsheet writes round a title, and Excel's "sep=" line.
func unpadded(row string) string {
	for _, separator := range []string{";", ","} {
		if row == "sep="+separator || row == separator {
			return ""
		}
		if strings.HasSuffix(row, separator+separator) {
			if cells, _ := record([]string{row}, separator); filled(cells) < 2 {
				return strings.Join(cells, "")
			}
		}
	}
	return row
}
