package structure

import (
	"slices"
	"strconv"
	"strings"
)

var contentsTitles = []string{"contents", "table of contents", "содержание", "оглавление"}

// dropContents removes tables of contents: runs of lines that lead to rising page numbers, under
// such a title or with dotted leaders.
func dropContents(sheets []sheet) {
	reached := 0 // the last page listed by contents that may go on
	for i := range sheets {
		lines := sheets[i].lines
		kept := lines[:0]
		for at := 0; at < len(lines); {
			titled := len(lines[at].text) < 40 && slices.Contains(contentsTitles, strings.ToLower(strings.Trim(lines[at].text, ":. ")))
			start := at
			if titled {
				start++
			}
			length, entries, last := contentsRun(lines[start:], titled, reached)
			if titled && entries > 1 || last <= len(sheets)+2 && (entries > 2 || entries > 0 && reached > 0) {
				at, reached = start+length, last
				continue
			}
			end := max(at+1, start+length)
			reached = 0
			kept, at = append(kept, lines[at:end]...), end
		}
		sheets[i].lines = kept
	}
}

func contentsRun(lines []line, titled bool, from int) (length, entries, last int) {
	last = from
	for i := range lines {
		page, dotted := lines[i].pageReference()
		switch {
		case page > 0 && page >= last && (dotted || titled):
			length, entries, last = i+1, entries+1, page
		case page > 0, lines[i].table != nil, i > length, entries == 0 && !titled:
			return length, entries, last
		}
	}
	return length, entries, last
}

// pageReference is the number that ends a line after a leader or a wide gap, or 0.
func (l *line) pageReference() (page int, dotted bool) {
	before := strings.TrimRight(l.text, "0123456789")
	if len(before) == len(l.text) || l.table != nil {
		return 0, false
	}
	title := strings.TrimRight(before, " .…·_")
	leader := before[len(title):]
	dotted = len(leader)-strings.Count(leader, " ") >= 4
	n := len(l.words)
	if !dotted && (n < 2 || l.words[n-1].Left-l.words[n-2].Right < 2*l.size) {
		return 0, false
	}
	page, _ = strconv.Atoi(l.text[len(before):])
	return page, dotted
}
