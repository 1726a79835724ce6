package outline

import (
	"slices"
	"strings"

	"boardwise/core/document"
)

// longestCaption is the most words in a line that is taken for a heading though not styled as one.
const longestCaption = 5

// A line that acts as a heading ranks below every styled one.
const captionRank = 100

type heading struct {
	rank         int
	text, number string
	standing     Standing
	listed       bool // its words say what its standing is
	first        bool // it opens the document
	card         *Card
}

func (w *walker) heading(at int) {
	b := w.blocks[at]
	w.open(b.Level, b)
	w.introduce(b.Text)
	if top := w.headings[len(w.headings)-1]; (b.Number != "" || at > 0) && b.Level < formRank && !top.listed && w.known && !w.judge.IsRole(b.Text) {
		s := w.place(b, 0)
		s.Form = Title
		w.add(s, b.Text)
	}
}

func (w *walker) open(rank int, b block) {
	w.closeHeadings(rank)
	// Ranks guessed from type are unsure, so an aside holds only the headings numbered under it, and
	// an opening "Approved" stamp none.
	w.headings = slices.DeleteFunc(w.headings, func(h heading) bool {
		return h.standing != Body && rank < formRank && (h.first || b.Number != "" && (h.number == "" || !numberedUnder(b.Number, h.number)))
	})
	h := heading{rank: rank, text: bare(b.Text), number: b.Number, first: b.index == 0, card: &Card{Parent: w.headingCard()}}
	h.standing, h.listed = w.classify(h)
	if h.listed && h.standing == Body {
		w.procedureRank = rank
	}
	w.headings = append(w.headings, h)
	w.parents, w.itemCard, w.extension, w.lastStep = nil, nil, extension{}, 0
}

func (w *walker) classify(h heading) (standing Standing, listed bool) {
	switch standing, listed = w.standing(h.text); {
	case listed:
		return standing, true
	case w.opens("aside-opening", h.text):
		return Mute, true
	case h.first:
	case w.opens("annex-heading", h.text), w.opens("eligibility-heading", h.text),
		h.rank == w.procedureRank && w.is("upkeep-heading", h.text), // "Training" after "Procedure" is about the document
		w.opens("question-heading", h.text) && strings.HasSuffix(h.text, "?") && !w.mentions("process-question", h.text):
		return Background, true
	}
	return Body, false
}

func numberedUnder(number, section string) bool {
	return !strings.Contains(number, ".") && !isNumber(number) || strings.HasPrefix(number, strings.TrimSuffix(section, ".0")+".")
}

func (w *walker) closeHeadings(rank int) {
	w.headings = slices.DeleteFunc(w.headings, func(h heading) bool { return h.rank >= rank })
}

func (w *walker) headingCard() *Card {
	if len(w.headings) == 0 {
		return nil
	}
	return w.headings[len(w.headings)-1].card
}

// isStepTitle is true of "Step 2. Have a look" where each such line has its own paragraphs.
func (w *walker) isStepTitle(at int) bool {
	b := w.blocks[at]
	if b.Kind != document.Item || b.Level > 1 || !isNumber(b.Number) || wordCount(b.Text) > longestCaption || bare(b.Text) != b.Text || w.extension.id != "" {
		return false
	}
	return at+1 < len(w.blocks) && w.blocks[at+1].Kind == document.Paragraph && (at == 0 || w.blocks[at-1].Kind != document.Item) &&
		!w.opens("case-opening", b.Text)
}

// isCaption reports whether a block is a heading in all but style.
func (w *walker) isCaption(at int) bool {
	b := w.blocks[at]
	if at+1 == len(w.blocks) || wordCount(b.Text) > longestCaption || strings.Contains(b.Text, ": ") {
		return false
	}
	next := w.blocks[at+1]
	heads := b.Kind == document.Paragraph || next.Kind != document.Item || next.Level > b.Level
	if _, listed := w.standing(b.Text); listed {
		return heads
	}
	if text := strings.TrimSuffix(b.Text, ":"); !heads || strings.TrimRight(text, ".;!?,") != text {
		return false
	}
	if b.Kind == document.Paragraph && next.Kind == document.Item && bare(b.Text) == b.Text {
		return true
	}
	return w.judge.IsRole(bare(b.Text)) && (b.Kind == document.Paragraph || next.Kind == document.Item)
}

// runInTitles finds the runs of paragraphs that each open with a few words as a title: "The vote. ...".
func (w *walker) runInTitles() map[int]bool {
	const longest, shortestRun = 4, 3
	titled := map[int]bool{}
	run := 0
	for at, b := range w.blocks {
		title, rest, _ := strings.Cut(b.Text, ". ")
		if run++; b.Kind != document.Paragraph || wordCount(title) > longest || wordCount(rest) <= 2*longest {
			run = 0
		}
		for back := 0; run >= shortestRun && back < shortestRun; back++ {
			titled[w.blocks[at-back].index] = true
		}
	}
	return titled
}
