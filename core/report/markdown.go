package report

import (
	"fmt"
	"strings"

	"boardwise/core/internal/markdown"
	"boardwise/core/message"
)

// page collects a Markdown report. Whatever comes from a board or a document goes through escape.
type page struct {
	strings.Builder
	lang message.Lang
}

func escape(text string) string { return markdown.Escape(text) }

func (p *page) text(key string, args message.Args) string { return p.lang.Text("report."+key, args) }

func (p *page) linef(format string, values ...any) { fmt.Fprintf(p, format+"\n", values...) }

func (p *page) heading(key string) { p.linef("\n### %s\n", p.text(key, nil)) }

func (p *page) say(key string, args message.Args) { p.linef("%s", p.text(key, args)) }

func (p *page) fact(key, value string) { p.linef("- **%s:** %s", p.text(key, nil), escape(value)) }

type countRow struct {
	key   string
	count int
	note  string
}

func (p *page) countTable(header string, rows ...countRow) {
	p.linef("| %s | %s |\n|---|---|", p.text(header, nil), p.text("count", nil))
	for _, row := range rows {
		p.linef("| %s | %s |", p.text(row.key, nil), strings.TrimSpace(fmt.Sprint(row.count, " ", row.note)))
	}
}

func (p *page) stepsRow(c Counts) countRow {
	return countRow{"steps", c.Steps, p.text("automated", message.Args{"count": c.Automated})}
}

func (p *page) confidenceTable(c ConfidenceCounts) {
	p.countTable("confidence", countRow{key: "high", count: c.High}, countRow{key: "medium", count: c.Medium}, countRow{key: "low", count: c.Low})
}

// ids lists the first few element ids; the JSON report has them all.
func ids(elements []string) string {
	const shown = 8
	if len(elements) == 0 {
		return ""
	}
	list := escape(strings.Join(elements[:min(shown, len(elements))], ", "))
	if len(elements) > shown {
		list += ", …"
	}
	return " (id: " + list + ")"
}
