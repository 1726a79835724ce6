package outline

import (
	"cmp"
	"slices"
	"strings"

	"boardwise/core/document"
	"boardwise/core/process"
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

// parent is a paragraph or an item that deeper items may be listed under.
type parent struct {
	depth, sentence int
	clause          string
	card            *Card
}

type walker struct {
	Outline
	vocabulary
	judge     Judge
	name      string
	blocks    []block
	headings  []heading
	parents   []parent
	unit      int
	itemCard  *Card // of the latest item or role's line, which field lines add to
	extension extension
	lastStep  int               // the highest step number so far under this heading
	speakers  map[string]string // a person's role, by each word of their name
	speaker   string
	marks     string // see doerMarks
}

func (w *walker) walk(at int) {
	b := w.blocks[at]
	depth := 0
	if b.Kind == document.Item {
		depth = max(b.Level, 1)
		w.closeHeadings(captionRank + depth)
	}
	switch {
	case b.Kind == document.Table:
		w.table(b)
	case w.opensExtension(b):
	case b.Kind == document.Heading:
		w.heading(at)
	case w.isCaption(at):
		w.open(captionRank+depth, b)
		w.add(w.place(b, depth), b.Text).Standing = Mute
	default:
		w.paragraph(b, depth)
	}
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
	h.standing, h.listed = w.standing(h.text)
	if !h.listed && w.opens("aside-opening", h.text) {
		h.standing, h.listed = Mute, true
	}
	if !h.listed && !h.first && w.opens("question-heading", h.text) && strings.HasSuffix(h.text, "?") && !w.mentions("process-question", h.text) {
		h.standing, h.listed = Background, true
	}
	w.headings = append(w.headings, h)
	w.parents, w.itemCard, w.extension, w.lastStep = nil, nil, extension{}, 0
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

// place starts a unit, and returns what its sentences share.
func (w *walker) place(b block, depth int) Sentence {
	w.unit++
	s := Sentence{
		Block: b.index, Unit: w.unit, Depth: depth, Lead: -1, Part: len(w.Titles) - 1, Card: w.headingCard(),
		Source: process.Source{Document: w.name, Page: b.Page, Section: b.Section, Clause: b.Number},
	}
	settled := false
	for _, h := range slices.Backward(w.headings) {
		// An unstyled heading has no known end, so a numbered clause ends it, unless it heads a list.
		ended := h.rank == captionRank && depth == 1 && isNumber(b.Number) && h.number == "" && h.standing != Body && !w.opens("listing-heading", h.text)
		ended = ended || isNumber(h.number) && isNumber(b.Number) && strings.Contains(b.Number, ".") && b.Number != h.number && !numberedUnder(b.Number, h.number)
		if h.listed && !ended && !settled {
			s.Standing, settled = max(s.Standing, h.standing), h.standing == Body
		}
		s.UnderProcedure = s.UnderProcedure || h.listed && h.standing == Body
		if !h.first || !strings.Contains(h.text, ",") && w.speaker == "" {
			s.Captions = append(s.Captions, h.text)
		}
		s.Section = cmp.Or(s.Section, h.number)
	}
	return s
}

func (w *walker) paragraph(b block, depth int) {
	base := w.place(b, depth)
	w.placeInList(&base)
	w.placeInExtension(&base, b)
	if w.closesLetter(b.Text) {
		w.open(captionRank, b)
		w.headings[len(w.headings)-1].standing, w.headings[len(w.headings)-1].listed, base.Standing = Mute, true, Mute
	} else if w.answersWish() {
		base.Standing = Mute
	}
	if w.field(base, b.Text) {
		return
	}
	base.Card = &Card{Parent: base.Card}
	first := len(w.Sentences)
	w.addLabelled(base, b.Text)
	if len(w.Sentences) == first {
		return
	}
	if depth > 0 && (b.Number != "" || base.Lead < 0) || base.Card.Performer != "" {
		w.itemCard = base.Card
	}
	w.parents = append(w.parents, parent{depth, len(w.Sentences) - 1, base.Source.Clause, base.Card})
}

func (w *walker) placeInList(s *Sentence) {
	w.parents = slices.DeleteFunc(w.parents, func(p parent) bool { return p.depth >= s.Depth })
	if len(w.parents) == 0 {
		return
	}
	above := w.parents[len(w.parents)-1]
	lead := w.Sentences[above.sentence]
	if above.depth == 0 && !strings.HasSuffix(lead.Source.Quote, ":") {
		return
	}
	s.Lead, s.Card = above.sentence, above.card
	// "This procedure has these steps:" is no step, but what it introduces is.
	if above.depth > 0 || !w.mentions("step-noun", lead.Text) {
		s.Standing = max(s.Standing, lead.Standing)
	}
	switch own := s.Source.Clause; {
	case own == "":
		s.Source.Clause = above.clause
	case above.clause != "" && !strings.Contains(own, ".") && !strings.HasPrefix(own, above.clause+"."):
		s.Source.Clause = above.clause + "." + own
	}
}

// add appends a sentence, and returns it for as long as no other is added.
func (w *walker) add(s Sentence, quote string) *Sentence {
	s.Source.Quote, s.Text, s.Speaker = quote, cmp.Or(s.Text, quote), w.speaker
	if at := strings.LastIndex(s.Text, ". ("); at > 0 && w.mentions("amendment", s.Text[at:]) {
		s.Text = s.Text[:at+1]
	}
	s.Standing = max(s.Standing, w.ownStanding(s.Text))
	w.Sentences = append(w.Sentences, s)
	return &w.Sentences[len(w.Sentences)-1]
}

// ownStanding is what a sentence's wording says of it, wherever it stands.
func (w *walker) ownStanding(text string) Standing {
	switch {
	case strings.Contains(text, "___"), w.opens("example-opening", text), w.opens("courtesy", text),
		strings.HasPrefix(text, "(") && w.mentions("amendment", text), w.opens("amendment-opening", text):
		return Mute
	case w.opens("self-reference", text), w.mentions("aside-phrase", text):
		return Binding
	}
	return Body
}
