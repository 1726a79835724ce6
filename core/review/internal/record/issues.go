package record

import (
	"encoding/csv"
	"strings"

	"boardwise/core/internal/lists"
	"boardwise/core/internal/prose"
	"boardwise/core/message"
	"boardwise/core/review/internal/model"
)

// longestSummary is the limit that trackers put on a title, in characters.
const longestSummary = 255

func issuePath(a model.Recommendation) string { return "issues/" + a.ID + ".md" }

// part is a headed list in an issue, which is written both as Markdown and as a cell of plain text.
type part struct {
	key   string
	lines []string
}

// issueParts stand alone, since whoever takes the issue may never see the discussion.
func (r review) issueParts(a model.Recommendation) []part {
	findings := r.findings(a.Findings)
	return lists.Where([]part{
		{"findings", lists.Map(findings, func(f model.Finding) string { return sentences(f.Text, f.Answer) })},
		{"steps", distinct(lists.Map(a.Steps, func(s model.Step) string { return s.Do }))},
		{"column.verify", distinct(lists.Map(a.Steps, func(s model.Step) string { return s.Verify }))},
		{"evidence", r.citations(a.Action, a.Evidence)},
		{"files", a.Files},
	}, func(p part) bool { return len(p.lines) > 0 })
}

func (r review) origin() string {
	return r.text("origin", message.Args{"topic": r.Topic, "file": r.folder() + "/" + discussionFile})
}

func (r review) issues() []model.File {
	var files []model.File
	// Importers know columns by their English names. Some call the title "Summary" and some "Title".
	// The id is first because an importer that keeps the byte order mark garbles that column's name.
	rows := [][]string{{"ID", "Summary", "Title", "Description", "Issue Type", "Priority", "Labels"}}
	for _, a := range r.scope() {
		files = append(files, model.File{Path: issuePath(a), Content: r.issue(a)})
		priority := map[string]string{model.High: "High", model.Medium: "Medium", model.Low: "Low"}[a.Priority]
		rows = append(rows, lists.Map([]string{a.ID, summary(a), summary(a), r.description(a), "Task", priority, r.SessionID}, inert))
	}
	var out strings.Builder
	out.WriteString("\uFEFF") // or Excel misreads Cyrillic
	writer := csv.NewWriter(&out)
	writer.UseCRLF = true
	_ = writer.WriteAll(rows) // a strings.Builder cannot fail
	return append(files, model.File{Path: issuesFile, Content: out.String()})
}

func (r review) issue(a model.Recommendation) string {
	p := &page{review: r}
	p.heading(1, strings.TrimSuffix(a.Action, "."))
	p.advice(a)
	for _, part := range r.issueParts(a) {
		p.heading(2, r.word(part.key))
		p.items(part.lines)
	}
	p.paragraph(r.origin())
	return p.out.String()
}

func (r review) description(a model.Recommendation) string {
	blocks := []string{a.Rationale, r.word("status") + ": " + r.agreement(a)}
	for _, part := range r.issueParts(a) {
		blocks = append(blocks, r.word(part.key)+":\n- "+strings.Join(part.lines, "\n- "))
	}
	return strings.Join(distinct(append(blocks, r.origin())), "\n\n")
}

func summary(a model.Recommendation) string {
	letters := []rune(prose.OneLine(strings.TrimSuffix(a.Action, ".")))
	if room := longestSummary - len("'"); len(letters) > room {
		letters = append(letters[:room-1], '…')
	}
	return string(letters)
}

// inert keeps a spreadsheet from taking a cell for a formula.
func inert(cell string) string {
	if strings.IndexAny(strings.TrimSpace(cell), "=+-@") == 0 {
		return "'" + cell
	}
	return cell
}
