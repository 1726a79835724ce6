package outline

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The most words in a heading that is set off by its type, and in one that is not.
const (
	maxStyledWords = 16
	maxPlainWords  = 9
)

func (e *entry) words() int { return strings.Count(e.body, " ") + 1 }

func (e *entry) prose() bool { return !e.marked && e.Rows == nil && e.Heading == 0 && !e.titled }

// styled is true of a short line in bold or capitals that is no sentence.
func (e *entry) styled() bool {
	if e.words() > maxStyledWords || !e.Bold && !Capitals(e.body) || !strings.ContainsFunc(e.body, unicode.IsLetter) {
		return false
	}
	if Ending(e.body) == '.' {
		return e.marked && e.words() <= 4
	}
	return !strings.ContainsRune("!;,", Ending(e.body))
}

// plainTitle is true of a short capitalised line that is neither a sentence nor a "Name: value" field.
func (e *entry) plainTitle() bool {
	first, _ := utf8.DecodeRuneInString(e.body)
	return unicode.IsUpper(first) && e.words() <= maxPlainWords && !Closed(e.body) && Ending(e.body) != ',' &&
		!strings.Contains(e.body, ": ") && !strings.Contains(e.body, ". ") && !strings.Contains(e.body, "__")
}

// findHeadings marks the headings that the format did not.
func findHeadings(entries []entry) {
	for _, series := range numberedSeries(entries) {
		findNumberedHeadings(entries, series)
	}
	declared := slices.ContainsFunc(entries, func(e entry) bool { return e.Heading > 0 })
	for i := len(entries) - 2; i >= 0; i-- {
		e, next := &entries[i], &entries[i+1]
		if !e.prose() {
			continue
		}
		leads := !next.prose() || Closed(next.body)
		if next.titled && i > 0 && !entries[i-1].prose() {
			leads = false // the only line of its section
		}
		e.titled = e.styled() || !declared && e.plainTitle() && leads && (i == 0 || !entries[i-1].unfinished())
	}
}

// unfinished is true of a line that the next one carries on from, or stands beside as an equal.
func (e *entry) unfinished() bool {
	return e.prose() && (Ending(e.body) == ':' || Ending(e.body) == ',')
}

// numberedSeries groups the numbered entries into runs such as 1, 2, 3.
func numberedSeries(entries []entry) [][]int {
	var all [][]int
	open := map[string][]int{}
	for i := range entries {
		e := &entries[i]
		if e.marker.Bullet() || e.Heading > 0 {
			continue
		}
		style := e.marker.Style()
		if e.marker.Path == nil {
			style = e.marker.Close // a letter may turn out to be a numeral
		}
		if e.styled() {
			style += "!"
		}
		candidates, at := open[style], -1
		for k := len(candidates) - 1; k >= max(0, len(candidates)-4) && at < 0; k-- {
			if series := all[candidates[k]]; e.marker.Follows(entries[series[len(series)-1]].marker) {
				at, open[style] = candidates[k], candidates[:k+1]
			}
		}
		if at < 0 {
			at, open[style], all = len(all), append(candidates, len(all)), append(all, nil)
		}
		all[at] = append(all[at], i)
	}
	return all
}

// findNumberedHeadings judges a series as a whole: section titles nearly all have content under them,
// while one terse step among sentences is still a step.
func findNumberedHeadings(entries []entry, series []int) {
	if len(series) == 1 && hasSibling(entries, series[0]) {
		return
	}
	var titles []int
	leading := 0
	for k, i := range series {
		e := &entries[i]
		if !e.styled() && !e.plainTitle() && (!e.marker.Division() || Closed(e.body)) {
			continue
		}
		titles = append(titles, i)
		if i+1 < len(entries) && (k+1 == len(series) || series[k+1] > i+1) && e.heads(&entries[i+1]) {
			leading++
		}
	}
	if leading*3 < len(series)*2 {
		return
	}
	for _, i := range titles {
		entries[i].titled = true
	}
}

// hasSibling reports whether the nearest item of the same style, before or after, is next in number to this one.
func hasSibling(entries []entry, at int) bool {
	const reach = 20
	m := entries[at].marker
	style := m.Style()
	for _, step := range []int{-1, 1} {
		for i := at + step; i >= max(0, at-reach) && i < min(len(entries), at+reach); i += step {
			if other := &entries[i]; other.marker.Style() == style && other.Indent == entries[at].Indent {
				if !other.styled() && Closed(other.body) && (step < 0 && m.Follows(other.marker) || step > 0 && other.marker.Follows(m)) {
					return true
				}
				break
			}
		}
	}
	return false
}

func (e *entry) heads(next *entry) bool {
	switch {
	case e.marker.Word != "" && !e.marker.Division():
		return e.styled() && !next.marked
	case e.styled(), e.marker.Division(), next.marker.Under(e.marker):
		return true
	case e.marker.Path == nil:
		return e.marker.Number == strings.ToUpper(e.marker.Number)
	case next.marked:
		return !next.marker.Bullet() && next.marker.First() && next.Indent <= e.Indent && len(next.marker.Path) == 1
	}
	return e.marker.Close != ")" && next.Heading == 0 && next.Indent <= e.Indent
}

// rankHeadings puts each heading found by its looks below the declared or numbered one above it.
func rankHeadings(entries []entry) {
	declared, numbered := 0, 0
	for i := range entries {
		e := &entries[i]
		switch {
		case e.Heading > 0:
			declared, numbered = e.Heading, 0
			if e.marked {
				declared, numbered = max(e.Heading-max(len(e.marker.Path), 1), 0), e.Heading
			}
		case !e.titled:
		case e.marked:
			e.Heading = declared + max(len(e.marker.Path), 1)
			numbered = e.Heading
		case i == 0:
			e.Heading, declared = 1, 1
		default:
			e.Heading = max(declared, numbered) + 1
		}
	}
}
