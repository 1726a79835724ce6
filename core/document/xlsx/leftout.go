package xlsx

import (
	"maps"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"boardwise/core/message"
)

// mostNamed is how many cells or columns one notice names.
const mostNamed = 10

// leftOut names what lies in a sheet's first rows and is no part of the table that was read.
func (s *sheet) leftOut() (notices []error) {
	data := s.rows[s.header.last+1:]
	if next := nextTable(data); next >= 0 {
		notices = append(notices, message.Fail("workbook.further-table", message.Args{"sheet": s.name, "row": data[next][0].row}))
		data = data[:next]
	}
	if names := s.headerless(data); len(names) > 0 {
		notices = append(notices, message.Fail("workbook.no-header", message.Args{"sheet": s.name, "columns": strings.Join(names, ", ")}))
	}
	return notices
}

// nextTable finds a row that stands out as a header after a gap in the data, or returns -1.
func nextTable(data []row) int {
	for i := 1; i+1 < len(data); i++ {
		r, above, below := data[i], data[i-1], data[i+1]
		apart := !adjacent(above, r) || len(above) == 1 && i > 1 && !adjacent(data[i-2], above) // perhaps under a title
		standsOut := r.allBold() && !below.allBold() || !data[0].allText() && !below.allText()
		if apart && standsOut && len(r) > 1 && r.allText() && adjacent(r, below) {
			return i
		}
	}
	return -1
}

// headerless returns the letters of the columns that most rows fill and no header cell covers.
func (s *sheet) headerless(data []row) (names []string) {
	filled := map[int]int{}
	for _, r := range data {
		for _, c := range r {
			filled[c.column]++
		}
	}
	for _, number := range slices.Sorted(maps.Keys(filled)) {
		headed := slices.ContainsFunc(s.rows[s.header.first:s.header.last+1], func(r row) bool { return r.over(number) != nil })
		if name, err := excelize.ColumnNumberToName(number); err == nil && !headed && 2*filled[number] > len(data) && len(names) < mostNamed {
			names = append(names, name)
		}
	}
	return names
}
