// Package markdown keeps the words of a board or a document from being read as markup.
package markdown

import "strings"

var escaper = strings.NewReplacer(
	`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "<", `\<`, ">", `\>`,
	"|", `\|`, "~", `\~`, "&", `\&`, "\n", " ", "\r", " ",
)

// Escape returns text that is safe within a line or a table's cell.
func Escape(text string) string { return escaper.Replace(text) }
