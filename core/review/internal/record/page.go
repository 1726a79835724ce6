package record

import (
	"cmp"
	"fmt"
	"strings"

	"boardwise/core/internal/lists"
	"boardwise/core/internal/markdown"
)

// page collects Markdown. Its methods take plain text and escape it, but for those that take markup.
type page struct {
	review
	out strings.Builder
	// inList says that the last line was an item, so that the next item follows with no gap.
	inList bool
	// outline has the headings that Contents lists, as items.
	outline []string
}

// markup is Markdown, in which all text is already escaped.
type markup string

func plain(text string) markup { return markup(markdown.Block(text)) }

func bold(text string) markup { return "**" + markup(markdown.Escape(strings.TrimSpace(text))) + "**" }

func inline(text string) markup { return markup(markdown.Escape(text)) }

func link(text, target string) markup { return "[" + inline(text) + "](" + markup(target) + ")" }

func linkToHeading(text, heading string) markup { return link(text, "#"+markdown.Anchor(heading)) }

func (p *page) block(content markup) {
	if p.out.Len() > 0 {
		p.out.WriteByte('\n')
	}
	fmt.Fprintln(&p.out, content)
	p.inList = false
}

func (p *page) heading(level int, text string) {
	// Hashes at the end of a heading would be taken for its closing marks.
	p.block(markup(strings.Repeat("#", level) + " " + strings.ReplaceAll(markdown.Escape(text), "#", `\#`)))
}

// section starts a part that Contents links to.
func (p *page) section(level int, text string) {
	p.heading(level, text)
	p.outline = append(p.outline, strings.Repeat("  ", level-2)+"- "+string(linkToHeading(text, text)))
}

func (p *page) paragraph(text string) {
	if text != "" {
		p.block(plain(text))
	}
}

func (p *page) say(key string) { p.paragraph(p.word(key)) }

func (p *page) caption(key string) { p.block(bold(p.word(key))) }

func (p *page) line(content markup) {
	if p.inList {
		fmt.Fprintln(&p.out, content)
		return
	}
	p.block(content)
	p.inList = true
}

func (p *page) item(content markup) { p.line("- " + content) }

// detail adds a labelled line under the last item, unless there is nothing to say.
func (p *page) detail(key, text string) {
	if text != "" {
		p.line("  - " + inline(p.word(key)+": "+text))
	}
}

func (p *page) fact(key, text string) {
	if text != "" {
		p.item(bold(p.word(key)+":") + " " + inline(text))
	}
}

func (p *page) items(lines []string) {
	for _, line := range lines {
		p.item(plain(line))
	}
}

// list writes nothing, not even its caption, if there are no lines.
func (p *page) list(key string, lines []string) {
	if len(lines) > 0 {
		p.caption(key)
		p.items(lines)
	}
}

// table takes its columns' names from the catalogue.
func (p *page) table(columns []string, rows [][]string) {
	if len(rows) == 0 {
		return
	}
	row := func(cells []string) string {
		return "| " + strings.Join(lists.Map(cells, func(cell string) string { return markdown.Escape(cmp.Or(cell, nothing)) }), " | ") + " |"
	}
	lines := []string{row(lists.Map(columns, p.word)), strings.Repeat("|---", len(columns)) + "|"}
	p.block(markup(strings.Join(append(lines, lists.Map(rows, row)...), "\n")))
}
