package docx

import (
	"cmp"
	"strconv"
	"strings"

	"boardwise/core/document/internal/marker"
	"boardwise/core/document/internal/xmlpull"
)

const levels = 9

type level struct {
	format, pattern, style string
	start                  int
	restartAfter           int  // the deepest level, from 1, whose items restart this one
	legal                  bool // every part is written in digits
}

// definition is an abstract numbering. All the lists that use it share its counters.
type definition struct {
	levels  [levels]*level
	link    string // a numbering style that holds the levels instead
	count   [levels]int
	running [levels]bool
}

type list struct {
	definition string
	levels     [levels]*level
	restarts   map[int]int // the start that overrides each level, until first used
}

type numbering struct {
	definitions map[string]*definition
	byStyle     map[string]*definition
	lists       map[string]*list
}

func newNumbering() *numbering {
	return &numbering{definitions: map[string]*definition{}, byStyle: map[string]*definition{}, lists: map[string]*list{}}
}

func (n *numbering) read(x *xmlpull.Reader) {
	for depth := x.Depth(); x.Child(depth); {
		switch x.Name {
		case "abstractNum":
			n.readDefinition(x)
		case "num":
			n.readList(x)
		}
	}
}

func (n *numbering) readDefinition(x *xmlpull.Reader) {
	d := &definition{}
	n.definitions[x.Attr("abstractNumId")] = d
	for depth := x.Depth(); x.Child(depth); {
		switch x.Name {
		case "numStyleLink":
			d.link = x.Attr("val")
		case "styleLink":
			n.byStyle[x.Attr("val")] = d
		case "lvl":
			readLevel(x, &d.levels)
		}
	}
}

func (n *numbering) readList(x *xmlpull.Reader) {
	l := &list{restarts: map[int]int{}}
	n.lists[x.Attr("numId")] = l
	at := 0
	for depth := x.Depth(); x.Descendant(depth); {
		switch x.Name {
		case "abstractNumId":
			l.definition = x.Attr("val")
		case "lvlOverride":
			at = x.Int("ilvl", 0)
		case "startOverride":
			l.restarts[at] = x.Int("val", 1)
		case "lvl":
			readLevel(x, &l.levels)
		}
	}
}

func readLevel(x *xmlpull.Reader, into *[levels]*level) {
	at := x.Int("ilvl", 0)
	if at < 0 || at >= levels {
		return
	}
	l := &level{restartAfter: at}
	into[at] = l
	for depth := x.Depth(); x.Descendant(depth); {
		switch x.Name {
		case "start":
			l.start = x.Int("val", 1)
		case "numFmt":
			l.format = cmp.Or(l.format, x.Attr("format"), x.Attr("val"))
		case "lvlText":
			pattern := x.Attr("val")
			l.pattern = strings.ToValidUTF8(pattern[:min(len(pattern), 200)], "")
		case "pStyle":
			l.style = x.Attr("val")
		case "lvlRestart":
			l.restartAfter = x.Int("val", at)
		case "isLgl":
			l.legal = readToggle(x) == on
		}
	}
}

// next counts a paragraph, and returns its label and its level from 0. The label is empty outside a list.
func (n *numbering) next(f format) (string, int) {
	l := n.lists[f.list]
	if l == nil || n.definitions[l.definition] == nil {
		return "", 0
	}
	d := n.definitions[l.definition]
	if d.link != "" {
		d = cmp.Or(n.byStyle[d.link], d)
	}
	var defined [levels]*level
	at := max(f.listLevel-1, 0)
	for i := range defined {
		defined[i] = cmp.Or(l.levels[i], d.levels[i], undefinedLevel)
		if f.listLevel == 0 && f.style != "" && defined[i].style == f.style {
			at = i
		}
	}
	for i, lvl := range defined {
		start, restarted := l.restarts[i]
		switch {
		case i > at:
			d.running[i] = d.running[i] && at >= lvl.restartAfter
		case restarted:
			delete(l.restarts, i)
			d.count[i], d.running[i] = start, true
		case !d.running[i]:
			d.count[i], d.running[i] = lvl.start, true
		case i == at:
			d.count[i]++
		}
	}
	return label(&defined, &d.count, at), at
}

var undefinedLevel = &level{format: "bullet", restartAfter: levels}

func label(defined *[levels]*level, count *[levels]int, at int) string {
	own := defined[at]
	if own.format == "bullet" {
		return "•"
	}
	var out strings.Builder
	for i := 0; i < len(own.pattern); i++ {
		if own.pattern[i] != '%' || i+1 == len(own.pattern) || own.pattern[i+1] < '1' || own.pattern[i+1] > '9' {
			out.WriteByte(own.pattern[i])
			continue
		}
		i++
		part := own.pattern[i] - '1'
		if own.legal {
			out.WriteString(strconv.Itoa(count[part]))
		} else {
			out.WriteString(numeral(count[part], defined[part].format))
		}
	}
	return strings.TrimSpace(out.String())
}

func numeral(n int, format string) string {
	if n < 0 || n > 3999 || n == 0 && format != "none" {
		return strconv.Itoa(n)
	}
	var text string
	switch format {
	case "none", "bullet":
		return ""
	case "lowerLetter", "upperLetter":
		text = letters(n, "abcdefghijklmnopqrstuvwxyz")
	case "russianLower", "russianUpper":
		text = letters(n, "абвгдежзиклмнопрстуфхцчшщыэюя")
	case "lowerRoman", "upperRoman":
		text = marker.Roman(n)
	case "decimalZero":
		return strconv.Itoa(n/10) + strconv.Itoa(n%10)
	default:
		return strconv.Itoa(n)
	}
	if strings.HasPrefix(format, "upper") || strings.HasSuffix(format, "Upper") {
		return strings.ToUpper(text)
	}
	return text
}

// letters counts as Word does: after z come aa and bb.
func letters(n int, alphabet string) string {
	all := []rune(alphabet)
	return strings.Repeat(string(all[(n-1)%len(all)]), (n-1)/len(all)+1)
}
