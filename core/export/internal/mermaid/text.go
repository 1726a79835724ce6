package mermaid

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
)

// quoted returns lines as one label that neither Mermaid, Markdown nor HTML reads as anything but text.
func quoted(lines ...string) string {
	for i, line := range lines {
		lines[i] = escaped(line)
	}
	return `"` + cmp.Or(strings.Join(lines, "<br>"), " ") + `"`
}

func escaped(line string) string {
	line = printable(line)
	var out strings.Builder
	for i, r := range line {
		if isSyntax(line[:i], r, line[i+len(string(r)):]) {
			out.WriteString("#" + strconv.Itoa(int(r)) + ";")
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// isSyntax reports whether a character would mean something in this place. The others are left as
// they are, so that the file stays easy to edit.
func isSyntax(before string, r rune, after string) bool {
	switch r {
	case ':': // "fa:fa-user" is an icon, and "style a:#1;" loses its semicolon
		return after != "" && after[0] != ' '
	case ' ': // "direction LR" is a statement even inside quotes
		return strings.HasSuffix(before, "direction")
	case '.', ')': // a numbered list, or a link
		return before != "" && strings.Trim(before, "0123456789") == "" || strings.HasSuffix(before, "www")
	case '-', '+':
		return before == ""
	default:
		return strings.ContainsRune("\"#$%&*<>@[\\]_`|~¶ﬂ", r)
	}
}

// printable puts a text on one line, without control characters.
func printable(text string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && !unicode.IsSpace(r) {
			return -1
		}
		return r
	}, text)), " ")
}

// title returns a YAML string. Mermaid looks for directives before it reads the YAML, and a title
// has no escape for what looks like a tag.
func title(name string) string {
	return strings.NewReplacer("<", "‹", ">", "›", "%", `\x25`).Replace(strconv.Quote(printable(name)))
}
