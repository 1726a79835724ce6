// Package markdown keeps the words of a board or a document from being read as markup.
package markdown

import (
	"regexp"
	"strings"
	"unicode"
)

var escaper = strings.NewReplacer(
	`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "<", `\<`, ">", `\>`,
	"|", `\|`, "~", `\~`, "&", `\&`, "\n", " ", "\r", " ",
)

// Escape returns text that is safe within a line or a table's cell.
func Escape(text string) string { return escaper.Replace(text) }

var blockMarker = regexp.MustCompile(`^(\d{0,9})([-+=#.)])`)

// Block is Escape for text that opens a paragraph or a list item, where "# " or "1. " is markup too.
func Block(text string) string {
	return blockMarker.ReplaceAllString(Escape(strings.TrimSpace(text)), `$1\$2`)
}

// Anchor returns the fragment that links to a heading with this text, as GitHub and most editors form it.
func Anchor(heading string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case r == '-' || r == '_' || unicode.In(r, unicode.Letter, unicode.Nd, unicode.Mark):
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
}
