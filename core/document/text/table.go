package text

import (
	"strings"

	"boardwise/core/document/internal/marker"
)

const bars = "|│║┃"

// table reads the table that opens these rows, and says how many of them it takes: 0 if there is none.
func table(rows []string) ([][]string, int) {
	if strings.ContainsAny(rows[0], bars) || isBorder(rows[0]) && !isRule(strings.TrimSpace(rows[0])) {
		if cells, used := barTable(rows); used > 0 {
			return cells, used
		}
	}
	if strings.Contains(strings.TrimSpace(rows[0]), "\t") {
		return delimitedTable(rows, "\t")
	}
	separators := []string{";", ","}
	if strings.Count(rows[0], ",") > strings.Count(rows[0], ";") {
		separators = []string{",", ";"}
	}
	for _, separator := range separators {
		if cells, used := delimitedTable(rows, separator); used > 0 {
			return cells, used
		}
	}
	return alignedTable(rows)
}

func isBorder(row string) bool {
	return strings.ContainsAny(row, "-=─═━") && !strings.ContainsFunc(row, func(r rune) bool {
		return !strings.ContainsRune("+-=|: \t", r) && (r < '─' || r > '╿')
	})
}

// barTable reads cells between bars. Where borders divide the body too, the lines between two are one row.
func barTable(rows []string) ([][]string, int) {
	var bands [][][]string
	used, count, ruled := 0, 0, true
	for ; used < len(rows); used++ {
		row := rows[used]
		if isBorder(row) {
			if ruled && used > 0 {
				break
			}
			ruled = true
			continue
		}
		cells := splitBars(row)
		if len(cells) < 2 {
			break
		}
		if ruled {
			bands, ruled = append(bands, nil), false
		}
		bands[len(bands)-1] = append(bands[len(bands)-1], cells)
		count++
	}
	if count < 2 {
		return nil, 0
	}
	boxed := isBorder(rows[0])
	var cells [][]string
	for b, band := range bands {
		whole := len(bands) > 2 || boxed && b == 0 && len(bands) > 1
		for start, end := 0, 1; end <= len(band); end++ {
			if end == len(band) || !whole && (!boxed || band[end][0] != "") {
				cells, start = append(cells, joinWrapped(band[start:end])), end
			}
		}
	}
	return cells, used
}

func splitBars(row string) []string {
	row = strings.Map(func(r rune) rune {
		if strings.ContainsRune(bars, r) {
			return '|'
		}
		return r
	}, strings.TrimSpace(row))
	row = strings.ReplaceAll(row, `\|`, "\n")
	cells := strings.Split(strings.TrimSuffix(strings.TrimPrefix(row, "|"), "|"), "|")
	for i, cell := range cells {
		cells[i] = strings.ReplaceAll(strings.ReplaceAll(strings.TrimSpace(cell), "\n", "|"), "<br>", "\n")
	}
	return cells
}

func joinWrapped(lines [][]string) []string {
	var columns [][]string
	for _, cells := range lines {
		for i, cell := range cells {
			if i == len(columns) {
				columns = append(columns, nil)
			}
			if m, _, ok := marker.Parse(cell); cell == "" || ok && !m.Doubtful {
				cell = "\n" + cell
			}
			columns[i] = append(columns[i], cell)
		}
	}
	row := make([]string, len(columns))
	for i, parts := range columns {
		row[i] = strings.Join(parts, " ")
	}
	return row
}
