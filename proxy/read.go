package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"boardwise/core/document"
	"boardwise/core/document/read"
	"boardwise/core/document/xlsx"
	"boardwise/core/message"
	"boardwise/proxy/internal/store"
)

type readCommand struct {
	Document string `arg:""`
	reportFlags
}

func (c *readCommand) Run(env *environment) error {
	data, err := store.ReadPath(c.Document)
	if err != nil {
		return err
	}
	name := filepath.Base(c.Document)
	doc, err := readDocument(name, data, false)
	if err == nil && doc.HasSteps() {
		var whole *document.Document
		if whole, err = xlsx.ReadSteps(name, data, nil); err == nil {
			doc.Blocks = whole.Blocks
		}
	}
	if err != nil {
		return err
	}
	seen := reading{Document: doc, NotRead: []string{}}
	for _, part := range doc.Unread {
		seen.NotRead = append(seen.NotRead, env.lang.Explain(part))
	}
	return c.print(env.stdout, seen, seen.text(env.lang))
}

// readDocument reads any format, as the page's import and workbook modules do between them.
func readDocument(name string, data []byte, asProcess bool) (*document.Document, error) {
	doc, err := read.Document(name, data, nil)
	switch {
	case !errors.Is(err, read.ErrWorkbook):
		return doc, err
	case asProcess:
		return xlsx.ReadSteps(name, data, nil)
	default:
		return xlsx.Read(name, data, nil)
	}
}

// reading is all that import sees of a file.
type reading struct {
	*document.Document
	NotRead []string `json:"unread"`
}

func (r reading) text(lang message.Lang) string {
	var lines []string
	part := func(key string, args message.Args, items []string) {
		if len(items) > 0 {
			lines = append(lines, "", "["+lang.Text("read."+key, args)+"]")
			lines = append(lines, items...)
		}
	}
	for _, sheet := range r.Sheets {
		key := "sheet"
		if sheet.Steps {
			key = "step-sheet"
		}
		part(key, message.Args{"sheet": sheet.Name}, sheet.Columns)
	}
	page := 0
	for i, block := range r.Blocks {
		if block.Page > page {
			page = block.Page
			lines = append(lines, "", "["+lang.Text("read.page", message.Args{"page": page})+"]")
		} else if block.Kind == document.Heading || block.Kind == document.Table || i > 0 && r.Blocks[i-1].Kind == document.Table {
			lines = append(lines, "")
		}
		lines = append(lines, blockLines(block)...)
	}
	part("notes", nil, r.Notes)
	part("unread", nil, r.NotRead)
	return strings.TrimLeft(strings.Join(lines, "\n"), "\n") + "\n"
}

var oneCell = strings.NewReplacer("\n", " ", "|", `\|`)

// blockLines gives one line for a block, or for each row of a table.
func blockLines(block document.Block) []string {
	text := block.Text
	if block.Number != "" {
		text = block.Number + ". " + text
	}
	switch block.Kind {
	case document.Table:
		lines := make([]string, len(block.Rows))
		for i, cells := range block.Rows {
			escaped := make([]string, len(cells))
			for j, cell := range cells {
				escaped[j] = oneCell.Replace(cell)
			}
			lines[i] = fmt.Sprintf("| %s |", strings.Join(escaped, " | "))
		}
		return lines
	case document.Heading:
		text = strings.Repeat("#", max(block.Level, 1)) + " " + text
	case document.Item:
		if block.Number == "" {
			text = "- " + text
		}
		text = strings.Repeat("  ", max(block.Level-1, 0)) + text
	}
	return []string{text}
}
