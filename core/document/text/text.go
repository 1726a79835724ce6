// Package text reads plain text and Markdown.
package text

import (
	"path"
	"strings"

	"boardwise/core/document"
	"boardwise/core/document/internal/outline"
	"boardwise/core/document/internal/refuse"
)

// Read reads a file as Markdown if it looks like it or is named so, and otherwise as plain text.
// Progress, which may be nil, is told of the stages done.
func Read(name string, data []byte, progress func(done, total int)) (*document.Document, error) {
	source, ok := decode(data)
	if !ok {
		return nil, refuse.Binary(name)
	}
	doc := &document.Document{Name: name, Format: document.Text}
	var lines []line
	if extension := strings.ToLower(path.Ext(name)); extension == ".md" || extension == ".markdown" || looksLikeMarkdown(source) {
		doc.Format = document.Markdown
		if lines, doc.Notes, ok = markdownLines(source); !ok {
			return nil, refuse.TooDeep(name)
		}
	} else {
		lines = plainLines(strings.Split(source, "\n"))
	}
	if progress != nil {
		progress(1, 2)
	}
	doc.Blocks = outline.Blocks(unwrap(lines))
	return doc, nil
}

func looksLikeMarkdown(source string) bool {
	for row := range strings.SplitSeq(source, "\n") {
		title := strings.TrimLeft(row, "#")
		if len(title) < len(row) && len(title) > 1 && title[0] == ' ' && !strings.Contains(title, "|") ||
			strings.Count(row, "**") == 2 && !strings.Contains(row, "***") || strings.Contains(row, "](http") {
			return true
		}
	}
	return false
}
