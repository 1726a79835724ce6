package outline

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"boardwise/core/document"
	"boardwise/core/process"
)

var (
	runInMarker = regexp.MustCompile(`^\((?:\d{1,2}|\pL)\) `)
	quotation   = regexp.MustCompile(`^["“«][^"“”«»]+[.!?]["”»]$`) // a sample wording, not an instruction
)

// parent is a paragraph or an item that deeper items may be listed under.
type parent struct {
	depth, sentence int
	clause          string
	card            *Card
}

type walker struct {
	Outline
	vocabulary
	judge         Judge
	name          string
	blocks        []block
	headings      []heading
	parents       []parent
	unit          int
	itemCard      *Card // of the latest item or role's line, which field lines add to
	extension     extension
	lastStep      int               // the highest step number so far under this heading
	speakers      map[string]string // a person's role, by each word of their name
	speaker       string
	procedureRank int          // of the latest heading such as "Procedure"
	asker         string       // the label of whoever puts the questions
	marks         string       // see doerMarks
	runIn         map[int]bool // see runInTitles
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
	case w.isStepTitle(at):
		w.open(formRank, b)
		s := w.place(b, 0)
		s.Form = Title
		w.add(s, b.Text)
	case w.isCaption(at):
		w.open(captionRank+depth, b)
		w.add(w.place(b, depth), b.Text).Standing = Mute
	default:
		w.paragraph(b, depth)
	}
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
	s.Text = strings.TrimLeft(s.Text, "> ") // a quoted letter
	s.Text = s.Text[len(runInMarker.FindString(s.Text)):]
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
	case strings.Contains(text, "___"), quotation.MatchString(text), isLegend(text), w.opens("example-opening", text), w.opens("courtesy", text),
		strings.HasPrefix(text, "(") && w.mentions("amendment", text), w.opens("amendment-opening", text):
		return Mute
	case w.opens("self-reference", text), w.mentions("aside-phrase", text):
		return Binding
	}
	return Body
}
