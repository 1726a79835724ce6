package report

import (
	"cmp"
	"strings"

	"boardwise/core/message"
	"boardwise/core/process"
)

// Import is the report on a document that became a board.
type Import struct {
	Source     string           `json:"source"`
	Board      string           `json:"board"`
	Language   string           `json:"language"`
	Counts     Counts           `json:"counts"`
	Confidence ConfidenceCounts `json:"confidence"`
	// LowConfidence and OrphanedDocuments are the elements to look at first.
	LowConfidence     []Doubt `json:"lowConfidence"`
	OrphanedDocuments []Doubt `json:"orphanedDocuments"`
	// Unread names each page or part of the file that could not be read.
	Unread []string `json:"unread"`
	// NotImported are the sentences that look like duties but gave no element.
	NotImported []process.Source `json:"notImported"`
	// Update is set when the document had been imported before.
	Update *Update `json:"update,omitempty"`
	// UnusedSentences counts all that gave no element, duties or not.
	UnusedSentences int `json:"unusedSentences"`
	// Sheets are a workbook's, where it was imported as entities.
	Sheets []Sheet `json:"sheets,omitempty"`
}

// Sheet is what became of one sheet of a workbook.
type Sheet struct {
	ID      string   `json:"id"` // of its shape
	Name    string   `json:"name"`
	Columns []string `json:"columns"`
	Joined  bool     `json:"joined"` // the board already had a document of this name
	Added   int      `json:"added"`  // how many of the columns were new to the shape
	Steps   bool     `json:"steps"`  // it could be imported as a process
}

// Doubt is an element that the analyst should check, with what is missing and what was assumed.
type Doubt struct {
	ID     string         `json:"id"`
	Label  string         `json:"label"`
	Reason string         `json:"reason"`
	Source process.Source `json:"source"`
}

// NewImport counts what was drawn. Element ids are given by node id.
func NewImport(processes []*process.Process, elementIDs map[string]string) *Import {
	r := &Import{LowConfidence: []Doubt{}, OrphanedDocuments: []Doubt{}, Unread: []string{}, NotImported: []process.Source{}}
	for _, p := range processes {
		index := p.Index()
		for _, node := range p.Nodes {
			r.Counts.add(node)
			r.Confidence.add(node)
			doubt := Doubt{elementIDs[node.ID], node.Label, node.Reason, node.Source}
			if node.Confidence == process.Low {
				r.LowConfidence = append(r.LowConfidence, doubt)
			}
			if node.Kind == process.Document && !index.Used(node.ID) {
				r.OrphanedDocuments = append(r.OrphanedDocuments, doubt)
			}
		}
	}
	return r
}

// Markdown words the report.
func (r *Import) Markdown(lang message.Lang) string {
	p := &page{lang: lang}
	p.linef("## %s\n", p.text("import", nil))
	p.fact("source", r.Source)
	p.fact("board", r.Board)

	if r.Update != nil {
		p.update(r.Update)
	}
	p.heading("imported")
	p.countTable("element",
		countRow{key: "roles", count: r.Counts.Roles},
		p.stepsRow(r.Counts),
		countRow{key: "decisions", count: r.Counts.Decisions},
		countRow{key: "documents", count: r.Counts.Documents},
		countRow{key: "rules", count: r.Counts.Rules},
	)
	p.linef("")
	p.confidenceTable(r.Confidence)

	p.sheets(r.Sheets)
	p.doubts("low-confidence", r.LowConfidence)
	p.doubts("orphaned-documents", r.OrphanedDocuments)

	p.heading("not-imported")
	for _, part := range r.Unread {
		p.linef("- %s", escape(part))
	}
	for _, sentence := range r.NotImported {
		p.linef("- %s", p.text("unused-duty", message.Args{"quote": escape(sentence.Quote), "place": p.place(sentence)}))
	}
	if others := r.UnusedSentences - len(r.NotImported); others > 0 {
		p.linef("- %s", p.text("unused-sentences", message.Args{"count": others}))
	}
	if len(r.Unread) == 0 && len(r.Sheets) > 0 {
		p.say("all-sheets", nil)
	} else if len(r.Unread)+r.UnusedSentences == 0 {
		p.say("all-imported", nil)
	}

	p.heading("next-steps")
	p.linef("1. %s", p.text("next.review", nil))
	p.linef("2. %s", p.text("next.analyze", nil))
	p.linef("3. %s", p.text("next.sync", nil))
	return p.String()
}

func (p *page) sheets(sheets []Sheet) {
	if len(sheets) > 0 {
		p.heading("sheets")
	}
	for _, sheet := range sheets {
		p.linef("- **%s**: %s%s", escape(sheet.Name), escape(strings.Join(sheet.Columns, ", ")), ids([]string{sheet.ID}))
		if sheet.Joined {
			p.linef("  - %s", p.text("sheet-joined", message.Args{"count": sheet.Added}))
		}
		if sheet.Steps {
			p.linef("  - %s", p.text("sheet-steps", nil))
		}
	}
}

func (p *page) doubts(heading string, doubts []Doubt) {
	if len(doubts) > 0 {
		p.heading(heading)
	}
	for _, doubt := range doubts {
		p.linef("- **%s**%s: %s%s", escape(doubt.Label), p.place(doubt.Source), escape(doubt.Reason), ids([]string{doubt.ID}))
	}
}

// place says where in the document something stands, as exactly as is known.
func (p *page) place(source process.Source) string {
	var clause, page string
	if source.Clause != "" {
		clause = p.text("clause", message.Args{"clause": source.Clause})
	}
	if source.Page > 0 {
		page = p.text("page", message.Args{"page": source.Page})
	}
	if place := cmp.Or(clause, page, source.Section); place != "" {
		return " (" + escape(place) + ")"
	}
	return ""
}
