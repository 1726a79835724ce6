package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"boardwise/core/document/internal/marker"
	"boardwise/core/document/internal/outline"
)

// Margins outside this range are not those of hard-wrapped text.
const (
	minMargin = 28
	maxMargin = 140
)

// referring words are followed by a number that belongs to their sentence.
var referring = []string{
	"step", "steps", "clause", "section", "item", "paragraph", "to", "of", "in", "and", "or", "than", "see",
	"шаг", "шагу", "шага", "шаге", "пункт", "пункту", "пункта", "пункте", "пунктом", "п.", "пп.", "разделу", "разделе", "№",
}

type unwrapper struct {
	lines  []line
	margin int             // 0 if the text is not hard-wrapped
	recent []marker.Marker // the numbers of the latest clauses
	first  *line           // the line that opened the paragraph
	marker marker.Marker   // and its marker
	marked bool
}

// unwrap joins the lines that were broken only to fit a margin.
func unwrap(lines []line) []outline.Paragraph {
	u := unwrapper{lines: lines, margin: margin(lines)}
	var paragraphs []outline.Paragraph
	for i := 0; i < len(lines); {
		u.open(&lines[i])
		p := lines[i].Paragraph
		var text strings.Builder
		text.WriteString(p.Text)
		for i++; i < len(lines) && u.continues(i); i++ {
			if !endsInHyphen(lines[i-1].Text) {
				text.WriteByte(' ')
			}
			text.WriteString(lines[i].Text)
			p.Bold = p.Bold && lines[i].Bold
		}
		p.Text = text.String()
		paragraphs = append(paragraphs, p)
	}
	return paragraphs
}

func (u *unwrapper) open(first *line) {
	u.first = first
	if u.marker, _, u.marked = marker.Parse(first.Text); first.Label != "" {
		u.marker, u.marked = marker.Label(first.Label), true
	}
	if !u.marker.Bullet() {
		u.recent = append(u.recent[max(0, len(u.recent)-30):], u.marker)
	}
}

// margin finds the width of a text from the lines that break off in mid-sentence.
func margin(lines []line) int {
	var widths []int
	for i := 1; i < len(lines); i++ {
		before, next := &lines[i-1], &lines[i]
		if next.fresh || before.width < minMargin || before.width > maxMargin || outline.Closed(before.Text) || outline.Capitals(before.Text) {
			continue
		}
		if _, _, marked := marker.Parse(next.Text); !marked && (startsLower(next.Text) || before.width >= 55 && outline.Closed(next.Text)) {
			widths = append(widths, before.width)
		}
	}
	if len(widths) == 0 {
		return 0
	}
	slices.Sort(widths)
	typical := widths[len(widths)*3/4]
	widest := typical
	for i := range lines {
		if lines[i].width <= typical+typical/8 {
			widest = max(widest, lines[i].width)
		}
	}
	return widest
}

// full reports whether the next line's first word would have passed the margin, less some slack.
func (u *unwrapper) full(before, next *line, slack int) bool {
	word, _, _ := strings.Cut(next.Text, " ")
	return u.margin > 0 && before.width <= u.margin+slack && before.width+1+utf8.RuneCountInString(word) > u.margin-slack
}

func (u *unwrapper) continues(i int) bool {
	before, next := &u.lines[i-1], &u.lines[i]
	if next.fresh {
		return false
	}
	closed, loose := outline.Closed(before.Text), u.full(before, next, u.margin/6)
	if m, rest, ok := marker.Parse(next.Text); ok {
		if !u.strayMarker(i, m, rest, loose) {
			return false
		}
		if !closed || refers(before.Text) {
			return true
		}
	}
	hanging := u.marked && next.Indent > u.first.Indent
	switch {
	case startsLower(next.Text):
		ending := outline.Ending(before.Text)
		if ending == ':' || ending == ';' {
			return u.full(before, next, 0)
		}
		return hanging || loose || !startsLower(u.first.Text) || ending == ','
	case before.Bold != next.Bold && before == u.first && !loose, outline.Capitals(before.Text) && !outline.Capitals(next.Text) && !loose:
		return false
	case hanging && (closed || loose || u.first.Label != ""):
		return true
	case isField(next.Text) && (closed || isField(u.first.Text)), next.Indent > before.Indent+1 && !u.marked:
		return false
	case closed:
		return u.full(before, next, 0) && next.Indent >= before.Indent || refers(before.Text)
	}
	return loose || outline.Ending(before.Text) == ',' || refers(before.Text)
}

// strayMarker reports whether what looks like a marker is a number or a dash wrapped to the start of a line.
func (u *unwrapper) strayMarker(i int, m marker.Marker, rest string, full bool) bool {
	before := u.lines[i-1].Text
	if m.Bullet() {
		dash := strings.HasPrefix(u.lines[i].Text, "–") || strings.HasPrefix(u.lines[i].Text, "—") || strings.HasPrefix(u.lines[i].Text, "-")
		return dash && full && !outline.Closed(before) && (!u.marked || !u.marker.Bullet()) && !u.repeats(i, m)
	}
	expected := m.First() || slices.ContainsFunc(u.recent, m.Follows)
	switch {
	case refers(before) && !strings.HasSuffix(before, " and") && !strings.HasSuffix(before, " or"):
		return full || !expected || u.repeats(i, m)
	case outline.Closed(before):
		return m.Doubtful && !expected && startsLower(rest)
	}
	return (full || u.lines[i-1].width >= 55 && u.margin == 0) && (!expected || !m.First() && u.repeats(i, m) || m.Doubtful && startsLower(rest))
}

// repeats reports whether the next marker below a line is the same as its own.
func (u *unwrapper) repeats(i int, m marker.Marker) bool {
	for _, later := range u.lines[i+1 : min(len(u.lines), i+8)] {
		if other, _, ok := marker.Parse(later.Text); ok {
			return other.Number == m.Number
		}
	}
	return false
}

func refers(text string) bool {
	return slices.Contains(referring, text[strings.LastIndexAny(text, " (")+1:])
}

// isField is true of "Owner: Finance", and of a speaker's turn in an interview.
func isField(text string) bool {
	name, _, found := strings.Cut(text, ": ")
	return found && strings.Count(name, " ") < 3
}

func startsLower(text string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(text, `("«“`))
	return unicode.IsLower(first)
}

func endsInHyphen(text string) bool {
	stem, hyphen := strings.CutSuffix(text, "-")
	last, _ := utf8.DecodeLastRuneInString(stem)
	return hyphen && unicode.IsLetter(last)
}
