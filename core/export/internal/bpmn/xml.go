package bpmn

import (
	"bytes"
	"strconv"
	"strings"
)

// identifiers counts the uses of each XML id.
type identifiers map[string]int

// make derives an unused id from an element's, so that it is the same in the next export.
func (ids identifiers) make(prefix, element string) string {
	id := prefix + "_" + strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' || r == '-' {
			return r
		}
		return '_'
	}, element)
	if ids[id]++; ids[id] > 1 {
		return id + "." + strconv.Itoa(ids[id]) // the mapping above leaves no dot, so this is new too
	}
	return id
}

// xmlWriter writes indented XML. encoding/xml would keep characters that XML forbids, as U+FFFD.
type xmlWriter struct {
	bytes.Buffer
	depth int
}

var (
	textEscapes      = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
	attributeEscapes = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;", "\n", "&#10;", "\t", "&#9;")
)

func legal(text string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' && r != '\n' && r != '\t' || r == 0xFFFE || r == 0xFFFF {
			return -1
		}
		return r
	}, text)
}

// element writes an element, whose attributes are pairs of name and value. Empty ones are left out.
func (w *xmlWriter) element(tag string, children func(), attributes ...string) {
	w.open(tag, attributes)
	w.WriteString(">\n")
	start := w.Len()
	if children != nil {
		w.depth++
		children()
		w.depth--
	}
	if w.Len() == start {
		w.Truncate(start - len(">\n"))
		w.WriteString(" />\n")
		return
	}
	w.WriteString(strings.Repeat("  ", w.depth) + "</" + tag + ">\n")
}

// text writes an element that holds text, unless there is none.
func (w *xmlWriter) text(tag, text string, attributes ...string) {
	if text != "" {
		w.open(tag, attributes)
		w.WriteString(">" + textEscapes.Replace(legal(text)) + "</" + tag + ">\n")
	}
}

func (w *xmlWriter) open(tag string, attributes []string) {
	w.WriteString(strings.Repeat("  ", w.depth) + "<" + tag)
	for i := 0; i+1 < len(attributes); i += 2 {
		if value := attributes[i+1]; value != "" {
			w.WriteString(" " + attributes[i] + `="` + attributeEscapes.Replace(legal(value)) + `"`)
		}
	}
}
