package outline

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"boardwise/core/document"
)

// block is a document's block, or a piece of one, with that block's index.
type block struct {
	document.Block
	index int
}

// formRank puts a form's labels below every heading of the document.
const formRank = captionRank - 1

var cellMarker = regexp.MustCompile(`^(?:(\d{1,2}(?:\.\d{1,2})*\.?\p{Ll}(?:\.?\d+)?[.):]?|\d{1,2}(?:\.\d{1,2})+\.?|\d{1,2}[.)]|\p{Ll}\))|[-–—•*·]) +(.+)$`)

// unfold turns the tables that only frame text, such as a use case's form, into headings and items.
func (w *walker) unfold(blocks []document.Block) []block {
	var all []block
	for i, b := range blocks {
		if text := codedRows(b.Rows); text != "" {
			b.Kind, b.Text, b.Rows = document.Paragraph, text, nil
		}
		if b.Kind == document.Paragraph && subStepCode.MatchString(b.Text) {
			all = append(all, cutAtCodes(block{b, i})...)
			continue
		}
		if b.Kind != document.Table || !w.isForm(b.Rows) {
			all = append(all, block{b, i})
			continue
		}
		label := ""
		for _, row := range b.Rows {
			if len(row) > 1 && row[0] != "" && row[0] != label {
				label = row[0]
				all = append(all, block{document.Block{Kind: document.Heading, Level: formRank, Text: label, Page: b.Page, Section: b.Section}, i})
			}
			text := row[len(row)-1]
			if len(row) == 3 && row[1] != "" {
				text = strings.TrimSuffix(bare(row[1])+". "+text, ". ")
			}
			for _, piece := range cellBlocks(text) {
				piece.Page, piece.Section = b.Page, b.Section
				if _, listed := w.standing(label); !listed && label != "" && piece.Kind == document.Paragraph {
					piece.Text = w.lists["wording"]["note"] + ": " + piece.Text
				}
				all = append(all, block{piece, i})
			}
		}
	}
	return all
}

// isForm is true of a table of one column, and of one whose labels include "Main flow" or the like.
func (w *walker) isForm(rows [][]string) bool {
	if len(rows) == 0 || len(rows[0]) == 0 || len(rows[0]) > 3 {
		return false
	}
	return len(rows[0]) == 1 || slices.ContainsFunc(rows[1:], func(row []string) bool {
		return w.is("flow-heading", row[0]) && strings.Join(row[1:], "") != ""
	})
}

// cellBlocks reads the paragraphs and typed list items in a cell.
func cellBlocks(cell string) []document.Block {
	var blocks []document.Block
	for line := range strings.SplitSeq(cell, "\n") {
		if m := cellMarker.FindStringSubmatch(line); m != nil {
			number, level := strings.TrimRight(m[1], ".):"), 1
			if number != "" && strings.Trim(number, "0123456789") != "" {
				level = 2
			}
			blocks = append(blocks, document.Block{Kind: document.Item, Level: level, Number: number, Text: m[2]})
		} else if strings.TrimSpace(line) != "" {
			blocks = append(blocks, document.Block{Kind: document.Paragraph, Text: line})
		}
	}
	return blocks
}

// markBareLists makes items of the unmarked lines after a colon, which start in lower case or end in
// a semicolon.
func markBareLists(blocks []block) {
	level := 0
	for i := 1; i < len(blocks); i++ {
		before, b := blocks[i-1], &blocks[i]
		opens, continues := strings.HasSuffix(before.Text, ":") && before.Kind != document.Heading, level > 0 && strings.HasSuffix(before.Text, ";")
		switch {
		case b.Kind != document.Paragraph, !continues && !unicode.IsLower(firstRune(b.Text)) && !strings.HasSuffix(b.Text, ";"):
			level = 0
		case opens:
			level = before.Level + 1
		}
		if level > 0 {
			b.Kind, b.Level = document.Item, level
		}
	}
}

var (
	subStepCode = regexp.MustCompile(`(?:^|[.:] )\p{Lu}\d+\.\d+\.? \p{Lu}`)
	flowCode    = regexp.MustCompile(`(?:^|[.:] )(\p{Lu}\d+(\.\d+)?)\.? (?:\p{Lu}|\()`)
)

// cutAtCodes parts a paragraph at "A1" and "A1.1", which number alternative flows but are no list markers.
func cutAtCodes(b block) []block {
	var pieces []block
	text := b.Text
	for _, m := range slices.Backward(flowCode.FindAllStringSubmatchIndex(text, -1)) {
		piece := b
		piece.Text = strings.TrimSpace(text[m[2]:])
		if m[4] >= 0 {
			piece.Kind, piece.Level, piece.Number, piece.Text = document.Item, 2, text[m[2]:m[3]], strings.Trim(text[m[3]:], ". ")+"."
		}
		pieces, text = append(pieces, piece), text[:m[2]]
	}
	if b.Text = strings.TrimSpace(text); b.Text != "" {
		pieces = append(pieces, b)
	}
	slices.Reverse(pieces)
	return pieces
}

// codedRows returns the text of an alternative flow whose aligned codes made it read as a table.
func codedRows(rows [][]string) string {
	var lines []string
	for _, row := range rows {
		line := strings.Join(row, " ")
		if len(row) != 2 || !subStepCode.MatchString(line) {
			return ""
		}
		lines = append(lines, bare(line)+".")
	}
	return strings.Join(lines, " ")
}
