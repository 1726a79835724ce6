package outline

import (
	"slices"

	"boardwise/core/document/internal/marker"
	"boardwise/core/document/internal/refuse"
)

// list is an open list, as of its latest item.
type list struct {
	last   marker.Marker
	style  string
	indent int
	level  int
}

// lists holds the open lists, outermost first.
type lists struct {
	stack       []list
	interrupted bool // unindented prose has come since the last item
}

func (l *lists) interrupt(indent int) {
	if len(l.stack) > 0 && indent <= l.stack[0].indent {
		l.interrupted = true
	}
}

// place returns an item's depth.
func (l *lists) place(m marker.Marker, indent int) int {
	item := list{last: m, style: m.Style(), indent: indent, level: 1}
	keep := l.continued(item)
	switch {
	case len(m.Path) > 1:
		item.level = len(m.Path)
		keep = l.until(func(open list) bool { return open.level >= item.level })
	case keep >= 0:
		item.level, item.style = l.stack[keep].level, l.stack[keep].style
	default:
		if keep = min(l.parents(item), refuse.MaxDepth-1); keep > 0 {
			item.level = l.stack[keep-1].level + 1
		}
	}
	l.stack, l.interrupted = append(l.stack[:keep], item), false
	return item.level
}

// continued finds the open list whose next number this is, preferring one at the same indent; or -1.
func (l *lists) continued(item list) int {
	found := -1
	for i, open := range slices.Backward(l.stack) {
		if !item.last.Follows(open.last) || item.last.Close != open.last.Close {
			continue
		}
		if open.indent == item.indent {
			return i
		}
		found = max(found, i)
	}
	return found
}

// parents counts the open lists that an item which continues no numbering lies within.
func (l *lists) parents(item list) int {
	m := item.last
	if len(m.Path) == 1 && !m.First() && len(l.stack) > 0 && len(l.stack[0].last.Path) > 1 && m.Close != ")" {
		return 0
	}
	if m.Word != "" {
		return l.until(func(open list) bool { return len(open.last.Path) < 2 })
	}
	if l.interrupted {
		// Only a clause such as 3.2 runs on over several paragraphs.
		keep := len(l.stack)
		for keep > 0 && len(l.stack[keep-1].last.Path) < 2 {
			keep--
		}
		return keep
	}
	return l.until(func(open list) bool {
		if open.style == item.style || open.last.Bullet() && open.level == 1 {
			return item.indent <= open.indent
		}
		return open.last.Bullet() && item.indent < open.indent
	})
}

// until counts the open lists before the first that the item closes.
func (l *lists) until(closes func(list) bool) int {
	if i := slices.IndexFunc(l.stack, closes); i >= 0 {
		return i
	}
	return len(l.stack)
}
