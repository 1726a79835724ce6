package export

import (
	"strconv"
	"strings"

	"boardwise/core/export/grid"
	"boardwise/core/export/internal/outline"
	"boardwise/core/internal/prose"
	"boardwise/core/process"
	"boardwise/core/review"
)

// tables words the sheets of a workbook.
type tables struct {
	*outline.Outline
	world review.World
}

func (t tables) sheets(questions []review.OpenQuestion) []grid.Sheet {
	return []grid.Sheet{t.steps(), t.roles(), t.documents(), t.rules(), t.questions(questions)}
}

// sheet starts a table whose first two columns are a number and a name.
func (t tables) sheet(key string, columns ...grid.Column) grid.Sheet {
	return grid.Sheet{
		Name: t.Word("sheet." + key), Note: t.Word("sheet." + key + ".note"), Frozen: 2, Rows: [][]string{},
		Title:   prose.Join(" · ", t.world.BoardName, t.Word("sheet."+key), t.world.Now.Format(t.Word("date-layout"))),
		Columns: append([]grid.Column{{Heading: t.Word("number"), Width: 7, Kind: grid.NumberColumn}}, columns...),
	}
}

func (t tables) column(key string, width int) grid.Column {
	return grid.Column{Heading: t.Word(key), Width: width}
}

func addRow(s *grid.Sheet, number int, cells ...string) {
	s.Rows = append(s.Rows, append([]string{strconv.Itoa(number)}, cells...))
}

// orSay keeps an empty table from looking like a failed export.
func orSay(s grid.Sheet, nothing string) grid.Sheet {
	if len(s.Rows) == 0 {
		s.Note = nothing
	}
	return s
}

func lines(texts []string) string { return strings.Join(texts, "\n") }

func (t tables) confidence(node *process.Node) string {
	switch node.Confidence {
	case process.High, process.Medium, process.Low:
		return t.world.Lang.Text("report."+string(node.Confidence), nil)
	}
	return ""
}

func (t tables) steps() grid.Sheet {
	s := t.sheet("steps", t.column("step", 26), t.column("kind", 10), t.column("performer", 17), t.column("automated", 13),
		t.column("next", 28), t.column("reads", 17), t.column("produces", 17), t.column("confidence", 15),
		t.column("source", 18), t.column("quote", 38), t.column("graph-id", 12))
	for i, step := range t.Steps {
		automated := ""
		if step.Kind == process.Step {
			automated = t.Word("automated." + strconv.FormatBool(step.Automated))
		}
		produces := t.Targets(step.ID, process.Produces)
		for _, name := range t.Targets(step.ID, process.Modifies) {
			produces = append(produces, name+" "+t.Word("modified"))
		}
		addRow(&s, i+1, t.Name(step), t.Word("kind."+string(step.Kind)), lines(t.Performers(step.ID)), automated,
			lines(t.Next(step.ID)), lines(t.Targets(step.ID, process.Reads)), lines(produces), t.confidence(step),
			t.Place(step.Source), step.Source.Quote, step.GraphID)
	}
	return orSay(s, t.Word("no-steps"))
}

func (t tables) rules() grid.Sheet {
	s := t.sheet("rules", t.column("rule", 46), t.column("applies-to", 32), t.column("confidence", 15),
		t.column("source", 22), t.column("quote", 46), t.column("graph-id", 12))
	for i, rule := range t.NodesOf(process.Rule) {
		addRow(&s, i+1, t.Name(rule), lines(t.Subjects(rule.ID)), t.confidence(rule), t.Place(rule.Source), rule.Source.Quote, rule.GraphID)
	}
	return orSay(s, t.Word("no-rules"))
}

func (t tables) questions(questions []review.OpenQuestion) grid.Sheet {
	s := t.sheet("questions", t.column("question", 42), grid.Column{Heading: t.Word("answer"), Width: 40, Kind: grid.InputColumn},
		t.column("why", 34), t.column("about", 26), t.column("source", 44), t.column("review", 16))
	for i, q := range questions {
		addRow(&s, i+1, q.Text, "", q.Why, lines(t.Mentions(q.Elements)), lines(t.Grounds(q)), q.Review)
	}
	return orSay(s, t.Word("no-questions"))
}
