// Package outline turns the paragraphs that a reader found into blocks. Numbers, levels, headings and
// sections are all settled here, so that one text gives the same blocks in every format.
package outline

import (
	"strings"

	"boardwise/core/document"
	"boardwise/core/document/internal/marker"
)

// Paragraph is a paragraph or a table, with what its format says of it.
type Paragraph struct {
	Text    string     // with its typed marker, if any
	Label   string     // a marker that the format supplies: "3.2.", "a)", "•"
	Heading int        // the rank that the format gives it, or 0
	Indent  int        // in any unit; only compared with its neighbours'
	Bold    bool       // all of the text is bold
	Rows    [][]string // set on a table; rows may be ragged
	Page    int
}

type entry struct {
	Paragraph
	marker marker.Marker
	marked bool
	body   string // the text after the marker
	titled bool   // a heading by its looks
}

// Blocks structures a document's paragraphs, dropping the empty ones.
func Blocks(paragraphs []Paragraph) []document.Block {
	entries := parse(paragraphs)
	dropDoubtfulMarkers(entries)
	findHeadings(entries)
	rankHeadings(entries)

	blocks := make([]document.Block, len(entries))
	var open lists
	section := ""
	for i := range entries {
		e := &entries[i]
		block := document.Block{Kind: document.Paragraph, Number: e.marker.Number, Text: e.body, Page: e.Page, Section: section}
		switch {
		case e.Rows != nil:
			block.Kind, block.Rows = document.Table, e.Rows
			open.interrupt(e.Indent)
		case e.Heading > 0:
			block.Kind, block.Level = document.Heading, e.Heading
			section = strings.TrimSpace(block.Number + " " + block.Text)
			open = lists{}
		case e.marked:
			block.Kind, block.Level = document.Item, open.place(e.marker, e.Indent)
		default:
			open.interrupt(e.Indent)
		}
		blocks[i] = block
	}
	return blocks
}

func parse(paragraphs []Paragraph) []entry {
	entries := make([]entry, 0, len(paragraphs))
	for _, p := range paragraphs {
		p.Text, p.Rows = Clean(p.Text), tidyRows(p.Rows)
		if p.Text == "" && p.Rows == nil {
			continue
		}
		e := entry{Paragraph: p, body: p.Text}
		typed, rest, ok := marker.Parse(p.Text)
		if p.Label != "" {
			e.marker, e.marked = marker.Label(p.Label), true
		}
		// A bullet before a typed number, as in "- 3.2 Sign", only makes the list.
		if ok && (!e.marked || e.marker.Bullet() && !typed.Bullet()) {
			e.marker, e.marked, e.body = typed, true, rest
		}
		if last := len(entries) - 1; last >= 0 && entries[last].awaitsText() && !e.marked && e.Rows == nil && e.Heading == 0 {
			entries[last].body, entries[last].Bold = e.body, e.Bold
			continue
		}
		entries = append(entries, e)
	}
	for i := range entries {
		if e := &entries[i]; e.body == "" {
			e.body = e.Text
		}
	}
	return entries
}

// awaitsText is true of "Step 3" on a line of its own.
func (e *entry) awaitsText() bool { return e.marked && e.body == "" && e.Heading == 0 }

// dropDoubtfulMarkers keeps a doubtful marker only where the numbers around it bear it out.
func dropDoubtfulMarkers(entries []entry) {
	confirmed := make([]bool, len(entries))
	var numbered []int
	for i := range entries {
		m := entries[i].marker
		if m.Bullet() {
			continue
		}
		const reach = 40
		for back := 1; back <= min(reach, len(numbered)); back++ {
			j := numbered[len(numbered)-back]
			before := entries[j].marker
			if !m.Doubtful && !before.Doubtful {
				continue
			}
			if m.Follows(before) && (m.Close == before.Close || len(m.Path) > 1) || back == 1 && m.First() && m.Under(before) {
				confirmed[i], confirmed[j] = true, true
				break
			}
		}
		numbered = append(numbered, i)
	}
	for _, i := range numbered {
		if e := &entries[i]; e.marker.Doubtful && !confirmed[i] && (e.Heading == 0 || !e.marker.First()) {
			e.marker, e.marked, e.body = marker.Marker{}, e.Label != "", e.Text
		}
	}
}
