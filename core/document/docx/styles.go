package docx

import (
	"cmp"
	"strconv"
	"strings"

	"boardwise/core/document/internal/refuse"
	"boardwise/core/document/internal/xmlpull"
)

// The heading ranks that are not outline levels.
const (
	titleRank = -1
	bodyRank  = -2
)

// toggle is a property that may be left to the style.
type toggle uint8

const (
	on toggle = iota + 1
	off
)

func readToggle(x *xmlpull.Reader) toggle {
	switch x.Attr("val") {
	case "0", "false", "off":
		return off
	}
	return on
}

// format is the formatting that bears on structure. A zero field is inherited.
type format struct {
	style        string
	list         string
	listLevel    int // from 1
	rank         int
	indent       int
	bold, hidden toggle
	contents     bool // an entry in the table of contents
	deleted      bool // the paragraph mark is a tracked deletion
}

func (f format) over(base format) format {
	f.list, f.listLevel = cmp.Or(f.list, base.list), cmp.Or(f.listLevel, base.listLevel)
	f.rank, f.indent = cmp.Or(f.rank, base.rank), cmp.Or(f.indent, base.indent)
	f.bold, f.hidden = cmp.Or(f.bold, base.bold), cmp.Or(f.hidden, base.hidden)
	return f
}

func (f *format) readParagraph(x *xmlpull.Reader) {
	for depth := x.Depth(); x.Child(depth); {
		switch x.Name {
		case "pStyle":
			f.style = x.Attr("val")
		case "outlineLvl":
			if f.rank = x.Int("val", 9) + 1; f.rank < 1 || f.rank > 9 {
				f.rank = bodyRank
			}
		case "ind":
			f.indent = x.Int("left", x.Int("start", 0))
		case "numPr":
			f.readList(x)
		case "rPr":
			var mark format
			mark.readRun(x)
			f.deleted = mark.deleted
		}
	}
}

func (f *format) readList(x *xmlpull.Reader) {
	for depth := x.Depth(); x.Child(depth); {
		switch x.Name {
		case "numId":
			f.list = x.Attr("val")
		case "ilvl":
			f.listLevel = min(max(x.Int("val", 0), 0), levels-1) + 1
		}
	}
}

func (f *format) readRun(x *xmlpull.Reader) {
	for depth := x.Depth(); x.Child(depth); {
		switch x.Name {
		case "rStyle":
			f.style = x.Attr("val")
		case "b":
			f.bold = readToggle(x)
		case "vanish":
			f.hidden = readToggle(x)
		case "del", "moveFrom":
			f.deleted = true
		}
	}
}

// styles holds a document's styles by id. In own, a format's style is the one that it is based on.
type styles struct {
	own, resolved map[string]format
	normal        string
}

func newStyles() *styles { return &styles{own: map[string]format{}, resolved: map[string]format{}} }

func (s *styles) read(x *xmlpull.Reader) {
	for depth := x.Depth(); x.Child(depth); {
		if x.Name != "style" {
			continue
		}
		id := x.Attr("styleId")
		if isDefault := x.Attr("default"); (isDefault == "1" || isDefault == "true") && x.Attr("type") == "paragraph" {
			s.normal = id
		}
		var f, named format
		for x.Child(depth + 1) {
			switch x.Name {
			case "name":
				named = formatByName(x.Attr("val"))
			case "basedOn":
				f.style = x.Attr("val")
			case "pPr":
				f.readParagraph(x)
			case "rPr":
				f.readRun(x)
			}
		}
		f.rank, f.contents = cmp.Or(named.rank, f.rank), named.contents
		s.own[id] = f
	}
}

// formatByName knows the built-in styles, which some producers name in the user's language.
func formatByName(name string) format {
	name = strings.ReplaceAll(strings.ToLower(name), " ", "")
	stem := strings.TrimRight(name, "0123456789")
	number, _ := strconv.Atoi(name[len(stem):])
	switch stem {
	case "heading", "заголовок", "überschrift", "titre", "título", "titolo", "kop", "nagłówek":
		if number >= 1 && number <= 9 {
			return format{rank: number}
		}
	case "title", "название", "заглавие", "titel":
		if number == 0 {
			return format{rank: titleRank}
		}
	case "subtitle", "подзаголовок":
		return format{rank: bodyRank}
	case "toc", "contents", "оглавление", "verzeichnis":
		return format{contents: number > 0}
	case "tocheading", "contentsheading", "заголовокоглавления", "tableoffigures":
		return format{contents: true}
	}
	return format{}
}

// resolve returns a style with all that it inherits.
func (s *styles) resolve(id string) format {
	if id == "" {
		return format{}
	}
	f, done := s.resolved[id]
	if done {
		return f
	}
	if f, done = s.own[id]; !done {
		f = formatByName(id)
	}
	for base, hops := f.style, 0; base != "" && hops < refuse.MaxDepth; hops++ {
		f, base = f.over(s.own[base]), s.own[base].style
	}
	s.resolved[id] = f
	return f
}
