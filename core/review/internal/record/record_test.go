package record

import (
	"encoding/csv"
	"encoding/json"
	"html"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"boardwise/core/internal/lists"
	"boardwise/core/message"
	"boardwise/core/review/internal/model"
)

// filled returns a finished review in which every sentence and label is this text.
func filled(text, outcome string) *model.State {
	lines := []string{text}
	evidence := []model.Evidence{{Kind: "clause", Where: text, Quote: text}}
	advice := model.Advice{Action: text, Rationale: text, Steps: []model.Step{{Do: text, Verify: text}}}
	rulings := []model.Ruling{{Context: text, Choice: text, Reason: text, Rejected: lines, Impact: text}}
	confidence := model.Confidence{Overall: 0.5, Dimensions: map[model.Dimension]model.Score{model.Security: {Score: 0.5}}}
	return &model.State{
		SessionID: "ANL-2026-03-02-x", Topic: text, Board: text, BoardFile: "boards/x.excalidraw", Attended: true,
		CurrentPhase: model.PhaseDone, Outcome: outcome, Confidence: confidence, Context: lines, Summary: text,
		Quality:       model.Quality{ResidualRisks: lines},
		Understanding: model.Understanding{Established: lines, Corrected: lines, Insights: lines},
		Intents:       []model.Intent{{ID: "I1", Text: text, Disposition: model.Addressed, Note: text}},
		Scoping:       rulings, Closing: rulings,
		Exploration: &model.Exploration{
			KeyFindings: []model.Note{{Text: text}},
			Mentions:    map[string][]model.Evidence{"pay": {{Kind: "file", Where: "src/pay.go:12"}}},
		},
		Research: &model.Research{Pitfalls: []model.Note{{Text: text}}},
		Rounds: []model.Round{{
			Number: 1, Title: text, Narrative: text, Closed: true, Confidence: confidence, Decisions: rulings,
			Views: []model.View{{Name: text, Lines: lines}}, Agreements: lines, Conflicts: lines,
			Input: []model.Exchange{{Question: text, Answer: text}}, Findings: []string{"F1"},
			Tests: []model.Test{{Title: text, Subject: text, Result: text}}, Corrections: lines, OpenItems: lines,
		}},
		Findings: []model.Finding{{
			ID: "F1", Severity: "critical", Text: text, Why: text, Confidence: model.High, Basis: text, Evidence: evidence,
			Elements: []string{"pay"}, Status: model.Stands, Disposition: model.Recommended, Note: text,
		}},
		Solutions:       []model.Solution{{Finding: "F1", Round: 1, Text: text, Status: model.Proposed}},
		Conclusions:     []model.Conclusion{{Text: text, Confidence: model.Low, Evidence: evidence}},
		ClientQuestions: []model.ClientQuestion{{Text: text, Why: text, Evidence: evidence}},
		Recommendations: []model.Recommendation{
			{ID: "R1", Advice: advice, Priority: model.High, Findings: []string{"F1"}, Status: model.Accepted, InScope: true},
			{ID: "R2", Advice: advice, Priority: model.Low, Status: model.Rejected, Note: text, InScope: true},
			{ID: "R3", Advice: advice, Priority: model.Low, Status: model.Changed, Note: text},
		},
	}
}

func written(state *model.State) map[string]string {
	files := map[string]string{}
	for _, file := range Files(state, message.English) {
		files[file.Path] = file.Content
	}
	return files
}

var anchors = regexp.MustCompile(`href="#[^"]*"`)

func rendered(t *testing.T, source string) string {
	t.Helper()
	var out strings.Builder
	if err := goldmark.New(goldmark.WithExtensions(extension.GFM)).Convert([]byte(source), &out); err != nil {
		t.Fatal(err)
	}
	return anchors.ReplaceAllString(out.String(), "")
}

