package text

import (
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	marks "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/util"

	"boardwise/core/document/internal/outline"
	"boardwise/core/document/internal/refuse"
)

// inliner strips the markup from a Markdown block.
type inliner struct {
	*markdown
	done  []line
	words strings.Builder
	plain bool // some word of the line is not bold
}

func (m *markdown) inline(block ast.Node) []line {
	in := inliner{markdown: m}
	in.walk(block, false, 0)
	in.endLine()
	return in.done
}

func (m *markdown) text(block ast.Node, separator string) string {
	var parts []string
	for _, l := range m.inline(block) {
		parts = append(parts, l.Text)
	}
	return strings.Join(parts, separator)
}

func (in *inliner) endLine() {
	if text := outline.Clean(in.words.String()); text != "" {
		in.done = append(in.done, line{Paragraph: outline.Paragraph{Text: text, Bold: !in.plain}, fresh: len(in.done) == 0})
	}
	in.words.Reset()
	in.plain = false
}

func (in *inliner) write(text string, bold bool) {
	in.words.WriteString(text)
	in.plain = in.plain || !bold && strings.ContainsFunc(text, unicode.IsLetter)
}

func (in *inliner) walk(parent ast.Node, bold bool, depth int) {
	if depth > refuse.MaxDepth {
		in.tooDeep = true
		return
	}
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch n := node.(type) {
		case *ast.Text:
			value := n.Segment.Value(in.source)
			if !n.IsRaw() {
				value = resolveEntities(util.UnescapePunctuations(value))
			}
			in.write(string(value), bold)
			if n.SoftLineBreak() || n.HardLineBreak() {
				in.endLine()
			}
		case *ast.AutoLink:
			in.write(string(n.Label(in.source)), bold)
		case *ast.RawHTML:
			switch tag := string(n.Segments.Value(in.source)); {
			case tagName(tag) == "br", tagName(tag) == "li", tagName(tag) == "p":
				in.endLine()
			case !isHTML(tag):
				in.write(tag, bold)
			}
		case *ast.Emphasis:
			in.walk(n, bold || n.Level == 2, depth+1)
		case *ast.Image, *marks.Strikethrough:
		default:
			in.walk(n, bold, depth+1)
		}
	}
}

func resolveEntities(text []byte) []byte {
	return util.ResolveEntityNames(util.ResolveNumericReferences(text))
}

func tagName(tag string) string {
	name := strings.TrimLeft(tag, "</")
	if end := strings.IndexAny(name, " \n/>"); end >= 0 {
		name = name[:end]
	}
	return strings.ToLower(name)
}

// isHTML tells markup from a blank to fill in, such as <date>.
func isHTML(tag string) bool {
	const known = " a b i u s em strong span sub sup small mark kbd code font ins del ul ol img div center "
	return strings.HasPrefix(tag, "<!") || strings.HasPrefix(tag, "</") || strings.Contains(tag, "=") ||
		strings.Contains(known, " "+tagName(tag)+" ")
}

// htmlRows rewrites a block of HTML as plain text, with tabs between a table's cells.
func htmlRows(html string) []string {
	if name := tagName(strings.TrimSpace(html)); name == "script" || name == "style" || strings.HasPrefix(name, "!--") {
		return nil
	}
	var out strings.Builder
	inTable, firstCell := false, false
	for html != "" {
		text, rest, _ := strings.Cut(html, "<")
		var tag string
		tag, html, _ = strings.Cut(rest, ">")
		if inTable {
			text = strings.NewReplacer("\n", " ", "\t", " ").Replace(text)
		}
		out.Write(resolveEntities([]byte(text)))
		switch name, opens := tagName(tag), !strings.HasPrefix(tag, "/"); {
		case name == "tr" && opens:
			inTable, firstCell = true, true
			out.WriteString("\n")
		case (name == "td" || name == "th") && opens:
			if !firstCell {
				out.WriteString("\t")
			}
			firstCell = false
		case name == "table":
			inTable = false
			out.WriteString("\n\n")
		case inTable && (name == "br" || name == "p" || name == "li"):
			out.WriteString(" ")
		case name == "li" && opens:
			out.WriteString("\n- ")
		case name == "br", name == "p", name == "div", len(name) == 2 && name[0] == 'h':
			out.WriteString("\n\n")
		}
	}
	return strings.Split(out.String(), "\n")
}
