package structure

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	pageLabel  = regexp.MustCompile(`(?i)(^|\s)(page|стр\.?|страница|лист)\s*\d+(\s*(of|из|/)\s*\d+)?$`)
	pageNumber = regexp.MustCompile(`^[-–—\[( ]*(\d{1,4}(\s*(of|из|/)\s*\d+)?|[ivx]{1,5})[-–—\]) ]*$`)
	digits     = regexp.MustCompile(`\d+`)
)

// margin is the depth, in points, that the body seldom comes within.
const margin = 62

// repeat is a text at one depth on the page, in steps of two points.
type repeat struct {
	text   string
	height int
}

// dropRunningLines removes headers, footers and page numbers.
func dropRunningLines(sheets []sheet, size float64) {
	seen := map[repeat]int{}
	for i := range sheets {
		for _, foot := range []bool{false, true} {
			for _, l := range sheets[i].rim(foot) {
				for _, key := range sheets[i].repeats(l, foot) {
					seen[key]++
				}
			}
		}
	}
	repeated := func(key repeat) bool {
		count := seen[key] + seen[repeat{key.text, key.height - 1}] + seen[repeat{key.text, key.height + 1}]
		// A chapter's own header is on few pages, but so may a line of the body be, further in.
		return count >= 2 && (key.height*2 < margin || count*5 >= len(sheets)*2)
	}
	for i := range sheets {
		page := &sheets[i]
		var cut [2]int
		for side, foot := range []bool{false, true} {
			for k, l := range page.rim(foot) {
				gap := page.clearance(k, foot)
				keys := page.repeats(l, foot)
				again := slices.ContainsFunc(keys, repeated)
				// A title's number may keep step with the page's, so only the very same title is a header.
				if title := l.table == nil && l.size > max(1.15*size, 12.5); title && (page.depth(l, foot) > margin || !repeated(keys[0])) {
					break
				}
				if !again && !page.marginal(l, foot, gap, size, len(sheets)) {
					break
				}
				if gap > 1.9*size || l.table == nil && (page.depth(l, foot) < 0.065*page.height || l.size < 0.9*size && gap > 1.4*size) {
					cut[side] = k + 1
				}
			}
		}
		if cut[0]+cut[1] <= len(page.lines) {
			page.lines = page.lines[cut[0] : len(page.lines)-cut[1]]
		}
	}
}

// depth is how far into the page a line reaches from its head or foot.
func (s *sheet) depth(l *line, foot bool) float64 {
	if foot {
		return s.height - l.baseline
	}
	return l.bottom()
}

func (l *line) bottom() float64 {
	if l.table != nil {
		return l.table.bottom
	}
	return l.baseline
}

// rim lists the lines near the head or foot, outermost first.
func (s *sheet) rim(foot bool) []*line {
	var lines []*line
	for k := range min(4, len(s.lines)) {
		l := &s.lines[k]
		if foot {
			l = &s.lines[len(s.lines)-1-k]
		}
		if s.depth(l, foot) > 0.19*s.height {
			break
		}
		lines = append(lines, l)
	}
	return lines
}

// clearance is the step from the kth line of the rim to the next one inwards.
func (s *sheet) clearance(k int, foot bool) float64 {
	if k+1 == len(s.lines) {
		return s.height
	}
	if foot {
		k = len(s.lines) - 2 - k
	}
	above, below := &s.lines[k], &s.lines[k+1]
	if below.table != nil {
		return below.baseline - above.bottom() + below.size
	}
	return below.baseline - above.bottom()
}

// repeats gives a line's text as it is, and with each number in turn read as the page's.
func (s *sheet) repeats(l *line, foot bool) []repeat {
	height := int(s.depth(l, foot) / 2)
	keys := []repeat{{l.text, height}}
	for _, at := range digits.FindAllStringIndex(l.text, 12) {
		if n, err := strconv.Atoi(l.text[at[0]:at[1]]); err == nil && !l.numberedBy(at[0]) {
			keys = append(keys, repeat{l.text[:at[0]] + "\x00" + strconv.Itoa(n-s.number) + l.text[at[1]:], height})
		}
	}
	return keys
}

// numberedBy tells "Step 2" at the top of the second page from a page number.
func (l *line) numberedBy(offset int) bool {
	opening, _, _ := strings.Cut(l.text[offset:], " ")
	return (offset > 0 || strings.Contains(opening, ".")) && isMarker(l.text[:offset]+opening)
}

// marginal knows a header or footer by its looks alone.
func (s *sheet) marginal(l *line, foot bool, gap, size float64, pages int) bool {
	depth := s.depth(l, foot)
	switch {
	case l.table != nil || l.size > max(1.15*size, 12.5) || l.words[0].note:
		return false
	case pageNumber.MatchString(l.text):
		return true
	case pageLabel.MatchString(l.text) && !l.lower():
		return gap > 1.9*size
	case pages > 2 || isMarker(l.words[0].Text) || strings.HasSuffix(l.text, "."):
		return false
	}
	return !l.bold && (depth < 44 && gap > 3*size || depth < min(margin, 0.08*s.height) && gap > 2*size && l.size < 0.95*size)
}
