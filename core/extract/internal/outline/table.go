package outline

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"boardwise/core/document"
	"boardwise/core/extract/internal/lexicon"
)

var (
	ditto         = regexp.MustCompile(`^[-–— ]*(?://|"|»|''|〃|″)[-–— ]*$`)
	rowCode       = regexp.MustCompile(`(\p{Lu}+-?)(\d+)`)
	listSeparator = regexp.MustCompile(`[;\n]|, | / `)
)

// table adds the sentences in a table of steps. Any other table gives at most rules and aliases.
func (w *walker) table(b block) {
	if len(b.Rows) == 0 || len(b.Rows[0]) == 0 {
		return
	}
	w.parents, w.itemCard = nil, nil
	if w.matrix(b) || w.lanes(b) {
		return
	}
	g := w.survey(b.Rows)
	signedOff := g.has(recordColumn) && !g.has(performerColumn) ||
		g.has(actionColumn) && (g.has(recordColumn) || g.has(dateColumn)) && g.meanWords(g.find(actionColumn)) < 2
	if duties := g.find(dutyColumn); duties >= 0 && !g.has(actionColumn) && g.has(performerColumn) {
		g.columns[duties] = actionColumn
		w.steps(b, g, Background)
		return
	}
	switch {
	case signedOff:
		w.otherTable(b, g, Mute)
	case !g.has(actionColumn), !w.holdsSteps(g):
		w.otherTable(b, g, Binding)
	case g.has(consultedColumn):
		w.steps(b, g, Matrix)
	default:
		w.steps(b, g, Body)
	}
}

// holdsSteps tells a table of steps from one of things, each with its "Description".
func (w *walker) holdsSteps(g grid) bool {
	at := g.find(actionColumn)
	return !w.known || g.has(performerColumn) && g.has(numberColumn) || g.header != nil && w.columnOf(g.header[at]) == actionColumn ||
		g.has(performerColumn) && g.has(stageColumn) || (g.has(numberColumn) || g.has(performerColumn) || g.has(stageColumn)) && mostly(g.cells(at), w.judge.Acts)
}

func (w *walker) otherTable(b block, g grid, standing Standing) {
	for _, row := range g.rows {
		s := w.place(b, 1)
		s.Standing = max(s.Standing, standing)
		if len(row) == 2 {
			if _, listed := w.standing(row[0]); listed && !w.opens("rule-heading", row[0]) {
				s.Standing = Mute
			}
			s.Term = row[0]
			w.add(s, row[0]+": "+row[1])
			continue
		}
		w.add(s, strings.Join(strings.Fields(strings.Join(row, " ")), " "))
	}
}

func (w *walker) steps(b block, g grid, standing Standing) {
	group, above := "", make([]string, len(g.columns))
	for _, row := range g.rows {
		if title := groupTitle(row); title != "" {
			group = title
			continue
		}
		s := w.place(b, 1)
		s.Standing, s.Card = max(s.Standing, standing), &Card{Parent: s.Card}
		if standing == Matrix {
			s.Standing = Matrix
		}
		if group != "" {
			s.Captions = append([]string{group}, s.Captions...)
		}
		row = w.spellOutCodes(g, row)
		for at, kind := range g.columns {
			if ditto.MatchString(row[at]) || w.is("ditto", row[at]) {
				row[at] = above[at]
			}
			if kind != performerColumn || at == g.find(kind) {
				w.note(s.Card, kind, row[at])
			}
		}
		if action := g.find(actionColumn); row[action] == above[action] && len(w.Sentences) > 0 && row[0] == above[0] {
			continue // merged down
		}
		w.row(s, g, row)
		above = row
	}
}

