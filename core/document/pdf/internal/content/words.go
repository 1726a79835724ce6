package content

import (
	"math"
	"slices"

	"golang.org/x/text/unicode/norm"
)

// spaceGap is the gap, in ems, over which two glyphs belong to different words.
const spaceGap = 0.15

type glyph struct {
	text       string
	start, end point
	size       float64
	direction  int
	bold       bool
}

// run is a word in the making, placed as seen from its own direction.
type run struct {
	Word
	text      []byte
	direction int
	last      string // its latest glyph, which starts at lastLeft
	lastLeft  float64
}

// addBullet makes a word of the dot that was painted just before a glyph, if it stands where a bullet would.
func (p *painter) addBullet(g glyph) {
	dot := p.dot
	p.dot = nil
	rise, gap := g.start.y-(dot.low.y+dot.high.y)/2, g.start.x-dot.high.x
	if g.direction == 0 && rise > 0.1*g.size && rise < 0.6*g.size && gap > 0.2*g.size && gap < 2*g.size {
		g.text, g.start.x, g.end.x = "•", dot.low.x, dot.high.x
		p.addGlyph(g)
	}
}

func (p *painter) addGlyph(g glyph) {
	if p.dot != nil {
		p.addBullet(g)
	}
	start, right := g.start.turned(g.direction), g.end.turned(g.direction).x
	var r *run
	if len(p.runs) > 0 {
		r = &p.runs[len(p.runs)-1]
	}
	switch {
	case r == nil || r.direction != g.direction || math.Abs(r.Baseline-start.y) > 0.2*g.size:
	case g.text == " ":
		r.Spaced = true
	case g.text == r.last && math.Abs(start.x-r.lastLeft) < min(0.06*g.size, (right-start.x)/2):
		r.Bold = true // struck twice
		return
	case !r.Spaced && start.x-r.Right <= spaceGap*g.size && start.x >= r.lastLeft-0.1*g.size:
		r.text, r.Right, r.Size = append(r.text, g.text...), max(r.Right, right), max(r.Size, g.size)
		r.last, r.lastLeft = g.text, start.x
		return
	}
	if g.text != " " {
		word := Word{Left: start.x, Right: max(start.x, right), Baseline: start.y, Size: g.size, Bold: g.bold}
		p.runs = append(p.runs, run{Word: word, text: append(make([]byte, 0, 16), g.text...), direction: g.direction, last: g.text, lastLeft: start.x})
	}
}

// finish turns the page so that most of its text is upright.
func (p *painter) finish() Page {
	var letters [4]int
	for _, r := range p.runs {
		letters[r.direction] += len(r.text)
	}
	upright := slices.Index(letters[:], slices.Max(letters[:]))
	paper := p.paper.turned(upright)
	page := p.page
	page.Width, page.Height = paper.width(), paper.height()
	page.Pictured = p.pictured > 0.3*page.Width*page.Height

	page.Words = make([]Word, 0, len(p.runs))
	type place struct {
		text string
		x, y int
	}
	painted := make(map[place]bool, len(p.runs))
	for i, r := range p.runs {
		word := r.Word
		word.Text = norm.NFC.String(string(r.text))
		if r.direction != upright {
			if last := len(page.Words) - 1; last >= 0 && i > 0 && r.continues(p.runs[i-1]) {
				page.Words[last].Text += " " + word.Text
				continue
			}
			at := point{r.Left + r.Size, r.Baseline - r.Size/3}.turned((4 - r.direction + upright) % 4)
			word.Left, word.Right, word.Baseline = at.x-r.Size/3, at.x+r.Size/3, at.y
		}
		word.Left, word.Right, word.Baseline = word.Left-paper.low.x, word.Right-paper.low.x, word.Baseline-paper.low.y
		if key := (place{word.Text, int(word.Left), int(word.Baseline)}); word.Text != "" && !painted[key] {
			painted[key], page.Words = true, append(page.Words, word)
		}
	}
	for _, r := range p.rules {
		b := r.turned(upright)
		page.Rules = append(page.Rules, Rule{b.low.x - paper.low.x, b.low.y - paper.low.y, b.high.x - paper.low.x, b.high.y - paper.low.y, r.edge})
	}
	return page
}

// continues reports whether a run is the next word of a line. A line set on end, as in a narrow
// table's header, is kept as one Word near its start.
func (r run) continues(before run) bool {
	return r.direction == before.direction && math.Abs(r.Baseline-before.Baseline) < r.Size/2 && math.Abs(r.Left-before.Right) < r.Size
}
