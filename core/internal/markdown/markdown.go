// Package markdown keeps the words of a board or a document from being read as markup.
package markdown

import (
	"strings"
	"unicode"
)

var escaper = strings.NewReplacer(
	`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "<", `\<`, ">", `\>`,
	"|", `\|`, "~", `\~`, "&", `\&`, "\n", " ", "\r", " ",
)

// Escape returns text that is safe within a line or a table's cell.
func Escape(text string) string { return escaper.Replace(text) }

// maxListDigits is the longest number that opens an ordered list.
const maxListDigits = 9

// Block is Escape for text that opens a paragraph or a list item, where "# " or "1. " is markup too.
func Block(text string) string {
	text = Escape(strings.TrimSpace(text))
	rest := strings.TrimLeft(text, "0123456789")
	if digits := len(text) - len(rest); digits <= maxListDigits && strings.IndexAny(rest, "-+=#.)") == 0 {
		return text[:digits] + `\` + rest
	}
	return text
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
