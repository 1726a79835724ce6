// Package html writes a board as one printable page, with no script and no outside request.
//
// It does without html/template, whose reflection would make a WebAssembly module much larger.
// All markup is written by tag and markupf, which escape every value.
package html

import (
	_ "embed" // the style sheet
	"fmt"
	"html"
	"slices"
	"strings"

	"boardwise/core/export/internal/outline"
	"boardwise/core/message"
	"boardwise/core/report"
	"boardwise/core/review"
)

//go:embed paper.css
var style string

// Paper is what goes on the page.
type Paper struct {
	*outline.Outline
	World     review.World
	Report    *report.Analysis
	Questions []review.OpenQuestion
	// Picture is the board as SVG. If it is not one, a plain picture is drawn.
	Picture string
}

type page struct {
	Paper
	markup
}

// Write returns the page.
func Write(paper Paper) []byte {
	p := &page{Paper: paper}
	lang := message.English
	if p.World.Lang == message.Russian {
		lang = message.Russian
	}
	p.markupf(`<!doctype html>
<html lang="%s">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">`, string(lang))
	p.tag("title", "", p.World.BoardName)
	p.WriteString("<style>\n" + style + "</style>\n</head>\n<body>\n<main>\n")
	p.title()
	parts := p.diagram()
	p.process()
	p.documents()
	p.otherRules()
	p.findings()
	p.questions()
	p.enlarged(parts)
	p.markupf("</main>\n</body>\n</html>")
	return []byte(p.String())
}

func (p *page) title() {
	p.tag("p", "quiet", p.Word("html.description")+" · "+p.World.Now.Format(p.Word("date-layout")))
	p.tag("h1", "", p.World.BoardName)
	var sources []string
	for _, node := range p.Nodes {
		if name := node.Source.Document; name != "" && !slices.Contains(sources, name) {
			sources = append(sources, name)
		}
	}
	if sources != nil {
		p.tag("p", "quiet", p.Say("html.sources", message.Args{"documents": strings.Join(sources, ", ")}))
	}
	counts := p.Report.Statistics
	p.markupf(`<p class="counts">`)
	for _, c := range []struct {
		key   string
		count int
	}{
		{"steps", counts.Steps}, {"decisions", counts.Decisions}, {"roles", counts.Roles}, {"documents", counts.Documents}, {"rules", counts.Rules},
	} {
		p.markupf("<span>%s: <b>%d</b></span>", p.World.Lang.Text("report."+c.key, nil), c.count)
	}
	p.markupf("</p>")
}

// markup collects HTML or SVG.
type markup struct{ strings.Builder }

// markupf writes a line of markup, in which every string value is text.
func (m *markup) markupf(format string, values ...any) {
	escaped := slices.Clone(values)
	for i, value := range values {
		if text, isText := value.(string); isText {
			escaped[i] = html.EscapeString(strings.Map(printable, text))
		}
	}
	fmt.Fprintf(m, format+"\n", escaped...)
}

// printable blanks the characters that XML forbids: one of them would break a whole picture.
func printable(r rune) rune {
	if r < ' ' || r == 0xFFFE || r == 0xFFFF {
		return ' '
	}
	return r
}

func (m *markup) tag(name, class, text string) {
	if class == "" {
		m.markupf("<%s>%s</%[1]s>", name, text)
	} else {
		m.markupf(`<%s class="%s">%s</%[1]s>`, name, class, text)
	}
}
