package outline

import (
	"slices"
	"strings"

	"boardwise/core/document"
)

// flattenDialogue turns the lines of a dialogue, whose dashes read as bullets, into paragraphs.
func flattenDialogue(blocks []block) {
	const fewestQuestions = 2
	isLine := func(b block) bool { return b.Kind == document.Item && b.Number == "" && b.Level <= 1 }
	for start := 0; start < len(blocks); start++ {
		end, questions := start, 0
		for ; end < len(blocks) && isLine(blocks[end]); end++ {
			if end > start && strings.HasSuffix(blocks[end-1].Text, "?") && !strings.HasSuffix(blocks[end].Text, "?") {
				questions++
			}
		}
		for ; start < end; start++ {
			if questions >= fewestQuestions {
				blocks[start].Kind = document.Paragraph
			}
		}
	}
}

// answersWish reports whether a paragraph follows a question about what is wrong or wished for,
// and so does not tell how the work is done.
func (w *walker) answersWish() bool {
	if len(w.Sentences) == 0 {
		return false
	}
	last := w.Sentences[len(w.Sentences)-1]
	return strings.HasSuffix(last.Text, "?") && w.mentions("wish", last.Text)
}

// closesLetter is true of "Kind regards," and of a legal footer: nothing after them counts.
func (w *walker) closesLetter(text string) bool {
	words := strings.Fields(text)
	return w.opens("letter-footer", text) || slices.ContainsFunc(words[:min(len(words), 2)], func(word string) bool { return strings.HasSuffix(word, ",") }) &&
		len(words) <= longestLabel && w.opens("letter-closing", text)
}
