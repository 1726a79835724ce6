// Package structure rebuilds paragraphs, lists, columns and tables from the places of a PDF's words and rules.
package structure

import (
	"math"
	"slices"
	"strings"

	"boardwise/core/document/internal/outline"
	"boardwise/core/document/pdf/internal/content"
)

// sheet is a page whose words are gathered into lines and ruled tables.
type sheet struct {
	number        int
	width, height float64
	lines         []line
	levels        []stroke // level rules and edges of shading, top first
}

// style is what the document as a whole says of its type.
type style struct {
	size       float64 // of the body text
	leading    float64 // between the lines of one paragraph, in ems
	vocabulary vocabulary
}

// Paragraphs returns the pages' paragraphs and tables in reading order, and their footnotes.
func Paragraphs(pages []content.Page) (paragraphs []outline.Paragraph, footnotes []string) {
	sheets := make([]sheet, len(pages))
	for i, page := range pages {
		sheets[i] = newSheet(page)
	}
	s := &style{size: bodySize(pages), vocabulary: vocabulary{pages: pages}}
	dropRunningLines(sheets, s.size)
	dropContents(sheets)
	var flows, notes []flow
	margins := rightMargins(sheets)
	for i := range sheets {
		page := &sheets[i]
		right := margins[math.Round(page.width)]
		body, foot := page.splitFootnotes(s.size)
		flows = append(flows, columns(flow{page: page, lines: body, right: right}, 2)...)
		notes = append(notes, flow{page: page, lines: foot, right: right})
	}
	s.leading = usualLeading(flows)
	findAlignedTables(flows)
	for _, note := range s.passages(notes) {
		footnotes = append(footnotes, outline.Clean(s.text(note.lines)))
	}
	return s.finish(s.passages(flows)), footnotes
}

func newSheet(page content.Page) sheet {
	words := settleScripts(page.Words)
	tables, words := ruledTables(page, words)
	lines := append(gather(words), tables...)
	sortLines(lines)
	levels, _ := strokes(page.Rules, true)
	return sheet{number: page.Number, width: page.Width, height: page.Height, lines: lines, levels: levels}
}

func bodySize(pages []content.Page) float64 {
	letters := map[float64]int{}
	best := 0.0
	for _, page := range pages {
		run := 0
		for i := range page.Words {
			w := &page.Words[i]
			if run += len(w.Text); i+1 < len(page.Words) && page.Words[i+1].Size == w.Size {
				continue
			}
			size := math.Round(w.Size*4) / 4
			if letters[size], run = letters[size]+run, 0; letters[size] > letters[best] {
				best = size
			}
		}
	}
	return best
}

// rightMargins finds where lines wrap, for each width of page.
func rightMargins(sheets []sheet) map[float64]float64 {
	ends, starts := map[float64][]float64{}, map[float64]float64{}
	for _, page := range sheets {
		width := math.Round(page.width)
		for i, l := range page.lines {
			if start, seen := starts[width]; !seen || l.left < start {
				starts[width] = l.left
			}
			if i > 0 && page.lines[i-1].runsInto(&l) {
				ends[width] = append(ends[width], page.lines[i-1].right)
			}
		}
	}
	for width, start := range starts {
		starts[width] = width - start
		if wrapped := ends[width]; len(wrapped) > 0 {
			slices.Sort(wrapped)
			starts[width] = max(wrapped[len(wrapped)*9/10], (width-start)*0.6)
		}
	}
	return starts
}

// usualLeading measures the lines that plainly run on.
func usualLeading(flows []flow) float64 {
	var steps []float64
	for _, f := range flows {
		for i := 1; i < len(f.lines); i++ {
			if above, l := &f.lines[i-1], &f.lines[i]; above.runsInto(l) {
				steps = append(steps, (l.baseline-above.baseline)/l.size)
			}
		}
	}
	if len(steps) == 0 {
		return 1.25
	}
	slices.Sort(steps)
	return steps[len(steps)/2]
}

func (s *style) finish(passages []passage) []outline.Paragraph {
	paragraphs := make([]outline.Paragraph, len(passages))
	sizes := make([]float64, len(passages))
	var ranks []float64
	indents := indentSteps(passages)
	for i, p := range passages {
		out := outline.Paragraph{Page: p.page, Indent: indents[i]}
		if first := p.lines[0]; first.table != nil {
			out.Rows = s.cells(first.table)
		} else {
			out.Text = s.text(p.lines)
			out.Bold = !slices.ContainsFunc(p.lines, func(l *line) bool { return !l.bold })
			if s.heading(first.size, out) {
				sizes[i] = math.Round(first.size)
				ranks = append(ranks, sizes[i])
			}
		}
		paragraphs[i] = out
	}
	markDrawnBullets(passages, paragraphs)
	slices.Sort(ranks)
	ranks = slices.Compact(ranks)
	for i, size := range sizes {
		if at, found := slices.BinarySearch(ranks, size); found && size > 0 {
			paragraphs[i].Heading = min(len(ranks)-at, 6)
		}
	}
	return paragraphs
}

// heading asks more of light type, since the body may be outnumbered by the small type of its tables.
func (s *style) heading(size float64, p outline.Paragraph) bool {
	if strings.Count(p.Text, " ") >= 24 || strings.ContainsRune(".;,:", outline.Ending(p.Text)) {
		return false
	}
	return size > s.size*1.25 || size > s.size*1.07 && (p.Bold || strings.Count(p.Text, " ") < 5)
}

// indentSteps gives one number to indents that differ only as right-aligned markers do.
func indentSteps(passages []passage) []int {
	steps := make([]int, len(passages))
	var known []int
	for i, p := range passages {
		steps[i] = int(math.Round(p.indent))
		if at := slices.IndexFunc(known, func(k int) bool { return max(k-steps[i], steps[i]-k) <= 7 }); at >= 0 {
			steps[i] = known[at]
		} else if len(known) < 64 {
			known = append(known, steps[i])
		}
	}
	return steps
}
