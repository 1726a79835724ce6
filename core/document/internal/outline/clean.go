package outline

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

var ligatures = [...]string{"ff", "fi", "fl", "ffi", "ffl", "st", "st"}

// Clean collapses white space, drops invisible characters and expands ligatures.
func Clean(text string) string {
	var out strings.Builder
	out.Grow(len(text))
	gap := false
	for _, r := range text {
		if r <= ' ' || r > '~' && (r < 'А' || r > 'я') {
			if unicode.IsSpace(r) {
				gap = true
				continue
			}
			if unicode.IsControl(r) || unicode.Is(unicode.Cf, r) {
				continue
			}
		}
		if gap && out.Len() > 0 {
			out.WriteByte(' ')
		}
		gap = false
		switch {
		case r < utf8.RuneSelf:
			out.WriteByte(byte(r))
		case r >= 'ﬀ' && r <= 'ﬆ':
			out.WriteString(ligatures[r-'ﬀ'])
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}

// Ending is the last character of a text that is not a closing quote or bracket.
func Ending(text string) rune {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text, " \"'»”’)]"))
	return last
}

// Closed reports whether a text ends a sentence or a list item, or leads into a list.
func Closed(text string) bool { return strings.ContainsRune(".!?…:;", Ending(text)) }

// Capitals reports whether a text is words in capitals rather than a short code.
func Capitals(text string) bool {
	letters := 0
	for _, r := range text {
		if unicode.IsLower(r) {
			return false
		}
		if unicode.IsUpper(r) {
			letters++
		}
	}
	return letters >= 4
}

// tidyRows cleans the cells, drops empty rows and pads the rest to one length.
func tidyRows(rows [][]string) [][]string {
	var kept [][]string
	width := 0
	for _, row := range rows {
		filled := false
		for i, cell := range row {
			var lines []string
			for line := range strings.SplitSeq(cell, "\n") {
				if line = Clean(line); line != "" {
					lines, filled = append(lines, line), true
				}
			}
			row[i] = strings.Join(lines, "\n")
		}
		if filled {
			if len(row) > MaxColumns {
				row = append(row[:MaxColumns-1], Clean(strings.Join(row[MaxColumns-1:], " ")))
			}
			kept, width = append(kept, row), max(width, len(row))
		}
	}
	for i, row := range kept {
		kept[i] = append(row, make([]string, width-len(row))...)
	}
	return kept
}

// MaxColumns keeps the padding of ragged rows in proportion to the input. Further cells share the last column.
const MaxColumns = 128