func TestALabelStaysTextWhereverItStands(t *testing.T) {
	const word = "Zebra"
	escape := strings.NewReplacer("&#34;", "&quot;", "&#39;", "'", "\n", " ")
	tame := written(filled(word, model.Issues))
	for _, label := range []string{
		"a | b", "<b>x</b>", "*x* _y_ ~~z~~", `"x" 'y'`, "# x #", "1. x", "2) x", "- x", "+ x", "---", "> x", "[ ] x",
		"![x](y)", "`x`", `x\`, "&amp;", "x\n\n## y", "{text}",
	} {
		wild := written(filled(label, model.Issues))
		for _, path := range []string{discussionFile, "issues/R1.md"} {
			want := strings.ReplaceAll(rendered(t, tame[path]), word, escape.Replace(html.EscapeString(label)))
			if diff := cmp.Diff(want, rendered(t, wild[path])); diff != "" {
				t.Errorf("%q in %s:\n%s", label, path, diff)
			}
		}
	}
}

func TestEachFileIsWrittenWhenItIsDue(t *testing.T) {
	read := []string{discussionFile, explorationFile, researchFile}
	for outcome, more := range map[string][]string{"": nil, model.Finish: nil, model.HandOff: {handoffFile}, model.Issues: {"issues/R1.md", issuesFile}} {
		paths := lists.Map(Files(filled("x", outcome), message.English), func(f model.File) string { return f.Path })
		if want := slices.Concat(read, more); !slices.Equal(paths, want) {
			t.Errorf("%q: %v, want %v", outcome, paths, want)
		}
	}
	if strings.Contains(written(filled("x", ""))[explorationFile], "mentions") {
		t.Error("the mentions belong to the state alone")
	}
}

func TestNoSectionIsEmptyBeforeTheReviewBegins(t *testing.T) {
	text := written(&model.State{SessionID: "ANL-2026-03-02-x", Topic: "x", CurrentPhase: model.PhaseTopic})[discussionFile]
	if empty := regexp.MustCompile(`(?m)^## .*\n\n(## |\z)|record\.[a-z]`).FindString(text); empty != "" {
		t.Errorf("%q in:\n%s", empty, text)
	}
}

func TestTheHandOffHasTheScopeAndWhereToWork(t *testing.T) {
	data := []byte(written(filled("Pay.", model.HandOff))[handoffFile])
	var keys map[string]any
	var got handoff
	if json.Unmarshal(data, &keys) != nil || json.Unmarshal(data, &got) != nil {
		t.Fatalf("not JSON: %s", data)
	}
	wantKeys := "code_anchors decision_context exploration_artifacts implementation_scope key_files key_findings session_folder session_id source summary"
	if have := strings.Join(slices.Sorted(maps.Keys(keys)), " "); have != wantKeys {
		t.Errorf("keys: %s", have)
	}
	if diff := cmp.Diff([]task{{"Pay.", "Pay.", model.High, []string{}, []string{"Pay."}, "Pay."}}, got.Scope); diff != "" {
		t.Error(diff)
	}
	if !slices.Contains(got.CodeAnchors, model.Evidence{Kind: "file", Where: "src/pay.go:12"}) {
		t.Errorf("anchors: %v", got.CodeAnchors)
	}
}

func TestTheCSVHoldsNoFormula(t *testing.T) {
	for text, want := range map[string]string{
		"=SUM(1)": "'=SUM(1)", "+1": "'+1", "-1": "'-1", "@x": "'@x", "\t=1": "'=1", "a, \"b\"\nc": `a, "b" c`,
		strings.Repeat("я", 300): strings.Repeat("я", 253) + "…",
	} {
		rows, err := csv.NewReader(strings.NewReader(written(filled(text, model.Issues))[issuesFile])).ReadAll()
		if err != nil || len(rows) != 2 {
			t.Fatalf("%q: %d rows, %v", text, len(rows), err)
		}
		if got := rows[1][slices.Index(rows[0], "Summary")]; got != want || utf8.RuneCountInString(got) > longestSummary {
			t.Errorf("%q became %q", text, got)
		}
		for _, cell := range rows[1] {
			if strings.ContainsAny(cell[:1], "=+-@\t") {
				t.Errorf("a spreadsheet would work out %q", cell)
			}
		}
	}
}
