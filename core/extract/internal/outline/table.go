package outline

import (
	"slices"
	"strings"

	"boardwise/core/document"
	"boardwise/core/extract/internal/lexicon"
)

// table adds the sentences in a table of steps. The rows of any other table are asides.
func (w *walker) table(block document.Block, base Sentence) {
	if len(block.Rows) == 0 {
		return
	}
	action := w.column(block.Rows[0], "action-column")
	performer := w.column(block.Rows[0], "performer-column")
	for _, row := range block.Rows[1:] {
		sentence := base
		sentence.Depth = 1
		w.unit++
		sentence.Unit = w.unit
		if action < 0 || action == performer || len(row) <= max(action, performer) {
			sentence.Aside = sentence.Aside || w.lists != nil
			w.add(sentence, strings.Join(row, " "))
			continue
		}
		if isNumber(row[0]) {
			sentence.Source.Clause = strings.TrimRight(row[0], ".)")
		}
		if performer >= 0 {
			sentence.Captions = append([]string{row[performer]}, sentence.Captions...)
		}
		for paragraph := range strings.SplitSeq(row[action], "\n") {
			w.addAll(sentence, paragraph)
		}
	}
}

// column returns the column whose header has a word of this list, or -1. A value of "weak" marks a
// header such as "Step", which heads the numbers when there is a better one.
func (w *walker) column(header []string, list string) int {
	weak := -1
	for i, cell := range header {
		words := lexicon.Words(cell)
		at, _ := w.lists[list].Find(words)
		if at < 0 {
			continue
		}
		if _, value := w.lists[list].Match(words[at:]); value != "weak" {
			return i
		}
		weak = i
	}
	if weak >= 0 && !slices.ContainsFunc(header, func(cell string) bool {
		at, _ := w.lists["performer-column"].Find(lexicon.Words(cell))
		return at >= 0
	}) {
		return -1
	}
	return weak
}

func isNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789.)") == "" }
