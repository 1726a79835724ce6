package explore

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"boardwise/core/document"
	"boardwise/core/message"
	"boardwise/core/review/internal/model"
)

const topic = "Is purchasing ready to hand over?"

var (
	labels = map[string]string{"approve": "Approve the order", "pay": "Pay the invoice", "cancel": "Cancel the order"}
	files  = []model.File{
		{Path: "package.json", Content: "{}"},
		{Path: "go.mod", Content: "module shop"},
		{Path: "docs/holidays.md", Content: "Leave must be asked for in writing."},
		{Path: "src/order.go", Content: "package shop\n\nfunc approveOrder(o Order) error {\n// TODO: pay_invoice is run by hand\n"},
		{Path: ".workflow/specs/buying.md", Content: "# Purchasing\n\nAn order above 5,000 must be\napproved by the director.\n" +
			"Invoices are exported to SAP at night.\nEach purchase gets a number from the register.\nThe office has a kitchen.\n"},
	}
)

func expectPlaces(t *testing.T, kind string, notes []model.Note, want ...string) {
	t.Helper()
	var got []string
	for _, note := range notes {
		got = append(got, note.Evidence.Where)
		if !strings.Contains(note.Text, note.Evidence.Where) || !strings.Contains(note.Text, note.Evidence.Quote) {
			t.Errorf("%s: %q lacks its evidence", kind, note.Text)
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("%s are at %q, want %q", kind, got, want)
	}
}

func TestAProjectIsQuotedByLine(t *testing.T) {
	const spec = ".workflow/specs/buying.md"
	got := Project(files, topic, labels, model.Dimensions(), message.English)
	if got.ProjectType != "go" || len(got.RelevantFiles) != 2 || !strings.Contains(got.RelevantFiles[0].Summary, spec+":3") {
		t.Errorf("%s: %+v", got.ProjectType, got.RelevantFiles)
	}
	expectPlaces(t, "constraints", got.Constraints, spec+":3")
	expectPlaces(t, "integration points", got.IntegrationPoints, spec+":5")
	expectPlaces(t, "patterns", got.Patterns, spec+":6")
	expectPlaces(t, "key findings", got.KeyFindings, "src/order.go:4", spec+":3")
	approve := got.Mentions["approve"]
	if len(approve) != 2 || approve[0].Quote != "An order above 5,000 must be approved by the director." || approve[1].Where != "src/order.go:3" {
		t.Errorf("%+v", approve)
	}
	if len(got.Mentions["pay"]) != 1 || got.Mentions["cancel"] != nil {
		t.Errorf("%+v", got.Mentions)
	}
}

func TestWithNoBoardTheTopicIsEnough(t *testing.T) {
	got := Project([]model.File{{Path: "правила.md", Content: "## Порядок закупок\nСчёт оплачивается в течение 3 дней.\n## Отпуск\nЗаявление подают в течение недели."}},
		"Готовы ли закупки к передаче?", nil, nil, message.Russian)
	expectPlaces(t, "constraints", got.Constraints, "правила.md:2")
	if code := Project([]model.File{{Path: "a.go", Content: "return total"}}, "Returns", nil, nil, message.English); len(code.RelevantFiles) > 0 {
		t.Errorf("a keyword was taken for the topic: %+v", code.RelevantFiles)
	}
	if got.ProjectType != "documents" {
		t.Error(got.ProjectType)
	}
	if none := Project(nil, topic, labels, nil, message.English); none.Mentions != nil || len(none.Metadata.Notes) != 1 {
		t.Errorf("%+v", none)
	}
}

func TestOnlyTheBestFilesAreListed(t *testing.T) {
	many := slices.Clone(files)
	for i := range 40 {
		many = append(many, model.File{Path: fmt.Sprintf("a%d.go", i), Content: "var purchases int"})
	}
	got := Project(many, topic, labels, nil, message.English)
	if len(got.RelevantFiles) != 30 || *got.Budget != (model.Budget{Found: 42, Kept: 30}) || got.RelevantFiles[1].Path != "src/order.go" {
		t.Errorf("%+v %+v", got.Budget, got.RelevantFiles)
	}
}

func TestQueriesKeepTheClientOut(t *testing.T) {
	for given, want := range map[string]string{
		topic: "purchasing process best practices",
		`Is "project falcon" purchasing at Acme over 5000 for a@b.example?`: "purchasing process best practices",
		"Готовы ли закупки ООО «ромашка» к передаче?":                       "закупки process best practices",
		"Acme's Falcon": "business process best practices",
	} {
		got := Queries(given, []string{`approval of "secret deal"`, "deadlines"}, message.English)
		if len(got) != 3 || got[0] != want || !strings.HasSuffix(got[1], " approval") {
			t.Errorf("%s: %q", given, got)
		}
	}
}

func reference(clauses ...string) []*document.Document {
	d := &document.Document{Name: "purchasing.md"}
	for i, text := range clauses {
		d.Blocks = append(d.Blocks, document.Block{Kind: document.Item, Number: fmt.Sprint(i + 1), Text: text})
	}
	return []*document.Document{d}
}

func TestRoundsOfResearchAddUp(t *testing.T) {
	policy := reference("Every order must be approved by a manager.", "The buyer must compare three quotes.",
		"Nobody may split an order: it is prohibited.", "Purchases are reported to the owners.", "The office has a small kitchen.")
	first := Research(nil, policy, nil, topic, labels, message.English)
	expectPlaces(t, "best practices", first.BestPractices, "purchasing.md, clause 1")
	expectPlaces(t, "gaps", first.Gaps, "purchasing.md, clause 2")
	expectPlaces(t, "pitfalls", first.Pitfalls, "purchasing.md, clause 3")
	expectPlaces(t, "findings", first.Findings, "purchasing.md, clause 4")

	second := Research(first, policy, []model.Search{
		{Query: "good", Body: `{"results":[{"url":"https://example.org/cards","title":"Cards","content":"Use cards instead of purchase orders."},
			{"url":"https://example.org/cats","title":"Cats","content":"Cats should sleep all day."}]}`},
		{Query: "empty", Body: `{"results":[]}`}, {Query: "odd", Body: `[1]`}, {Query: "late", Failure: "slow"},
	}, topic, labels, message.English)
	expectPlaces(t, "alternatives", second.Alternatives, "https://example.org/cards")
	expectPlaces(t, "gaps", second.Gaps, "purchasing.md, clause 2")
	if notes := second.Metadata.Notes; len(second.Sources) != 2 || len(notes) != 3 || !strings.Contains(notes[2], "did not answer in time") {
		t.Errorf("%+v %q", second.Sources, notes)
	}
	if !slices.Equal(first.Metadata.Notes, []string{"The web was not searched."}) || len(first.Sources) != 1 {
		t.Errorf("the first round became %+v", first)
	}
}

func TestGapsNeedABoardInTheSameLanguage(t *testing.T) {
	policy := reference("Заявка на закупку должна быть согласована руководителем.", "Бухгалтер обязан сверить счёт с заявкой.")
	got := Research(nil, policy, nil, "закупки", map[string]string{"a": "Согласовать заявку"}, message.Russian)
	expectPlaces(t, "gaps", got.Gaps, "purchasing.md, п. 2")
	expectPlaces(t, "gaps", Research(nil, policy, nil, "закупки", labels, message.Russian).Gaps)
}
