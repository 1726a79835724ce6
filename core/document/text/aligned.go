package text

import (
	"slices"
	"strings"

	"boardwise/core/document/internal/marker"
)

// alignedTable reads columns lined up with spaces under a header. A line with no first cell wraps the row above.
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
	for ; used < len(rows) && strings.TrimSpace(rows[used]) != ""; used++ {
		if used == 1 && isBorder(rows[used]) {
			continue
		}
		cells, ok := cutColumns(rows[used], starts)
		if !ok || cells[0] != "" && strings.Join(cells[1:], "") == "" || cells[0] == "" && len(bands) == 1 {
			break
		}
		if cells[0] != "" {
			bands = append(bands, nil)
		}
		bands[len(bands)-1] = append(bands[len(bands)-1], cells)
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

// cutColumns returns false if the text runs across the gap before a column.
func cutColumns(row string, starts []int) ([]string, bool) {
	chars := []rune(row)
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
