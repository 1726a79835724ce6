// Package prose puts texts together for people to read.
package prose

import (
	"strings"

	"boardwise/core/internal/lists"
	"boardwise/core/message"
)

// OneLine leaves a single space between words.
func OneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// Join joins the texts that are not empty.
func Join(separator string, texts ...string) string {
	return strings.Join(lists.Present(texts...), separator)
}

// Few names the first few items, and counts the rest.
func Few(items []string, lang message.Lang) string {
	const shown = 4
	list := strings.Join(lists.First(items, shown), ", ")
	if len(items) > shown {
		return lang.Text("rule.and-more", message.Args{"list": list, "count": len(items) - shown})
	}
	return list
}