func (w *walker) row(s Sentence, g grid, row []string) {
	if at := g.find(numberColumn); at >= 0 {
		if m := stepNumber.FindStringSubmatch(row[at]); m != nil {
			s.Source.Clause = m[1]
		}
	}
	if at := g.find(conditionColumn); at >= 0 && !isBlank(row[at]) && !w.is("nothing", row[at]) {
		w.conditionCell(&s, row[at])
	}
	action := row[g.find(actionColumn)]
	if at := g.find(noteColumn); at >= 0 {
		switch note := row[at]; {
		case w.opens("only-if", note):
			n, _ := w.lists["only-if"].Match(lexicon.Words(note))
			words := strings.Fields(note)
			w.conditionCell(&s, strings.Join(words[min(n-1, len(words)-1):], " "))
		case w.opens("alongside", note):
			action = bare(action) + " (" + bare(note) + ")"
		case s.Card.Deadline == "" && wordCount(note) <= longestLabel && w.mentions("time-word", note) && strings.ContainsAny(note, "0123456789"):
			s.Card.Deadline = note
		default:
			at = -1
		}
		if at >= 0 {
			row[at] = ""
		}
	}
	w.cell(s, action, Step)
	for at, kind := range g.columns {
		switch {
		case isBlank(row[at]):
		case kind == nextColumn:
			route := s
			route.Form = Route
			w.add(route, strings.ReplaceAll(row[at], "\n", "; "))
		case kind == descriptionColumn, kind == noteColumn:
			// These retell the step, but may add a case or a rule to it.
			for _, sentence := range w.split(row[at]) {
				if added := w.add(s, sentence); !w.opens("case-opening", sentence) {
					added.Standing = max(added.Standing, Binding)
				}
			}
		}
	}
}

// spellOutCodes returns a row in which "back to V4" reads "back to step 4", if V4 is how rows are numbered.
func (w *walker) spellOutCodes(g grid, row []string) []string {
	row = slices.Clone(row)
	number := g.find(numberColumn)
	if number < 0 || !w.known {
		return row
	}
	own := rowCode.FindStringSubmatch(row[number])
	for at := range row {
		if own == nil || at == number {
			continue
		}
		row[at] = rowCode.ReplaceAllStringFunc(row[at], func(code string) string {
			if m := rowCode.FindStringSubmatch(code); m[1] == own[1] {
				return w.lists["wording"]["step"] + " " + m[2]
			}
			return code
		})
	}
	return row
}

// conditionCell adds a row's condition, and puts the rest of the row under it.
func (w *walker) conditionCell(s *Sentence, cell string) {
	if w.opens("sequence-opening", cell) {
		return
	}
	condition := *s
	condition.Form = Case
	w.add(condition, strings.ReplaceAll(cell, "\n", " "))
	s.Depth, s.Lead = s.Depth+1, len(w.Sentences)-1
}

// cell adds a cell's sentences. The first, and each list item, has this form.
func (w *walker) cell(s Sentence, text string, form Form) {
	lead := -1
	for i, piece := range cellBlocks(text) {
		at, own := len(w.Sentences), s
		if i == 0 && s.Source.Clause == "" {
			s.Source.Clause, own.Source.Clause = piece.Number, piece.Number
		}
		if piece.Kind == document.Item && lead >= 0 {
			w.unit++
			own.Unit, own.Depth, own.Lead = w.unit, s.Depth+1, lead
		}
		w.addLabelled(own, piece.Text)
		if at < len(w.Sentences) && own.Lead == s.Lead && (i == 0 || piece.Kind == document.Item) {
			w.Sentences[at].Form = form
		}
		if strings.HasSuffix(piece.Text, ":") && piece.Kind != document.Item {
			lead = len(w.Sentences) - 1
		}
	}
}

// note puts a cell's or a field's value on a card.
func (w *walker) note(card *Card, kind column, value string) {
	if isBlank(value) || w.is("nothing", value) {
		return
	}
	switch kind { //nolint:exhaustive // other columns hold sentences, or nothing of use
	case performerColumn:
		card.Performer = cmp.Or(card.Performer, value)
	case inputColumn:
		card.Inputs = append(card.Inputs, entries(value)...)
	case outputColumn, documentColumn:
		card.Outputs = append(card.Outputs, entries(value)...)
	case deadlineColumn:
		card.Deadline = strings.ReplaceAll(value, "\n", " ")
	}
}

func entries(cell string) []string {
	var found []string
	for _, piece := range cellBlocks(cell) {
		for _, entry := range listSeparator.Split(piece.Text, -1) {
			if entry = bare(strings.TrimSpace(entry)); entry != "" {
				found = append(found, entry)
			}
		}
	}
	return found
}
