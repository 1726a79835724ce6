package text

import (
	"slices"
	"strings"
	"unicode"

	"boardwise/core/document/internal/marker"
)

// alignedTable reads columns lined up with spaces under a header. A line with no first cell wraps the row above,
// and one blank line may stand between rows.
func alignedTable(rows []string) ([][]string, int) {
	starts := columnStarts(rows[0])
	if len(starts) < 2 {
		return nil, 0
	}
	header, _ := cutColumns(rows[0], starts)
	if _, _, listed := marker.Parse(header[0] + " X"); listed {
		return nil, 0
	}
	bands, used := [][][]string{{header}}, 1
	for at := 1; at < len(rows) && at <= used+1; at++ {
		if at == 1 && isBorder(rows[at]) {
			used++
			continue
		}
		if strings.TrimSpace(rows[at]) == "" {
			continue
		}
		cells, ok := cutColumns(rows[at], starts)
		if !ok || at > used && cells[0] != "" && !linesUp(rows[at], starts) || cells[0] != "" && strings.Join(cells[1:], "") == "" || cells[0] == "" && len(bands) == 1 {
			break
		}
		if cells[0] != "" {
			bands = append(bands, nil)
		}
		bands[len(bands)-1], used = append(bands[len(bands)-1], cells), at+1
	}
	// Two gaps may line up by chance.
	if len(bands) < 2 || len(bands)+len(starts) < 5 {
		return nil, 0
	}
	cells := make([][]string, len(bands))
	for i, band := range bands {
		cells[i] = joinWrapped(band)
	}
	return cells, used
}

// columnStarts returns 0, and each place where text resumes after two spaces or more.
func columnStarts(row string) []int {
	if !strings.Contains(strings.TrimSpace(row), "  ") {
		return nil
	}
	chars, starts := []rune(row), []int{0}
	for i := slices.IndexFunc(chars, func(r rune) bool { return r != ' ' }) + 2; i < len(chars); i++ {
		if chars[i] != ' ' && chars[i-1] == ' ' && chars[i-2] == ' ' {
			starts = append(starts, i)
		}
	}
	return starts
}

// linesUp reports whether a row has text that starts just where a later column does, as another table's would not.
func linesUp(row string, starts []int) bool {
	chars := []rune(row)
	return slices.ContainsFunc(starts[1:], func(start int) bool { return start < len(chars) && chars[start] != ' ' })
}

// hang moves each column's start left over a number that is aligned by its end, as "10." under "9.".
func hang(chars []rune, starts []int) []int {
	starts = slices.Clone(starts)
	for i, start := range starts {
		if start > 2 && start < len(chars) && unicode.IsDigit(chars[start]) && unicode.IsDigit(chars[start-1]) && start-1 > starts[i-1] {
			starts[i]--
		}
	}
	return starts
}

// cutColumns returns false if the text runs across the gap before a column.
func cutColumns(row string, starts []int) ([]string, bool) {
	chars := []rune(row)
	starts = hang(chars, starts)
	var cells []string
	for i, start := range starts {
		if start >= len(chars) {
			break
		}
		if i > 0 && (chars[start-1] != ' ' || chars[start-2] != ' ') {
			return nil, false
		}
		end := len(chars)
		if i+1 < len(starts) {
			end = min(end, starts[i+1])
		}
		cells = append(cells, strings.TrimSpace(string(chars[start:end])))
	}
	return cells, true
}
